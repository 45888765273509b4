"""What a form makes of a case, and the case of a form."""

import random

import pytest

from memjudge import bundle
from memjudge.domain.case import Case
from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.yaml_file import read_yaml
from memjudge.text import Language, Translator
from memjudge.workflows.cases.editing.arguments import ArgumentRow, matcher_of
from memjudge.workflows.cases.editing.box_formats import SPELLINGS
from memjudge.workflows.cases.editing.draft import EditedPart, place_of
from memjudge.workflows.cases.editing.versions import differences

EN, ZH = Translator(Language.EN), Translator(Language.ZH)
BUNDLED = [read_yaml(SourceFile.of_path(path), Case) for path in sorted((bundle.CASES / "c3").glob("*.yaml"))]
MATCHERS = [
    *(None, True, 2, "2", "true", "", " 上海 ", "a, b", [1, "x"], {"equals": {"city": "三亚"}}),
    {"place": ["上海", "Washington, D.C."]},
    {"date": "5月1日到5月3日"},
    {"date": {"first": "7月1日", "last": "7月31日"}},
    {"count": 2, "optional": True},
    {"range": {"min": -5.5, "max": -1}},
    {"range": {"max": 1e21}},
    {"pattern": " ^CA"},
    {"absent": True},
    {"any_of": [{"count": 1}, None], "optional": True},
    {"fields": {"cities": {"includes": {"place": "三亚"}}}},
]


def every_part(part):
    yield part
    for name in ("memories", "conversations", "criteria", "checks", "args", "ignore"):
        for inner in part.parts(name):
            yield from every_part(inner)


@pytest.mark.parametrize("t", [EN, ZH])
def test_a_bundled_case_is_the_same_after_every_box_is_typed_again(t):
    for case in BUNDLED:
        draft = EditedPart.of(case)
        for part in every_part(draft):
            for name in {*SPELLINGS, "title", "text", "prompt", "passes", "today", "value"} & set(
                part.values
            ):
                part.type(name, part.text(name, t) + " ", t)
        assert differences(case, draft.case()) == []


def test_editing_one_thing_keeps_any_matcher_as_it_was():
    for seed in range(40):
        chosen = random.Random(seed).sample(MATCHERS, 5)
        check = {"kind": "call", "tool": "t", "args": {f"a{n}": one for n, one in enumerate(chosen)}}
        case = Case.model_validate({"id": "x", "checks": [{"kind": "any_of", "checks": [check]}]})
        draft = EditedPart.of(case)
        draft.type("title", "新", ZH)
        assert draft.case().same_as(case.model_copy(update={"title": "新"})), chosen


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        ("place", "北京，上海、 成都", ["北京", "上海", "成都"]),
        ("date", "7月1日～7月31日", {"first": "7月1日", "last": "7月31日"}),
        ("date", "2026-04-18", "2026-04-18"),
        ("range", "３００-1,500", {"min": "300", "max": "1500"}),
        ("range", "~ 500", {"max": "500"}),
        ("equals", "true", True),
        ("equals", "直飞", "直飞"),
    ],
)
def test_a_value_is_read_as_people_type_it(kind, typed, value):
    assert matcher_of(ArgumentRow("x", kind, typed)) == {kind: value}


def test_a_new_case_leaves_out_empty_rows_and_reads_a_script():
    draft = EditedPart({"id": "x"})
    for name, values in (("memories", {"role": "must_use"}), ("criteria", {}), ("conversations", {})):
        draft.add(name, **values)
    draft.add("conversations").type("history", "User: 第一行\n第二行\n\n智能体：好", ZH)
    draft.type("tags", "渠道：小程序\nsmoke", ZH)
    assert draft.case().as_written() == {
        "format": 1,
        "id": "x",
        "tags": {"渠道": "小程序", "smoke": "true"},
        "conversations": [{"history": [{"user": "第一行\n第二行"}, {"agent": "好"}]}],
    }


def test_a_second_look_follows_its_check_and_a_check_outlives_its_criterion():
    checks = [{"kind": "says", "words": word, "criterion": "a"} for word in "甲乙"]
    fields = {"id": "x", "criteria": [{"id": "a", "passes": "好"}], "checks": checks, "second_look": [2]}
    draft = EditedPart.of(Case.model_validate(fields))
    del draft.parts("checks")[0], draft.parts("criteria")[0]
    assert (draft.case().second_look, draft.case().checks[0].criterion) == ((1,), None)
    draft.parts("checks")[0].values["second_look"] = False
    assert draft.case().second_look == ()


def with_arguments(*rows):
    draft = EditedPart({"id": "x"})
    check = draft.add("checks", kind="call", tool="search_flights")
    for name, kind, value in rows:
        argument = check.add("args", kind=kind)
        argument.type("name", name, EN)
        argument.type("value", value, EN)
    return draft


def with_history(text):
    draft = EditedPart({"id": "x"})
    draft.add("conversations").type("history", text, EN)
    return draft


@pytest.mark.parametrize(
    ("draft", "message"),
    [
        (EditedPart({}), "Give the case an id"),
        (EditedPart({"id": "x", "today": "周五"}), '"Today" is "周五"'),
        (with_history("你好"), "Conversations 1 · Earlier turns: “你好” names no speaker"),
        (with_arguments(("date", "count", "两")), '"Rule checks 1 · Arguments · date · count" is "两"'),
        (with_arguments(("date", "date", "")), "“date” has no value"),
        (with_arguments(("", "date", "明天")), "has a value but no name"),
        (with_arguments(("a", "equals", "1"), ("a", "equals", "2")), "“a” is listed twice"),
        (with_arguments(("a", "written", "{nope: 1}")), "nope"),
    ],
)
def test_a_mistake_is_named_in_the_words_of_the_form(draft, message):
    with pytest.raises(InputError) as raised:
        draft.case()
    assert message in EN(raised.value.text)
    assert ZH(raised.value.text) != EN(raised.value.text)


def test_removing_a_memory_is_one_difference_and_an_edit_names_its_place():
    (case,) = (case for case in BUNDLED if case.id == "C3-RJ-04")
    draft = EditedPart.of(case)
    del draft.parts("memories")[0]
    draft.parts("criteria")[0].type("passes", "改了", ZH)
    removed, edited = differences(case, draft.case())
    assert (removed.before["text"], removed.after) == (case.memories[0].text, None)
    assert (ZH(place_of(edited.place)), edited.after) == ("判定标准 1 · 通过的条件", "改了")
