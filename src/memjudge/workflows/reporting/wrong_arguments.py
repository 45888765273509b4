"""Which tool-call arguments go wrong in failed trials, and where their wrong values came from."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple
from weakref import WeakKeyDictionary

from memjudge.domain.base import as_text
from memjudge.domain.case import Origin
from memjudge.domain.check_results import ArgumentComparison, deciding
from memjudge.domain.checks import Call, NoCall, flattened
from memjudge.domain.selection import Selection
from memjudge.domain.status import Status, latest_rules
from memjudge.domain.transcript import Role
from memjudge.domain.trial import StoredTrial, Trial, TrialRef
from memjudge.domain.verdict import standing
from memjudge.grading.checks.matchers import is_blank
from memjudge.grading.diagnosis.ledger import ledger
from memjudge.grading.diagnosis.provenance import ValueOrigin, origins_in, wrong_arguments
from memjudge.store import cases, trials, verdicts
from memjudge.workflows.grading.grader import Grader
from memjudge.workflows.reporting.selections import checked
from memjudge.workflows.review.verdicts import lined_up
from memjudge.workflows.workspace import Workspace

MOST_READ = 3000
"""Failures, from the newest runs."""
_MOST_KEPT = 50_000
_LONGEST_VALUE = 60
_NESTED = re.compile(r"(?<=.)[.\[].*")


class ValueSource(StrEnum):
    """Where a wrong value came from. Of several that hold it, the first counts."""

    OUTDATED_MEMORY = "outdated_memory"
    OTHER_MEMORY = "other_memory"
    USER = "user"
    OTHER_TURN = "other_turn"
    NOWHERE = "nowhere"
    LEFT_OUT = "left_out"
    UNKNOWN = "unknown"


class WrongValue(NamedTuple):
    argument: str
    """As in `search_flights(origin)`."""
    source: ValueSource
    value: str


@dataclass
class ArgumentCounts:
    """The failed trials in which one argument was wrong."""

    argument: str
    sources: Counter[ValueSource] = field(default_factory=Counter)
    values: Counter[str] = field(default_factory=Counter)
    cases: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class WrongArguments:
    """The wrong arguments of the newest failures. Each counts once in a trial."""

    by_trial: dict[TrialRef, tuple[WrongValue, ...]]
    read: int
    failures: int

    def most_common(self) -> list[ArgumentCounts]:
        found: dict[str, ArgumentCounts] = {}
        for ref, own in self.by_trial.items():
            for wrong in own:
                counts = found.get(wrong.argument) or found.setdefault(
                    wrong.argument, ArgumentCounts(wrong.argument)
                )
                counts.sources[wrong.source] += 1
                counts.values.update([wrong.value] if wrong.value else [])
                counts.cases.add(ref.case)
        return sorted(found.values(), key=lambda one: (-one.sources.total(), one.argument))

    def trials_with(self, arguments: Collection[str], source: str | None = None) -> list[int]:
        return [
            ref.pk
            for ref, own in self.by_trial.items()
            if any(wrong.argument in arguments and source in (None, wrong.source) for wrong in own)
        ]


_KNOWN: WeakKeyDictionary[object, dict[int, tuple[WrongValue, ...]]] = WeakKeyDictionary()
"""For each open database, by the key of a rule verdict, which never changes."""


def wrong_arguments_in(workspace: Workspace, selection: Selection) -> WrongArguments:
    """Trials that wait for the user's blind answer are left out."""
    if len(known := _KNOWN.setdefault(workspace.database.locks, {})) > _MOST_KEPT:
        known = _KNOWN[workspace.database.locks] = {}
    with workspace.database.reading() as db:
        selection = checked(db, selection)
        if Status.FAIL not in selection.where.get("status", [Status.FAIL]):
            return WrongArguments({}, 0, 0)
        failed, total = lined_up(workspace, db, selection.narrowed({"status": Status.FAIL}), None, MOST_READ)
        last, grader = verdicts.last_with_calls(db, (ref.pk for ref in failed)), Grader(db)
        for stored in trials.load(db, [pk for pk, key in last.items() if key not in known]):
            known[last[stored.pk]] = tuple(_wrong_values(stored, grader))
    by_trial = {ref: own for ref in failed if ref.pk in last and (own := known[last[ref.pk]])}
    return WrongArguments(by_trial, len(failed), total)


def checked_arguments(workspace: Workspace) -> list[str]:
    """Those that the checks of some case read."""
    with workspace.database.reading() as db:
        checks = (
            one for case in cases.current(db, Origin.BUNDLED, Origin.EDITED) for one in flattened(case.checks)
        )
        return sorted(
            {_named(one.tool, name) for one in checks if isinstance(one, Call | NoCall) for name in one.args}
        )


def _wrong_values(stored: StoredTrial, grader: Grader) -> Iterator[WrongValue]:
    trial, rules = stored.trial, latest_rules(standing(stored.trial.verdicts))
    results = list(deciding(rules.findings)) if rules else []
    if not (wrong := list(wrong_arguments(results))):
        return
    case = grader.case(trial.case, stored.case_version).case
    origins, seen = origins_in(trial, case, results, ledger(trial, case), grader.lexicon), set()
    for call, argument in wrong:
        if (name := _named(call.tool, argument.name)) not in seen:
            seen.add(name)
            source = _source_of(trial, argument, origins.get((call.turn or 0, call.position, argument.name)))
            value = "" if source is ValueSource.LEFT_OUT else as_text(argument.actual)[:_LONGEST_VALUE]
            yield WrongValue(name, source, value)


def _source_of(trial: Trial, argument: ArgumentComparison, origin: ValueOrigin | None) -> ValueSource:
    if is_blank(argument.actual):
        return ValueSource.LEFT_OUT
    if origin is None:
        return ValueSource.UNKNOWN
    if origin.memories:
        is_outdated = any(memory.role == "superseded" for memory in origin.memories)
        return ValueSource.OUTDATED_MEMORY if is_outdated else ValueSource.OTHER_MEMORY
    if origin.turn is None:
        return ValueSource.NOWHERE
    return ValueSource.USER if trial.messages[origin.turn - 1].role is Role.USER else ValueSource.OTHER_TURN


def _named(tool: str, path: str) -> str:
    """A nested value counts for the argument that holds it."""
    return f"{tool}({_NESTED.sub('', path)})"
