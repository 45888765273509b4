"""Which case a conversation is a test of, from what its user typed.

A tester retypes a case's messages in their own words, so they are compared by characters and pairs of
characters, the rarer the weightier. A stranger's request can be just as alike and differ only in its city, so
a match is sure only where the facts agree too. docs/benchmarks.md has the measured rates.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import log
from typing import NamedTuple

from memjudge.domain.case import Case
from memjudge.grading.lexicon import Lexicon
from memjudge.grading.recognition.gist import Gist, Wordings, contradiction, gist_of, importance, joined

_WORTH_ASKING = 0.3, 0.5
"""The second where a place differs, as it does between most customers' requests."""

_SURE = 0.7, 0.7, 0.64, 0.58, 0.52, 0.46, 0.42
"""By how many facts agree. In one short message, a few other characters make another request."""
_SURE_WITHOUT_SUBJECT = 0.8
_MANY_FACTS = 3
_LEAD = 0.15
"""Over the next case."""
_EACH_MESSAGE = 0.4
_EACH_EARLIER_MESSAGE = 0.15
_RELEVANT = 0.3
_MOST_MESSAGES = 40
_CANDIDATES = 5


class CaseCandidate(NamedTuple):
    """A case that a conversation may be a test of, with its score and any doubt."""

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
    messages: tuple[Gist, ...]
    known: Gist
    """All that the case tells a tester, who may type its memories too."""
    crux: frozenset[str]
    """The pairs that its title and criteria are about, as 花粉 is in a case of a pollen allergy."""


class CaseRecogniser:
    def __init__(self, cases: Iterable[Case], lexicon: Lexicon) -> None:
        wordings = Wordings(lexicon.suites.by_name.values())
        self._gist = lru_cache(maxsize=4096)(partial(gist_of, places=lexicon.places, wordings=wordings))
        self._scripts = [script for case in cases for script in self._scripts_of(case)]
        self._holding = defaultdict(list)
        for at, script in enumerate(self._scripts):
            for term in joined(script.messages).terms:
                self._holding[term].append(at)
        total = len({script.case for script in self._scripts})
        self._weights = {
            term: log(2 + total / len({self._scripts[at].case for at in own}))
            for term, own in self._holding.items()
        }
        self._unseen = log(2 + total) / 2

    def matches(self, messages: Sequence[str]) -> list[CaseCandidate]:
        """The likeliest cases, each once and the best first. Only the first can be sure."""
        said = [self._gist(text) for text in messages[:_MOST_MESSAGES]]
        shared: Counter[int] = Counter(
            at for term in joined(said).terms for at in self._holding.get(term, ())
        )
        found = [self._match(self._scripts[at], said) for at, _ in shared.most_common(10 * _CANDIDATES)]
        best: dict[str, CaseCandidate] = {}
        # A conversation that holds all of a case is just as like each of its parts.
        for match in sorted(
            found, key=lambda one: (one.part is not None or one.doubt not in (None, "wording"), -one.score)
        ):
            best.setdefault(match.case, match)
        ranked = sorted(best.values(), key=lambda match: -match.score)[:_CANDIDATES]
        if len(ranked) > 1 and ranked[0].score - ranked[1].score < _LEAD:
            ranked[0] = ranked[0]._replace(doubt=ranked[0].doubt or "rival")
        rest = [match._replace(doubt=match.doubt or "rival") for match in ranked[1:]]
        return [
            match for match in (*ranked[:1], *rest) if match.score >= _WORTH_ASKING[match.doubt == "places"]
        ]

    def _scripts_of(self, case: Case) -> list[_Script]:
        talks = [tuple(self._gist(text) for text in talk.user_messages) for talk in case.conversations]
        talks = [talk for talk in talks if talk]
        whole = tuple(words for talk in talks for words in talk)
        known = joined([*whole, *(self._gist(memory.text) for memory in case.memories)])
        about = self._gist(case.title).terms & self._gist(" ".join(one.passes for one in case.criteria)).terms
        crux = frozenset(term for term in about if " " in term)
        parts = [
            _Script(case.id, at, len(talks), talk, known, crux) for at, talk in enumerate(talks) if talks[1:]
        ]
        return [_Script(case.id, None, 1, whole, known, crux), *parts] if whole else []

    def _match(self, script: _Script, said: Sequence[Gist]) -> CaseCandidate:
        wanted = joined(script.messages)
        # A greeting, or an answer to the agent's question, is no part of the script.
        relevant = [one for one in said if self._share(one.terms, wanted.terms) >= _RELEVANT] or list(said)
        typed = joined(relevant)
        covered, own = self._share(wanted.terms, typed.terms), self._share(typed.terms, script.known.terms)
        score = 2 * covered * own / (covered + own) if covered else 0.0
        doubt = contradiction(wanted, script.known, typed, joined(said)) or self._doubt(script, said, score)
        return CaseCandidate(script.case, script.part, script.parts, score, doubt)

    def _doubt(self, script: _Script, said: Sequence[Gist], score: float) -> str | None:
        wanted, typed = joined(script.messages), joined(said)
        facts = len(wanted.places) + len(wanted.numbers) + len(script.messages) - 1
        if any(typed.terms.isdisjoint(pair.split()) for pair in script.crux & wanted.terms):
            return "request"
        # Leaving the word out is no matter, as in 看看去程的票. Another in its place is.
        is_plain = score >= _SURE_WITHOUT_SUBJECT or (facts >= _MANY_FACTS and score >= _SURE[0])
        if not wanted.subjects <= typed.subjects and (typed.subjects - wanted.subjects or not is_plain):
            return "request"
        worded = [one for one in script.messages if one.terms] or script.messages  # A greeting has none.
        *earlier, last = (self._share(one.terms, typed.terms) for one in worded)
        # With as many messages as the case, an unlike one was more likely reworded than left out.
        least = _EACH_EARLIER_MESSAGE if len(said) >= len(script.messages) else _EACH_MESSAGE
        if last < _EACH_MESSAGE or min(earlier, default=1) < least:
            return "messages"
        return "wording" if score < _SURE[min(facts, len(_SURE) - 1)] else None

    def _share(self, these: frozenset[str], among: frozenset[str]) -> float:
        weights = {term: self._weights.get(term, self._unseen) * importance(term) for term in these}
        return sum(weight for term, weight in weights.items() if term in among) / (sum(weights.values()) or 1)
