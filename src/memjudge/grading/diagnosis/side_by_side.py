"""Two trials' tool calls, lined up argument by argument."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from pydantic import JsonValue

from memjudge.domain.base import as_text
from memjudge.domain.case import Case
from memjudge.domain.check_results import ArgumentComparison, CheckResult, Outcome
from memjudge.domain.spelling import folded
from memjudge.domain.trial import Trial
from memjudge.grading.checks.evidence import graded_turns
from memjudge.grading.lexicon import Lexicon


class Likeness(StrEnum):
    SAME = "same"
    EQUIVALENT = "equivalent"
    """Written differently, and both right."""
    DIFFERENT = "different"


class ShownValue(NamedTuple):
    text: str
    check: ArgumentComparison | None


class ArgumentPair(NamedTuple):
    name: str
    expected: str | None
    left: ShownValue | None
    right: ShownValue | None
    likeness: Likeness


class MadeCall(NamedTuple):
    turn: int
    values: dict[str, ShownValue] | None
    """None where the arguments are not valid JSON."""


class CallPair(NamedTuple):
    tool: str
    left: MadeCall | None
    right: MadeCall | None

    @property
    def arguments(self) -> list[ArgumentPair]:
        left, right = ((made and made.values) or {} for made in (self.left, self.right))
        return [_pair(name, left.get(name), right.get(name)) for name in left | right]


def calls_made(
    trial: Trial, case: Case, findings: Sequence[CheckResult], lexicon: Lexicon
) -> dict[str, list[MadeCall]]:
    """The graded ones, under the names that the cases use."""
    checked = {
        (call.turn, call.position, argument.name): argument
        for check_result in findings
        for call in check_result.calls
        for argument in call.arguments
    }
    made = defaultdict(list)
    for turn in graded_turns(trial.messages, case):
        for position, call in enumerate(trial.messages[turn - 1].invocations):
            placed = lexicon.tools.place(call, turn, position, case)
            values = None
            if placed.arguments is not None:
                names = {
                    key[2] for key, row in checked.items() if key[:2] == (turn, position) and row.outcome
                }
                values = {
                    name: ShownValue(as_text(value), checked.get((turn, position, name)))
                    for name, value in _leaves(placed.arguments, names).items()
                }
            made[placed.tool].append(MadeCall(turn, values))
    return made


def lined_up(left: dict[str, list[MadeCall]], right: dict[str, list[MadeCall]]) -> list[CallPair]:
    """Each tool's first call with its first, its second with its second."""
    return [
        CallPair(tool, *both)
        for tool in left | right
        for both in zip_longest(left.get(tool, ()), right.get(tool, ()))
    ]


def _leaves(values: dict[str, JsonValue], whole: set[str]) -> dict[str, JsonValue]:
    """Nested values by their paths, as in `flights[0].date`, except those that are checked whole."""
    found: dict[str, JsonValue] = {}
    for name, value in values.items():
        if name not in whole and isinstance(value, dict) and value:
            found |= _leaves({f"{name}.{key}": inner for key, inner in value.items()}, whole)
        elif name not in whole and isinstance(value, list) and any(isinstance(item, dict) for item in value):
            found |= _leaves({f"{name}[{at}]": item for at, item in enumerate(value)}, whole)
        else:
            found[name] = value
    return found


def _pair(name: str, left: ShownValue | None, right: ShownValue | None) -> ArgumentPair:
    checks = [value.check for value in (left, right) if value and value.check]
    expected = next((check.expected for check in reversed(checks) if check.expected is not None), None)
    likeness = Likeness.DIFFERENT
    if left and right and folded(left.text) == folded(right.text):
        likeness = Likeness.SAME
    elif [(check.outcome, check.expected) for check in checks] == [(Outcome.PASS, expected)] * 2:
        likeness = Likeness.EQUIVALENT
    return ArgumentPair(name, expected, left, right, likeness)
