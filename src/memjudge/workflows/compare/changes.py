"""What differs between two cohorts, apart from their results."""

from dataclasses import dataclass
from enum import StrEnum
from functools import reduce

from pydantic import JsonValue

from memjudge.domain.base import as_text
from memjudge.text import Text, listed
from memjudge.workflows.reporting.cohorts import Cohort
from memjudge.workflows.reporting.selections import natural

_LISTED = 4
_LONGEST_VALUE = 40


class ChangeKind(StrEnum):
    CONFIG = "config"
    JUDGE = "judge"
    CASES = "cases"


@dataclass(frozen=True)
class SetupChange:
    """Something other than the results that differs between two cohorts."""

    what: ChangeKind
    key: str
    """The configuration's key, or else the same as `what`."""
    before: tuple[str, ...]
    """Values; or, of cases, those that were dropped."""
    after: tuple[str, ...]
    edited: tuple[str, ...] = ()
    """Cases that were graded under another version."""

    @property
    def text(self) -> Text:
        if self.what is ChangeKind.CASES:
            counts = {"added": len(self.after), "dropped": len(self.before), "edited": len(self.edited)}
            first, *rest = (Text(f"changed.{what}", n=n) for what, n in counts.items() if n)
            return reduce(lambda said, more: Text("changed.also", first=said, second=more), rest, first)
        before, after = (listed([*map(_clipped, side)], _LISTED) or "—" for side in (self.before, self.after))
        key = "from_to" if self.before and self.after else "set" if self.after else "unset"
        return Text(f"changed.{key}", before=before, after=after)


def changes_between(before: Cohort, after: Cohort) -> list[SetupChange]:
    found = []
    for key in dict.fromkeys(key for run in (*before.runs, *after.runs) for key in run.config):
        old, new = (_values(side, key) for side in (before, after))
        if old != new:
            found.append(SetupChange(ChangeKind.CONFIG, key, old, new))
    old, new = (tuple(sorted({run.judge for run in side.runs if run.judge})) for side in (before, after))
    # A side that no judge has seen yet is unscored, which is said elsewhere.
    if old and new and old != new:
        found.append(SetupChange(ChangeKind.JUDGE, ChangeKind.JUDGE.value, old, new))
    if before.versions != after.versions:
        had, has = ({case for case, _ in side.versions} for side in (before, after))
        edited = {case for case, _ in before.versions ^ after.versions} & had & has
        lists = (tuple(sorted(cases, key=natural)) for cases in (had - has, has - had, edited))
        found.append(SetupChange(ChangeKind.CASES, ChangeKind.CASES.value, *lists))
    return found


def is_mixed(cohort: Cohort) -> bool:
    """Whether it pools runs of different configurations."""
    return any(run.config != cohort.runs[0].config for run in cohort.runs)


def _values(cohort: Cohort, key: str) -> tuple[str, ...]:
    return tuple(sorted({as_text(_ordered(run.config[key])) for run in cohort.runs if key in run.config}))


def _ordered(value: JsonValue) -> JsonValue:
    """So that neither the order of keys nor 1 against 1.0 is a change."""
    if isinstance(value, dict):
        return {key: _ordered(value[key]) for key in sorted(value)}
    if isinstance(value, list):
        return [*map(_ordered, value)]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _clipped(value: str) -> str:
    line = " ".join(value.split())
    return line if len(line) <= _LONGEST_VALUE else f"{line[:_LONGEST_VALUE]}…"
