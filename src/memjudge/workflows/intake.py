"""Stores identified trials in batches, within one import's transaction."""

import re
from array import array
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC
from typing import NamedTuple

from memjudge.domain.case import CaseVersion, Origin
from memjudge.domain.selection import Selection
from memjudge.domain.status import judge_name
from memjudge.domain.trial import DEFAULT_AGENT, Run, StoredTrial, Trial
from memjudge.domain.verdict import Source, Verdict, completed_all, in_order, new_among, standing
from memjudge.domain.vocabulary import ToolMap
from memjudge.errors import InputError
from memjudge.formats.reader import Entry
from memjudge.grading.tools import Unplaced
from memjudge.store import frames, runs, trials, verdicts
from memjudge.store.database import Transaction
from memjudge.text import Text, listed
from memjudge.workflows.grader import Grader
from memjudge.workflows.imported import Imported, Skipped
from memjudge.workflows.intake_cases import CaseFinder
from memjudge.workflows.run_care import move_aside

__all__ = ["Imported", "Intake", "RunTaken"]

_BATCH_BYTES = 16_000_000
_WEIGH_EVERY = 8


class RunTaken(InputError):
    """A run already holds another transcript under a trial's identity, or without an id another log."""

    def __init__(self, file: str, line: int, run: str, trial: str | None, offer: str, free_name: str) -> None:
        self.run, self.offer, self.free_name = run, offer, free_name
        details = {"file": file, "line": line, "id": trial, "run": run, "offer": offer}
        self.question = Text("data.run_taken" if trial else "matching.another_log", **details)
        super().__init__(Text("error.run_taken" if trial else "matching.run_taken", **details))


class _Pending(NamedTuple):
    file: str
    line: int
    trial: Trial
    case: CaseVersion


class Intake:
    def __init__(self, db: Transaction, *, insists: bool = False) -> None:
        """`insists` makes the files' scores the latest, even where an earlier import gave the same."""
        self._insists = insists
        self.cases = CaseFinder(db)
        self.skipped: list[Skipped] = []
        self.notes: list[Text] = []
        self.db = db
        self._grader = Grader(db)
        self.now = self._grader.now
        self._runs: dict[str, Run] = {}
        self._batch: dict[tuple[str, str], _Pending] = {}
        self._weight, self._batch_size = 0, trials.BATCH
        # Of the trials that this file added; arrays, as there may be millions.
        self._pks, self._lines = array("q"), array("q")
        self._unplaced = Unplaced()
        self._to_grade: set[int] = set()
        self._to_refresh: set[int] = set()
        self._added = self._unchanged = self._merged = 0

    def take(self, file: str, entry: Entry, case: CaseVersion) -> None:
        """The trial has its id, run, repeat and time."""
        identity = str(entry.trial.run), str(entry.trial.id)
        if identity in self._batch or len(self._batch) == trials.BATCH:
            self._flush()
        if not len(self._batch) % _WEIGH_EVERY:
            self._weight += _WEIGH_EVERY * len(entry.trial.model_dump_json())
        self._batch[identity] = _Pending(file, entry.line, entry.trial, case)
        if self._weight > _BATCH_BYTES:
            self._batch_size = min(self._batch_size, len(self._batch))
            self._flush()
            self.cases.forget()

    def end_file(self) -> None:
        self._flush()
        del self._pks[:], self._lines[:]

    def finish(self) -> Imported:
        to_grade, to_refresh = sorted(self._to_grade), sorted(self._to_refresh - self._to_grade)
        for start in range(0, len(to_grade), self._batch_size):
            self._grader.regrade(to_grade[start : start + self._batch_size], upgrade=False)
        # At least once, for the disputes that new trials brought.
        for start in range(0, len(to_refresh) or 1, self._batch_size):
            self._grader.refresh(to_refresh[start : start + self._batch_size])
        suggested = (
            self._grader.lexicon.tools.suggest(self._unplaced.params) if self._unplaced.names else ToolMap()
        )
        if made := self.cases.made:
            self.notes.append(Text("records.new_cases", n=len(made), names=listed(made, 10)))
        counts = self._added, self._unchanged, self._merged
        return Imported(
            *counts,
            self.skipped,
            list(self._runs),
            self.cases.bare,
            list(self._unplaced.names),
            suggested,
            self.notes,
        )

    def _flush(self) -> None:
        by_run = defaultdict(list)
        for (name, _), pending in self._batch.items():
            by_run[name].append(pending)
        self._batch.clear()
        self._weight = 0
        new = []
        for name, batch in by_run.items():
            earlier = self._runs.get(name) or runs.named(self.db, name)
            if earlier and earlier.archived:
                self.notes.append(move_aside(self.db, earlier))
                earlier = None
            run = self._runs[name] = self._run_with(earlier, batch)
            known = trials.pks_by_id(self.db, run, [str(p.trial.id) for p in batch]) if earlier else {}
            stored = {found.trial.id: found for found in trials.load(self.db, list(known.values()))}
            for pending in batch:
                self._check_belongs(pending, run)
                if pending.trial.id in stored:
                    self._merge(pending, stored[pending.trial.id])
                else:
                    waits = bool(pending.case.case.checks) and _must_wait(run, pending.trial)
                    new.append((self._new(run, pending.trial, pending.case), waits))
                    self._lines.append(pending.line)
        pks = trials.add(self.db, [one for one, _ in new])
        self._to_grade.update(pk for pk, (_, waits) in zip(pks, new, strict=True) if waits)
        self._pks.extend(pks)
        self._added += len(new)

    def _run_with(self, earlier: Run | None, batch: list[_Pending]) -> Run:
        """The run, with what this batch tells of its start, its first judge and its logging of calls."""
        first = batch[0].trial
        told = Run(
            pk=0,
            name=str(first.run),
            agent=first.agent or DEFAULT_AGENT,
            time=min(pending.trial.time or self.now for pending in batch),
            config=first.config or {},
            retest=bool(first.retest),
            judge=first.adopted_judge or _first_judge(batch),
            has_tool_calls=any(pending.trial.has_tool_calls for pending in batch),
        )
        if earlier is None:
            return runs.add(self.db, told)
        if told.has_tool_calls and not earlier.has_tool_calls:
            # Its earlier trials were checked on the assumption that calls are not logged.
            self._to_grade.update(trials.pks(self.db, Selection({"run": (earlier.name,)}), UTC))
        changes = {
            "time": min(earlier.time, told.time),
            "judge": earlier.judge or told.judge,
            "has_tool_calls": earlier.has_tool_calls or told.has_tool_calls,
        }
        run = earlier.model_copy(update=changes)
        runs.save(self.db, run)
        return run

    def _check_belongs(self, pending: _Pending, run: Run) -> None:
        file, line, trial, _ = pending
        if trial.agent not in (None, run.agent):
            raise InputError(
                Text(
                    "error.other_agent",
                    file=file,
                    line=line,
                    run=run.name,
                    agent=trial.agent,
                    owner=run.agent,
                )
            )
        if trial.retest not in (None, run.retest):
            raise InputError(
                Text(
                    "error.not_a_retest" if trial.retest else "error.a_retest",
                    file=file,
                    line=line,
                    run=run.name,
                )
            )

    def _new(self, run: Run, trial: Trial, case: CaseVersion) -> trials.NewTrial:
        given = new_among(trial.verdicts, ()) if len(trial.verdicts) > 1 else trial.verdicts
        history = completed_all(given, (), self.now, case.version)
        if case.case.checks and not _must_wait(run, trial):
            history = self._grader.graded(run, trial, case, history)
        if case.origin is not Origin.BARE:
            self._unplaced.note(trial, case.case, self._grader.lexicon.tools)
        return trials.NewTrial(
            run, trial, case.version, history, self._grader.decision(run, trial, case, history)
        )

    def _merge(self, pending: _Pending, stored: StoredTrial) -> None:
        if not self._is_same(pending.trial, stored.trial):
            raise self._clash(pending, stored)
        fresh = new_among(pending.trial.verdicts, stored.trial.verdicts)
        completed = completed_all(fresh, stored.trial.verdicts, self.now, stored.case_version)
        if self._insists and (
            again := _overtaken(pending.trial.verdicts, [*stored.trial.verdicts, *completed])
        ):
            fresh = [*fresh, again]
            completed += completed_all(
                [again], [*stored.trial.verdicts, *completed], self.now, stored.case_version
            )
        verdicts.append(self.db, ((stored.pk, verdict) for verdict in completed))
        frames.add(self.db, ((stored.pk, *frame) for frame in pending.trial.frames.items()))
        if fresh:
            # Another workspace's rule verdict is history; this workspace's own checks have the last word.
            by_rules = any(verdict.source is Source.RULE for verdict in fresh)
            (self._to_grade if by_rules else self._to_refresh).add(stored.pk)
        self._unchanged += 1
        self._merged += len(fresh)

    def _is_same(self, trial: Trial, stored: Trial) -> bool:
        """Results without transcripts are told from last week's by their time. Reviews come at any time."""
        is_result = trial.labels_only and all(v.source is not Source.HUMAN for v in trial.verdicts)
        is_later = is_result and trial.time not in (self.now, stored.time)
        return not is_later and trial.is_same_attempt(stored)

    def _clash(self, pending: _Pending, stored: StoredTrial) -> InputError:
        name, trial_id = str(pending.trial.run), str(pending.trial.id)
        if stored.pk in self._pks:
            other = self._lines[self._pks.index(stored.pk)]
            said = Text("error.same_identity", file=pending.file, line=pending.line, id=trial_id, other=other)
            return InputError(Text("records.same_id", message=said))
        existing = {run.name: run for run in runs.newest_first(self.db)}
        free = runs.next_free_name(self.db, name)
        # The file may have been imported under such a name before; doing so again must add nothing.
        for run in existing.values():
            if re.fullmatch(rf"{re.escape(name)}-\d+", run.name):
                twins = trials.load(self.db, list(trials.pks_by_id(self.db, run, [trial_id]).values()))
                if any(self._is_same(pending.trial, twin.trial) for twin in twins):
                    return RunTaken(pending.file, pending.line, name, trial_id, run.name, free)
        return RunTaken(pending.file, pending.line, name, trial_id, free, free)


def _overtaken(incoming: Sequence[Verdict], history: Sequence[Verdict]) -> Verdict | None:
    """The file's last score, to be given again, where another would decide."""
    wanted, latest = (
        [v for v in standing(some) if v.source is Source.SCORE][-1:] for some in (incoming, history)
    )
    if not wanted or [(v.by, v.verdict) for v in wanted] == [(v.by, v.verdict) for v in latest]:
        return None
    return wanted[0].model_copy(update={"id": None, "time": None})


def _must_wait(run: Run, trial: Trial) -> bool:
    """Whether calls are logged is known only once some trial of the run has one, or the import ends."""
    return trial.tools_logged is None and not run.has_tool_calls


def _first_judge(batch: list[_Pending]) -> str | None:
    judged = [
        verdict
        for pending in batch
        for verdict in standing(pending.trial.verdicts)
        if verdict.source is Source.JUDGE and verdict.decides
    ]
    return judge_name(in_order(judged)[0]) if judged else None
