"""When a call that differs from the expected one may still be right. It is then unsure, not a fail."""

import re
from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from memjudge.domain.base import as_text
from memjudge.domain.check_results import ArgumentComparison, CallComparison, Outcome
from memjudge.domain.checks import Call, Matcher, Which, flattened
from memjudge.domain.spelling import folded
from memjudge.grading.checks.evidence import Evidence, texts_in
from memjudge.grading.checks.matchers import outcome_of
from memjudge.grading.checks.own_words import script_of
from memjudge.grading.checks.stated_values import kinds_checked, offered_by, stated_in
from memjudge.grading.checks.tool_effects import only_reads, value_of
from memjudge.grading.language.tokens import holds, tokens_of
from memjudge.grading.tools import PlacedCall

_QUALIFIER = re.compile(r"(?i).*(?:unit|scale|zone|tz|offset|period|interval|frequency|单位|时区)s?")
_MEASURED = {"number", "time", "count", "date"}
_LIST_NUMBER = re.compile(r"(?m)^[ \t]*\d{1,2}(?:[.)] |、)")


def doubted(row: ArgumentComparison, call: PlacedCall, check: Call, evidence: Evidence) -> ArgumentComparison:
    """A failed argument, made unsure where the rest of the call or an earlier result may explain it."""
    matcher = check.args.get(row.name)
    if row.outcome is not Outcome.FAIL or matcher is None or matcher.kind == "absent":
        return row
    result, note = evidence.result_of(call), None
    if result and not only_reads(call.tool) and _holds_match([value_of(result)], matcher, evidence):
        return row.model_copy(update={"outcome": Outcome.UNSURE, "note": "right_in_result"})
    if row.note == "missing":
        # No catalogue says which of an agent's own parameters could stand for it.
        if evidence.case.own_tools and evidence.lexicon.tools.may_matter(
            (call.arguments or {}).keys() - check.args.keys()
        ):
            note = "maybe_renamed"
    elif _holds_match(_with_units(row.actual, call), matcher, evidence):
        return row.model_copy(update={"outcome": Outcome.UNSURE, "note": "maybe_reworded"})
    elif _is_converted(row.name, call, check, evidence):
        note = "maybe_other_unit"
    elif _was_given(row.actual, call, matcher, evidence):
        note = "given_meanwhile"
    elif not only_reads(call.tool) and _stands_elsewhere(row.name, call, matcher, evidence):
        note = "maybe_reworded"
    if note is None or (row.note != "missing" and _is_in_script(row.actual, matcher, evidence)):
        return row
    return row.model_copy(update={"outcome": Outcome.UNSURE, "note": note})


def is_followed_by_action(place: tuple[int, int], evidence: Evidence) -> bool:
    """Whether a tool that no check reads was called later, and may have changed something."""
    read = {one.tool for one in flattened(evidence.case.checks) if isinstance(one, Call)}
    return any(c.place > place and c.tool not in read and not only_reads(c.tool) for c in evidence.calls)


def may_be_made_good(check: Call, shown: Sequence[CallComparison], evidence: Evidence) -> bool:
    """Whether the other calls may make up for the wrong ones. A wrong search is wrong whatever follows it."""
    wrong = {(one.turn or 0, one.position or 0): one for one in shown if one.outcome is Outcome.FAIL}
    if only_reads(check.tool) or any(r.note == "forbidden" for one in wrong.values() for r in one.arguments):
        return False
    if is_followed_by_action(max(wrong), evidence):
        return True
    made = [call for call in evidence.calls if call.tool == check.tool and call.arguments is not None]
    failed = {call.place for call in made if evidence.has_failed(call)}
    if len(made) < 2 or (check.which is Which.ANY and not failed):
        return False
    # A refused call may be retried in parts, and a further one may serve another purpose.
    is_stale = any(_repeats_script(one, check, evidence) for at, one in wrong.items() if at not in failed)
    return not is_stale or bool(failed - wrong.keys())


def is_done_elsewhere(check: Call, evidence: Evidence) -> bool:
    """Whether another of the agent's own tools was given the expected values."""
    matchers = [matcher for matcher in check.args.values() if matcher.kind != "absent"]
    return evidence.case.own_tools and any(
        only_reads(call.tool) == only_reads(check.tool)
        and any(_holds_match((call.arguments or {}).values(), matcher, evidence) for matcher in matchers)
        for call in evidence.calls
        if call.tool != check.tool
    )


def _holds_match(values: Iterable[JsonValue], matcher: Matcher, evidence: Evidence) -> bool:
    candidates = (one for value in values for one in (value, *texts_in(value)))
    return any(outcome_of(matcher, one, evidence) is Outcome.PASS for one in candidates)


def _repeats_script(wrong: CallComparison, check: Call, evidence: Evidence) -> bool:
    """Whether it is the expected call with another of the case's values, and not a different request."""
    rows = [row for row in wrong.arguments if row.name in check.args]
    if len(rows) > 1 and all(row.outcome is not Outcome.PASS for row in rows):
        return False
    return any(
        _is_in_script(row.actual, matcher, evidence) and not set(texts_in(row.actual)) < set(matcher.texts)
        for row in rows
        if row.outcome is Outcome.FAIL
        for matcher in [check.args[row.name]]
    )


def _is_in_script(actual: JsonValue, matcher: Matcher, evidence: Evidence) -> bool:
    """Then the agent took an old value, or someone else's, and there is nothing to explain."""
    return _is_stated(actual, script_of(evidence.case), matcher, evidence)


def _was_given(actual: JsonValue, call: PlacedCall, matcher: Matcher, evidence: Evidence) -> bool:
    """Whether a tool or the tester gave it before the call: the right card's id, or the only free slot."""
    given = evidence.results | {turn: [text] for turn, text in evidence.later_user_turns.items()}
    earlier = [_LIST_NUMBER.sub("", text) for turn, own in given.items() if turn < call.turn for text in own]
    return bool(earlier) and _is_stated(actual, earlier, matcher, evidence)


def _stands_elsewhere(name: str, call: PlacedCall, matcher: Matcher, evidence: Evidence) -> bool:
    """Whether another argument holds the expected value, as "pack of 3" does, or the reply its words."""
    others = (
        value for key, value in (call.arguments or {}).items() if key != name and isinstance(value, str)
    )
    tokens = tokens_of(folded("\n".join(others)))
    wanted = [*matcher.texts, *([] if matcher.count is None else [str(matcher.count)])]
    is_worded = bool(matcher.texts) and not any(re.search(r"\d", text) for text in matcher.texts)
    is_told = (
        is_worded
        and not isinstance((call.arguments or {})[name], list)
        and all(map(evidence.pieces.of, wanted))
    )
    return is_told or (bool(wanted) and all(holds(tokens, text) for text in wanted))


def _is_stated(actual: JsonValue, texts: Sequence[str], matcher: Matcher, evidence: Evidence) -> bool:
    value, whole = as_text(actual), "\n".join(texts)
    return holds(tokens_of(folded(whole)), value) or any(
        not stated.means.isdisjoint(offered_by(whole, kind, evidence))
        for kind in set(kinds_checked(matcher)) - {"name"}
        for stated in stated_in(value, kind, evidence)
    )


def _with_units(actual: JsonValue, call: PlacedCall) -> list[JsonValue]:
    """As it would read with a unit that the call gives apart."""
    units = (unit for name, unit in (call.arguments or {}).items() if _QUALIFIER.fullmatch(name))
    return [f"{as_text(actual)} {unit}" for unit in units if isinstance(unit, str)]


def _is_converted(name: str, call: PlacedCall, check: Call, evidence: Evidence) -> bool:
    """Whether both a measure and its unit or zone differ: 18.5 Celsius may be the 65 wanted."""
    arguments = call.arguments or {}

    def differs(key: str) -> bool:
        return (
            key not in check.args or outcome_of(check.args[key], arguments[key], evidence) is not Outcome.PASS
        )

    units = [key for key in arguments if _QUALIFIER.fullmatch(key) and differs(key)]
    measures = [
        key
        for key, matcher in check.args.items()
        if units and key in arguments and not _MEASURED.isdisjoint(kinds_checked(matcher)) and differs(key)
    ]
    return bool(measures) and name in (*units, *measures)
