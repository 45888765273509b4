"""Running the rule checks again: on request, or because the workspace's vocabulary changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import uuid4

from pydantic_core import from_json, to_json

from memjudge.domain.access import UserRole
from memjudge.domain.selection import Selection
from memjudge.domain.versions import check_unchanged
from memjudge.domain.vocabulary import Aliases, ToolMap
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.yaml_file import read_yaml, yaml_text
from memjudge.store import blinding, preferences, trials
from memjudge.store.engine.bulk import chunks
from memjudge.store.engine.database import Transaction
from memjudge.store.engine.locks import holding
from memjudge.store.preferences import DEFERRED_REGRADE, DEFERRED_UPGRADE
from memjudge.text import Text
from memjudge.workflows.grading.grader import Grader, StatusFlip
from memjudge.workflows.grading.lexicon import (
    ALIASES,
    TOOL_MAP,
    check_aliases,
    lexicon_of,
    stored_aliases,
    stored_tool_map,
)
from memjudge.workflows.reporting.selections import checked
from memjudge.workflows.workspace import Workspace

REGRADED_A_TURN = 100


@dataclass(frozen=True)
class RegradeResult:
    trials: int
    flips: list[StatusFlip]

    @property
    def summary(self) -> Text:
        return Text("data.regraded", n=self.trials, changed=len(self.flips))


def regrade(workspace: Workspace, selection: Selection, *, dry_run: bool = False) -> RegradeResult:
    """Moves the trials to their cases' current versions, and checks them again."""
    if not dry_run:
        workspace.database.require(UserRole.ADMIN)
    with workspace.database.reading() as db:
        selection = checked(db, Selection(selection.where, every_run=True))
        if dry_run:
            pks = trials.pks(db, selection, workspace.zone)
            with blinding.unblinded(db):
                flips = Grader(db).regrade(pks, upgrade=True, save=False)
            return _regraded(db, pks, flips)
    with holding(workspace.database.locks, DEFERRED_UPGRADE):
        _deferred_upgrade(workspace)
        with workspace.database.writing() as db:
            preferences.put(db, DEFERRED_UPGRADE, to_json(selection.pairs()).decode())
        return _deferred_upgrade(workspace)


def finish_regrade(workspace: Workspace) -> None:
    """Finishes a regrade whose process died."""
    if lock := workspace.database.locks.claim(DEFERRED_UPGRADE):
        try:
            _deferred_upgrade(workspace)
        finally:
            lock.release()


def _deferred_upgrade(workspace: Workspace) -> RegradeResult:
    with workspace.database.reading() as db:
        if not (deferred := preferences.get(db, DEFERRED_UPGRADE)):
            return RegradeResult(0, [])
        pks = trials.pks(db, Selection.of(from_json(deferred), every_run=True), workspace.zone)
    regraded = _in_turns(workspace, pks, upgrade=True)
    with workspace.database.writing() as db:
        preferences.put(db, DEFERRED_UPGRADE, "")
    return regraded


def tool_map_text(tool_map: ToolMap) -> str:
    rules = {
        name: rule.model_dump(mode="json") if rule.params else rule.tool
        for name, rule in tool_map.root.items()
    }
    return yaml_text(rules) if rules else ""


def current_tool_map(workspace: Workspace) -> str:
    with workspace.database.reading() as db:
        return tool_map_text(stored_tool_map(db))


def current_aliases(workspace: Workspace) -> str:
    with workspace.database.reading() as db:
        return _aliases_text(stored_aliases(db))


def _aliases_text(aliases: Aliases) -> str:
    given = aliases.model_dump(mode="json", exclude_defaults=True)
    return yaml_text(given) if given else ""


def set_tool_map(
    workspace: Workspace, file: SourceFile, began: str | None = None, *, extend: bool = False
) -> RegradeResult:
    tool_map = read_yaml(file, ToolMap)
    with workspace.database.writing() as db:
        check_unchanged(began, tool_map_text(stored_tool_map(db)), tool_map_text(tool_map))
        if extend:
            extend_tool_map(db, tool_map)
        else:
            change_vocabulary(db, TOOL_MAP, tool_map.model_dump_json())
    return catch_up(workspace)


def extend_tool_map(db: Transaction, more: ToolMap) -> tuple[str, str]:
    """Returns it as stored before and after. `catch_up` must follow."""
    before = stored_tool_map(db)
    change_vocabulary(db, TOOL_MAP, after := before.extended(more).model_dump_json())
    return before.model_dump_json(), after


def set_aliases(workspace: Workspace, file: SourceFile, began: str | None = None) -> RegradeResult:
    aliases = read_yaml(file, Aliases).split_at_commas()
    check_aliases(aliases, file.name)
    with workspace.database.writing() as db:
        check_unchanged(began, _aliases_text(stored_aliases(db)), _aliases_text(aliases))
        change_vocabulary(db, ALIASES, aliases.model_dump_json())
    return catch_up(workspace)


def catch_up(workspace: Workspace, *, waits: bool = True) -> RegradeResult:
    """Checks every trial again if the vocabulary has changed since that was last done to the end.

    Each keeps its version of its case: a new spelling is no reason to judge it by other criteria.
    """
    database, regraded = workspace.database, RegradeResult(0, [])
    if not (
        deferred_regrade(workspace) and (lock := database.locks.claim(DEFERRED_REGRADE, -1 if waits else 0))
    ):
        return regraded
    try:
        if deferred := deferred_regrade(workspace):
            with database.reading() as db:
                pks = trials.pks(db, Selection(every_run=True), workspace.zone)
            regraded = _in_turns(workspace, pks, upgrade=False)
            with database.writing() as db:
                if preferences.get(db, DEFERRED_REGRADE) == deferred:
                    preferences.put(db, DEFERRED_REGRADE, "")
    finally:
        lock.release()
    return regraded


def change_vocabulary(db: Transaction, name: str, value: str) -> None:
    """`catch_up` must follow."""
    preferences.put(db, name, value)
    preferences.put(db, DEFERRED_REGRADE, uuid4().hex)
    if name == TOOL_MAP:
        lexicon_of(db).tools.check_map()


def _in_turns(workspace: Workspace, pks: Sequence[int], *, upgrade: bool) -> RegradeResult:
    """So that verdicts get in between. Each trial is always whole, and doing it again is harmless."""
    flips = []
    with workspace.database.in_turns() as turns:
        for chunk in chunks(pks, REGRADED_A_TURN):
            reader = Grader(turns.db)
            reader.check_ahead(chunk, upgrade=upgrade)
            flips += Grader(turns.take(), ahead=reader.ahead).regrade(chunk, upgrade=upgrade)
            turns.commit()
    with workspace.database.reading() as db:
        return _regraded(db, pks, flips)


def _regraded(db: Transaction, pks: Sequence[int], flips: Sequence[StatusFlip]) -> RegradeResult:
    """Lists no change to a trial that waits for the user's blind answer."""
    hidden = blinding.hidden(db)
    with blinding.unblinded(db):
        named = {(ref.run, ref.id) for ref in trials.refs_of(db, hidden)}
    return RegradeResult(len(pks), [flip for flip in flips if (flip.run, flip.trial) not in named])


def deferred_regrade(workspace: Workspace) -> str | None:
    with workspace.database.reading() as db:
        return preferences.get(db, DEFERRED_REGRADE)
