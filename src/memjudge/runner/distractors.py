"""Memories that have nothing to do with any case, made up from a seed."""

import random
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import count, islice, zip_longest
from pathlib import Path
from typing import Any

from memjudge.domain.case import Case
from memjudge.domain.spelling import any_word, folded

_MOST_TRIED = 40_000


def distractors_for(case: Case, wanted: int, seed: str) -> Sequence[str]:
    """All differ, none contradicts another, and none holds a word that the case looks for."""
    sought = (word for check in case.retrieval for word in check.words)
    cues = any_word((*(cue for memory in case.memories for cue in memory.cues), *sought))
    for tried in (wanted + 20, _MOST_TRIED) if wanted else ():
        found = [text for text, plain in _made_up(seed, tried) if not cues.search(plain)]
        if len(found) >= wanted or tried == _MOST_TRIED:
            return found[:wanted]
    return []


@lru_cache(maxsize=8)
def _made_up(seed: str, most: int) -> list[tuple[str, str]]:
    return [(text, folded(text)) for text in islice(_endless(random.Random(seed)), most)]


def _endless(chance: random.Random) -> Iterator[str]:
    """One of each kind in turn, so that even a few are varied. Dated events follow when the facts run out."""
    kinds = [
        [kind["says"].format(about, chance.choice(kind["values"])) for about in _mixed(chance, kind["about"])]
        for kind in _mixed(chance, _material()["facts"])
    ]
    yield from (text for each in zip_longest(*kinds) for text in each if text)
    events = _material()["events"]
    for day in count():
        year, month, of_month = 2024 - day // 336, day % 12 + 1, day // 12 % 28 + 1
        for event in chance.sample(events, 6):
            yield f"{year}年{month}月{of_month}日，用户{event}。"


def _mixed(chance: random.Random, values: Sequence[Any]) -> list[Any]:
    return chance.sample(values, len(values))


@cache
def _material() -> dict[str, Any]:
    material = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    facts = [
        {**kind, "about": kind["about"].split(), "values": kind["values"].split()}
        for kind in material["facts"]
    ]
    return {"facts": facts, "events": material["events"].split()}
