"""What the layered memory is told, what it keeps, and what it did."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, model_validator

from memjudge.domain.base import StrictModel
from memjudge.domain.spelling import folded

Category = Literal["general", "health", "identity", "account", "credential", "permission", "system"]
Source = Literal["user", "inference", "assistant", "tool"]
Status = Literal["active", "pending", "superseded", "expired", "declined"]
Action = Literal[
    "stored", "repeated", "superseded", "asked", "confirmed", "declined",
    "concluded", "refused", "expired", "summarised", "forgotten",
]  # fmt: skip

HIGH_RISK = ("health", "identity", "account")
IMPORTANT = 0.8

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
Share = Annotated[float, Field(ge=0, le=1)]
Key = tuple[str, str]


def plain(text: str) -> str:
    """Signs stay, as A+ and A- differ."""
    return "".join(folded(text).replace("_", " ").split())


class _About(StrictModel):
    subject: Words = "user"
    attribute: Words
    value: Words
    category: Category = "general"
    source: Source = "user"
    confidence: Share = 0.95
    importance: Share = 0.5
    keywords: tuple[Words, ...] = ()
    """Further words by which it should be found."""

    @property
    def key(self) -> Key:
        """Only records with the same one can conflict."""
        return plain(self.subject), plain(self.attribute)

    @property
    def risk(self) -> Literal["low", "high"]:
        return "high" if self.category in HIGH_RISK else "low"

    def agrees_with(self, other: "_About") -> bool:
        return plain(self.value) == plain(other.value)


class Claim(_About):
    """One thing that was said about a user, before the memory decides what to do with it."""

    text: Words | None = None
    """As a sentence that stands alone."""
    lasts: Literal["lasting", "passing", "event"] = "lasting"
    change: Literal["set", "add", "remove"] = "set"
    """By default `add` for health, where a second allergy is likelier than a corrected one."""
    until: date | None = None
    confirms: bool = False
    """The user affirms it, having been asked."""
    prompted: bool = False
    """An event that followed from the assistant's own suggestion or default, and so is no evidence."""

    @model_validator(mode="before")
    @classmethod
    def _health_adds(cls, fields: Any) -> Any:
        return (
            {"change": "add", **fields}
            if isinstance(fields, dict) and fields.get("category") == "health"
            else fields
        )

    @property
    def sentence(self) -> str:
        return (
            self.text
            or f"{self.subject}: {self.attribute} {'≠' if self.change == 'remove' else '='} {self.value}"
        )


class Record(_About):
    """One thing that the layered memory keeps about a user."""

    id: str
    user_id: str
    text: str
    kind: Literal["episodic", "semantic"]
    nature: Literal["statement", "observation", "conclusion", "summary"]
    status: Status = "active"
    time: date
    """When it was last said or seen."""
    valid_until: date | None = None
    negated: bool = False
    """It says that the value no longer holds."""
    adds: bool = False
    """It stands beside other values, and never in their place."""
    passing: bool = False
    independent: bool = False
    """Of an observation: it may count towards a conclusion."""
    supports: tuple[str, ...] = ()
    """The observations that it rests on or sums up."""
    replaces: tuple[str, ...] = ()
    """What it superseded, or will once it is confirmed."""
    confirm_by: date | None = None

    @property
    def term(self) -> Literal["short", "long"]:
        return "short" if self.valid_until else "long"

    @property
    def is_protected(self) -> bool:
        """It is never forgotten to make room."""
        return self.status in ("active", "pending") and (self.risk == "high" or self.importance >= IMPORTANT)

    def is_due(self, today: date) -> bool:
        """The user should be asked about it."""
        is_old = self.status == "active" and self.confirm_by is not None and today >= self.confirm_by
        return is_old or self.status == "pending"


class Write(StrictModel):
    """A line of the history. It holds no text, so that what was refused or forgotten is really gone."""

    time: date
    action: Action
    record: str | None = None
    reason: str = ""
