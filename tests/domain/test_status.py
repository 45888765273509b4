import pytest

from memjudge.domain.case import Scoring
from memjudge.domain.status import Circumstances, decide
from memjudge.domain.transcript import Message, pair_results
from memjudge.domain.verdict import Verdict
from tests.builders import call, result


def history(*entries):
    """Each entry is `source verdict [by]`, or `undo N` to retract the Nth."""
    verdicts = []
    for number, entry in enumerate(entries, 1):
        source, verdict, by = [*entry.split(), "a"][:3]
        fields = {"source": source, "verdict": verdict}
        if source == "undo":
            fields = {"source": "human", "retracts": verdict}
        elif source == "adjudication":
            fields = {"source": "human", "verdict": verdict, "adjudication": True}
        verdicts.append(Verdict(id=str(number), by=by, **fields))
    return verdicts


def decided(*entries, crashed=False, scoring=Scoring.AUTO, case_disputed=False):
    return decide(history(*entries), Circumstances(crashed, scoring, "a", case_disputed))


@pytest.mark.parametrize(
    ("entries", "circumstances", "status", "basis"),
    [
        (["adjudication pass z", "human dispute", "human fail b"], {}, "pass", "adjudication"),
        (["adjudication pass y", "adjudication fail z"], {}, "fail", "adjudication"),
        (["human pass", "human dispute b"], {}, "excluded", "dispute"),
        (["human pass"], {"case_disputed": True}, "excluded", "dispute"),
        (["rule pass", "human dispute", "undo 2 b"], {}, "pass", "rules"),
        (["rule pass", "human dispute", "undo 2", "undo 3"], {}, "excluded", "dispute"),
        (["human pass a", "human fail b", "human fail c"], {}, "fail", "reviewers"),
        (
            ["human fail a", "human fail a", "human pass a", "human pass b", "human fail c"],
            {},
            "pass",
            "reviewers",
        ),
        (["human pass", "human fail", "undo 2"], {}, "pass", "reviewers"),
        (["human pass"], {"crashed": True}, "pass", "reviewers"),
        (["score fail"], {"crashed": True}, "error", "crash"),
        (["score pass", "rule fail"], {}, "pass", "score"),
        (["rule fail", "judge pass"], {"scoring": Scoring.JUDGE}, "fail", "rules"),
        (["rule pass", "judge fail"], {}, "pass", "rules"),
        (["rule pass"], {"scoring": Scoring.JUDGE}, "unscored", "nothing"),
        (["rule fail", "rule unsure", "judge pass"], {}, "pass", "judge"),
        (["judge pass other"], {}, "unscored", "nothing"),
        (["judge fail", "judge error"], {}, "fail", "judge"),
        (["judge error"], {}, "unscored", "nothing"),
        ([], {}, "unscored", "nothing"),
    ],
)
def test_the_first_line_that_applies_decides(entries, circumstances, status, basis):
    decision = decided(*entries, **circumstances)
    assert (decision.status, decision.basis) == (status, basis)


def test_a_tie_falls_to_the_automatic_status_and_is_marked():
    decision = decided("judge fail", "human pass x", "human fail y")
    assert (decision.status, decision.basis, decision.tied) == ("fail", "judge", True)


def test_an_override_leaves_the_automatic_status_alone():
    decision = decided("judge fail", "human pass")
    assert (decision.status, decision.automatic, decision.reviewed) == ("pass", "fail", True)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("false", "fail"),
        (False, "fail"),
        (0, "fail"),
        ("不通过", "fail"),
        (" PASS ", "pass"),
        ("通过", "pass"),
        (1.0, "pass"),
    ],
)
def test_a_verdict_is_read_by_its_whole_word(written, meant):
    assert Verdict.model_validate({"source": "Judge", "verdict": written}).verdict == meant


def test_results_pair_with_calls_in_order_when_ids_repeat():
    both = {"role": "assistant", "tool_calls": call("a")["tool_calls"] + call("b")["tool_calls"]}
    messages = [call("unanswered"), call("x"), result("1"), both, result("2"), result("3")]
    assert pair_results([Message(**message) for message in messages]) == {(2, 0): 3, (4, 0): 5, (4, 1): 6}
