"""Numbers and head counts as agents write them: 2, "2", 两位, two adults."""

import math
import re
from functools import lru_cache

from pydantic import JsonValue

from memjudge.domain.spelling import folded

NUMERALS = "〇零一二两三四五六七八九十廿百千万壹贰叁"

_ENGLISH = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_TEENS = (
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SMALL = {
    **{word: value for value, word in enumerate((*_ENGLISH, *_TEENS))},
    **{word: value for value, word in enumerate("零一二三四五六七八九十")},
    **{word: value for value, word in enumerate(_ORDINALS, 1)},
    **{f"{word}th": value for value, word in enumerate(_TEENS, 11)},
    **{"twelfth": 12, "twentieth": 20, "thirtieth": 30},
    **{word: 10 * value for value, word in enumerate(TENS, 2)},
    **{"单": 1, "两": 2, "俩": 2, "双": 2, "仨": 3},
}
_COUNT = (
    rf"(?<![\d.])\d{{1,9}}(?:\.0{{1,9}})?(?!\d)|[{NUMERALS}]{{1,9}}|[俩仨双单]|\b(?:{'|'.join(_ENGLISH)})\b"
)
_PEOPLE = (
    r"成人|大人|儿童|小孩|孩子|婴儿|老人|客人|住客|乘客|旅客|人|大|小|"
    r"adults?|child(?:ren)?|kids?|infants?|guests?|people|persons?|passengers?|travell?ers?|pax"
)
_GROUP = re.compile(rf"({_COUNT})\s*([个位名口]?\s*(?:{_PEOPLE})?)")
_MENTION = re.compile(rf"({_COUNT}) ?(?:位|名|个?人|(?:adults?|guests?|people|passengers?)\b)")
_PADDING = re.compile(r"[\s,+、和共]|一共|总共|我们|入住|出行|\band\b")
_LONGEST_COUNT = 100
_PEOPLE_KEY = re.compile(rf"(?:num_?)?(?:{_PEOPLE})(?:_?count)?")


@lru_cache(maxsize=1024)
def number_of(word: str) -> float | None:
    """The value of one number, in digits, Chinese numerals or an English word."""
    if word in _SMALL:
        return _SMALL[word]
    if re.fullmatch(r"[-+]?\d{1,18}(\.\d+)?", word):
        return float(word)
    if not re.fullmatch(rf"[\d.点{NUMERALS}]{{1,20}}", word):
        return None
    from cn2an import cn2an  # Slow to import, and most files never need it.

    try:
        return float(cn2an(word, "smart"))
    except (ValueError, KeyError, IndexError):
        return None


def finite(value: JsonValue) -> float | None:
    """A JSON number that can be compared."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return value if abs(value) < math.inf else None


def count_of(value: JsonValue) -> float | None:
    """How many people: a number, 2大1小, `{"adults": 2, "children": 1}`, or a list of their records."""
    if isinstance(value, list):
        if len(value) == 1 and (count := count_of(value[0])) is not None:
            return count
        return (
            len(value) if all(isinstance(item, dict) and "name" in "".join(item) for item in value) else None
        )
    if isinstance(value, dict):
        known = value and all(_PEOPLE_KEY.fullmatch(folded(key)) for key in value)
        return _total([count_of(count or 0) for count in value.values()]) if known else None
    if not isinstance(value, str):
        return finite(value)
    text = _PADDING.sub(" ", folded(value)) if len(value) <= _LONGEST_COUNT else ""
    groups = _GROUP.findall(text)
    if (
        not groups
        or _GROUP.sub("", text).strip()
        or (len(groups) > 1 and not all(unit for _, unit in groups))
    ):
        return None
    return _total([number_of(number) for number, _ in groups])


def counts_in(text: str) -> dict[str, float | None]:
    """The numbers of people that folded prose mentions, by their wording."""
    return {match[0]: number_of(match[1]) for match in _MENTION.finditer(text)}


def _total(counts: list[float | None]) -> float | None:
    return None if None in counts else sum(count or 0 for count in counts)
