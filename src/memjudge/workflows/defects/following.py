"""Where each finding stands, and which failures no finding explains."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from typing import NamedTuple

from memjudge.domain.case import CaseSummary
from memjudge.domain.defects import Attempt, Course, Defect, Sitting, State
from memjudge.domain.queue import Blinded, Waiting
from memjudge.domain.selection import Selection
from memjudge.domain.status import LEAKS, Status
from memjudge.errors import InputError
from memjudge.store import blinding, cases, defect_trials
from memjudge.store.database import Transaction
from memjudge.store.documents import defects
from memjudge.text import Text
from memjudge.workflows.selections import natural
from memjudge.workflows.workspace import Workspace

_SITTINGS_SHOWN, _TRIALS_SHOWN = 7, 20


class Tally(NamedTuple):
    passed: int
    scored: int
    runs: list[str]

    @classmethod
    def of(cls, scored: Sequence[Attempt]) -> "Tally":
        passed = sum(one.trials for one in scored if one.status is Status.PASS)
        return cls(passed, sum(one.trials for one in scored), list(dict.fromkeys(one.run for one in scored)))


@dataclass(frozen=True)
class Followed:
    defect: Defect
    course: Course

    @property
    def cases(self) -> list[str]:
        return sorted({case for _, case in self.course.targets}, key=natural)

    @property
    def agents(self) -> list[str]:
        return sorted({agent for agent, _ in self.course.targets})

    def fits(self, selection: Selection) -> bool:
        """Its keys are `defect_state`, `owner` and `agent`."""
        own = {
            "defect_state": [str(self.course.state)],
            "owner": [self.defect.owner or ""],
            "agent": self.agents,
        }
        return all(set(values).intersection(own[key]) for key, values in selection.where.items())

    @property
    def tallies(self) -> tuple[Tally, Tally]:
        was, now = self.course.before_and_after()
        return Tally.of(was), Tally.of(now)

    @property
    def progress(self) -> Text:
        was, now = self.tallies
        counts = {
            "passed_before": was.passed,
            "before": was.scored,
            "passed": now.passed,
            "scored": now.scored,
        }
        return Text("findings.was_and_now" if now.scored else "findings.was", **counts)


class Group(NamedTuple):
    """A run's failures of one case and kind."""

    case: CaseSummary
    kind: str | None
    failures: list[Attempt]

    @property
    def key(self) -> str:
        """Its first trial, which a link can name."""
        return self.failures[0].id


def followed_in(
    db: Transaction, zone: tzinfo, *, pk: int | None = None, target: tuple[str, str] | None = None
) -> list[Followed]:
    """All, or that one, or those of an agent's case. What needs attention comes first."""
    held = defect_trials.linked(db, target) if pk is None else defect_trials.linked(db, defect=pk)
    return _in_order(_followed(db, zone, held))


def _followed(db: Transaction, zone: tzinfo, held: Mapping[int, list[Attempt]]) -> list[Followed]:
    found = []
    for number, linked in held.items():
        if defect := defects.get(db, number):
            others = defect_trials.around(db, defect, linked)
            found.append(Followed(defect, Course(defect.marks, linked, others, zone)))
    return found


def _in_order(found: Sequence[Followed]) -> list[Followed]:
    return sorted(found, key=lambda one: (list(State).index(one.course.state), -one.defect.pk))


def list_defects(workspace: Workspace) -> list[Followed]:
    with workspace.database.reading() as db:
        return followed_in(db, workspace.zone)


def shown_defects(workspace: Workspace) -> tuple[list[Followed], list[Waiting]]:
    """The findings that tell nothing of trials that wait for the user's blind answer, and those trials."""
    found: list[Followed] = []
    hidden: set[Waiting] = set()
    with workspace.database.reading() as db:
        for number, linked in defect_trials.linked(db).items():
            try:
                found += _followed(db, workspace.zone, {number: linked})
            except Blinded as blinded:
                hidden.update(blinded.trials)
    return _in_order(found), sorted(hidden)


def get_defect(workspace: Workspace, number: int | str) -> Followed:
    digits = str(number).removeprefix("#")
    with workspace.database.reading() as db:
        if (
            digits.isdecimal()
            and len(digits) < 10
            and (found := followed_in(db, workspace.zone, pk=int(digits)))
        ):
            return found[0]
    raise InputError(Text("findings.unknown", number=number))


def latest_sittings(workspace: Workspace, followed: Followed) -> list[tuple[Sitting, list[Attempt]]]:
    """The latest few and then the first, each with its first trials."""
    course, (first, *later) = followed.course, followed.course.sittings
    shown = *later[: -_SITTINGS_SHOWN - 1 : -1], first
    with workspace.database.reading() as db:
        tried = {run: defect_trials.of_run(db, run, followed.cases) for run in {one.run for one in shown}}
    return [(one, course.within(one, tried[one.run])[:_TRIALS_SHOWN]) for one in shown]


def explaining(db: Transaction, zone: tzinfo, attempt: Attempt) -> list[Followed]:
    found = followed_in(db, zone, target=(attempt.agent, attempt.case))
    return [one for one in found if one.course.state is not State.DISMISSED and one.course.explains(attempt)]


def explained_by(workspace: Workspace, run: str, trial: str | None) -> int | None:
    """The number of a finding that holds or explains this failure."""
    with workspace.database.reading() as db:
        for attempt in defect_trials.failures(db, run) if trial else ():
            if attempt.id == trial:
                return next((one.defect.pk for one in explaining(db, workspace.zone, attempt)), None)
    return None


def suggestions(workspace: Workspace, run: str, known: Sequence[Followed] | None = None) -> list[Group]:
    """The run's failures that no finding explains. Leaks and severe cases first, then the most failures."""
    with workspace.database.reading() as db:
        with blinding.unblinded(db):  # Only which failures they explain is used.
            courses = [one.course for one in (followed_in(db, workspace.zone) if known is None else known)]
        summaries = {case.id: case for case in cases.summaries(db)}
        failures = defect_trials.failures(db, run)
    # Dismissing a finding settles its own trials, and says nothing of later ones.
    settled = {one.pk for course in courses for one in course.linked}
    live = [course for course in courses if course.state is not State.DISMISSED]
    by_case: defaultdict[str, defaultdict[str | None, list[Attempt]]] = defaultdict(lambda: defaultdict(list))
    for one in failures:
        if one.pk not in settled and not any(course.explains(one) for course in live):
            by_case[one.case][one.kind].append(one)
    groups = []
    for case, kinds in by_case.items():
        # Those that nobody classified are likely of the one named kind.
        if None in kinds and len(kinds) == 2:
            unnamed = kinds.pop(None)
            next(iter(kinds.values())).extend(unnamed)
        groups += [Group(summaries[case], kind, own) for kind, own in kinds.items()]
    return sorted(
        groups, key=lambda g: (g.kind not in LEAKS, not g.case.severe, -len(g.failures), natural(g.case.id))
    )
