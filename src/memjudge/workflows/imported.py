"""What an import did."""

from dataclasses import dataclass
from typing import NamedTuple

from memjudge.domain.vocabulary import ToolMap
from memjudge.text import Text, listed


class Skipped(NamedTuple):
    file: str
    line: int
    cause: Text

    @property
    def text(self) -> Text:
        return Text("error.at_line", file=self.file, line=self.line, cause=self.cause)


@dataclass(frozen=True)
class Imported:
    added: int
    unchanged: int
    """Trials that were there already; they may have gained verdicts."""
    merged_verdicts: int
    skipped: list[Skipped]
    runs: list[str]
    bare_cases: list[str]
    unplaced: list[str]
    """Unknown tools, and unknown parameters as `tool.parameter`."""
    suggested_map: ToolMap
    notes: list[Text]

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
