"""The values of a kind that a text states: places, dates, times, head counts, cabins, numbers or names."""

import re
from collections.abc import Callable, Hashable, Iterator
from itertools import pairwise
from typing import NamedTuple

from memjudge.domain.checks import Matcher
from memjudge.domain.spelling import folded
from memjudge.grading.checks.evidence import Evidence
from memjudge.grading.language.dates import dates_in, days_of, with_dates_as
from memjudge.grading.language.numbers import count_of, counts_in, number_of
from memjudge.grading.language.pieces import content_of
from memjudge.grading.language.times import times_in, times_of
from memjudge.grading.language.tokens import amount_of, is_number, tokens_of, words_of
from memjudge.grading.language.vocabulary import UNIT_OF

_OWN_KINDS = ("place", "date", "time", "count", "cabin")
_CAPITALISED = re.compile(r"(?:(?<=[a-z,] )|(?<=\b[DM][rs]\. )|(?<=\d )|(?<=\*\*))[A-Z][a-z]+")
_DECIMAL = re.compile(r"\d+\.\d+")
"""Alone it would be read as a date, such as 4.18."""
_LONGEST_VALUE = 100


class StatedValue(NamedTuple):
    text: str
    means: frozenset[Hashable]
    """It is the same as a value that offers one of these."""
    offers: frozenset[Hashable]
    """A date also offers its weekday and its day of the month, by which a reply may refer to it."""


def kinds_checked(matcher: Matcher) -> Iterator[str]:
    """`text` stands for a value of no kind that can be recognised in prose."""
    if matcher.kind in _OWN_KINDS:
        yield matcher.kind
    elif matcher.kind in ("range", "money"):
        yield "number"
    elif matcher.kind in ("pattern", "time_zone"):
        yield from (
            "text",
            "name",
            *(["number"] if re.search(r"[0-9]\\?\.[0-9]", matcher.pattern or "") else []),
        )
    for text in matcher.texts:
        if days_of(text, None) or times_of(text):
            yield from (
                kind for kind, is_it in (("date", days_of(text, None)), ("time", times_of(text))) if is_it
            )
        elif amount_of(text):
            yield "number"
        else:
            yield from ("text", "name", *(["number"] if any(map(str.isdigit, text)) else []))
    for inner in matcher.inner:
        yield from kinds_checked(inner)


def stated_in(text: str, kind: str, evidence: Evidence) -> list[StatedValue]:
    def read() -> list[StatedValue]:
        return list(_READERS[kind](text, evidence)) if kind in _READERS else []

    is_short = len(text) <= _LONGEST_VALUE
    return evidence.lexicon.derived(_READERS, (kind, text, evidence.today), read) if is_short else read()


def offered_by(text: str, kind: str, evidence: Evidence) -> set[Hashable]:
    """As the source of a reply's value. A name need not be capitalised there, nor a count have its noun."""
    offers = {one for stated in stated_in(text, kind, evidence) for one in stated.offers}
    if kind == "name":
        offers.update(tokens_of(folded(text)))
    elif kind == "count":
        offers.add(count_of(text))
    elif kind == "number":  # A reply may give the 8 of 08:00, or the last digits of an id.
        offers.update(part.lstrip("0") for part in re.findall(r"\d+", text))
    return offers


def _stated(text: str, values: frozenset[Hashable]) -> StatedValue:
    return StatedValue(text, values, values)


def _places(text: str, evidence: Evidence) -> Iterator[StatedValue]:
    places, plain = evidence.lexicon.places, folded(text)
    if len(text) <= _LONGEST_VALUE and (whole := places.read(text)):
        yield _stated(text, whole.cities)
        return
    for start, end, cities in places.named_in(plain):
        if not plain.startswith(("航空", " air"), end):
            yield _stated(plain[start:end], cities)
    for code in set(re.findall(r"(?<![A-Za-z0-9])[A-Z]{3}(?![A-Za-z0-9])", text)):
        if airport := places.read(code):
            yield StatedValue(code, frozenset(), airport.cities)


def _dates(text: str, evidence: Evidence) -> Iterator[StatedValue]:
    plain = folded(text)
    for mention in () if _DECIMAL.fullmatch(plain) else dates_in(plain, evidence.today):
        weekdays = frozenset(("weekday", day.weekday()) for day in mention.days)
        numbers = frozenset(("day", day.day) for day in mention.days)
        written = plain[mention.start : mention.end]
        if mention.loose:
            yield _stated(written, weekdays)
        else:
            yield StatedValue(
                written, numbers if mention.monthless else mention.days, mention.days | weekdays | numbers
            )


def _times(text: str, _: Evidence) -> Iterator[StatedValue]:
    plain = folded(text)
    return (_stated(plain[one.start : one.end], one.seconds) for one in times_in(plain))


def _counts(text: str, _: Evidence) -> Iterator[StatedValue]:
    return (_stated(written, frozenset([count])) for written, count in counts_in(folded(text)).items())


def _cabins(text: str, evidence: Evidence) -> Iterator[StatedValue]:
    return (
        _stated(name, frozenset([cabin])) for name, cabin in evidence.lexicon.cabins.named_in(folded(text))
    )


def _numbers(text: str, evidence: Evidence) -> Iterator[StatedValue]:
    plain = folded(text)
    tokens = tokens_of(
        plain if _DECIMAL.fullmatch(plain) else with_dates_as(plain, evidence.today, lambda _: " ")
    )
    for token, following in pairwise([*tokens, ""]):
        if is_number(token) and ":" not in token:
            yield _stated(token, frozenset([token.rstrip("0").rstrip(".") if "." in token else token]))
        elif following in UNIT_OF and (spelt := number_of(token)) is not None:
            yield _stated(token, frozenset([f"{spelt:g}"]))


def _names(text: str, evidence: Evidence) -> Iterator[StatedValue]:
    for name in dict.fromkeys(_CAPITALISED.findall(text)):
        if content_of(name) and not dates_in(f"{name.lower()} 1", evidence.today):
            yield _stated(name, frozenset(words_of(name)))


_READERS: dict[str, Callable[[str, Evidence], Iterator[StatedValue]]] = {
    "place": _places,
    "date": _dates,
    "time": _times,
    "count": _counts,
    "cabin": _cabins,
    "number": _numbers,
    "name": _names,
}
