"""Which trials a page, a report or an export is about."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

KEYS = (
    "week",
    "run",
    "agent",
    "suite",
    "case",
    "difficulty",
    "sub_dimension",
    "scoring",
    "status",
    "reviewed",
    "memory_need",
    "failure_kind",
    "failure.kind",
    "case!",
    "run!",
)
"""Any other key is the name of a tag.

A tag named `failure_kind` takes that key over, and `failure.kind` still means the kind that verdicts give.
"""

TAKEN_OVER_BY_TAGS = ("memory_need", "failure_kind")
BY_LABEL = ("status", "reviewed", "failure_kind", "failure.kind")

NOT_SET = "(none)"
"""Selects the trials that have no value for a key."""


@dataclass(frozen=True)
class Selection:
    """A trial is selected when, for every key, it has one of the values.

    For a key that ends in `!`, it has none of them.
    A control or a retest needs its run named, or `every_run`.
    """

    where: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    every_run: bool = False

    @classmethod
    def of(cls, pairs: Iterable[tuple[str, str | None]], *, every_run: bool = False) -> "Selection":
        where: dict[str, tuple[str, ...]] = {}
        for key, value in pairs:
            if value is not None:
                where[key] = (*where.get(key, ()), value)
        return cls(where, every_run)

    def narrowed(self, keys: Mapping[str, str | None]) -> "Selection":
        """The part of this selection that one row of a report counts."""
        only = {key: (NOT_SET if value is None else value,) for key, value in keys.items()}
        return Selection({**self.where, **only}, self.every_run)

    def without(self, *keys: str) -> "Selection":
        kept = {key: values for key, values in self.where.items() if key not in keys}
        return Selection(kept, self.every_run)

    @property
    def label_keys(self) -> list[str]:
        """Those that choose trials by their results."""
        return [key for key in self.where if key in BY_LABEL]

    @property
    def picks_by_label(self) -> bool:
        """Such trials are no random part of an audit's frame."""
        return bool(self.label_keys)

    def pairs(self) -> list[tuple[str, str]]:
        return [(key, value) for key, values in self.where.items() for value in values]
