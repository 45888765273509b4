"""Running the rule checks again: on request, or because the workspace's vocabulary changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import uuid4

from pydantic_core import from_json, to_json

from memjudge.domain.access import UserRole
from memjudge.domain.selection import Selection
from memjudge.domain.versions import check_unchanged
from memjudge.domain.vocabulary import Aliases, ToolMap
from memjudge.formats.source import SourceFile
from memjudge.formats.yaml_file import read_yaml, yaml_text
from memjudge.store import blinding, preferences, trials
from memjudge.store.bulk import chunks
from memjudge.store.database import Transaction
from memjudge.store.locks import holding
from memjudge.text import Text
from memjudge.workflows.grader import Flip, Grader
from memjudge.workflows.lexicon import (
    ALIASES,
    TOOL_MAP,
    check_aliases,
    lexicon_of,
    stored_aliases,
    stored_tool_map,
)
from memjudge.workflows.selections import checked
from memjudge.workflows.upkeep import REGRADE_OWED, UPGRADE_OWED, regrade_owed
from memjudge.workflows.workspace import Workspace

REGRADED_A_TURN = 100


@dataclass(frozen=True)
class Regraded:
    trials: int
    flips: list[Flip]

    @property
    def summary(self) -> Text:
        return Text("data.regraded", n=self.trials, changed=len(self.flips))


def regrade(workspace: Workspace, selection: Selection, *, dry_run: bool = False) -> Regraded:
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
    with holding(workspace.database.locks, UPGRADE_OWED):
        _upgrade_owed(workspace)
        with workspace.database.writing() as db:
            preferences.put(db, UPGRADE_OWED, to_json(selection.pairs()).decode())
        return _upgrade_owed(workspace)


def finish_regrade(workspace: Workspace) -> None:
    """Finishes a regrade whose process died."""
    if lock := workspace.database.locks.claim(UPGRADE_OWED):
        try:
            _upgrade_owed(workspace)
        finally:
            lock.release()


def _upgrade_owed(workspace: Workspace) -> Regraded:
    with workspace.database.reading() as db:
        if not (owed := preferences.get(db, UPGRADE_OWED)):
            return Regraded(0, [])
        pks = trials.pks(db, Selection.of(from_json(owed), every_run=True), workspace.zone)
    regraded = _in_turns(workspace, pks, upgrade=True)
    with workspace.database.writing() as db:
        preferences.put(db, UPGRADE_OWED, "")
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
) -> Regraded:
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


def set_aliases(workspace: Workspace, file: SourceFile, began: str | None = None) -> Regraded:
    aliases = read_yaml(file, Aliases).split_at_commas()
    check_aliases(aliases, file.name)
    with workspace.database.writing() as db:
        check_unchanged(began, _aliases_text(stored_aliases(db)), _aliases_text(aliases))
        change_vocabulary(db, ALIASES, aliases.model_dump_json())
    return catch_up(workspace)


def catch_up(workspace: Workspace, *, waits: bool = True) -> Regraded:
    """Checks every trial again if the vocabulary has changed since that was last done to the end.

    Each keeps its version of its case: a new spelling is no reason to judge it by other criteria.
    """
    database, regraded = workspace.database, Regraded(0, [])
    if not (regrade_owed(workspace) and (lock := database.locks.claim(REGRADE_OWED, -1 if waits else 0))):
        return regraded
    try:
        if owed := regrade_owed(workspace):
            with database.reading() as db:
                pks = trials.pks(db, Selection(every_run=True), workspace.zone)
            regraded = _in_turns(workspace, pks, upgrade=False)
            with database.writing() as db:
                if preferences.get(db, REGRADE_OWED) == owed:
                    preferences.put(db, REGRADE_OWED, "")
    finally:
        lock.release()
    return regraded


def change_vocabulary(db: Transaction, name: str, value: str) -> None:
    """`catch_up` must follow."""
    preferences.put(db, name, value)
    preferences.put(db, REGRADE_OWED, uuid4().hex)
    if name == TOOL_MAP:
        lexicon_of(db).tools.check_map()


def _in_turns(workspace: Workspace, pks: Sequence[int], *, upgrade: bool) -> Regraded:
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


def _regraded(db: Transaction, pks: Sequence[int], flips: Sequence[Flip]) -> Regraded:
    """Lists no change to a trial that waits for the user's blind answer."""
    hidden = blinding.hidden(db)
    with blinding.unblinded(db):
        named = {(ref.run, ref.id) for ref in trials.refs_of(db, hidden)}
    return Regraded(len(pks), [flip for flip in flips if (flip.run, flip.trial) not in named])
