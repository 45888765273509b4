"""How a team imported a kind of file last time, so that next week's needs no choices."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from hashlib import sha256

from memjudge.domain.base import StrictModel
from memjudge.store import preferences
from memjudge.store.engine.database import Transaction
from memjudge.workflows.importing.preview import ImportPreview
from memjudge.workflows.workspace import Workspace

_DATE_IN_NAME = re.compile(r"(?<!\d)(20\d\d)[-_.年]?([01]?\d)[-_.月]?([0-3]?\d)(?!\d)")


class ImportPreset(StrictModel):
    part: str | None = None
    map: tuple[str, ...] = ()
    score: str | None = None
    threshold: str | None = None
    at_most: str | None = None
    passing: tuple[str, ...] = ()
    agent: str | None = None
    match: bool | None = None
    days_ago: int = 0
    """The day of the test, before that of the import. The date itself would be wrong next week."""

    @classmethod
    def of(
        cls, given: Mapping[str, object], match: bool | None, time: datetime | None, today: date
    ) -> "ImportPreset":
        """Only a log's agent is kept: another tool's files name their own, and would all be renamed."""
        kept = {name: value for name, value in given.items() if name in cls.model_fields and value}
        ago = max((today - time.date()).days, 0) if time else 0
        return cls.model_validate(
            {**kept, "match": match, "days_ago": ago} | ({} if match else {"agent": None})
        )

    def day_for(self, file: str, today: date) -> date:
        if found := _DATE_IN_NAME.search(file):
            with suppress(ValueError):
                return date(*map(int, found.groups()))
        return today - timedelta(self.days_ago)


def kind_of(first_look: ImportPreview) -> str:
    """Files with the same format, sheets and columns. A nested key comes and goes with the week's records."""
    columns = sorted(name for name in first_look.columns if "." not in name)
    return f"habit:{sha256(repr((first_look.format, columns or first_look.parts)).encode()).hexdigest()[:16]}"


def preset_for(workspace: Workspace, kind: str) -> ImportPreset:
    with workspace.database.reading() as db:
        return ImportPreset.model_validate_json(preferences.get(db, kind) or "{}")


def remember(db: Transaction, kind: str, preset: ImportPreset) -> None:
    preferences.put(db, kind, preset.model_dump_json())
