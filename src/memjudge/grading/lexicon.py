"""Everything that the checks look up in a workspace."""

from dataclasses import dataclass

from memjudge.grading.cabins import Cabins
from memjudge.grading.places import Places
from memjudge.grading.tools import Tools


@dataclass(frozen=True)
class Lexicon:
    places: Places
    cabins: Cabins
    tools: Tools
