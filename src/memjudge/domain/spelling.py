"""Comparing text without regard to letter case, width, punctuation or traditional characters."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

_ASCII_SIGNS = {code: None for code in range(128) if not chr(code).isalnum()}
_HAN = re.compile(r"[\u3400-\u9fff]+")
_NOT_A_LETTER = re.compile(r"[\W_\u0300-\u036f]+")


@cache
def _converter() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")


def simplified(text: str) -> str:
    if text.isascii():
        return text
    try:
        text.encode("gb2312")  # Holds no traditional character, and is far quicker than converting.
    except UnicodeEncodeError:
        return _HAN.sub(lambda run: str(_converter().convert(run[0])), text)
    return text


def has_han(text: str) -> bool:
    return _HAN.search(text) is not None


def folded(text: str) -> str:
    return simplified(unicodedata.normalize("NFKC", text).casefold())


def squeezed(text: str) -> str:
    """Letters and digits alone, without accents: `São Paulo` and `SAO-PAULO` are the same."""
    if text.isascii():
        return text.lower().translate(_ASCII_SIGNS)
    return _NOT_A_LETTER.sub("", simplified(unicodedata.normalize("NFKD", text).casefold()))


@lru_cache(maxsize=4096)
def any_word(words: tuple[str, ...]) -> re.Pattern[str]:
    """Finds the words in folded text. A Latin word or a number must stand alone, or in the plural."""
    return re.compile("|".join(_bounded(folded(word)) for word in _longest_first(words)) or r"(?!)")


def _longest_first(words: Iterable[str]) -> list[str]:
    return sorted(set(words), key=lambda word: (-len(word), word))


def _bounded(word: str) -> str:
    before = r"(?<![a-z])" if re.match("[a-z]", word) else r"(?<![0-9])" if re.match("[0-9]", word) else ""
    after = (
        r"(?=s?(?![a-z]))" if re.search("[a-z]$", word) else r"(?![0-9])" if re.search("[0-9]$", word) else ""
    )
    return before + r"\s*".join(map(re.escape, word.split())) + after


@lru_cache(maxsize=1024)
def _pairs(text: str) -> frozenset[str]:
    letters = squeezed(text[:2000])
    return frozenset(letters[i : i + 2] for i in range(max(len(letters) - 1, 1))) - {""}


def likeness(one: str, other: str) -> float:
    """From 0 to 1: the Dice coefficient of the character pairs, which needs no word boundaries."""
    a, b = _pairs(one), _pairs(other)
    return 2 * len(a & b) / (len(a) + len(b)) if a and b else 0.0
