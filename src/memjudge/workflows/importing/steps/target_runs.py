"""The runs that an import adds to, each as a hidden run until the import ends."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from pydantic import JsonValue

from memjudge.domain.trial import DEFAULT_AGENT, Run
from memjudge.errors import InputError
from memjudge.store import runs
from memjudge.store.engine.database import Transaction
from memjudge.text import Text
from memjudge.workflows.importing.steps.pending_trials import (
    PendingTrial,
    TrialHeader,
)

_LAST = datetime.max.replace(tzinfo=UTC)


class TargetRun(NamedTuple):
    """A run that the import adds to."""

    found: Run | None
    """As the import first saw it."""
    hidden: Run
    """As it will be, with the key of the hidden run that holds its new trials: 0 until that is saved."""
    config: dict[str, JsonValue]
    """As the files state it."""


class TargetRuns:
    """An import's runs, by name."""

    def __init__(self, db: Transaction, import_id: str, now: datetime) -> None:
        self._db, self._id, self._now = db, import_id, now
        self.by_name: dict[str, TargetRun] = {}
        self._unsaved: dict[str, None] = {}

    def holders(self, name: str) -> list[Run]:
        """The stored runs that hold the trials of that name so far."""
        target = self.by_name.get(name)
        return [run for run in (target[:2] if target else [self._shown(name)]) if run and run.pk]

    def extend(self, name: str, batch: Sequence[PendingTrial]) -> None:
        """Takes in what these trials tell of their run's start, its judge and its logging of calls."""
        target, run = self.by_name.get(name), self._run_of(name, [one.head for one in batch])
        found, config = (target.found, target.config) if target else (self._shown(name), run.config)
        if earlier := target.hidden if target else found:
            changes = {
                "pk": target.hidden.pk if target else 0,
                "time": min(earlier.time, run.time),
                "judge": earlier.judge or run.judge,
                "has_tool_calls": earlier.has_tool_calls or run.has_tool_calls,
            }
            run = earlier.model_copy(update=changes)
        for one in batch:
            _check_belongs(one, run)
        if not target or run != target.hidden:
            self.by_name[name], self._unsaved[name] = TargetRun(found, run, config), None

    def save(self, db: Transaction) -> None:
        for name in self._unsaved:
            target = self.by_name[name]
            if target.hidden.pk:
                runs.save(db, target.hidden)
            else:
                self.by_name[name] = target._replace(hidden=runs.add_hidden(db, target.hidden, self._id))
        self._unsaved.clear()

    @property
    def newly_logged(self) -> tuple[str, ...]:
        """Those whose earlier trials were checked on the assumption that calls are not logged."""
        return tuple(
            found.name
            for found, hidden, _ in self.by_name.values()
            if found and hidden.has_tool_calls and not found.has_tool_calls
        )

    def _shown(self, name: str) -> Run | None:
        """An archived run's name is as good as free."""
        run = runs.named(self._db, name)
        return None if run is None or run.archived else run

    def _run_of(self, name: str, heads: Sequence[TrialHeader]) -> Run:
        judged = sorted(filter(None, (head.first_judged for head in heads)), key=lambda one: one[0] or _LAST)
        return Run(
            pk=0,
            name=name,
            agent=heads[0].agent or DEFAULT_AGENT,
            time=min(head.time or self._now for head in heads),
            config=heads[0].config or {},
            retest=bool(heads[0].retest),
            judge=heads[0].adopted_judge or (judged[0][1] if judged else None),
            has_tool_calls=any(head.has_tool_calls for head in heads),
        )


def _check_belongs(one: PendingTrial, run: Run) -> None:
    place = {"file": one.file, "line": one.line, "run": run.name}
    if one.head.agent not in (None, run.agent):
        raise InputError(Text("error.other_agent", **place, agent=one.head.agent, owner=run.agent))
    if one.head.retest not in (None, run.retest):
        raise InputError(Text("error.not_a_retest" if one.head.retest else "error.a_retest", **place))
