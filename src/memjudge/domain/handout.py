"""A handout: the trials that went to one reviewer in a workbook."""

from datetime import datetime
from typing import NamedTuple

from memjudge.domain.base import Name, Numbered


class Handed(NamedTuple):
    pk: int
    case_version: int
    verdicts: int
    """How many the trial had then. Any after those were given since."""


class Handout(Numbered):
    code: str
    """Random, so that another workspace's workbook is not taken for one of this one's."""
    reviewer: Name
    queue: int | None
    created: datetime
    rows: tuple[Handed, ...]
