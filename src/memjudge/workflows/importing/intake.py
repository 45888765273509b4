"""Stores identified trials in batches, on one import's stage."""

import re
from array import array
from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property

from pydantic import JsonValue

from memjudge.domain.case import Origin
from memjudge.domain.selection import Selection
from memjudge.domain.status import Status
from memjudge.domain.trial import DEFAULT_AGENT, Run, StoredTrial, Trial
from memjudge.domain.verdict import Picked, Source, Verdict
from memjudge.domain.vocabulary import ToolMap
from memjudge.errors import Forbidden, InputError
from memjudge.grading.tools import UnknownTools
from memjudge.store import imported, runs, trials
from memjudge.store.engine.bulk import chunks
from memjudge.text import Text, listed
from memjudge.workflows.grading.grader import Grader
from memjudge.workflows.grading.lexicon import vocabulary_of
from memjudge.workflows.grading.regrade import REGRADED_A_TURN
from memjudge.workflows.importing.case_finder import CaseFinder
from memjudge.workflows.importing.merging import Merger, is_news
from memjudge.workflows.importing.parallel_grading import Terms
from memjudge.workflows.importing.pending_trials import GradedTrial, PendingTrial, all_graded
from memjudge.workflows.importing.result import FileOutcome, ImportResult, SkippedRecord
from memjudge.workflows.importing.staging import ImportConflict, ImportStaging, TargetRun
from memjudge.workflows.review.reviewers import Reviewers

__all__ = ["ImportResult", "Intake", "LabelsTaken", "RunTaken"]

_BATCH_BYTES = 16_000_000
_WEIGH_EVERY = 8
_LAST = datetime.max.replace(tzinfo=UTC)


class RunTaken(InputError):
    """A run already holds another transcript under a trial's identity, or without an id another log."""

    def __init__(self, file: str, line: int, run: str, trial: str | None, offer: str, free_name: str) -> None:
        self.run, self.offer, self.free_name = run, offer, free_name
        self.upload = 0
        """The place of its file's upload among those of the import."""
        details = {"file": file, "line": line, "id": trial, "run": run, "offer": offer}
        self.question = Text("data.run_taken" if trial else "matching.another_log", **details)
        super().__init__(Text("error.run_taken" if trial else "matching.run_taken", **details))


class LabelsTaken(RunTaken):
    """Labels without transcripts may correct a run's, or be of another week."""

    def __init__(self, file: str, line: int, run: str, offer: str, free_name: str) -> None:
        super().__init__(file, line, run, None, offer, free_name)
        details = {"file": file, "line": line, "run": run, "offer": offer}
        self.question, self.text = (
            Text("imports.labels_question", **details),
            Text("imports.labels_taken", **details),
        )


class Intake:
    def __init__(
        self,
        stage: ImportStaging,
        merger: Merger,
        more_tools: ToolMap | None = None,
        only_by: str | None = None,
        *,
        is_dry: bool = False,
        hidden: Container[int] = (),
    ) -> None:
        """`only_by` names a user who may bring no review but their own. `hidden` are their blind trials."""
        self.stage, self._merger, self._only_by = stage, merger, only_by
        self.cases = CaseFinder(stage)
        self.skipped: list[SkippedRecord] = []
        self.notes: list[Text] = []
        vocabulary = vocabulary_of(stage.db)
        self._grader = Grader(stage.db, more_tools)
        self.now = self._grader.now
        self.terms = Terms(self.now, more_tools, vocabulary, frozenset(self._grader.case_disputes))
        self._batch: dict[tuple[str, str], PendingTrial] = {}
        self._weight, self._batch_size = 0, trials.BATCH
        # Arrays, as there may be millions: the trials that this file added, and those to grade at the end.
        self._pks, self._lines, self._waiting = array("q"), array("q"), array("q")
        self._unplaced = UnknownTools()
        self._is_dry, self._hidden = is_dry, hidden
        self._said_again: dict[int, tuple[FileOutcome, int, bool]] = {}
        """By trial, what was counted that a later record about it voids: verdicts, and a changed result."""
        self.found = array("q")
        """The trials that it brings too, and that were there before."""
        self.configs: dict[str, dict[str, JsonValue]] = {}
        """By run, as the files state it."""
        self.files: list[FileOutcome] = []

    @cached_property
    def reviewers(self) -> Reviewers:
        return Reviewers(self.stage.db)

    def begin_file(self, name: str) -> None:
        self.files.append(FileOutcome(name))

    def take(self, arrival: PendingTrial) -> None:
        identity = str(arrival.head.run), str(arrival.head.id)
        if identity in self._batch or len(self._batch) == trials.BATCH:
            self._flush()
            self.stage.pause()
        if not len(self._batch) % _WEIGH_EVERY:
            text = arrival.graded.packed.body if arrival.graded else arrival.whole().model_dump_json()
            self._weight += _WEIGH_EVERY * len(text)
        self._batch[identity] = arrival
        if self._weight > _BATCH_BYTES:
            self._batch_size = min(self._batch_size, len(self._batch))
            self._flush()
            self.cases.forget()
        self.stage.pause(if_overdue=True)

    def end_file(self) -> None:
        self._flush()
        del self._pks[:], self._lines[:]
        *earlier, outcome = self.files
        outcome.skipped = len(self.skipped) - sum(one.skipped for one in earlier)
        outcome.cases = self.cases.added[sum(len(one.cases) for one in earlier) :]
        outcome.nearly_known = self.cases.nearly_known(outcome.cases)

    def forecast(self) -> ImportResult:
        """What `finish` would give. The caller must then take the stage away."""
        self._grade_waiting()
        for outcome in self.files:
            outcome.statuses = imported.statuses(self.stage.db, outcome.trials)
        return self._outcome(sum(outcome.verdicts for outcome in self.files))

    def _grade_waiting(self) -> None:
        self._grader.foresee(self.cases.foreseen)
        for pks in chunks(self._waiting, min(self._batch_size, REGRADED_A_TURN)):
            self.stage.pause()
            self._grader.check_ahead(pks)
            self.stage.writing()
            self._grader.regrade(pks, upgrade=False)

    def finish(self) -> ImportResult:
        """It ends within the last turn, for the caller to commit."""
        self._grade_waiting()
        self._merger.defer_if_many(self.stage, self.now)
        if (earlier := self._newly_logged()) or self._merger.to_check:
            self.stage.pause()
            self._grader.check_ahead(earlier, now_logged=True)
            self._grader.check_ahead(self._merger.to_check)
        self.stage.pause(if_overdue=True)
        if vocabulary_of(self.stage.writing()) != self.terms.vocabulary:
            raise ImportConflict
        earlier = self._newly_logged()
        self.cases.store_deferred()
        self.notes += self.stage.show(sum(outcome.added for outcome in self.files))
        merged = self._merger.store(self._grader)
        for pks in chunks(earlier, self._batch_size):
            self._grader.regrade(pks, upgrade=False)
        self._grader.refresh([])  # For the disputes that new trials brought, or that were opened meanwhile.
        return self._outcome(merged)

    def _newly_logged(self) -> list[int]:
        """The runs' earlier trials, where they were checked on the assumption that calls are not logged."""
        names = tuple(
            found.name
            for found, hidden in self.stage.targets.values()
            if found and hidden.has_tool_calls and not found.has_tool_calls
        )
        return trials.pks(self.stage.db, Selection({"run": names}), UTC) if names else []

    def _outcome(self, merged: int) -> ImportResult:
        unplaced = self._unplaced
        suggested = self._grader.lexicon.tools.suggest(unplaced.params) if unplaced.names else ToolMap()
        if made := self.cases.made:
            self.notes.append(Text("records.new_cases", n=len(made), names=listed(made, 10)))
        return ImportResult(
            sum(outcome.added for outcome in self.files),
            sum(outcome.unchanged for outcome in self.files),
            merged,
            self.skipped,
            list(self.stage.targets),
            self.cases.bare,
            list(unplaced.names),
            suggested,
            self.notes,
            self.files,
        )

    def _flush(self) -> None:
        """Grades first and writes last, so that its turn is short."""
        by_run = defaultdict(list)
        for (name, _), arrival in self._batch.items():
            by_run[name].append(arrival)
        self._batch.clear()
        self._weight = 0
        fresh: list[tuple[Run, PendingTrial]] = []
        for name, batch in by_run.items():
            holders = self.stage.holders(name)
            run = self._run_with(name, holders, batch)
            self.files[-1].runs[name] = self.stage.targets[name].found is None
            known = trials.pks_by_id(self.stage.db, holders, [str(one.head.id) for one in batch])
            stored = {found.trial.id: found for found in trials.load(self.stage.db, list(known.values()))}
            for one in batch:
                _check_belongs(one, run)
                if one.head.id in stored:
                    self._merge(one, stored[one.head.id])
                else:
                    fresh.append((run, one))
                self.stage.pause(if_overdue=True)
        if fresh:
            self.stage.pause()
            done = self._graded(fresh)
            new = [self._new(*arrival, graded) for arrival, graded in zip(fresh, done, strict=True)]
            pks = trials.add(self.stage.writing(), new)
            self._waiting.extend(pk for pk, graded in zip(pks, done, strict=True) if graded.waits)
            self._lines.extend(one.line for _, one in fresh)
            self._pks.extend(pks)
            self.files[-1].add(pks)

    def _run_with(self, name: str, holders: list[Run], batch: list[PendingTrial]) -> Run:
        """The hidden run, with what this batch tells of its start, its judge and its logging of calls."""
        heads = [one.head for one in batch]
        judged = sorted(filter(None, (head.first_judged for head in heads)), key=lambda one: one[0] or _LAST)
        run = Run(
            pk=0,
            name=name,
            agent=heads[0].agent or DEFAULT_AGENT,
            time=min(head.time or self.now for head in heads),
            config=heads[0].config or {},
            retest=bool(heads[0].retest),
            judge=heads[0].adopted_judge or (judged[0][1] if judged else None),
            has_tool_calls=any(head.has_tool_calls for head in heads),
        )
        self.configs.setdefault(name, run.config)
        if holders:
            earlier = holders[-1]
            changes = {
                "time": min(earlier.time, run.time),
                "judge": earlier.judge or run.judge,
                "has_tool_calls": earlier.has_tool_calls or run.has_tool_calls,
            }
            run = earlier.model_copy(update=changes)
        if not (target := self.stage.targets.get(name)):
            run = runs.add_hidden(self.stage.writing(), run, self.stage.id)
            target = TargetRun(next(iter(holders), None), run)
        elif run != target.hidden:
            runs.save(self.stage.writing(), run)
        self.stage.targets[name] = target._replace(hidden=run)
        return run

    def _graded(self, fresh: list[tuple[Run, PendingTrial]]) -> list[GradedTrial]:
        ready = [
            one.graded if one.graded and one.graded.holds_for(run, one.head, one.case) else None
            for run, one in fresh
        ]
        tasks = [
            (run, one.whole(), one.case) for (run, one), done in zip(fresh, ready, strict=True) if not done
        ]
        rest = iter(all_graded(self._grader, tasks))
        return [done or next(rest) for done in ready]

    def _new(self, run: Run, one: PendingTrial, done: GradedTrial) -> trials.NewTrial:
        head = one.head
        if self._only_by:
            self._check_own(one, one.whole().verdicts, bool(one.whole().frames))
        if done.calls and one.case.origin is not Origin.BARE:
            self._unplaced.note(done.calls, one.case.case, self._grader.lexicon.tools)
        place = run.pk, str(head.id), head.case, head.repeat or 0, head.time or self.now
        return trials.NewTrial(*place, done.packed)

    def _merge(self, one: PendingTrial, stored: StoredTrial) -> None:
        trial = one.whole()
        if not self._is_same(trial, stored.trial):
            raise self._clash(one, stored)
        was_there = stored.run.pk != self.stage.targets[str(one.head.run)].hidden.pk
        if was_there and _are_other_labels(one, stored):
            raise self._clash(one, stored, of_labels=True)
        new, again = self._merger.offer(stored, trial.verdicts, {} if self._only_by else trial.frames)
        fresh, is_overruled, flips = [*new, *again], False, False
        if was_there:
            self.found.append(stored.pk)
        if stored.pk in self._hidden:
            is_overruled = any(verdict.source is not Source.HUMAN for verdict in fresh)
        elif fresh and was_there and (self._only_by or self._is_dry):
            history = [*stored.trial.verdicts, *fresh]
            after = replace(stored, trial=stored.trial.model_copy(update={"verdicts": history}))
            was, now = self._grader.decision_of(stored), self._grader.decision_of(after)
            is_overruled = was.automatic not in (Status.UNSCORED, now.automatic)
            flips = was.status is not now.status
        if self._only_by:
            spoken = {verdict.source for verdict in stored.trial.verdicts} - {Source.HUMAN}
            self._check_own(one, fresh, is_overruled or any(verdict.source in spoken for verdict in fresh))
        self.files[-1].unchanged += 1
        self.files[-1].verdicts += len(fresh)
        self.files[-1].flips += flips
        if voided := self._said_again.pop(stored.pk, None):
            voided[0].verdicts -= voided[1]
            voided[0].flips -= voided[2]
        if again:
            self._said_again[stored.pk] = self.files[-1], len(again), flips and not new

    def _check_own(self, one: PendingTrial, given: Iterable[Verdict], is_beyond: bool) -> None:
        """A file must not do what its user could not do on the review screen."""
        is_beyond = is_beyond or any(
            verdict.retracts
            or verdict.adjudication
            or (
                verdict.by != self._only_by
                and (verdict.source is Source.HUMAN or (verdict.by or "") in self.reviewers)
            )
            or verdict.blind
            or verdict.draw
            or verdict.picked is Picked.RANDOM
            for verdict in given
        )
        if is_beyond:
            raise Forbidden(Text("error.reviews_of_others", file=one.file, line=one.line, name=self._only_by))

    def _is_same(self, trial: Trial, stored: Trial) -> bool:
        """Results without transcripts are told from last week's by their time. Reviews come at any time."""
        is_result = trial.labels_only and all(v.source is not Source.HUMAN for v in trial.verdicts)
        is_later = is_result and trial.time not in (self.now, stored.time)
        return not is_later and trial.is_same_attempt(stored)

    def _clash(self, one: PendingTrial, stored: StoredTrial, *, of_labels: bool = False) -> InputError:
        db, name, trial_id = self.stage.db, str(one.head.run), str(one.head.id)
        if stored.pk in self._pks:
            other = self._lines[self._pks.index(stored.pk)]
            said = Text("error.same_identity", file=one.file, line=one.line, id=trial_id, other=other)
            return InputError(Text("records.same_id", message=said))
        free = offer = runs.next_free_name(db, name, self.stage.targets)
        # The file may have been imported under such a name before; doing so again must add nothing.
        trial = one.whole()
        if (
            trial.time == stored.trial.time
        ):  # Labels are given the time of the trial that they seem to be about.
            trial = trial.model_copy(update={"time": self.now})
        for taken in dict.fromkeys([*self.stage.targets, *(run.name for run in runs.newest_first(db))]):
            if re.fullmatch(rf"{re.escape(name)}-\d+", taken):
                twins = trials.load(
                    db, [*trials.pks_by_id(db, self.stage.holders(taken), [trial_id]).values()]
                )
                if any(
                    self._is_same(trial, twin.trial) and not _are_other_labels(one, twin) for twin in twins
                ):
                    offer = taken
                    break
        if of_labels:
            return LabelsTaken(one.file, one.line, name, offer, free)
        return RunTaken(one.file, one.line, name, trial_id, offer, free)


def _are_other_labels(one: PendingTrial, stored: StoredTrial) -> bool:
    """Without a transcript, nothing tells a correction from next week's file of the same name."""
    is_open = stored.trial.labels_only and not one.may_correct
    return bool(is_open) and is_news(one.whole().verdicts, stored.trial.verdicts)


def _check_belongs(one: PendingTrial, run: Run) -> None:
    place = {"file": one.file, "line": one.line, "run": run.name}
    if one.head.agent not in (None, run.agent):
        raise InputError(Text("error.other_agent", **place, agent=one.head.agent, owner=run.agent))
    if one.head.retest not in (None, run.retest):
        raise InputError(Text("error.not_a_retest" if one.head.retest else "error.a_retest", **place))
