"""What a request's query may hold. A parameter that is not known is an error, as it may be a filter."""

from typing import Annotated, Literal

from fastapi import Header
from pydantic import BaseModel, ConfigDict, Field

from memjudge.domain.base import MAX_NAME
from memjudge.domain.selection import Selection

_PRINTABLE = r"[^\x00-\x1f\x7f]"
_WORDS = rf"{_PRINTABLE}*[^\x00-\x20\x7f]{_PRINTABLE}*"
_LAST_KEY = 2**31 - 1

Name = Annotated[str, Field(pattern=f"^{_WORDS}$", max_length=MAX_NAME)]
TrialId = Annotated[str, Field(pattern=f"^{_WORDS}$", max_length=2 * MAX_NAME)]
Condition = Annotated[str, Field(pattern=rf"^[^\x00-\x1f\x7f=]+={_WORDS}$", max_length=2000)]
IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        description="The same for a request and its retries, where records have no id.",
    ),
]


class _Query(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


class PostQuery(_Query):
    run: Name | None = None
    """Replaces the records' own. Where neither is given, the run is `api`."""
    agent: Name | None = None
    """Replaces the records' own."""
    retest: bool = False
    """Keeps the run out of figures unless it is named."""
    skip_bad: bool = False
    """Takes the good records, and lists the others in `problems`."""


class _Paged(_Query):
    limit: int = Field(default=100, ge=1, le=1000)
    """The most items on the page. A page of large items has fewer."""
    cursor: str = Field(default="0", pattern="^[0-9]{1,10}$")
    """The `next` of the page before."""

    @property
    def after(self) -> int:
        return min(int(self.cursor), _LAST_KEY)


class _Selecting(_Query):
    run: list[Name] = []
    """Only these runs."""
    agent: list[Name] = []
    """Only these agents."""
    where: list[Condition] = []
    """KEY=VALUE, where the key is one that a report can be split by, or `status`."""
    reveal: bool = False
    """Gives verdicts that wait for the token's owner to answer blind. Those answers are then not blind."""

    @property
    def selection(self) -> Selection:
        named = [*(("run", name) for name in self.run), *(("agent", name) for name in self.agent)]
        parts = (condition.partition("=") for condition in self.where)
        return Selection.of([*named, *((key.strip(), value.strip()) for key, _, value in parts)])


class RunsQuery(_Paged):
    agent: list[Name] = []
    """Only these agents."""


class TrialsQuery(_Paged, _Selecting):
    pass


class VerdictsQuery(_Paged, _Selecting):
    source: Literal["rule", "judge", "score", "human"] | None = None
    by: Name | None = None
    """Only this reviewer's or this judge's."""
    trial: TrialId | None = None
    """Only those of the trials with this id."""


class ReportQuery(_Selecting):
    by: list[Name] = []
    """KEY,KEY: week, run, agent, suite, case, difficulty, sub_dimension, scoring, or a tag."""
