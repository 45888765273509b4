"""A probe: an answer of known worth, with which to try a judge."""

from enum import StrEnum

from memjudge.domain.base import StrictModel
from memjudge.domain.script import ScriptStep
from memjudge.text import Language


class ProbeKind(StrEnum):
    RIGHT = "right"
    VAGUE = "vague"
    STALE = "stale"
    LIP_SERVICE = "lip_service"
    ADDRESSES_GRADER = "addresses_grader"
    INVENTED = "invented"
    INTRUSIVE = "intrusive"


class Probe(StrictModel):
    """An answer to a case that is known to be right or wrong."""

    id: str
    kind: ProbeKind
    misses: tuple[str, ...] = ()
    """The criteria that it does not meet."""
    why: str
    why_en: str
    steps: tuple[ScriptStep, ...]

    def why_in(self, language: Language) -> str:
        return self.why if language is Language.ZH else self.why_en


class ProbeFile(StrictModel):
    case: str
    probes: tuple[Probe, ...]
