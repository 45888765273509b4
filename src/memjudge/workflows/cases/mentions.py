"""The places, dates, numbers and words that a check relies on, and where a text mentions them."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from memjudge.domain.checks import (
    AdoptsDate,
    Call,
    Check,
    Contains,
    Matcher,
    NeverContains,
    NeverSays,
    NeverSuggests,
    NoCall,
    Period,
    Says,
    flattened,
)
from memjudge.domain.spelling import any_word, folded
from memjudge.grading.language.dates import dates_in, days_of
from memjudge.grading.language.numbers import NUMERALS, number_of
from memjudge.grading.language.tokens import amount_of
from memjudge.grading.lexicon import Lexicon

Span = tuple[int, int]

ANY_DAY = date(2024, 1, 1)
"""Stands in for a missing clock. A leap year has every day."""

_SPELT = "one|two|three|four|five|six|seven|eight|nine|ten"
_NUMBER = re.compile(rf"\d+(?:,\d{{3}})*(?:\.\d+)?[万千]?|[{NUMERALS}]+|俩|\b(?:{_SPELT})\b")
_PEOPLE = re.compile(
    r"\s*(?:位|名|口|个?(?:成|大)?人|adults?|guests?|people|persons?|passengers?|of us)|(?<=俩)"
)
_NAMES = re.compile(r"(?=([\u4e00-\u9fff]{2,5}))|(?<![a-z])(?=([a-z]{4,}(?: [a-z]+)?))")
_LONGEST = 5000


class FactKind(Enum):
    PLACE = auto()
    DATE = auto()
    COUNT = auto()
    NUMBER = auto()
    CABIN = auto()
    WORD = auto()


class Fact(NamedTuple):
    """A place, date, number or word that a check relies on."""

    kind: FactKind
    value: str
    synonyms: Sequence[str] = ()
    """The other words of the check's list, any of which may stand in for it."""


def facts_of(check: Check) -> Iterator[Fact]:
    for inner in flattened([check]):
        if isinstance(inner, Call | NoCall):
            ignored = inner.ignore or {} if isinstance(inner, Call) else {}
            for matcher in (*inner.args.values(), *ignored.values()):
                yield from _matched(matcher)
        elif isinstance(inner, AdoptsDate):
            yield from (Fact(FactKind.DATE, inner.date), Fact(FactKind.DATE, inner.instead_of))
        elif isinstance(inner, Says | Contains | NeverSays | NeverContains | NeverSuggests):
            needs_all = isinstance(inner, Says | Contains) and inner.at_least is None
            for words in (inner.words, inner.instead_of if isinstance(inner, NeverSuggests) else ()):
                yield from (Fact(FactKind.WORD, word, () if needs_all else words) for word in words)


def _matched(matcher: Matcher) -> Iterator[Fact]:
    yield from (Fact(FactKind.PLACE, place) for place in matcher.place or ())
    days = (matcher.date.first, matcher.date.last) if isinstance(matcher.date, Period) else (matcher.date,)
    yield from (Fact(FactKind.DATE, day) for day in days if day)
    if matcher.count is not None:
        yield Fact(FactKind.COUNT, str(matcher.count))
    yield from (Fact(FactKind.WORD, word) for word in (*(matcher.contains or ()), matcher.time_zone) if word)
    if amount := amount_of(matcher.money):
        yield Fact(FactKind.NUMBER, str(amount.value))
    if matcher.cabin:
        yield Fact(FactKind.CABIN, matcher.cabin)
    for value in (matcher.equals, *((matcher.range.min, matcher.range.max) if matcher.range else ())):
        if isinstance(value, str) and value.strip():
            yield Fact(FactKind.DATE if days_of(value, ANY_DAY) else FactKind.WORD, value)
        elif isinstance(value, int | float) and not isinstance(value, bool):
            yield Fact(FactKind.NUMBER, str(value))
    for inner in matcher.inner:
        yield from _matched(inner)


class Mentions:
    """Finds the facts that some texts mention. The texts must be folded."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._places, self._cabins = lexicon.places, lexicon.cabins

    def spans(self, fact: Fact, text: str, today: date | None) -> list[Span]:
        if fact.kind is FactKind.DATE:
            days = days_of(fact.value, today or ANY_DAY)
            return [
                (found.start, found.end) for found in dates_in(text, today or ANY_DAY) if found.days & days
            ]
        if fact.kind in (FactKind.COUNT, FactKind.NUMBER):
            numbers = _numbers(text, people=fact.kind is FactKind.COUNT and bool(_numbers(text, people=True)))
            return [span for span, number in numbers if number == float(fact.value)]
        return [match.span() for match in self._pattern(fact).finditer(text)]

    def all_in(self, text: str, kind: FactKind, today: date | None) -> list[Fact]:
        text = text[:_LONGEST]
        if kind is FactKind.DATE:
            values = [
                text[found.start : found.end] for found in dates_in(text, today or ANY_DAY) if found.days
            ]
        elif kind in (FactKind.COUNT, FactKind.NUMBER):
            values = [str(number) for _, number in _numbers(text, people=kind is FactKind.COUNT)]
        elif kind is FactKind.PLACE:
            values = [name for name in _names(text) if self._places.read(name)]
        elif kind is FactKind.CABIN:
            values = [
                name for name in _names(text) if name.endswith(("舱", "class")) and self._cabins.read(name)
            ]
        else:
            values = []
        return [Fact(kind, value) for value in dict.fromkeys(values)]

    def _pattern(self, fact: Fact) -> re.Pattern[str]:
        if fact.kind is FactKind.PLACE:
            return any_word(self._places.names_of(fact.value))
        if fact.kind is FactKind.CABIN:
            return any_word(self._cabins.names_of(fact.value))
        if re.fullmatch(r"[\u4e00-\u9fff]{4,}", fact.value):  # 酒精过敏 is still there in 酒精严重过敏.
            return re.compile(r"\w{0,2}".join(folded(fact.value)))
        return any_word((fact.value,))


def _names(text: str) -> Iterator[str]:
    for chinese, latin in _NAMES.findall(text):
        yield from (chinese[:length] for length in range(2, len(chinese) + 1))
        yield from (latin, latin.partition(" ")[0]) if latin else ()


def _numbers(text: str, *, people: bool) -> list[tuple[Span, float]]:
    return [
        (match.span(), number)
        for match in _NUMBER.finditer(text)
        if not people or _PEOPLE.match(text, match.end())
        if (number := number_of(match[0].replace(",", ""))) is not None
    ]
