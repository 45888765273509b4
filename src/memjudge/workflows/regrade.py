"""Running the rule checks again: on request, or because the workspace's vocabulary changed."""

from dataclasses import dataclass

from memjudge.domain.selection import Selection
from memjudge.domain.vocabulary import Aliases, ToolMap
from memjudge.formats.source import SourceFile
from memjudge.formats.yaml_file import read_yaml, yaml_text
from memjudge.store import preferences, trials
from memjudge.store.database import Transaction
from memjudge.text import Text
from memjudge.workflows.grader import Flip, Grader
from memjudge.workflows.lexicon import ALIASES, TOOL_MAP, stored_aliases, stored_tool_map
from memjudge.workflows.selections import checked
from memjudge.workflows.workspace import Workspace


@dataclass(frozen=True)
class Regraded:
    trials: int
    flips: list[Flip]

    @property
    def summary(self) -> Text:
        return Text("data.regraded", n=self.trials, changed=len(self.flips))


def regrade(workspace: Workspace, selection: Selection, *, dry_run: bool = False) -> Regraded:
    """Moves the trials to their cases' current versions, and checks them again."""
    with workspace.database.reading() if dry_run else workspace.database.writing() as db:
        pks = trials.pks(db, checked(db, Selection(selection.where, with_retests=True)), workspace.zone)
        return Regraded(len(pks), Grader(db).regrade(pks, upgrade=True, save=not dry_run))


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
            return extend_tool_map(db, workspace, tool_map)
        return _change(db, workspace, TOOL_MAP, tool_map.model_dump_json())


def extend_tool_map(db: Transaction, workspace: Workspace, more: ToolMap) -> Regraded:
    return _change(db, workspace, TOOL_MAP, stored_tool_map(db).extended(more).model_dump_json())


def set_aliases(workspace: Workspace, file: SourceFile) -> Regraded:
    aliases = read_yaml(file, Aliases)
    with workspace.database.writing() as db:
        return _change(db, workspace, ALIASES, aliases.model_dump_json())


def _change(db: Transaction, workspace: Workspace, name: str, value: str) -> Regraded:
    """Each trial keeps its version of its case: a new spelling is no reason to judge it by other criteria."""
    preferences.put(db, name, value)
    grader = Grader(db)
    if name == TOOL_MAP:
        grader.lexicon.tools.check_map()
    pks = trials.pks(db, Selection(with_retests=True), workspace.zone)
    return Regraded(len(pks), grader.regrade(pks, upgrade=False))
