"""An experiment: an order to play some cases against one agent, once with each of some memories."""

from pydantic import Field, JsonValue

from memjudge.domain.base import Name, StrictModel
from memjudge.domain.case import MAX_DISTRACTORS
from memjudge.domain.judge import COMPATIBLE, ModelName
from memjudge.text import Language

OWN, NONE, WINDOW = "own", "none", "window"
"""Memories: the target's own, and the two that any other should beat."""
RETRIEVAL = "retrieval"
"""What stands for the agent where there is none."""
MAX_REPEATS = 100
MAX_CONCURRENCY = 64
MAX_TRIALS = 100_000


class ServedModel(StrictModel):
    """A model at an address."""

    model: ModelName
    url: str

    @property
    def is_claude(self) -> bool:
        return not self.model.startswith(COMPATIBLE)


class Arm(StrictModel):
    """One run of an experiment: the agent with one of the memories."""

    run: Name
    agent: Name
    memory: Name
    path: str | None = None
    """Where a team's own memory is imported from."""


class Experiment(StrictModel):
    """What `memjudge run` was asked to play: the cases, the agent, the memories and the limits."""

    arms: tuple[Arm, ...]
    suite: str | None = None
    cases: tuple[str, ...] = ()
    """Chosen ones, which make it a retest."""
    model: ServedModel | None = None
    """The built-in agent's."""
    target: str | None = None
    """Or else the team's agent: a URL or an import path."""
    user_model: ServedModel | None = None
    """Simulates the user."""
    memory_model: ServedModel | None = None
    """For the memories that take notes with a model."""
    retrieval_only: bool = False
    embedder: str | None = None
    embedder_url: str | None = None
    folder: str | None = None
    """Where its command was given, if it names anything that a server is not set up for."""
    organic: bool = False
    retold: bool = False
    """The simulated user puts a script's lines in its own words."""
    repeats: int = Field(default=5, ge=1, le=MAX_REPEATS)
    distractors: int = Field(default=0, ge=0, le=MAX_DISTRACTORS)
    seed: int = Field(default=0, ge=0, lt=2**31)
    config: dict[Name, JsonValue] = {}
    """What the team says of its agent, such as a prompt's version."""
    language: Language
    """Of trials' errors."""
    by: str | None = None
    max_tokens: int = Field(default=4096, ge=1, le=128_000)
    max_steps: int = Field(default=12, ge=1, le=1000)
    """Rounds of tool calls before one answer."""
    max_cost: float | None = Field(default=None, ge=0, le=10**9)
    concurrency: int = Field(default=4, ge=1, le=MAX_CONCURRENCY)
    rate: float | None = Field(default=None, ge=0.1, le=10**9)
    """Requests a minute, to each model."""
    timeout: float = Field(default=120, ge=0.1, le=3600)
    """Seconds for one reply."""

    @property
    def runs(self) -> tuple[str, ...]:
        return tuple(arm.run for arm in self.arms)

    @property
    def models(self) -> list[ServedModel]:
        """Those that are billed."""
        return [served for served in (self.model, self.user_model, self.memory_model) if served]

    @property
    def endpoints(self) -> list[ServedModel]:
        remote = (
            [ServedModel(model=self.embedder, url=self.embedder_url)]
            if self.embedder and self.embedder_url
            else []
        )
        return [*self.models, *remote]

    @property
    def addresses(self) -> list[str]:
        """What a process must be set up for, besides the endpoints."""
        return [one for one in (self.target, self.embedder, *(arm.path for arm in self.arms)) if one]

    @property
    def subject(self) -> str:
        return self.model.model if self.model else self.target or RETRIEVAL
