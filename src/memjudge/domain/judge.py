"""A judge: a version of a rubric, a model and its settings."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from memjudge.domain.base import Choice, Closed, Written, invalid

COMPATIBLE = "openai:"
"""Begins the name of a model behind an OpenAI-compatible endpoint."""
MAX_VOTES = 9
MAX_INSTRUCTIONS = 50_000


def _model_name(name: str) -> str:
    if not name.isprintable() or " " in name or name == COMPATIBLE:
        raise invalid("model_name")
    return name


def _rubric_name(name: str) -> str:
    if not re.fullmatch(r"[\w.-]+", name):
        raise invalid("rubric_name")
    return name


ModelName = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100), AfterValidator(_model_name)
]


class Rubric(Written):
    """How to weigh the evidence. A version never changes, because verdicts name it."""

    format: Literal[1] = 1
    name: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=40), AfterValidator(_rubric_name)
    ]
    version: int = Field(ge=1, lt=10**6)
    instructions: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_INSTRUCTIONS)
    ]

    @property
    def ref(self) -> str:
        return f"{self.name}@{self.version}"


class Effort(Choice):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    XHIGH = "xhigh"
    MAX = "max"


class Judge(Closed):
    model: ModelName
    rubric: str
    """A name and a version, such as `memory@1`."""
    votes: int = Field(default=1, ge=1, le=MAX_VOTES)
    effort: Effort | None = None
    temperature: float | None = Field(default=None, ge=0, le=2)

    @property
    def is_claude(self) -> bool:
        return not self.model.startswith(COMPATIBLE)

    @property
    def model_id(self) -> str:
        """What the server calls the model."""
        return self.model.removeprefix(COMPATIBLE)

    @property
    def name(self) -> str:
        """What its verdicts are by."""
        votes = [f"votes={self.votes}"] if self.votes > 1 else []
        effort = [f"effort={self.effort}"] if self.effort else []
        temperature = [] if self.temperature is None else [f"temperature={self.temperature:g}"]
        return " ".join([self.model, self.rubric, *votes, *effort, *temperature])
