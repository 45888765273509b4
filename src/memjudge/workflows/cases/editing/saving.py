"""Saving and retiring a case."""

from memjudge.domain.case import Case, Origin
from memjudge.errors import InputError
from memjudge.store import cases
from memjudge.store.rollups import figures
from memjudge.text import Text
from memjudge.workflows.cases.editing.starting import EditSession
from memjudge.workflows.workspace import Workspace


def save_case(workspace: Workspace, editing: EditSession) -> Case:
    """Adds a version, if anything changed. After a colleague's it refuses once, so the writer can look."""
    case = editing.draft.case()
    if editing.lacks_scoring:
        raise InputError(Text("editor.choose_scoring"))
    with workspace.database.writing() as db:
        current = cases.get_shown(db, case.id)
        if current and editing.case_id != case.id:
            raise InputError(Text("editor.id_taken", id=case.id))
        if not (current and current.case.same_as(case)):
            if current and current.version != editing.version:
                editing.version = current.version
                raise InputError(Text("editor.moved", n=current.version))
            current = cases.add_version(db, case, Origin.EDITED)
    editing.case_id, editing.version = case.id, current.version
    return case


def twins_of(workspace: Workspace, case: Case) -> list[str]:
    """The other cases in use with the same messages, which no log can tell from it."""
    own = [talk.user_messages for talk in case.conversations]
    if not any(own):
        return []
    with workspace.database.reading() as db:
        written = cases.current(db, Origin.BUNDLED, Origin.EDITED)
        same = [one.id for one in written if [talk.user_messages for talk in one.conversations] == own]
        return [other for other in same if other != case.id and not cases.is_retired(db, other)]


def set_retired(workspace: Workspace, case_id: str, retired: bool) -> None:
    """A run without a retired case is complete. The case's trials go on counting."""
    with workspace.database.writing() as db:
        if not cases.set_retired(db, case_id, retired):
            raise InputError(Text("editor.no_case", id=case_id))


def is_retired(workspace: Workspace, case_id: str) -> bool:
    with workspace.database.reading() as db:
        return cases.is_retired(db, case_id)


def outdated_trials(workspace: Workspace, case_id: str) -> int:
    """How many are still graded under an earlier version."""
    with workspace.database.reading() as db:
        current = cases.get(db, case_id)
        return sum(
            n
            for version, n in figures.by_version(db, case_id).items()
            if current and version < current.version
        )
