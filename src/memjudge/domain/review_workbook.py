"""The record of a review workbook: which trials went to which reviewer."""

from datetime import datetime
from typing import NamedTuple

from memjudge.domain.base import Name, NumberedModel


class WorkbookTrial(NamedTuple):
    """A trial as it stood when it went into a review workbook."""

    pk: int
    case_version: int
    verdicts: int
    """How many the trial had then. Any after those were given since."""


class ReviewWorkbook(NumberedModel):
    """The record of a workbook that went to one reviewer, by which it is known when it comes back."""

    code: str
    """Random, so that another workspace's workbook is not taken for one of this one's."""
    reviewer: Name
    queue: int | None
    created: datetime
    rows: tuple[WorkbookTrial, ...]
