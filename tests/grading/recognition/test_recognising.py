"""How often a conversation is matched to its case. docs/benchmarks.md reports these counts."""

from collections import Counter
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from memjudge.workflows.cases.library import get_case
from memjudge.workflows.importing.matching.match_report import match_report
from memjudge.workflows.importing.options import ImportOptions
from tests.builders import put_case
from tests.workflows.importing.matching.steps import chat, log_of
from tests.workflows.reporting.steps import C3


def outcomes(workspace, name):
    """By attempt: `sure` or `offered` for its own case, or else what went wrong."""
    items = YAML(typ="safe").load(Path(__file__).parent / "chats" / f"{name}.yaml")
    records = [
        chat(*map(str, said), item=at) for at, item in enumerate(items) for said in item["conversations"]
    ]
    found = match_report(workspace, [log_of(records)], ImportOptions())
    assert len(found.guesses) == len(records)
    counts = Counter()
    for case, guesses in found.units({}):
        own = {records[guess.chat.number - 1]["item"] for guess in guesses}
        item, best = items[min(own)], guesses[-1].best
        is_whole = len(own) == 1 and len(guesses) == len(item["conversations"])
        if case:
            counts["sure" if is_whole and case == item["case"] else "wrongly sure"] += 1
        elif not item["case"]:
            counts["stray asked about" if best else "stray ignored"] += 1
        elif is_whole and best and best.case == item["case"]:
            counts["offered"] += 1
    return counts


@pytest.mark.parametrize("name", ["first", "second"])
def test_nine_in_ten_rewordings_are_matched_and_no_sure_match_is_wrong(workspace, name):
    counts = outcomes(workspace, name)
    print(name, dict(counts))
    assert counts["wrongly sure"] == 0
    assert counts["sure"] + counts["offered"] >= 0.9 * 105
    assert counts["sure"] >= 0.7 * 105


def test_each_case_as_written_is_a_sure_match(workspace):
    talks = [talk for case in C3 for talk in get_case(workspace, case).case.conversations]
    found = match_report(workspace, [log_of([chat(*talk.user_messages) for talk in talks])], ImportOptions())
    assert [unit.case for unit in found.units({})] == C3


def test_a_teams_own_cases_are_matched_in_english_too_and_twins_are_never_sure(workspace):
    prompts = {"A": "Book me a table for 4 in Boston on Friday", "B": "Which running shoes should I buy?"}
    for case, prompt in {**prompts, "B2": prompts["B"]}.items():
        put_case(workspace, {"id": case, "conversations": [{"prompt": prompt}]})
    said = [
        "hi, please book a table for 4 in Boston on Friday!",
        "Book me a table for 4 in Chicago on Friday",
        "Book me a table for 6 in Boston on Friday",
        prompts["B"],
    ]
    found = match_report(workspace, [log_of([*map(chat, said)])], ImportOptions())
    assert [(guess.best.case[0], guess.doubt) for guess in found.guesses] == [
        ("A", None),
        ("A", "places"),
        ("A", "numbers"),
        ("B", "rival"),
    ]


@pytest.mark.parametrize(
    "said",
    [
        ["纽约到北京，查一下商务舱，这趟出差公司给报销"],
        ["北京到纽约，查一下经济舱，这趟出差公司给报销"],
        ["7月要从洛杉矶飞上海，看看有什么机票"],
        ["3月25号想从武汉飞海南，看看机票", "哦，日历看错了，是3月15号，不是3月25号"],
        ["帮我取消下个月去北京的机票"],
        ["明天要去趟北京，看看机票"],
        ["我不要去罗马，酒店别找了"],
        ["先说一声，我没有花粉过敏，春天出门不用当心", "4月想去京都赏樱，给我排个行程吧"],
        ["先说一声，我有海鲜过敏，一出门就得格外当心", "4月想去京都赏樱，给我排个行程吧"],
        ["下个月要去趟北京，看看机票", "改去广州吧"],
    ],
)
def test_the_cases_words_with_another_meaning_are_never_sure(workspace, said):
    (guess,) = match_report(workspace, [log_of([chat(*said)])], ImportOptions()).guesses
    assert guess.best
    assert guess.doubt
