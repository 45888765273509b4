"""A round of hand tests: one tester's way through a suite, in their agent's own chat window."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from pydantic import Field

from memjudge.domain.base import Name, NumberedModel, OptionalName, Prose, StrictModel

MAX_REPEATS = 20


class Speaker(StrEnum):
    USER = "user"
    AGENT = "agent"
    CALL = "call"
    BREAK = "break"
    """A new conversation begins."""


class TypedTurn(NamedTuple):
    speaker: Speaker
    text: str = ""


class RoundDraft(StrictModel):
    """A trial that is being recorded."""

    pasted: Prose = ""
    turns: tuple[TypedTurn, ...] = ()
    note: Prose = ""


class OpenCase(NamedTuple):
    """The case that a tester has open, which is dealt to nobody else meanwhile."""

    case: str
    until: datetime


class Round(NumberedModel):
    """One way through a suite by hand, whose trials form a run."""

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
    sheets: dict[str, RoundDraft] = {}
    """By case, what was left unfinished before drafts had owners. Whoever opens the case begins from it."""
    holds: dict[str, OpenCase] = {}
    """By tester."""
