"""A round: one tester's way through a suite, in their agent's own chat window."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from memjudge.domain.base import Closed, Name, Numbered, OptionalName, Prose

MAX_REPEATS = 20


class Speaker(StrEnum):
    USER = "user"
    AGENT = "agent"
    CALL = "call"
    BREAK = "break"
    """A new conversation begins."""


class Said(NamedTuple):
    speaker: Speaker
    text: str = ""


class Sheet(Closed):
    """A trial that is being recorded."""

    pasted: Prose = ""
    turns: tuple[Said, ...] = ()
    note: Prose = ""


class Hold(NamedTuple):
    """The case that a tester has open, which is dealt to nobody else meanwhile."""

    case: str
    until: datetime


class Round(Numbered):
    run: Name
    agent: Name
    cases: tuple[Name, ...] = Field(min_length=1)
    repeats: int = Field(default=1, ge=1, le=MAX_REPEATS)
    retest: bool = False
    by: OptionalName = None
    created: datetime
    closed: bool = False
    day: Prose | None = None
    """Of its tests, as the tester typed it. Without one, each is of the day on which it is recorded."""
    sheets: dict[str, Sheet] = {}
    """By case, what was left unfinished before drafts had owners. Whoever opens the case begins from it."""
    holds: dict[str, Hold] = {}
    """By tester."""
