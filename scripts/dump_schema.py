"""Writes the dumps in tests/store/released/: those that are named, or else those that are missing.

python scripts/run.py uv run python scripts/dump_schema.py [REVISION...]

Each is the dump before it, migrated, with the rows in added/REVISION.sql. Put there whatever that version
newly stores, and add a test that reads it. The dump of a released version is never written again.
"""

import sqlite3  # noqa: TID251
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from memjudge.settings import Settings
from memjudge.store import preferences  # noqa: TID251
from memjudge.store.engine import schema  # noqa: TID251
from memjudge.store.engine.database import Database  # noqa: TID251
from memjudge.workflows.calibration.label_digest import digest_labels
from memjudge.workflows.grading.derived import derive_again
from memjudge.workflows.workspace import DATABASE_FILE, Workspace

RELEASED = Path(__file__).resolve().parents[1] / "tests" / "store" / "released"


def dump(revision: str) -> Path:
    earlier = max(path for path in RELEASED.glob("*.sql") if path.stem < revision)
    path, added = RELEASED / f"{revision}.sql", RELEASED / "added" / f"{revision}.sql"
    with TemporaryDirectory() as home, closing(sqlite3.connect(file := Path(home, DATABASE_FILE))) as plain:
        plain.executescript(earlier.read_text(encoding="utf-8"))
        with closing(Database(file, as_found=True)) as database, database.writing() as db:
            schema.upgrade(db, revision)
        if added.exists():
            plain.executescript(added.read_text(encoding="utf-8"))
        if revision == schema.newest():
            derive(file)
        path.write_text("".join(f"{line}\n" for line in plain.iterdump()), encoding="utf-8")
    return path


def derive(file: Path) -> None:
    """Opening it while stale would do the same, but would also add every bundled case."""
    with closing(Database(file)) as database, database.writing() as db:
        derive_again(db)
        preferences.put(db, "derived", "current")
    with closing(Workspace(Settings(home=file.parent, db=None))) as workspace:
        digest_labels(workspace)


if __name__ == "__main__":
    missing = [revision for revision in schema.revisions() if not (RELEASED / f"{revision}.sql").exists()]
    for revision in sys.argv[1:] or missing:
        print(dump(revision))
