"""Runs the rule checks and applies the status rule.

Checking takes time, so a writer has one `Grader` check ahead while it only reads, and hands the results to
the one that saves them under the write lock.
"""

from collections.abc import Hashable, Iterable, Sequence
from datetime import UTC, datetime
from functools import cached_property
from typing import NamedTuple

from memjudge.domain.case import CaseVersion, Scoring
from memjudge.domain.check_results import CheckResult, Outcome
from memjudge.domain.status import (
    LEAK,
    STRICT_BAN,
    Circumstances,
    Decision,
    Status,
    decide,
    has_leaked,
    latest_rules,
    named_kind,
)
from memjudge.domain.trial import Run, StoredTrial, Trial
from memjudge.domain.verdict import Opinion, Source, Verdict, after_all, standing
from memjudge.domain.vocabulary import ToolMap
from memjudge.grading.diagnosis.failure_kinds import kind_shown
from memjudge.grading.lexicon import Lexicon
from memjudge.grading.rules import RULES, grade, is_checked
from memjudge.store import cases, trials, verdicts
from memjudge.store.engine.bulk import chunks
from memjudge.store.engine.database import Transaction
from memjudge.workflows.grading.lexicon import lexicon_of, vocabulary_of

_CASES_REMEMBERED = 2000
_NO_CHECKS = Verdict(
    source=Source.RULE,
    by=RULES,
    verdict=Opinion.UNSURE,
    findings=(CheckResult(outcome=Outcome.UNSURE, cause="no_checks"),),
)


class StatusFlip(NamedTuple):
    """A trial whose status changed."""

    run: str
    trial: str
    before: Status
    after: Status


class CheckedAhead(NamedTuple):
    """Rule verdicts, by what they depend on: the trial, its case's version and whether calls are logged."""

    vocabulary: tuple[str | None, ...]
    verdicts: dict[tuple[Hashable, int, bool], Verdict | None]


class Grader:
    """Runs a workspace's rule checks on trials, and decides their statuses."""

    def __init__(
        self, db: Transaction, more_tools: ToolMap | None = None, ahead: CheckedAhead | None = None
    ) -> None:
        """What `ahead` lacks, or holds for another tool map or other spellings, is checked on the spot."""
        self._ahead = ahead if ahead and ahead.vocabulary == vocabulary_of(db) else None
        self.db = db
        self._more_tools = more_tools
        self.now = datetime.now(UTC)
        self.case_disputes = verdicts.case_disputes(db)
        self._cases: dict[tuple[str, int | None], CaseVersion] = {}
        self._foreseen: dict[tuple[str, int | None], CaseVersion] = {}

    @cached_property
    def lexicon(self) -> Lexicon:
        return lexicon_of(self.db, self._more_tools)

    def case(self, case_id: str, version: int | None = None) -> CaseVersion:
        """That version of a stored case, by default the current one."""
        if (case_id, version) not in self._cases:
            if len(self._cases) == _CASES_REMEMBERED:
                self._cases.clear()
            found = self._foreseen.get((case_id, version)) or cases.get(self.db, case_id, version)
            assert found is not None, "a trial's case is never deleted"
            self._cases[case_id, version] = found
        return self._cases[case_id, version]

    def foresee(self, versions: Iterable[CaseVersion]) -> None:
        """Those that are about to be stored."""
        self._foreseen = {(one.case.id, one.version): one for one in versions}

    @property
    def ahead(self) -> CheckedAhead:
        self._ahead = self._ahead or CheckedAhead(vocabulary_of(self.db), {})
        return self._ahead

    def check_ahead(self, pks: Sequence[int], *, upgrade: bool = False, now_logged: bool = False) -> None:
        """For `regrade`. With `now_logged`, their run is about to get its first tool call."""
        for chunk in chunks(pks, trials.BATCH):
            for stored in trials.load(self.db, chunk):
                case = self.case(stored.trial.case, None if upgrade else stored.case_version)
                self.check_one_ahead(stored.pk, stored.trial, case, now_logged or stored.run.has_tool_calls)

    def check_one_ahead(self, key: Hashable, trial: Trial, case: CaseVersion, logged: bool) -> None:
        if is_checked(trial, case.case):
            verdicts = self.ahead.verdicts
            verdicts[key, case.version, logged] = grade(
                trial, case.case, self.lexicon, run_has_tool_calls=logged
            )

    def graded(
        self, run: Run, trial: Trial, case: CaseVersion, history: Sequence[Verdict], key: Hashable = None
    ) -> list[Verdict]:
        """The history, with a new rule verdict unless that would only repeat the latest one.

        `key` is that under which it may have been checked ahead.
        """
        latest = latest_rules(standing(history))
        verdict = None
        if self._ahead and (key, case.version, run.has_tool_calls) in self._ahead.verdicts:
            verdict = self._ahead.verdicts.pop((key, case.version, run.has_tool_calls))
        elif is_checked(trial, case.case):
            verdict = grade(trial, case.case, self.lexicon, run_has_tool_calls=run.has_tool_calls)
        # A crash's leak is withdrawn, too, once the case no longer bans it.
        if verdict is None and latest and latest.by == RULES and (latest.case_version or 0) < case.version:
            verdict = _NO_CHECKS
        if verdict is None or (
            latest and latest.case_version == case.version and verdict.says_the_same_as(latest)
        ):
            return list(history)
        return [*history, verdict.completed(after_all(history, self.now), case.version, history)]

    def decision(self, run: Run, trial: Trial, case: CaseVersion, history: Sequence[Verdict]) -> Decision:
        disputed = (trial.case, case.version) in self.case_disputes
        scoring = Scoring.AUTO if trial.retrieval_only is True else case.case.scoring
        circumstances = Circumstances(trial.error is not None, scoring, run.judge, disputed)
        decision = decide(history, circumstances)
        if decision.status is not Status.FAIL:
            return decision
        stands = standing(history)
        kind = named_kind(stands, run.judge)
        if has_leaked(rules := latest_rules(stands)) and kind != LEAK:
            kind = LEAK if case.case.has_other_users else STRICT_BAN
        elif kind is None and rules and rules.verdict is Opinion.FAIL:
            kind = kind_shown(rules.findings, case.case, self.lexicon, trial.today or case.case.today)
        return decision._replace(failure_kind=kind)

    def regrade(self, pks: Sequence[int], *, upgrade: bool, save: bool = True) -> list[StatusFlip]:
        """Runs the checks again, under the case's current version if `upgrade`, else the trial's own."""
        flips = []
        for start in range(0, len(pks), trials.BATCH):
            added: list[tuple[int, Verdict]] = []
            decided = []
            for stored in trials.load(self.db, pks[start : start + trials.BATCH]):
                run, trial = stored.run, stored.trial
                case = self.case(trial.case, None if upgrade else stored.case_version)
                history = self.graded(run, trial, case, trial.verdicts, stored.pk)
                decision = self.decision(run, trial, case, history)
                added += [(stored.pk, verdict) for verdict in history[len(trial.verdicts) :]]
                decided.append((stored.pk, case.version, decision))
                if decision.status is not stored.status:
                    flips.append(StatusFlip(run.name, str(trial.id), stored.status, decision.status))
            if save:
                verdicts.append(self.db, added)
                trials.save_decisions(self.db, decided)
        return flips

    def refresh(self, pks: Iterable[int]) -> None:
        """After verdicts were appended: updates these trials, and those of a case whose dispute changed."""
        before, self.case_disputes = self.case_disputes, verdicts.case_disputes(self.db)
        touched = set(pks)
        for case in before.keys() ^ self.case_disputes.keys():
            touched.update(trials.follow_dispute(self.db, *case, is_open=case in self.case_disputes))
        loaded = trials.load(self.db, sorted(touched))
        trials.save_decisions(self.db, ((s.pk, s.case_version, self.decision_of(s)) for s in loaded))

    def decision_of(self, stored: StoredTrial) -> Decision:
        case = self.case(stored.trial.case, stored.case_version)
        return self.decision(stored.run, stored.trial, case, stored.trial.verdicts)
