"""A run's three pass rates, and the random draws behind the corrected one."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from random import Random

from memjudge.domain.access import UserRole
from memjudge.domain.audit import LATE, Layout, Subject, best_layout, fresh_layout, recorded_layouts
from memjudge.domain.labels import NO_LABELS, Labels
from memjudge.domain.queue import Kind, Place, Queue
from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.errors import InputError
from memjudge.formats.validation import options
from memjudge.stats.correction import Frame, allocation, audits_needed, corrected, is_narrow
from memjudge.stats.rates import Estimate
from memjudge.store import figures, frames, queues, verdicts
from memjudge.store.database import Transaction
from memjudge.text import Text
from memjudge.workflows.dealing import open_audits
from memjudge.workflows.selections import checked
from memjudge.workflows.workspace import Workspace

_TRUST = 0.95
"""The share of automatic verdicts that is taken to be right in a stratum without an audit."""


@dataclass(frozen=True)
class Rates:
    """Beside the reviewed rate, which is the headline."""

    automatic: float | None
    corrected: Estimate | None
    audited: int
    """The blind, random labels behind the corrected rate."""
    run: str | None = None
    """Where the selection has only one."""
    needed: int | None = None
    """Further audits of that whole run that would give ±5 points."""
    waiting: Queue | None = None
    """An audit of that run that is not finished."""


@dataclass(frozen=True)
class NextDraw:
    """The frames that further audits would come from."""

    layout: Layout
    shares: tuple[float, ...]
    candidates: list[list[int]]

    @classmethod
    def of(cls, subjects: Sequence[Subject], drawn: Collection[int] = ()) -> "NextDraw":
        latest = recorded_layouts(subjects)[-1:]
        layout = latest[0] if latest and latest[0].is_undisturbed else fresh_layout(subjects)
        shares = tuple(_expected_share(stratum, subjects) for stratum in layout.frames)
        candidates = [
            [
                s.pk
                for s, audit in frame
                if audit is None and not (layout.draw in s.labels.draws or s.pk in drawn)
            ]
            for frame in layout.frames.values()
        ]
        return cls(layout, shares, candidates)

    @property
    def needed(self) -> int:
        room = tuple(map(len, self.candidates))
        return audits_needed(len(self.layout.known), frames_of(self.layout), self.shares, room)

    def pick(self, count: int, random: Random) -> list[int]:
        """Shuffled, so that the order tells nothing of the strata."""
        room = [len(pks) for pks in self.candidates]
        counts = Counter(allocation(frames_of(self.layout), self.shares, room, count))
        picked = [pk for at, pks in enumerate(self.candidates) for pk in random.sample(pks, counts[at])]
        random.shuffle(picked)
        return picked


def frames_of(layout: Layout) -> tuple[Frame, ...]:
    counted = (Counter(member.audit for member in frame) for frame in layout.frames.values())
    return tuple(Frame(counts.total(), counts[True], counts[False]) for counts in counted)


def estimate(layouts: Sequence[Layout]) -> Estimate | None:
    known = Counter(subject.labels.label for layout in layouts for subject in layout.known)
    return corrected(
        known[True], known[False], tuple(frame for layout in layouts for frame in frames_of(layout))
    )


def subjects_by_run(workspace: Workspace, db: Transaction, selection: Selection) -> dict[str, list[Subject]]:
    rows = figures.standings(db, selection, workspace.zone)
    reviews = verdicts.reviews(db, [row.pk for row in rows if row.reviewed])
    strata = frames.of_trials(db, [row.pk for row in rows])
    found = defaultdict(list)
    for row in rows:
        labels = Labels(reviews[row.pk]) if row.reviewed else NO_LABELS
        found[row.run].append(Subject(row.pk, row.automatic, row.basis, labels, strata[row.pk]))
    return found


def rates_by_run(workspace: Workspace, selection: Selection, names: Sequence[str]) -> dict[str, Rates]:
    """Without the audits that each needs, which take longer to work out."""
    if selection.picks_by_label:
        return {}
    with workspace.database.reading() as db:
        named = Selection({**checked(db, selection).where, "run": tuple(names)})
        counts = figures.automatic_counts(db, named, workspace.zone)
        hopeful = tuple(
            run for run, can in figures.may_be_corrected(db, named, workspace.zone).items() if can
        )
        by_run = subjects_by_run(workspace, db, Selection({**named.where, "run": hopeful})) if hopeful else {}
    return {run: _rates(counts[run], [by_run[run]] if run in by_run else []) for run in names}


def rates_of(workspace: Workspace, selection: Selection) -> Rates | None:
    if selection.picks_by_label:
        return None
    with workspace.database.reading() as db:
        selection = checked(db, selection)
        counts = sum(figures.automatic_counts(db, selection, workspace.zone).values(), Counter[str]())
        runs = figures.may_be_corrected(db, selection, workspace.zone)
        by_run = subjects_by_run(workspace, db, selection) if all(runs.values()) else {}
        rates = _rates(counts, list(by_run.values()))
        if len(runs) != 1:
            return rates
        (run,) = runs
        whole = subjects_by_run(workspace, db, Selection({"run": (run,)}))[run]
        needed = 0 if is_narrow(estimate([best_layout(whole)])) else NextDraw.of(whole).needed
        waiting = next((roster.queue for roster in open_audits(db, run) if roster.open_places), None)
    return replace(rates, run=run, needed=needed, waiting=waiting)


def _rates(automatic: Counter[str], runs: Sequence[Sequence[Subject]]) -> Rates:
    scored, layouts = (
        automatic[Status.PASS] + automatic[Status.FAIL],
        [best_layout(subjects) for subjects in runs],
    )
    audited = sum(layout.audited for layout in layouts)
    return Rates(automatic[Status.PASS] / scored if scored else None, estimate(layouts), audited)


def draw(workspace: Workspace, run: str, count: int | None = None, **settings: object) -> Queue:
    """Draws trials for a blind audit: by default, as many as would narrow the interval to ±5 points."""
    now = datetime.now(UTC)
    with workspace.database.writing(UserRole.REVIEWER) as db:
        selection = checked(db, Selection({"run": (run,)}))
        subjects = subjects_by_run(workspace, db, selection)[run]
        drawn = {place.pk for roster in open_audits(db, run) for place in roster.open_places}
        # A new frame would leave the waiting trials out of its draw, which would then not be random.
        if drawn and NextDraw.of(subjects).layout.draw is None:
            raise InputError(Text("error.audit_waiting", run=run))
        following = NextDraw.of(subjects, drawn)
        seed = f"{run} {sum(queue.where == selection.where for queue in queues.newest_first(db))}"
        picked = following.pick(count or max(NextDraw.of(subjects).needed - len(drawn), 0), Random(seed))
        if not picked:
            raise InputError(Text("error.nothing_to_draw", run=run))
        stamp = f"{now:%Y%m%dT%H%M%S.%fZ}"
        name = following.layout.draw or stamp
        members = ((key.replace(LATE, stamp), frame) for key, frame in following.layout.frames.items())
        frames.add(db, ((member.subject.pk, name, stratum) for stratum, frame in members for member in frame))
        fields = {"kind": Kind.AUDIT, "where": selection.where, "draw": name, "seed": seed, "created": now}
        return queues.add(db, options(Queue, {**settings, **fields}), [Place(pk) for pk in picked])


def _expected_share(stratum: str, subjects: Sequence[Subject]) -> float:
    """From this kind of stratum's blind labels so far, drawn toward trust in the automatic verdict."""
    alike = (s for s in subjects if s.stratum and stratum.startswith(s.stratum))
    labels = [label for subject in alike if (label := subject.labels.blind) is not None]
    prior = _TRUST if Status.PASS in stratum.split() else 1 - _TRUST
    return (sum(labels) + 10 * prior) / (len(labels) + 10)
