"""What an import did."""

from array import array
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from memjudge.domain.status import Status
from memjudge.domain.vocabulary import ToolMap
from memjudge.text import Text, Translator, listed


class SkippedRecord(NamedTuple):
    file: str
    line: int
    cause: Text

    @property
    def text(self) -> Text:
        return Text("error.at_line", file=self.file, line=self.line, cause=self.cause)


@dataclass
class FileOutcome:
    """What one file brings."""

    file: str
    runs: dict[str, bool] = field(default_factory=dict)
    """Each with whether it is new."""
    trials: list[tuple[int, int]] = field(default_factory=list)
    """The keys of those that it adds, as ranges from the first to the last."""
    unchanged: int = 0
    verdicts: int = 0
    """Added to trials that were there already."""
    skipped: int = 0
    cases: list[str] = field(default_factory=list)
    nearly_known: dict[str, list[str]] = field(default_factory=dict)
    misreads: list[Text] = field(default_factory=list)
    """Signs that it was not read as it was meant."""
    statuses: Counter[Status] = field(default_factory=Counter)
    """Of the trials that it adds. Only a dry run counts these and the flips."""
    flips: int = 0
    _lines: "array[int]" = field(default_factory=lambda: array("q"), repr=False, compare=False)

    @property
    def added(self) -> int:
        return sum(last - first + 1 for first, last in self.trials)

    def line_of(self, pk: int) -> int | None:
        """Of a trial that this file added."""
        before = 0
        for first, last in self.trials:
            if first <= pk <= last:
                return self._lines[before + pk - first]
            before += last - first + 1
        return None

    def add(self, pks: range, lines: Iterable[int]) -> None:
        self._lines.extend(lines)
        first = self.trials.pop()[0] if self.trials and self.trials[-1][1] == pks[0] - 1 else pks[0]
        self.trials.append((first, pks[-1]))

    @property
    def doubts(self) -> list[Text]:
        return [*self.misreads, *self.near_ids]

    @property
    def near_ids(self) -> list[Text]:
        near = islice(self.nearly_known.items(), 10)
        return [Text("imports.near", id=case_id, known=listed(known, 2)) for case_id, known in near]

    def in_words(self, t: Translator) -> list[str]:
        """Where it goes, and then what it will do there."""
        runs = [
            t("imports.new_run" if is_new else "imports.old_run", run=run)
            for run, is_new in self.runs.items()
        ]
        counts = " · ".join(
            f"{t(f'status.{one}')} {self.statuses[one]}" for one in Status if self.statuses[one]
        )
        changes = {"n": self.unchanged, "verdicts": self.verdicts, "flips": self.flips}
        lines = [
            f"{self.file} → {listed(runs, 6) or '—'}",
            t("imports.adds", n=self.added, counts=counts) if self.added else t("imports.adds_none"),
            self.unchanged and t("imports.changes" if self.verdicts else "imports.same", **changes),
            self.cases and t("imports.makes", n=len(self.cases), names=listed(self.cases, 8)),
            self.skipped and t("imports.skips", n=self.skipped),
        ]
        return [line for line in lines if isinstance(line, str)]


@dataclass
class ImportLog:
    """What an import has to tell so far."""

    files: list[FileOutcome] = field(default_factory=list)
    """The last is being read."""
    skipped: list[SkippedRecord] = field(default_factory=list)
    notes: list[Text] = field(default_factory=list)


@dataclass(frozen=True)
class ImportResult:
    added: int
    unchanged: int
    """Trials that were there already; they may have gained verdicts."""
    merged_verdicts: int
    skipped: list[SkippedRecord]
    runs: list[str]
    bare_cases: list[str]
    unplaced: list[str]
    """Unknown tools, and unknown parameters as `tool.parameter`."""
    suggested_map: ToolMap
    notes: list[Text]
    files: list[FileOutcome]
    number: int | None = None
    """By which it can be taken back. None where it stored nothing."""

    @property
    def summary(self) -> Text:
        counts = {"unchanged": self.unchanged, "merged": self.merged_verdicts, "skipped": len(self.skipped)}
        if not self.runs:
            return Text("data.imported_none", skipped=len(self.skipped))
        return Text("data.imported", n=self.added, runs=listed(self.runs, 12), **counts)

    @property
    def notices(self) -> list[Text]:
        """What the user should know, apart from the skipped records."""
        lists = ("data.bare_cases", self.bare_cases, 10), ("data.unplaced", self.unplaced, 200)
        return [
            *self.notes,
            *(Text(key, n=len(names), names=listed(names, most)) for key, names, most in lists if names),
        ]
