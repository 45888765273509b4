import json

import pytest

from memjudge.domain.selection import Selection
from memjudge.workflows.review import search as searching
from memjudge.workflows.review.verdicts import open_queue
from tests.builders import agent, call, give, judged, load, user

pytestmark = pytest.mark.both


def found(workspace, text, **where):
    result = searching.search(workspace, Selection.of(where.items()), text)
    return [ref.id for ref in open_queue(workspace, Selection(), None, among=[*result.found]).trials]


def saying(name, *messages, **fields):
    return judged("pass", id=name, messages=[user("你好"), *messages], **fields)


def test_words_are_found_in_turns_arguments_errors_and_standing_notes(workspace):
    load(
        workspace,
        [
            saying("reply", agent('您对花生过敏，Émile 说 "100%_ok" C:\\tmp')),
            saying("escaped", call("search_places", json.dumps({"keywords": "无过敏原"}))),
            saying("crashed", error="Timeout"),
            saying("noted", agent("好的")),
            saying("retracted", agent("好的")),
        ],
    )
    give(workspace, "noted", "fail", reason="忘了过敏")
    give(workspace, "retracted", retracts=give(workspace, "retracted", "fail", reason="过敏"))
    wanted = {
        "过敏": ["reply", "escaped", "noted"],
        "过敏 好的": ["noted"],
        "TIMEOUT": ["crashed"],
        "éMILE": ["reply"],
        '"100%_ok"': ["reply"],
        "c:\\tmp": ["reply"],
        "search_places": ["escaped"],
        "1%k": [],
        "assistant": [],
        "\0": [],
    }
    assert {text: found(workspace, text) for text in wanted} == wanted
    assert found(workspace, "过敏", status="fail") == ["noted"]


def test_a_search_that_stops_short_of_the_older_runs_says_so(workspace, monkeypatch):
    load(
        workspace,
        [saying(run, agent("过敏"), run=run, time=f"2026-04-0{at}") for at, run in enumerate("ab", 1)],
    )
    assert searching.search(workspace, Selection(), "过敏").is_whole
    monkeypatch.setattr(searching, "MOST_SEARCHED", 1)
    assert (found(workspace, "过敏"), searching.search(workspace, Selection(), "过敏").is_whole) == (
        ["b"],
        False,
    )
