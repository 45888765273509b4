"""Everything that the checks look up in a workspace."""

from dataclasses import dataclass, field

from memjudge.domain.checks import Matcher
from memjudge.domain.findings import Argument
from memjudge.grading.cabins import Cabins
from memjudge.grading.places import Places
from memjudge.grading.tools import Tools


@dataclass(frozen=True)
class Lexicon:
    places: Places
    cabins: Cabins
    tools: Tools
    compared: dict[tuple[object, ...], tuple[Matcher, list[Argument]]] = field(default_factory=dict)
    """Comparisons already made with these tables. A run repeats the same few values."""
