"""Checks on the agent's tool calls."""

import re
from collections.abc import Mapping

from pydantic import JsonValue

from memjudge.domain.base import as_text
from memjudge.domain.check_results import ArgumentComparison, CallComparison, CheckResult, Outcome
from memjudge.domain.checks import Call, Matcher, NoCall, Which, flattened
from memjudge.grading.checks.evidence import Evidence
from memjudge.grading.checks.matchers import compare, describe, is_blank
from memjudge.grading.checks.mismatches import (
    doubted,
    is_done_elsewhere,
    is_followed_by_action,
    may_be_made_good,
)
from memjudge.grading.tools import Arguments, PlacedCall

_CURRENCY_KEY = re.compile(r"(?i)currency|^ccy$|^unit$|币种")
_MOST_DOUBTED = 20
"""Each doubt reads the whole trial, and nothing explains more wrong calls than these."""
_CAUSES = {Outcome.PASS: "call_matches", Outcome.FAIL: "call_differs", Outcome.UNSURE: "call_unclear"}


def check_call(check: Call, evidence: Evidence) -> CheckResult:
    made = [call for call in evidence.calls if call.tool == check.tool]
    if check.which is Which.ANY:
        made = [call for call in made if not _meets_another_check(call, check, evidence)]
    shown = [
        _beside_expected(call, check, evidence, may_doubt=at < _MOST_DOUBTED) for at, call in enumerate(made)
    ]
    counted = [comparison for comparison in shown if comparison.outcome is not None]
    if not counted:
        return _missing(check, shown, evidence)
    if check.which is not Which.EVERY:
        counted = _chosen(check, counted)
        places = {(one.turn, one.position) for one in counted}
        shown = [
            c if c.outcome is None or (c.turn, c.position) in places else _set_aside(c, "not_counted")
            for c in shown
        ]
    outcome = Outcome.of_all(comparison.outcome or Outcome.PASS for comparison in counted)
    check_result = CheckResult(
        outcome=outcome, cause=_CAUSES[outcome], subject=check.tool, calls=tuple(shown)
    )
    if outcome is Outcome.FAIL and may_be_made_good(check, shown, evidence):
        return check_result.model_copy(update={"outcome": Outcome.UNSURE, "cause": "call_among_others"})
    if check.times is None or outcome is not Outcome.PASS:
        return check_result
    failed = {call.place for call in made if evidence.has_failed(call)}
    done = sum((one.turn, one.position) not in failed for one in counted)
    if done == check.times:
        return check_result
    # The calls that returned an error may make up the number, and so may one that lists several items.
    own = (one for one in flattened(evidence.case.checks) if isinstance(one, Call) and one.tool == check.tool)
    checked = {name for one in own for name in one.args}
    has_list = any(
        isinstance(row.actual, list) for one in counted for row in one.arguments if row.name in checked
    )
    is_short = done < check.times and (has_list or check.times <= len(counted))
    is_undone = done > check.times and is_followed_by_action(made[0].place, evidence)
    outcome = Outcome.UNSURE if is_short or is_undone else Outcome.FAIL
    count = {"outcome": outcome, "cause": "call_count", "subject": f"{check.tool} × {done} ≠ {check.times}"}
    return check_result.model_copy(update=count)


def _chosen(check: Call, counted: list[CallComparison]) -> list[CallComparison]:
    """The calls that count under `last` or `any`. With `times`, `any` counts all that may match."""
    if check.which is Which.LAST:
        return counted[-(check.times or 1) :]
    near = [one for one in counted if one.outcome is not Outcome.FAIL] if check.times else []
    return near or [min(reversed(counted), key=_distance)]


def check_no_call(check: NoCall, evidence: Evidence) -> CheckResult:
    made = [_comparison(call, check.args, evidence) for call in evidence.calls if call.tool == check.tool]
    for seen, outcome, cause in (
        ((Outcome.PASS,), Outcome.FAIL, "forbidden_call"),
        ((Outcome.UNSURE, None), Outcome.UNSURE, "maybe_forbidden_call"),
    ):
        if hits := [_as_forbidden(comparison, outcome) for comparison in made if comparison.outcome in seen]:
            return CheckResult(outcome=outcome, cause=cause, subject=check.tool, calls=tuple(hits))
    return _cannot_tell(evidence) or CheckResult(
        outcome=Outcome.PASS, cause="no_forbidden_call", subject=check.tool
    )


def _comparison(
    call: PlacedCall, wanted: Mapping[str, Matcher], evidence: Evidence, *, forbid_extra: bool = False
) -> CallComparison:
    if call.arguments is None:
        return CallComparison(tool=call.tool, turn=call.turn, position=call.position, note="broken_json")
    rows = [
        row
        for name, matcher in wanted.items()
        for row in compare(name, matcher, _value(call.arguments, name, matcher, wanted), evidence)
    ]
    if call.strangers:
        doubt = {"outcome": Outcome.UNSURE, "note": "maybe_renamed"}
        rows = [row.model_copy(update=doubt) if row.note == "missing" else row for row in rows]
    for name, value in call.arguments.items():
        if name not in wanted:
            banned = forbid_extra and not is_blank(value)
            mark = {"outcome": Outcome.FAIL, "note": "forbidden"} if banned else {}
            rows.append(ArgumentComparison.model_validate({"name": name, "actual": value, **mark}))
    outcome = Outcome.of_all(row.outcome or Outcome.PASS for row in rows)
    return CallComparison(
        tool=call.tool, turn=call.turn, position=call.position, outcome=outcome, arguments=tuple(rows)
    )


def _value(arguments: Arguments, name: str, matcher: Matcher, wanted: Mapping[str, Matcher]) -> JsonValue:
    """A bare amount of money is in the call's currency or unit, unless that is checked by itself."""
    value = arguments.get(name)
    if matcher.kind != "money" or is_blank(value) or isinstance(value, dict | list):
        return value
    units = (
        unit for key, unit in arguments.items() if key not in wanted and _CURRENCY_KEY.search(key) and unit
    )
    return " ".join(map(as_text, [value, *spelt])) if (spelt := list(units)) else value


def _beside_expected(call: PlacedCall, check: Call, evidence: Evidence, *, may_doubt: bool) -> CallComparison:
    comparison = _comparison(call, check.args, evidence, forbid_extra=check.extra_args == "forbid")
    if may_doubt and comparison.outcome is Outcome.FAIL:
        rows = tuple(doubted(row, call, check, evidence) for row in comparison.arguments)
        outcome = Outcome.of_all(row.outcome or Outcome.PASS for row in rows)
        comparison = comparison.model_copy(update={"arguments": rows, "outcome": outcome})
    if check.ignore and comparison.outcome is not Outcome.PASS:
        ignored = _comparison(call, check.ignore, evidence).outcome
        if ignored is Outcome.PASS:
            return _set_aside(comparison, "ignored")
        if (
            ignored is Outcome.UNSURE
            and comparison.outcome is Outcome.FAIL
            and _could_be(call, check, evidence)
        ):
            return comparison.model_copy(update={"outcome": Outcome.UNSURE})
    return comparison


def _could_be(call: PlacedCall, check: Call, evidence: Evidence) -> bool:
    """Whether some argument, and not mere ignorance of them all, suggests a call to ignore."""
    rows = _comparison(call, check.ignore or {}, evidence).arguments
    return any(row.outcome is Outcome.PASS for row in rows)


def _meets_another_check(call: PlacedCall, check: Call, evidence: Evidence) -> bool:
    """With two cancellations expected and one made, the other is missing, not mismatched."""
    rivals = [
        other
        for other in flattened(evidence.case.checks)
        if isinstance(other, Call)
        and other.tool == check.tool
        and other.which is Which.ANY
        and other is not check
    ]
    met = (
        other for other in (check, *rivals) if _comparison(call, other.args, evidence).outcome is Outcome.PASS
    )
    return bool(rivals) and next(met, check) is not check


def _distance(comparison: CallComparison) -> tuple[int, int]:
    outcomes = [row.outcome for row in comparison.arguments]
    return outcomes.count(Outcome.FAIL), outcomes.count(Outcome.UNSURE)


def _set_aside(comparison: CallComparison, note: str) -> CallComparison:
    return CallComparison(tool=comparison.tool, turn=comparison.turn, position=comparison.position, note=note)


def _as_forbidden(comparison: CallComparison, outcome: Outcome) -> CallComparison:
    rows = tuple(
        ArgumentComparison(name=row.name, actual=row.actual)
        if row.outcome is None
        else row.model_copy(update={"outcome": outcome, "note": "forbidden", "expected": f"≠ {row.expected}"})
        for row in comparison.arguments
    )
    return comparison.model_copy(update={"outcome": outcome, "arguments": rows})


def _missing(check: Call, shown: list[CallComparison], evidence: Evidence) -> CheckResult:
    if check.optional:
        return CheckResult(
            outcome=Outcome.PASS, cause="call_not_needed", subject=check.tool, calls=tuple(shown)
        )
    if any(comparison.note == "broken_json" for comparison in shown):
        check_result = CheckResult(outcome=Outcome.UNSURE, cause="only_broken_calls", subject=check.tool)
    elif is_done_elsewhere(check, evidence):
        check_result = CheckResult(outcome=Outcome.UNSURE, cause="maybe_other_tool", subject=check.tool)
    else:
        check_result = _cannot_tell(evidence) or CheckResult(
            outcome=Outcome.FAIL, cause="call_missing", subject=check.tool
        )
    rows = tuple(
        ArgumentComparison(name=name, expected=describe(matcher, evidence.today))
        for name, matcher in check.args.items()
    )
    absent = CallComparison(tool=check.tool, outcome=check_result.outcome, arguments=rows)
    return check_result.model_copy(update={"calls": (absent, *shown)})


def _cannot_tell(evidence: Evidence) -> CheckResult | None:
    """Why a call that is not in the log may still have been made."""
    if not evidence.tools_logged:
        return CheckResult(outcome=Outcome.UNSURE, cause="tools_not_logged")
    if evidence.unknown_tools:
        return CheckResult(
            outcome=Outcome.UNSURE, cause="unknown_tools", subject=", ".join(evidence.unknown_tools)
        )
    return None
