"""Brings a database to the current schema with Alembic."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect, text

from memjudge.errors import InputError
from memjudge.text import Text

if TYPE_CHECKING:
    from alembic.config import Config

VERSION_TABLE = "alembic_version"
_MIGRATIONS = Path(__file__).parent / "migrations"


def _revisions() -> list[str]:
    """Read from the files' names, which spares each start the import of Alembic."""
    return sorted(path.name.partition("_")[0] for path in (_MIGRATIONS / "versions").glob("[0-9]*.py"))


def _revision_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    return connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))  # type: ignore[no-any-return]


def is_current(connection: Connection) -> bool:
    return _revision_of(connection) == _revisions()[-1]


def upgrade(connection: Connection, name: str) -> None:
    from alembic import command

    revision = _revision_of(connection)
    if revision is not None and revision not in _revisions():
        raise InputError(Text("error.newer_database", database=name, revision=revision))
    command.upgrade(alembic_config(connection), "head")


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config
