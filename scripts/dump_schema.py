"""Adds each schema version that tests/store/released/ lacks, by migrating the dump before it.

python scripts/run.py uv run python scripts/dump_schema.py [REVISION...]

Add a row of whatever that version newly stores to the new dump, and a test that reads it.
"""

import sqlite3  # noqa: TID251
import sys
from contextlib import closing
from pathlib import Path

from sqlalchemy import create_engine  # noqa: TID251

from memjudge.store import schema  # noqa: TID251

RELEASED = Path(__file__).resolve().parents[1] / "tests" / "store" / "released"


def dump(revision: str) -> Path:
    earlier = max(path for path in RELEASED.glob("*.sql") if path.stem < revision)
    path = RELEASED / f"{revision}.sql"
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(earlier.read_text(encoding="utf-8"))
        with create_engine("sqlite://", creator=lambda: database).begin() as connection:
            schema.upgrade(connection, revision)
        path.write_text("".join(f"{line}\n" for line in database.iterdump()), encoding="utf-8")
    return path


if __name__ == "__main__":
    missing = [revision for revision in schema.revisions() if not (RELEASED / f"{revision}.sql").exists()]
    for revision in sys.argv[1:] or missing:
        print(dump(revision))
