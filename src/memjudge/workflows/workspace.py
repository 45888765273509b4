"""A workspace: one team's cases, runs and verdicts."""

from contextlib import nullcontext
from copy import copy
from functools import cache
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from memjudge import bundle
from memjudge.domain.access import UserRole
from memjudge.domain.case import Case, Origin
from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.yaml_file import read_yaml
from memjudge.settings import Settings
from memjudge.store import cases, preferences
from memjudge.store.engine.database import Database, Transaction
from memjudge.store.engine.locks import holding
from memjudge.text import Text
from memjudge.workflows.access import AuthorizedDatabase, Identify

DATABASE_FILE = "memjudge.db"


class Workspace:
    """One team's cases, runs and verdicts. Opening it creates it if need be, and brings it up to date."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.zone = settings.zone
        make_folder(settings)
        self._database = Database(database_of(settings))
        self.database = AuthorizedDatabase(self._database)
        self.id = self._prepare()
        """Random. A browser's unsent verdicts carry it, so that they reach no other workspace."""

    def acting_as(self, identify: Identify) -> "Workspace":
        """The same workspace, in which workflows do only what that user's role allows."""
        own = copy(self)
        own.database = AuthorizedDatabase(self._database, identify)
        return own

    def visited_by(self, name: str | None) -> "Workspace":
        """The same workspace for a browser where there are no accounts, with that reviewer's audits blind."""
        if self.database.actor:
            return self
        own = copy(self)
        own.database = AuthorizedDatabase(self._database, visitor=name or "")
        return own

    def may(self, needed: UserRole) -> bool:
        """For leaving out a button. Workflows do not rely on it."""
        actor = self.database.actor
        return actor is None or actor.role.covers(needed)

    def close(self) -> None:
        self._database.close()

    def _prepare(self) -> str:
        paths = sorted(bundle.CASES.glob("*/*.yaml"))
        digest = sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()
        with self.database.reading() as db:
            workspace_id = preferences.get(db, "id")
            is_stale = preferences.get(db, "derived") == "stale"
            if workspace_id and preferences.get(db, "bundled_cases") == digest and not is_stale:
                return workspace_id
        # After an upgrade this can take longer than a writer would wait.
        alone = holding(self.database.locks, "preparing") if is_stale else nullcontext()
        with alone, self.database.writing() as db:
            workspace_id = preferences.get(db, "id") or uuid4().hex
            preferences.put(db, "id", workspace_id)
            if preferences.get(db, "derived") == "stale":
                from memjudge.workflows.grading.derived import (
                    derive_again,
                )  # Seldom needed, and slow to import.

                derive_again(db)
                preferences.put(db, "derived", "current")
            for path in paths:
                _add_bundled(db, path)
            preferences.put(db, "bundled_cases", digest)
        return workspace_id


def database_of(settings: Settings) -> str | Path:
    return settings.db or settings.folder / DATABASE_FILE


def make_folder(settings: Settings) -> None:
    """Only the default database needs it."""
    if settings.db is None:
        try:
            settings.folder.mkdir(0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(Text("error.home", folder=settings.folder, cause=error.strerror)) from error


@cache
def _case_in(path: Path) -> Case:
    """Parsing them is most of the time that a new workspace takes."""
    return read_yaml(SourceFile.of_bundled(path), Case)


def _add_bundled(db: Transaction, path: Path) -> None:
    case = _case_in(path)
    current = cases.get(db, case.id)
    if current is None or (
        current.origin in (Origin.BUNDLED, Origin.BARE) and not current.case.same_as(case)
    ):
        cases.add_version(db, case, Origin.BUNDLED)
