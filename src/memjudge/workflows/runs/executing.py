"""Carries out an experiment's job, several trials at a time."""

import threading
import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from datetime import UTC, datetime
from queue import Empty, SimpleQueue

from memjudge.domain.case import CaseVersion
from memjudge.domain.job import ItemState, JobItem, RunJob, StopReason
from memjudge.domain.trial import Trial
from memjudge.llm.endpoint import has_key
from memjudge.llm.failures import FatalModelError
from memjudge.llm.retries import Cancelled
from memjudge.runner.playing import play
from memjudge.store.engine.database import Transaction
from memjudge.store.jobs import jobs, replies
from memjudge.workflows.grading.grader import Grader
from memjudge.workflows.grading.lexicon import lexicon_of
from memjudge.workflows.jobs.control import TICK, JobControl
from memjudge.workflows.jobs.spend_cap import SpendCap
from memjudge.workflows.judging.lifecycle import begin, rival_of
from memjudge.workflows.judging.plan import make_plan
from memjudge.workflows.runs.bill import RunBill
from memjudge.workflows.runs.configuration import config_of
from memjudge.workflows.runs.plan import PlannedTrial, scripts_for
from memjudge.workflows.runs.saving import PlayedTrial, check_played, save_played
from memjudge.workflows.runs.trial_factory import TrialFactory

_OUTAGES_IN_A_ROW = 20
_ALIKE_AT_FIRST = 3
_WAIT_AFTER_STOP = 30
"""Seconds for which replies that are paid for are still awaited."""


def execute(control: JobControl[RunJob], given_code: Mapping[str, object]) -> None:
    """Returns when all is played or the job is called off. `FatalModelError` says why it could not go on."""
    executor = _Executor(control)
    executor.run(given_code)
    if control.job.judging and not control.called_off:
        order = control.job.judging.model_copy(update={"max_cost": executor.bill.cap.room})
        plan = control.patiently(lambda: make_plan(control.workspace, order))

        def leave_to_judge(db: Transaction) -> int:
            # One that was begun before a kill is taken up, not paid for twice.
            pk = (rival_of(db, plan) or begin(db, plan)).pk
            jobs.change(db, control.job.pk, successor=pk)
            jobs.change(
                db, pk, for_workers=control.job.for_workers, needs_key=has_key(claude=order.judge.is_claude)
            )
            return pk

        control.successor = control.save(leave_to_judge) if plan.items else None


class _Executor:
    def __init__(self, control: JobControl[RunJob]) -> None:
        self._control, self._job = control, control.job
        self._called_off, self._saving = threading.Event(), threading.Lock()
        so_far = control.read(lambda db: jobs.progress(db, control.job))
        self.bill = RunBill(SpendCap(control.job, so_far), self._stake, self._called_off)
        self._todo: SimpleQueue[tuple[JobItem, CaseVersion] | None] = SimpleQueue()
        self._outcomes: SimpleQueue[PlayedTrial | Exception] = SimpleQueue()
        self._waiting = deque(control.read(self._pending))
        self._in_flight = 0
        self._doubtful: list[PlayedTrial] = []
        """Ended by what may be an outage. They are kept as errors only once that is seen to be over."""
        self._has_played = False
        self._fault: Exception | None = None

    def run(self, given_code: Mapping[str, object]) -> None:
        if not self._waiting:
            return
        control, lexicon = self._control, self._control.read(lexicon_of)
        factory = TrialFactory(
            self._job, lexicon, self.bill, given_code, self._called_off, lambda: control.may_ask
        )
        players = min(self._job.order.concurrency, len(self._waiting))
        with closing(factory):
            try:
                for _ in range(players):
                    # Daemons, so that an agent that never answers cannot keep the process alive.
                    threading.Thread(target=self._play_all, args=(factory,), daemon=True).start()
                self._direct(players)
            finally:
                self._called_off.set()
                for _ in range(players):
                    self._todo.put(None)
        if self._fault:
            raise self._fault

    def _direct(self, players: int) -> None:
        control = self._control
        while (self._waiting or self._in_flight) and not (self._fault or control.called_off):
            while self._waiting and self._in_flight < players and control.may_ask:
                self._todo.put(self._waiting.popleft())
                self._in_flight += 1
            self._collect()
        self._called_off.set()
        deadline = time.monotonic() + _WAIT_AFTER_STOP
        while self._in_flight and time.monotonic() < deadline and not control.hurried:
            self._collect()
        if self._job.order.max_cost is not None:
            self._stake(self.bill.at_stake)

    def _collect(self) -> None:
        """Trials are saved before their places are filled again, so a kill loses only those under way."""
        played: list[PlayedTrial] = []
        for outcome in self._arrived():
            self._in_flight -= 1
            if isinstance(outcome, Exception):
                self._fault = self._fault or (None if isinstance(outcome, Cancelled) else outcome)
            elif outcome.trial_error and outcome.trial_error.is_outage:
                self._doubtful.append(outcome)
                if len(self._doubtful) >= _OUTAGES_IN_A_ROW and self._waiting:
                    values = {
                        "url": self._job.name,
                        "detail": outcome.trial_error.detail or outcome.trial_error.cause,
                    }
                    self._fault = self._fault or FatalModelError(StopReason(cause="failing", values=values))
            else:
                played.append(outcome)
        self._has_played |= bool(played)
        if not (self._has_played or self._fault or (self._in_flight and not self._waiting)):
            self._fault = self._if_the_model_never_answered()
        if (
            not self._called_off.is_set()
            and not self._fault
            and (played or not (self._waiting or self._in_flight))
        ):
            played, self._doubtful = [*self._doubtful, *played], []
        bills = self.bill.unsaved()

        def write(db: Transaction) -> None:
            replies.add(db, self._job.pk, [("played", bill) for request in bills for bill in request])
            save_played(db, self._job, played, ahead)

        if played or bills:
            ahead = self._control.read(lambda db: check_played(db, self._job, played))
            self._save(write)
            self.bill.saved(len(bills))

    def _if_the_model_never_answered(self) -> FatalModelError | None:
        """As with a wrong key or model, whatever words the server has for those."""
        failed = [(one.trial.case, one.trial_error) for one in self._doubtful if one.trial_error]
        tried = len({case for case, _ in failed}) if self._waiting else len(failed)
        if tried < _ALIKE_AT_FIRST or any(trial_error.cause != "model_failed" for _, trial_error in failed):
            return None
        return FatalModelError(
            StopReason(cause="all_alike", values={"url": self._job.name, "detail": failed[0][1].detail})
        )

    def _arrived(self) -> list[PlayedTrial | Exception]:
        found: list[PlayedTrial | Exception] = []
        with suppress(Empty):
            while not found or len(found) < self._in_flight:
                found.append(self._outcomes.get(block=not found, timeout=TICK))
        return found

    def _play_all(self, factory: TrialFactory) -> None:
        for item, case in iter(self._todo.get, None):
            try:
                self._outcomes.put(self._play(factory, item, case))
            except Exception as error:
                self._outcomes.put(error)

    def _play(self, factory: TrialFactory, item: JobItem, version: CaseVersion) -> PlayedTrial:
        order, part, case = self._job.order, PlannedTrial.of(item), version.case
        today = case.today or self._job.created.astimezone(self._control.workspace.zone).date()
        setup = factory.setup(case, order.arms[part.arm], part.repeat, today)
        record, trial_error = play(case, scripts_for(order, version), setup)
        record |= {"id": part.trial_id, "case": case.id, "time": datetime.now(UTC), "today": today}
        record |= {"config": config_of(order, order.arms[part.arm])}  # An export carries it on its trials.
        record |= {"tools_logged": True} if order.model else {}
        record |= {"retrieval_only": True, "tools_logged": False} if order.retrieval_only else {}
        record |= {"error": trial_error.text.render(order.language, on_page=True)} if trial_error else {}
        return PlayedTrial(item, Trial.model_validate(record), trial_error)

    def _pending(self, db: Transaction) -> list[tuple[JobItem, CaseVersion]]:
        grader, pk = Grader(db), self._job.pk
        items = sorted(
            jobs.items(db, pk, jobs.pending_digests(db, pk))[ItemState.PENDING], key=lambda item: item.pk
        )
        return [(item, grader.case((part := PlannedTrial.of(item)).case, part.version)) for item in items]

    def _stake(self, amount: float) -> None:
        self._save(lambda db: jobs.change(db, self._job.pk, at_stake=amount))

    def _save(self, write: Callable[[Transaction], object]) -> None:
        with self._saving:
            self._control.save(write)
