"""Verbatim turns, of which those most like the query are retrieved."""

import logging
import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise, repeat
from typing import Any

from memjudge.domain.spelling import folded
from memjudge.memory.baselines import Verbatim
from memjudge.memory.interface import Record

RETRIEVED = 5

Scorer = Callable[[str, Sequence[str]], Sequence[float]]
"""How like a query each text is. One that scores 0 or less is never retrieved."""

_UNSPACED = r"\u3040-\u30ff\u3400-\u9fff"
_RUN = re.compile(rf"([{_UNSPACED}]+)|([^\W_{_UNSPACED}]+)")


@lru_cache(maxsize=16_384)
def terms_of(text: str) -> tuple[str, ...]:
    """Words, and of Chinese each character and each pair, which needs no dictionary."""
    terms: list[str] = []
    for unspaced, word in _RUN.findall(folded(text)):
        terms += [word] if word else [*unspaced, *map("".join, pairwise(unspaced))]
    return tuple(terms)


@cache
def _library() -> Any:
    import bm25s

    logging.getLogger("bm25s").setLevel(logging.WARNING)  # It sets itself to log every search.
    return bm25s


def bm25(query: str, texts: Sequence[str]) -> Sequence[float]:
    corpus = [*map(terms_of, texts)]
    if not (wanted := sorted(set(terms_of(query)) & set().union(*corpus))):
        return [0] * len(texts)
    # Only the query's terms need an index. The rest stay as one filler, as a text's length counts.
    numbers = {term: number for number, term in enumerate(["", *wanted])}
    numbered = [[*map(numbers.get, terms, repeat(0))] for terms in corpus]
    index = _library().BM25(method="lucene")  # Its weights stay positive however few the texts.
    index.index((numbered, numbers), show_progress=False)
    return list(map(float, index.get_scores(wanted)))


class Rag(Verbatim):
    """Keeps every turn, and retrieves those most like the query."""

    def __init__(self, score: Scorer = bm25) -> None:
        super().__init__()
        self._score = score

    def search(self, user_id: str, query: str, today: str = "") -> Sequence[Record]:
        """In the order in which they were said. Of equals, the later is taken."""
        records = self.list(user_id)
        scores = self._score(query, [record["text"] for record in records]) if records else []
        best = sorted(((score, at) for at, score in enumerate(scores) if score > 0), reverse=True)
        return [records[at] for at in sorted(at for _, at in best[:RETRIEVED])]
