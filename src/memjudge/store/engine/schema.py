"""Which schema a database has, and bringing it to a later one with Alembic."""

import re
import threading
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, create_engine, func, inspect, select, table, text

from memjudge.errors import InputError
from memjudge.text import Text, listed

if TYPE_CHECKING:
    from alembic.config import Config

VERSION_TABLE = "alembic_version"
MIGRATIONS = Path(__file__).parents[1] / "migrations"
_IN_EVERY_SCHEMA = {"case_versions", "trials", "verdicts"}
_migrating = threading.Lock()
"""Alembic keeps its state in globals."""


def revisions() -> list[str]:
    """Read from the files' names, which spares each start the import of Alembic."""
    return sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def newest() -> str:
    return revisions()[-1]


def is_unreleased(revision: str) -> bool:
    """Whether it is from before the first release, whose migration makes every table at once."""
    return revision < revisions()[0]


def is_newer(revision: str) -> bool:
    return revision not in revisions() and not is_unreleased(revision)


def revision_of(connection: Connection, name: str) -> str | None:
    """None where memjudge has no tables yet. Refuses a newer release's database, and another program's."""
    tables = set(inspect(connection).get_table_names())
    query = text(f"SELECT version_num FROM {VERSION_TABLE}")
    revision: str | None = connection.scalar(query) if VERSION_TABLE in tables else None
    is_ours = tables >= _IN_EVERY_SCHEMA
    if revision and is_ours and is_unreleased(revision):
        raise InputError(Text("schema.unreleased", database=name, revision=revision))
    if revision and is_newer(revision) and (is_ours or re.fullmatch(r"\d{4}", revision)):
        raise InputError(Text("error.newer_database", database=name, revision=revision))
    if not tables or (is_ours and revision == newest()):
        return revision
    own = tables_at(revision).keys() if revision and is_ours else set[str]()
    taken = (tables & tables_at(newest()).keys()) - own
    if revision and not is_ours:
        taken.add(VERSION_TABLE)
    if taken:
        raise InputError(Text("schema.foreign", database=name, tables=listed(sorted(taken), 6)))
    return revision


@cache
def tables_at(revision: str) -> dict[str, int]:
    """Each table that the migrations make up to there, with the number of rows that they put in it."""
    engine = create_engine("sqlite://")
    try:
        with engine.begin() as model:
            upgrade(model, revision)
            names = [name for name in inspect(model).get_table_names() if name != VERSION_TABLE]
            return {name: count_rows(model, name) for name in names}
    finally:
        engine.dispose()


def count_rows(connection: Connection, name: str) -> int:
    return connection.scalar(select(func.count()).select_from(table(name))) or 0


def upgrade(connection: Connection, revision: str = "head") -> None:
    from alembic import command

    with _migrating:
        command.upgrade(alembic_config(connection), revision)


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
