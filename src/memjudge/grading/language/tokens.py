"""Text as tokens that compare equal where they mean the same: `$1,250.00` and `1250 dollars`.

A token is an English word in the singular, a Chinese character, a whole number with its sign and separators,
a unit or a punctuation mark. So 5 mg is not found in 2.5 mg, nor $50 in $50,000.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from pydantic import JsonValue

from memjudge.domain.spelling import folded, squeezed
from memjudge.grading.language.numbers import NUMERALS, finite, number_of
from memjudge.grading.language.vocabulary import CURRENCIES, UNIT_OF, UNITS

PAUSES = frozenset(",.:?")


def _either(spellings: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


_CURRENCY = _either(
    s
    for s, unit in UNIT_OF.items()
    if unit in CURRENCIES and (s.upper() == unit or s[-1] in "$¥€£" or s in ("rmb", "人民币"))
)
_UNIT = rf"(?:{_either(UNIT_OF)})(?!(?<=[a-z])[a-z])"
_HAN = r"\u3400-\u9fff"
_TOKEN = re.compile(
    rf"(?P<minus>(?<![a-z0-9)%])[-−])?(?:(?P<currency>{_CURRENCY}) ?(?P<minus_after>[-−])?)?"
    r"(?P<digits>\d+(?:[.,:/]\d+)*|(?<![\w.])\.\d+)"
    rf"(?:(?P<scale>万|千(?![克米瓦])|k(?![a-z]))|(?:st|nd|rd|th)(?![a-z]))?"
    rf"(?:[ -]?(?P<unit>{_UNIT})|(?:-(?=[a-z]\b))?(?P<letters>[a-z][a-z0-9]*))?"
    rf"|(?P<numerals>[{NUMERALS}]{{1,20}}?(?:点[{NUMERALS}]{{1,4}}?)?)(?P<their_unit>{_UNIT})"
    rf"|(?P<word>[{NUMERALS}]{{1,20}}|[{_HAN}]|[^\W\d_{_HAN}][^\W_{_HAN}]*(?:(?:#|-(?!-))(?![a-z0-9]))?)"
    r"|(?P<sign>~~|\s-+\s|\S)"
)
_CONTRACTION = re.compile(
    r"\b(?:(can)(?:'t|not)|(won)'t)\b|(?<=[a-z])(?:(n't)|'(?:s|re|m|ll|ve|(d)))\b|(?<=\b(?:dr|mr|ms|st))\.|(?<=\bmrs)\."
)
_GROUPED = re.compile(r"(?:[1-9]\d{0,2}(?:,\d{3})+|0|[1-9]\d{0,17})?(?:\.\d{1,9})?")
_SCALES = {"万": 10_000, "千": 1000, "k": 1000}
_SIGNS = {
    **dict.fromkeys("、()[]【】—–|-", ","),
    **dict.fromkeys("。!;~", "."),
    **dict.fromkeys("'\"“”‘’「」『』《》*`#_·•\ufe0f", ""),
}
_PLURAL = re.compile(
    r"(?<=..)(?:ies|(?<=g)ic)$|(?:(?<=[sx]|o)|(?<=[cs]h))es$|(?<=..[^s])s$|(?<=..[sxoh])e$|(?<=..)ie$"
)
_PER = re.compile(r"(?:/|每|per |a )(?:晚|人|月|night|person|month)$")
_LONGEST_AMOUNT = 60


class Amount(NamedTuple):
    value: float
    unit: str | None


def tokens_of(text: str) -> tuple[str, ...]:
    """Of text that is already folded."""
    found: list[str] = []
    for match in _TOKEN.finditer(_CONTRACTION.sub(_in_full, text.replace("’", "'"))):
        if word := match["word"]:
            found.append(_singular(word))
        elif sign := match["sign"]:
            # A hyphen joins words, while a dash between spaces parts them.
            found += filter(
                None, ["" if sign == "-" else _SIGNS.get(sign.strip()[:1] if sign != "~~" else sign, sign)]
            )
        elif numerals := match["numerals"]:
            value = number_of(numerals)
            found += [numerals if value is None else f"{value:.15g}", UNIT_OF[match["their_unit"]]]
        else:
            found += _number(match)
    return tuple(found)


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """The tokens of a short text as someone wrote it, without its punctuation."""
    return tuple(token for token in tokens_of(folded(text)) if token not in PAUSES)


def is_number(token: str) -> bool:
    return token.lstrip("-")[:1].isdigit()


def amount_of(value: JsonValue) -> Amount | None:
    """A value that is one number and at most a unit, such as 450, "¥1,200/晚" or 四百."""
    if not isinstance(value, str):
        return None if (number := finite(value)) is None else Amount(number, None)
    text = _PER.sub("", folded(value).strip().removeprefix("+")) if len(value) <= _LONGEST_AMOUNT else ""
    digits, *units = [token for token in tokens_of(text) if token != "."] or [""]
    if len(set(units)) > 1 or not UNITS.issuperset(units) or (number := number_of(digits)) is None:
        return None
    return Amount(number, next(iter(units), None))


class Phrases:
    """Finds several phrases among tokens in one pass, the longest first, skipping punctuation."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._by_first: defaultdict[str, list[tuple[tuple[str, ...], str]]] = defaultdict(list)
        for phrase in sorted(dict.fromkeys(phrases), key=lambda phrase: -len(words_of(phrase))):
            if words := words_of(phrase):
                self._by_first[words[0]].append((words, phrase))

    def find(self, tokens: Sequence[str]) -> Iterator[tuple[int, int, str]]:
        """Where each begins and ends, and which it is."""
        places = [at for at, token in enumerate(tokens) if token not in PAUSES]
        words, taken = tuple(tokens[at] for at in places), 0
        for at, word in enumerate(words):
            if at >= taken and word in self._by_first:
                for wanted, phrase in self._by_first[word]:
                    if words[at : at + len(wanted)] == wanted:
                        taken = at + len(wanted)
                        yield places[at], places[taken - 1] + 1, phrase
                        break


def holds(tokens: Sequence[str], phrase: str) -> bool:
    return next(Phrases([phrase]).find(tokens), None) is not None


def _in_full(contraction: re.Match[str]) -> str:
    return (
        ("can not", "will not", " not", " would")[contraction.lastindex - 1] if contraction.lastindex else ""
    )


@lru_cache(maxsize=8192)
def _singular(word: str) -> str:
    """Only so that both forms come out alike: `boxes` and `box`, `smoothies` and `smoothie`."""
    return _PLURAL.sub(
        lambda ending: "y" if ending[0][0] == "i" else "",
        (squeezed(word) or word) + word[len(word.rstrip("#-")) :],
    )


def _number(match: re.Match[str]) -> list[str]:
    digits, minus = match["digits"], "-" if match["minus"] or match["minus_after"] else ""
    spellings = filter(None, (match["currency"], match["unit"]))
    units = list(dict.fromkeys(UNIT_OF[spelling] for spelling in spellings))
    if _GROUPED.fullmatch(digits):
        number = Decimal(digits.replace(",", "")) * _SCALES.get(match["scale"], 1)
        # Without a unit, 3.10 may be a version, and not 3.1.
        digits = f"{number.normalize() if units or number == int(number) else number:f}"
    return [f"{minus}{digits}{match['letters'] or ''}", *units]
