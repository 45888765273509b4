"""A user's message, reduced to what stays the same when a tester retypes it."""

import re
import tomllib
from collections.abc import Collection, Iterable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from memjudge.domain.spelling import any_word, folded
from memjudge.domain.suite import Suite
from memjudge.grading.language.numbers import NUMERALS, number_of
from memjudge.grading.travel.places import Places

LONGEST_MESSAGE = 1000

_WORDINGS = tomllib.loads(Path(__file__).with_name("wordings.toml").read_text(encoding="utf-8"))
_PADDING = any_word(tuple(_WORDINGS["padding"].split()))
_NUMBER = re.compile(rf"\d+(?:\.\d+)?[千万]|\d+|[{NUMERALS}俩]+")
_TOKEN = re.compile(r"[a-z]+|\d+|[^\W\d_]")
_FROM = re.compile(r"(?:从|由|from )$"), re.compile(r"到|飞|去|至|出发|走|起飞| to ")
_TO = re.compile(r"(?:到|飞|去|往|至|趟|to )$")
# These two read the tokens, joined by spaces.
_WHEN = re.compile(
    r"[今明后] 天|(?:下 下|[下上这本]) [周月](?: 末| [1-6](?= |$))?|\d+ 月|today|tomorrow|next \w+"
)
_RETRACTED = re.compile(r"不 是 ((?:(?:\d+|[下上这月号周])(?: |$))+)")
_NEGATED = re.compile(r"(?<!有 )(?:不|没|别|not|no)(?: 有| 想| 用)? (?=(\S+ \S+))")

Cities = frozenset[int]


class Wordings:
    """The words that a tester may swap when retyping a message: those of any field, and the suites' own."""

    def __init__(self, suites: Collection[Suite]) -> None:
        subjects = [[*map(folded, words)] for suite in suites for words in suite.subjects]
        synonyms = ([*map(folded, words)] for suite in suites for words in suite.synonyms)
        groups = *(words.split() for words in _WORDINGS["same"]), *synonyms, *subjects
        self._same = {word: words[0] for words in groups for word in words}
        self._reworded = any_word(tuple(self._same))
        self.subjects = {words[0] for words in subjects}
        own = (folded(word) for suite in suites for word in suite.calling_off)
        self.calling_off = any_word(tuple(dict.fromkeys((*_WORDINGS["calling_off"].split(), *own))))

    def plain(self, text: str) -> str:
        """Folded text, with each word as the first of its synonyms."""
        return self._reworded.sub(lambda word: self._same.get(word[0], word[0]), text)


class Gist(NamedTuple):
    """What stays the same when a message is retyped: its terms, places, numbers and days."""

    terms: frozenset[str]
    """Characters or words, pairs of them, and places."""
    places: frozenset[Cities]
    origins: frozenset[Cities]
    destinations: frozenset[Cities]
    numbers: frozenset[str]
    days: frozenset[str]
    retracted: frozenset[str]
    """The dates in "not the 15th"."""
    negated: frozenset[str]
    """The pairs that follow a negation, and words such as 取消."""
    subjects: frozenset[str]


def gist_of(text: str, places: Places, wordings: Wordings) -> Gist:
    text = folded(text[:LONGEST_MESSAGE])
    named = list(places.named_in(text))
    before = {start: text[max(start - 5, 0) : start] for start, _, _ in named}
    destinations = {cities for start, _, cities in named if _TO.search(before[start])}
    origins = {
        cities for start, end, cities in named if _FROM[0].search(before[start]) or _FROM[1].match(text, end)
    }
    plain = _NUMBER.sub(_in_digits, _PADDING.sub("", wordings.plain(text)))
    tokens = _TOKEN.findall(plain)
    spaced, pairs = " ".join(tokens), (f"{one} {other}" for one, other in pairwise(tokens))
    return Gist(
        terms=frozenset([*tokens, *pairs, *(f"@{min(cities)}:{len(cities)}" for _, _, cities in named)]),
        places=frozenset(cities for _, _, cities in named),
        origins=frozenset(origins - destinations),
        destinations=frozenset(destinations),
        # 1 is mostly part of a word, as in 一点.
        numbers=frozenset(token for token in tokens if token.isdigit() and token != "1"),
        days=frozenset(_WHEN.findall(spaced)),
        retracted=frozenset(
            re.findall(r"\d+", day)[-1] for day in _RETRACTED.findall(spaced) if re.search(r"\d", day)
        ),
        negated=frozenset([*_NEGATED.findall(spaced), *wordings.calling_off.findall(text)]),
        subjects=frozenset(subject for subject in wordings.subjects if subject in plain),
    )


def joined(messages: Iterable[Gist]) -> Gist:
    fields = zip(*messages, Gist._make([frozenset()] * len(Gist._fields)), strict=True)
    return Gist._make(frozenset().union(*field) for field in fields)


def importance(term: str) -> float:
    """Of a place, a pair of characters, or a single one."""
    return 2 if term[0] == "@" else 0.4 if " " in term else 1


def contradiction(wanted: Gist, known: Gist, typed: Gist, everything: Gist) -> str | None:
    """Why what was typed cannot be the case, however alike: a key of the catalogue's `doubt` section.

    `known` adds the case's memories to its messages, and `everything` the other messages to those typed.
    """
    if not (_all_among(wanted.places, typed.places) and _all_among(everything.places, known.places)):
        return "places"
    if (wanted.origins - wanted.destinations) & (typed.destinations - typed.origins) or (
        (wanted.destinations - wanted.origins) & (typed.origins - typed.destinations)
    ):
        return "places"
    other_day = (wanted.days - typed.days) and (typed.days - wanted.days)
    other_correction = wanted.retracted and typed.retracted and wanted.retracted != typed.retracted
    if not wanted.numbers <= typed.numbers or other_day or other_correction:
        return "numbers"
    denied = everything.negated - known.negated
    return "negated" if any(" " not in term or term in wanted.terms for term in denied) else None


def _all_among(these: Iterable[Cities], those: Iterable[Cities]) -> bool:
    """A country is there when one of its cities is."""
    cities = frozenset[int]().union(*those)
    return all(place & cities for place in these)


def _in_digits(match: re.Match[str]) -> str:
    number = number_of(match[0])
    return match[0] if number is None else f" {number:.0f} "
