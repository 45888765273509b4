"""SQL that means the same on both databases."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, String, literal, text

_GROWING = "runs, trials, verdicts, tallies, spans, labelled, label_tallies, frames, trial_tags"


def by_code_point(db: Connection, column: ColumnElement[Any]) -> ColumnElement[Any]:
    """For ordering text as SQLite and Python do. PostgreSQL would follow its database's language."""
    return column.collate("C") if db.dialect.name == "postgresql" else column


def spelt(word: str) -> ColumnElement[str]:
    """A constant of ours in the statement's own text, where a partial index can match it."""
    return literal(str(word), String, literal_execute=True)


def widen_cache(db: Connection) -> None:
    """For an import's connection alone: a server has one for each request, and they would add up."""
    if db.dialect.name == "sqlite":
        db.execute(text("PRAGMA cache_size = -8000"))


def refresh_statistics(db: Connection) -> None:
    """After a large import, without which PostgreSQL would plan for the old sizes for a minute or more."""
    if db.dialect.name == "postgresql":
        db.execute(text(f"ANALYZE {_GROWING}"))
