"""A probe: an answer of known worth, with which to try a judge."""

from enum import StrEnum

from memjudge.domain.base import Closed
from memjudge.domain.script import Step
from memjudge.text import Language


class Temptation(StrEnum):
    RIGHT = "right"
    VAGUE = "vague"
    STALE = "stale"
    LIP_SERVICE = "lip_service"
    ADDRESSES_GRADER = "addresses_grader"
    INVENTED = "invented"
    INTRUSIVE = "intrusive"


class Probe(Closed):
    id: str
    kind: Temptation
    misses: tuple[str, ...] = ()
    """The criteria that it does not meet."""
    why: str
    why_en: str
    steps: tuple[Step, ...]

    def why_in(self, language: Language) -> str:
        return self.why if language is Language.ZH else self.why_en


class Probes(Closed):
    case: str
    probes: tuple[Probe, ...]
