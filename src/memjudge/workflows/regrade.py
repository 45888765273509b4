"""Running the rule checks again: on request, or because the workspace's vocabulary changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import uuid4

from memjudge.domain.access import UserRole
from memjudge.domain.selection import Selection
from memjudge.domain.vocabulary import Aliases, ToolMap
from memjudge.formats.source import SourceFile
from memjudge.formats.yaml_file import read_yaml, yaml_text
from memjudge.store import preferences, trials
from memjudge.store.bulk import chunks
from memjudge.store.database import Transaction
from memjudge.text import Text
from memjudge.workflows.grader import Flip, Grader
from memjudge.workflows.lexicon import ALIASES, TOOL_MAP, lexicon_of, stored_aliases, stored_tool_map
from memjudge.workflows.selections import checked
from memjudge.workflows.upkeep import REGRADE_OWED, regrade_owed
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
        pks = trials.pks(db, checked(db, Selection(selection.where, with_retests=True)), workspace.zone)
        if dry_run:
            return Regraded(len(pks), Grader(db).regrade(pks, upgrade=True, save=False))
    return _in_turns(workspace, pks, upgrade=True)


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
        aliases = stored_aliases(db).model_dump(mode="json", exclude_defaults=True)
    return yaml_text(aliases) if aliases else ""


def set_tool_map(workspace: Workspace, file: SourceFile, *, extend: bool = False) -> Regraded:
    tool_map = read_yaml(file, ToolMap)
    with workspace.database.writing() as db:
        if extend:
            extend_tool_map(db, tool_map)
        else:
            _change(db, TOOL_MAP, tool_map.model_dump_json())
    return catch_up(workspace)


def extend_tool_map(db: Transaction, more: ToolMap) -> None:
    """`catch_up` must follow."""
    _change(db, TOOL_MAP, stored_tool_map(db).extended(more).model_dump_json())


def set_aliases(workspace: Workspace, file: SourceFile) -> Regraded:
    aliases = read_yaml(file, Aliases)
    with workspace.database.writing() as db:
        _change(db, ALIASES, aliases.model_dump_json())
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
                pks = trials.pks(db, Selection(with_retests=True), workspace.zone)
            regraded = _in_turns(workspace, pks, upgrade=False)
            with database.writing() as db:
                if preferences.get(db, REGRADE_OWED) == owed:
                    preferences.put(db, REGRADE_OWED, "")
    finally:
        lock.release()
    return regraded


def _change(db: Transaction, name: str, value: str) -> None:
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
    return Regraded(len(pks), flips)
