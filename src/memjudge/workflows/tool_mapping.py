"""The tools in a file that the workspace does not know, before it is imported."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from memjudge.domain.vocabulary import ToolMap
from memjudge.grading.tools import Unplaced
from memjudge.store import cases
from memjudge.workflows.lexicon import lexicon_of
from memjudge.workflows.workspace import Workspace


class Strangers(NamedTuple):
    params: dict[str, list[str]]
    """By tool: its unknown parameters, or for an unknown tool all."""
    suggested: ToolMap
    known: dict[str, list[str]]
    """The cases' tools, with their parameters."""
    guess_param: Callable[[str, str], str | None]
    """Which of that tool's an unknown one seems to be."""


def strangers_among(workspace: Workspace, calls: Mapping[str, Collection[tuple[str, ...]]]) -> Strangers:
    """`calls` are by case. Only those to a case that uses the workspace's tool names matter."""
    unplaced = Unplaced()
    with workspace.database.reading() as db:
        tools = lexicon_of(db).tools
        for case_id, shapes in calls.items():
            found = cases.get(db, case_id) if shapes else None
            for shape in (
                sorted(shapes) if found and found.origin != "bare" and not found.case.own_tools else ()
            ):
                unplaced.note_shape(shape, tools)
    params = {tool: list(names) for tool, names in unplaced.params.items()}
    return Strangers(params, tools.suggest(params), tools.known(), tools.guess_param)
