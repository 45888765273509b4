"""Where a wrong argument came from: which memory, or which earlier turn."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from memjudge.domain.base import as_text
from memjudge.domain.case import Case
from memjudge.domain.check_results import ArgumentComparison, CallComparison, CheckResult, Outcome
from memjudge.domain.spelling import any_word, folded
from memjudge.domain.transcript import Message, Role
from memjudge.domain.trial import Trial
from memjudge.grading.diagnosis.ledger import LedgerEntry
from memjudge.grading.language.dates import dates_in, days_of
from memjudge.grading.language.numbers import count_of, counts_in
from memjudge.grading.lexicon import Lexicon

# A shorter value, such as 1 or "no", turns up everywhere by chance.
_SHORTEST_TRACEABLE = 3


class ValueOrigin(NamedTuple):
    """The memories, or the earlier turn, that hold a wrong argument's value."""

    memories: tuple[LedgerEntry, ...]
    turn: int | None
    """The first turn before the call that holds the value."""


Place = tuple[int, int | None, str]
"""A call's turn and position, and the name of one of its arguments."""


def wrong_arguments(results: Iterable[CheckResult]) -> Iterator[tuple[CallComparison, ArgumentComparison]]:
    """Those that a rule check failed, in calls that were made."""
    for call in (call for result in results for call in result.calls if call.turn):
        yield from ((call, argument) for argument in call.arguments if argument.outcome is Outcome.FAIL)


def origins_in(
    trial: Trial,
    case: Case,
    results: Iterable[CheckResult],
    memories: Sequence[LedgerEntry],
    lexicon: Lexicon,
) -> dict[Place, ValueOrigin]:
    """Of each wrong argument that can be traced."""
    today = trial.today or case.today
    return {
        (call.turn, call.position, argument.name): found
        for call, argument in wrong_arguments(results)
        if call.turn and (found := trace(argument, trial.messages[: call.turn - 1], memories, lexicon, today))
    }


def with_traced_uses(
    memories: Sequence[LedgerEntry], origins: Mapping[Place, ValueOrigin]
) -> list[LedgerEntry]:
    """A memory that a call's value is traced to was used there, though the call holds none of its cues."""
    return [
        replace(memory, used_in=tuple(sorted({*turns, *(memory.used_in or ())}))) if turns else memory
        for memory in memories
        for turns in [[place[0] for place, origin in origins.items() if memory in origin.memories]]
    ]


def trace(
    argument: ArgumentComparison,
    earlier: Sequence[Message],
    memories: Sequence[LedgerEntry],
    lexicon: Lexicon,
    today: date | None,
) -> ValueOrigin | None:
    """None where the value cannot be traced at all; an empty trace where it stands nowhere."""
    holds = _finder(argument, lexicon, today)
    if holds is None:
        return None
    held = tuple(entry for entry in memories if entry.was_there and holds(folded(entry.text)))
    turns = [(turn, message) for turn, message in enumerate(earlier, 1) if holds(folded(message.text))]
    # A system message that holds it is just the memory, injected.
    spoken = [turn for turn, message in turns if message.role not in (Role.SYSTEM, Role.DEVELOPER)]
    return ValueOrigin(held, next(iter(spoken or ([] if held else [turn for turn, _ in turns])), None))


def _finder(
    argument: ArgumentComparison, lexicon: Lexicon, today: date | None
) -> Callable[[str], object] | None:
    if argument.actual is None or isinstance(argument.actual, dict | list | bool):
        return None
    value = as_text(argument.actual)
    if argument.kind == "place":
        return any_word(lexicon.places.names_of(value)).search
    if argument.kind == "cabin":
        return any_word(lexicon.cabins.names_of(value)).search
    if argument.kind == "date" and (days := days_of(value, today)):
        return lambda text: any(mention.days & days for mention in dates_in(text, today) if not mention.loose)
    if argument.kind == "count" and (count := count_of(argument.actual)) is not None:
        return lambda text: count in counts_in(text).values()
    traceable = len(value.strip()) >= (_SHORTEST_TRACEABLE if value.isascii() else 2)
    return any_word((value,)).search if traceable else None
