"""Which of a file's scores becomes a verdict. Where that is not plain, none does until the user says."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import BeforeValidator, JsonValue, model_validator

from memjudge.domain.base import OptionalName, StrictModel, as_text, invalid
from memjudge.domain.status import EDITED_BY
from memjudge.domain.trial import Trial
from memjudge.domain.verdict import Opinion, Source, Verdict
from memjudge.formats.reader import Score
from memjudge.formats.records.headers import known_as
from memjudge.formats.records.words import word_in
from memjudge.formats.tasks import name_of
from memjudge.text import Text, listed

_VALUES_SHOWN = 6
_MOST_NAMES = 200


def _finite(value: object) -> object:
    if isinstance(value, str) and not value.strip():
        return None
    if value is not None and number_in(str(value)) is None:
        raise invalid("threshold")
    return value if value is None else number_in(str(value))


Threshold = Annotated[float | None, BeforeValidator(_finite)]


class ScoreChoice(StrictModel):
    """Which score decides a trial, and which of its values pass."""

    score: OptionalName = None
    threshold: Threshold = None
    """The least that passes."""
    at_most: Threshold = None
    """The most that passes, for a score such as toxicity."""
    passing: tuple[str, ...] = ()
    """The words that pass, for a score that is a category."""

    @model_validator(mode="after")
    def _one_rule(self) -> Self:
        if sum((self.threshold is not None, self.at_most is not None, bool(self.passing))) > 1:
            raise invalid("one_of", options="--threshold, --at-most, --passing")
        return self

    @property
    def has_rule(self) -> bool:
        return self.threshold is not None or self.at_most is not None or bool(self.passing)

    def passes(self, score: Score) -> bool | None:
        """None where the value cannot be placed."""
        if self.passing:
            return _word(score.value) in map(_word, self.passing)
        number = number_in(score.value)
        if number is not None and self.threshold is not None:
            return number >= self.threshold
        if number is not None and self.at_most is not None:
            return number <= self.at_most
        said = word_in(as_text(score.value)) if number is None else Opinion._missing_(number)
        is_plain = score.higher_is_better or (number is None and _word(score.value) not in _YES_OR_NO)
        return said is Opinion.PASS if is_plain and said in (Opinion.PASS, Opinion.FAIL) else None


_YES_OR_NO = ("yes", "no", "true", "false", "y", "n", "是", "否")


@dataclass
class ScoreValues:
    """One score's values in a file."""

    trials: int = 0
    low: float = math.inf
    high: float = -math.inf
    words: dict[str, None] = field(default_factory=dict)
    unplaced: str | None = None
    """The first value that is neither a pass nor a fail."""

    @property
    def values(self) -> str:
        span = (
            []
            if self.low > self.high
            else [f"{self.low:g}" if self.low == self.high else f"{self.low:g} … {self.high:g}"]
        )
        return listed([*span, *self.words], _VALUES_SHOWN)


class Scorer:
    """Turns one file's chosen score into verdicts.

    If it is then not settled, those verdicts must not be kept.
    """

    def __init__(self, choice: ScoreChoice, *, gives_verdicts: bool = True) -> None:
        self.seen: defaultdict[str, ScoreValues] = defaultdict(ScoreValues)
        self._choice, self._gives_verdicts = choice, gives_verdicts
        self.gave = False

    def scored(self, trial: Trial, scores: Sequence[Score]) -> Trial:
        """With every score's latest value kept as metadata, and the chosen one's history as verdicts."""
        scores = [
            score._replace(name=name_of(score.name) or "score") for score in scores if _has_value(score)
        ]
        latest = {score.name: score for score in scores if not score.is_withdrawn}
        if voters := self._voters(latest):
            return self._voted(trial, latest, voters)
        for name, score in latest.items():
            if name in self.seen or len(self.seen) < _MOST_NAMES or name == self._choice.score:
                self._note(self.seen[name], score)
        if not latest:
            return trial
        chosen = self._chosen if self._gives_verdicts and trial.error is None else None
        verdicts = tuple(filter(None, (self._verdict(score) for score in scores if score.name == chosen)))
        self.gave |= bool(verdicts)
        kept = {"scores": {score.name: score.value for score in scores}}
        return trial.model_copy(update={**kept, "verdicts": (*verdicts, *trial.verdicts)})

    @property
    def is_settled(self) -> bool:
        if not self.seen:
            return not (self._choice.score or self._choice.has_rule)
        seen = self.seen.get(self._chosen or "")
        return seen is not None and seen.unplaced is None

    @property
    def lacks_the_score(self) -> bool:
        """The file has nothing to which the user's choice could apply."""
        return not self.seen or (self._choice.score is not None and self._chosen not in self.seen)

    def question(self, file: str) -> Text:
        """What the user must say, where it is not settled."""
        known = "; ".join(f"{name} ({seen.values})" for name, seen in list(self.seen.items())[:12])
        chosen = self._chosen
        if chosen and chosen in self.seen and self._choice.has_rule:
            return Text("scores.no_number", file=file, name=chosen, value=self.seen[chosen].unplaced)
        if chosen and chosen in self.seen:
            return Text("scores.needs_rule", file=file, name=chosen, values=self.seen[chosen].values)
        if not (chosen or self.seen):
            return Text("scores.none", file=file)
        if chosen:
            return Text("scores.unknown", file=file, name=chosen, known=known or "—")
        return Text("scores.several", file=file, n=len(self.seen), known=known)

    @property
    def _chosen(self) -> str | None:
        if (named := self._choice.score) and named not in self.seen:
            return known_as(named, self.seen) or named
        return named or (next(iter(self.seen)) if len(self.seen) == 1 else None)

    def _voters(self, latest: Mapping[str, Score]) -> list[Score]:
        """Of a choice such as `a+b+c`, those that this trial has."""
        named = self._choice.score or ""
        parts = [] if known_as(named, latest) or "+" not in named else named.split("+")
        return [latest[name] for part in parts if (name := known_as(part, latest))]

    def _voted(self, trial: Trial, latest: Mapping[str, Score], voters: Sequence[Score]) -> Trial:
        """More than half of those named decide."""
        named = str(self._choice.score)
        for score in voters:
            self._note(self.seen[named], score)
        votes, needed = [self._choice.passes(score) for score in voters], (named.count("+") + 1) // 2 + 1
        said = [Opinion.PASS] * (votes.count(True) >= needed) + [Opinion.FAIL] * (
            votes.count(False) >= needed
        )
        verdicts = [
            Verdict(source=Source.SCORE, by=named, verdict=opinion, score=f"{votes.count(True)}/{len(votes)}")
            for opinion in (said if self._gives_verdicts and trial.error is None else ())
        ]
        self.gave |= bool(verdicts)
        kept = {name: score.value for name, score in latest.items()}
        return trial.model_copy(update={"scores": kept, "verdicts": (*verdicts, *trial.verdicts)})

    def _note(self, seen: ScoreValues, score: Score) -> None:
        seen.trials += 1
        if seen.unplaced is None and self._choice.passes(score) is None:
            seen.unplaced = as_text(score.value)[:40]
        if (number := number_in(score.value)) is not None:
            seen.low, seen.high = min(seen.low, number), max(seen.high, number)
        elif len(seen.words) <= _VALUES_SHOWN:
            seen.words[as_text(score.value)[:40]] = None

    def _verdict(self, score: Score) -> Verdict | None:
        if (passed := self._choice.passes(score)) is None and not score.is_withdrawn:
            return None
        by = name_of(f"{score.name}{EDITED_BY}{score.editor}") if score.editor else score.name
        said = {
            "verdict": Opinion.UNSURE if score.is_withdrawn else Opinion.PASS if passed else Opinion.FAIL,
            "reason": score.reason,
            "time": score.time,
        }
        return Verdict.model_validate({"source": Source.SCORE, "by": by, "score": score.value, **said})


def number_in(value: JsonValue) -> float | None:
    """Also from text, as a table holds it: 0.8, 0,8, 80% or 80分."""
    if isinstance(value, str):
        text = unicodedata.normalize("NFKC", value).strip().removesuffix("分")
        if match := re.fullmatch(
            r"([-+]?(?:\d+(?:\.\d*|,(?!\d{3}(?!\d))\d+)?|\.\d+)(?:[eE][-+]?\d{1,2})?) ?(%?)", text
        ):
            return round(float(match[1].replace(",", ".")) / (100 if match[2] else 1), 12)
        return None
    return float(value) if isinstance(value, int | float) and abs(value) < 1e300 else None


def _has_value(score: Score) -> bool:
    is_nan = isinstance(score.value, float) and math.isnan(score.value)
    return score.is_withdrawn or (score.value not in (None, "") and not is_nan)


def _word(value: JsonValue) -> str:
    number = None if isinstance(value, bool) else number_in(value)
    return f"{number:g}" if number is not None else as_text(value).strip().casefold()
