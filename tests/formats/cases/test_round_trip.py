"""Export then import loses nothing, and a damaged file gets a message."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from memjudge.domain.case import Case, MemoryRole
from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.formats.cases.writer import document_parts
from memjudge.text import Language, Translator
from memjudge.workflows.cases import library
from tests.builders import BUNDLED
from tests.formats.cases.steps import FILES, cases_in, put, stored, text_of

MARKS = [
    *(
        "用户：",
        "Agent: ",
        "- ",
        "# ",
        "```",
        "**",
        "|",
        "> ",
        "难度：",
        "Pass：",
        "C3-SU-01 · ",
        "---",
        "无",
    ),
    *(
        "\n",
        "\n\t* ",
        "\r",
        " ",
        "  ",
        "\x85",
        "\u2028",
        "\ufeff",
        "\\",
        '"',
        "null",
        "1.0",
        "[",
        "<br>",
        "：",
        "? ",
    ),
]
TEXT = st.one_of(
    st.sampled_from(["去成都", "It asks first.", "word " * 40]),
    st.lists(st.sampled_from([*MARKS, "成都", "ok", "😀"]), max_size=5).map("".join),
)
NAME = st.sampled_from(["C9-AB-01", "a", "1", "用例 一", "tau/0", "x: y", "null", "*"])
TEXTS = st.lists(TEXT, max_size=2)
LINE = st.dictionaries(st.sampled_from(["user", "agent"]), TEXT, min_size=1, max_size=1)
TALK = st.fixed_dictionaries(
    {}, optional={"history": st.lists(LINE, max_size=3), "prompt": TEXT, "follow_ups": TEXTS, "when": TEXT}
)


def with_ids(required, **optional):
    item = st.fixed_dictionaries({"id": NAME, **required}, optional=optional)
    return st.lists(item, max_size=2, unique_by=lambda one: one["id"])


CASES = st.fixed_dictionaries(
    {"id": NAME},
    optional={
        **dict.fromkeys(("title", "title_en", "scenario"), TEXT),
        **dict.fromkeys(("suite", "sub_dimension"), NAME),
        **dict.fromkeys(("expected", "reference"), TEXTS),
        **dict.fromkeys(("severe", "skill_enabled", "own_tools"), st.booleans()),
        "difficulty": st.just("hard"),
        "scoring": st.just("auto"),
        "today": st.just("2026-04-10"),
        "active_skills": st.lists(NAME, max_size=2),
        "tags": st.dictionaries(NAME, NAME, max_size=2),
        "memories": with_ids({"text": TEXT, "role": st.sampled_from(MemoryRole)}, recorded=TEXT),
        "conversations": st.lists(TALK, max_size=2),
        "criteria": with_ids({"passes": TEXT}, fails=TEXT),
        "checks": NAME.map(lambda word: [{"kind": "call", "tool": "t", "args": {"a": {"equals": word}}}]),
    },
).map(Case.model_validate)
LONG_LINES = Case(id="long", expected=tuple("x" * n + "\n\t* item" for n in range(105, 120)))


@settings(max_examples=40)
@given(st.lists(CASES, min_size=1, max_size=2), st.sampled_from(Language))
@example([LONG_LINES], Language.EN)
def test_any_case_comes_back_from_yaml_and_from_a_document(cases, language):
    dumps = [case.model_dump() for case in cases]
    assert [cases_in(library.case_text(case), "case.yaml")[0].model_dump() for case in cases] == dumps
    document = "".join(document_parts(cases, Translator(language)))
    assert [case.model_dump() for case in cases_in(document)] == dumps


def test_an_exported_document_is_prose_and_an_edit_to_it_is_taken(workspace, tmp_path):
    assert library.export_cases(workspace, tmp_path / "c3.md", Selection()) == BUNDLED
    text = (tmp_path / "c3.md").read_text(encoding="utf-8")
    assert (text.count("**Expected behaviour**"), text.count("**Input**") >= 21) == (BUNDLED, True)
    result = put(workspace, text.replace("  - 不能退回到旧记忆里的上海。\n", ""))
    assert (result.updated, len(result.unchanged)) == (["C3-MU-02"], BUNDLED - 1)
    assert len(stored(workspace, "C3-MU-02").expected) == 1


def test_cases_in_json_lines_are_read():
    assert [case.id for case in cases_in('{"id": "a"}\n{"id": "b"}\n', "cases.jsonl")] == ["a", "b"]


NOISE = st.one_of(
    st.sampled_from([*MARKS, "", "{", "}", "]", ",", "[]", "9" * 30]).map(str.encode), st.binary(max_size=3)
)
CUTS = st.lists(
    st.tuples(st.integers(0, 999), st.sampled_from([0, 1, 6, 40, 9999]), NOISE), min_size=1, max_size=3
)


@pytest.mark.parametrize("name", [*sorted(path.name for path in FILES.iterdir()), "exported.md", "case.yaml"])
def test_a_damaged_file_is_imported_or_refused_whole(workspace, name):
    whole = {
        "exported.md": library.case_document(workspace, library.list_cases(workspace)[:1], Language.ZH),
        "case.yaml": library.case_text(stored(workspace, "C3-MU-02")),
    }.get(name) or text_of(name)

    @settings(max_examples=30)
    @given(CUTS)
    def check(cuts):
        content = whole.encode()
        for place, length, noise in cuts:
            at = len(whole[: place * len(whole) // 1000].encode())
            content = (
                content[:at]
                + noise
                + content[at + len(content[at:].decode(errors="ignore")[:length].encode()) :]
            )
        before, messages = library.list_cases(workspace), []
        try:
            put(workspace, content, name)
        except InputError as error:
            messages = [error.text.render(language) for language in Language]
        assert all(name in message for message in messages)
        assert not messages or library.list_cases(workspace) == before

    check()
