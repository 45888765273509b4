"""The arguments that every function takes: a workspace, and filters."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from memjudge.domain.selection import Selection
from memjudge.settings import Settings
from memjudge.workflows.admin.maintenance import finish_deferred
from memjudge.workflows.workspace import Workspace

Place = str | os.PathLike[str]
Names = str | Sequence[str]
Where = Mapping[str, Names] | None


@contextmanager
def opened(home: Place | None) -> Iterator[Workspace]:
    with closing(Workspace(Settings(home=Path(home), db=None) if home else Settings())) as workspace:
        finish_deferred(workspace)
        yield workspace


def listed(names: Names | None) -> list[str]:
    return [names] if isinstance(names, str) else list(() if names is None else names)


def selection_of(where: Where, /, **filters: Names) -> Selection:
    conditions = [*filters.items(), *(where or {}).items()]
    return Selection.of((key, value) for key, values in conditions for value in listed(values))
