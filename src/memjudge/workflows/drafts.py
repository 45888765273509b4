"""Unsaved work. It is kept in the workspace, and belongs to an account, or without accounts to a browser."""

from collections.abc import Mapping

from memjudge.domain.access import UserRole
from memjudge.domain.versions import version_of
from memjudge.store import drafts
from memjudge.store.drafts import DraftValue
from memjudge.workflows.workspace import Workspace

__all__ = ["DraftValue", "Drafts"]


class Drafts:
    """Reads and keeps the unsaved work of one account or browser."""

    def __init__(self, workspace: Workspace, browser: str) -> None:
        self._database, actor = workspace.database, workspace.database.actor
        self._owner = f"account:{actor.name}" if actor else f"browser:{browser}"

    def of(self, form: str) -> dict[str, DraftValue]:
        with self._database.reading() as db:
            return drafts.of_form(db, self._owner, form)

    def forms(self) -> set[str]:
        with self._database.reading() as db:
            return drafts.forms_of(db, self._owner)

    def keep(self, form: str, fields: Mapping[str, DraftValue | None]) -> None:
        """A field that is None, or is back at the value that it began from, is dropped."""
        changed = {
            name: one if one and version_of(one.value) != one.began else None for name, one in fields.items()
        }
        with self._database.writing(UserRole.REVIEWER) as db:
            drafts.put(db, self._owner, form, changed)

    def clear(self, form: str) -> None:
        with self._database.writing(UserRole.REVIEWER) as db:
            drafts.clear(db, self._owner, form)
