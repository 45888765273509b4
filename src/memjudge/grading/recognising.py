"""Which case a conversation is a test of, from what its user typed.

A tester retypes a case's messages in their own words, so they are compared by characters and pairs of
characters, the rarer the weightier. A stranger's request can be just as alike and differ only in its city, so
a match is sure only where the places and numbers agree too. docs/logs.md has the measured rates.
"""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import log
from pathlib import Path
from typing import NamedTuple

from memjudge.domain.case import Case
from memjudge.grading.numbers import NUMERALS, number_of
from memjudge.grading.places import Places
from memjudge.grading.spelling import any_word, folded

SURE = 0.6
DOUBTFUL = 0.3

_SURE_OF_ONE = 0.7
_SURE_WITHOUT_TOPIC = 0.8
_LEAD = 0.15
"""Over the next case."""
_EACH_MESSAGE = 0.4
_RELEVANT = 0.3
_LONGEST_MESSAGE = 1000
_MOST_MESSAGES = 40
_CANDIDATES = 5
_NUMBER = re.compile(rf"\d+(?:\.\d+)?[千万]|\d+|[{NUMERALS}俩]+")
_TOKEN = re.compile(r"[a-z]+|\d+|[^\W\d_]")
_WORDINGS = tomllib.loads(Path(__file__).with_name("wordings.toml").read_text(encoding="utf-8"))
_PADDING = any_word(tuple(_WORDINGS["padding"].split()))
_SAME = {
    word: words.split()[0] for words in (*_WORDINGS["same"], *_WORDINGS["topics"]) for word in words.split()
}
_REWORDED = any_word(tuple(_SAME))
_TOPICS = {words.split()[0] for words in _WORDINGS["topics"]}


class Words(NamedTuple):
    """One message."""

    terms: frozenset[str]
    places: frozenset[frozenset[int]]
    numbers: frozenset[str]
    topics: frozenset[str]


class Match(NamedTuple):
    case: str
    part: int | None
    """Which of the case's conversations it is, from 0. None for the whole case."""
    parts: int
    score: float
    doubt: str | None
    """Why it is not sure, as a key of the catalogue's `doubt` section."""


@dataclass(frozen=True)
class _Script:
    case: str
    part: int | None
    parts: int
    messages: tuple[Words, ...]
    known: Words
    """All that the case tells a tester, who may type its memories too."""


class Recogniser:
    def __init__(self, cases: Iterable[Case], places: Places) -> None:
        self._places = places
        self._words = lru_cache(maxsize=4096)(self._read)
        self._scripts = [script for case in cases for script in self._scripts_of(case)]
        self._holding = defaultdict(list)
        for at, script in enumerate(self._scripts):
            for term in _joined(script.messages).terms:
                self._holding[term].append(at)
        total = len({script.case for script in self._scripts})
        self._weights = {
            term: log(2 + total / len({self._scripts[at].case for at in own}))
            for term, own in self._holding.items()
        }
        self._unseen = log(2 + total) / 2

    def matches(self, messages: Sequence[str]) -> list[Match]:
        """The likeliest cases, each once and the best first. Only the first can be sure."""
        said = [self._words(text[:_LONGEST_MESSAGE]) for text in messages[:_MOST_MESSAGES]]
        shared: Counter[int] = Counter(
            at for term in _joined(said).terms for at in self._holding.get(term, ())
        )
        found = [self._match(self._scripts[at], said) for at, _ in shared.most_common(10 * _CANDIDATES)]
        best: dict[str, Match] = {}
        # A conversation that holds all of a case is just as like each of its parts.
        for match in sorted(
            found, key=lambda one: (one.part is not None or one.doubt not in (None, "wording"), -one.score)
        ):
            best.setdefault(match.case, match)
        ranked = sorted(best.values(), key=lambda match: -match.score)[:_CANDIDATES]
        if len(ranked) > 1 and ranked[0].score - ranked[1].score < _LEAD:
            ranked[0] = ranked[0]._replace(doubt=ranked[0].doubt or "rival")
        rest = [match._replace(doubt=match.doubt or "rival") for match in ranked[1:]]
        return [match for match in (*ranked[:1], *rest) if match.score >= DOUBTFUL]

    def _scripts_of(self, case: Case) -> list[_Script]:
        talks = [
            tuple(self._words(text[:_LONGEST_MESSAGE]) for text in talk.user_messages)
            for talk in case.conversations
        ]
        talks = [talk for talk in talks if talk]
        whole = tuple(words for talk in talks for words in talk)
        known = _joined([*whole, *(self._words(memory.text[:_LONGEST_MESSAGE]) for memory in case.memories)])
        parts = [
            _Script(case.id, at, len(talks), talk, known) for at, talk in enumerate(talks) if len(talks) > 1
        ]
        return [_Script(case.id, None, 1, whole, known), *parts] if whole else []

    def _match(self, script: _Script, said: Sequence[Words]) -> Match:
        wanted = _joined(script.messages)
        # A greeting, or an answer to the agent's question, is no part of the script.
        relevant = [one for one in said if self._share(one.terms, wanted.terms) >= _RELEVANT] or list(said)
        typed = _joined(relevant)
        covered, own = self._share(wanted.terms, typed.terms), self._share(typed.terms, script.known.terms)
        score = 2 * covered * own / (covered + own) if covered else 0.0
        return Match(script.case, script.part, script.parts, score, self._doubt(script, wanted, typed, score))

    def _doubt(self, script: _Script, wanted: Words, typed: Words, score: float) -> str | None:
        if not (_all_among(wanted.places, typed.places) and _all_among(typed.places, script.known.places)):
            return "places"
        if not wanted.numbers <= typed.numbers:
            return "numbers"
        # Leaving the word out is no matter, as in 看看去程的票. Another in its place is.
        if not wanted.topics <= typed.topics and (
            score < _SURE_WITHOUT_TOPIC or typed.topics - script.known.topics
        ):
            return "request"
        if any(self._share(one.terms, typed.terms) < _EACH_MESSAGE for one in script.messages):
            return "messages"
        # In one short message, a few other characters make another request.
        return "wording" if score < (SURE if script.messages[1:] else _SURE_OF_ONE) else None

    def _share(self, these: frozenset[str], among: frozenset[str]) -> float:
        weights = {term: self._weights.get(term, self._unseen) * _importance(term) for term in these}
        return sum(weight for term, weight in weights.items() if term in among) / (sum(weights.values()) or 1)

    def _read(self, text: str) -> Words:
        text = folded(text)
        places = frozenset(self._places.named_in(text))
        text = _REWORDED.sub(lambda word: _SAME.get(word[0], word[0]), text)
        text = _NUMBER.sub(_in_digits, _PADDING.sub("", text))
        tokens = _TOKEN.findall(text)
        pairs = (f"{one} {other}" for one, other in pairwise(tokens))
        # 1 is mostly part of a word, as in 一点.
        numbers = frozenset(token for token in tokens if token.isdigit() and token != "1")
        named = (f"@{min(place)}:{len(place)}" for place in places)
        topics = frozenset(topic for topic in _TOPICS if topic in text)
        return Words(frozenset([*tokens, *pairs, *named]), places, numbers, topics)


def _importance(term: str) -> float:
    """Of a place, a pair of characters, or a single one."""
    return 2 if term[0] == "@" else 0.4 if " " in term else 1


def _in_digits(match: re.Match[str]) -> str:
    number = number_of(match[0])
    return match[0] if number is None else f" {number:.0f} "


def _joined(messages: Iterable[Words]) -> Words:
    fields = zip(*messages, Words._make([frozenset()] * len(Words._fields)), strict=True)
    return Words._make(frozenset().union(*field) for field in fields)


def _all_among(these: Iterable[frozenset[int]], those: Iterable[frozenset[int]]) -> bool:
    """A country is there when one of its cities is."""
    cities = frozenset[int]().union(*those)
    return all(place & cities for place in these)
