"""Numbers as agents write them: 2, "2", 两位, two adults, ¥1,200."""

import math
import re
from functools import lru_cache

from pydantic import JsonValue

from memjudge.domain.spelling import folded

NUMERALS = "〇零一二两三四五六七八九十廿百千万壹贰叁"

_ENGLISH = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SMALL = {
    **{word: value for words in (_ENGLISH, "零一二三四五六七八九十") for value, word in enumerate(words)},
    **{"单": 1, "两": 2, "俩": 2, "双": 2, "仨": 3},
}
_COUNT = rf"\d+(?:\.0+)?|[{NUMERALS}]+|[俩仨双单]|(?:{'|'.join(_ENGLISH)})\b"
_PEOPLE = (
    r"成人|大人|儿童|小孩|孩子|婴儿|老人|客人|住客|乘客|旅客|人|大|小|"
    r"adults?|child(?:ren)?|kids?|infants?|guests?|people|persons?|passengers?|travell?ers?|pax"
)
_GROUP = re.compile(rf"({_COUNT})\s*([个位名口]?\s*(?:{_PEOPLE})?)")
_MENTION = re.compile(rf"({_COUNT})\s*(?:位|名|个?人|(?:adults?|guests?|people|passengers?)\b)")
_PADDING = re.compile(r"[\s,+、和共]|一共|总共|我们|入住|出行|\band\b")
_PEOPLE_KEY = re.compile(rf"(?:num_?)?(?:{_PEOPLE})(?:_?count)?")
_MONEY = re.compile(r"[\s,¥$€£]|rmb|cny|usd|人民币|元|块钱?|(?:/|每)(?:晚|人|night)")


@lru_cache(maxsize=1024)
def number_of(word: str) -> float | None:
    """The value of one number, in digits, Chinese numerals or an English word."""
    if word in _SMALL:
        return _SMALL[word]
    if re.fullmatch(r"[-+]?\d{1,18}(\.\d+)?", word):
        return float(word)
    if not re.fullmatch(rf"[\d.{NUMERALS}]{{1,20}}", word):
        return None
    from cn2an import cn2an  # Slow to import, and most files never need it.

    try:
        return float(cn2an(word, "smart"))
    except (ValueError, KeyError, IndexError):
        return None


def amount_of(value: JsonValue) -> float | None:
    if isinstance(value, str):
        return number_of(_MONEY.sub("", folded(value)))
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < math.inf:
        return None
    return value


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
        return amount_of(value)
    text = _PADDING.sub(" ", folded(value))
    groups = _GROUP.findall(text)
    if (
        not groups
        or _GROUP.sub("", text).strip()
        or (len(groups) > 1 and not all(unit for _, unit in groups))
    ):
        return None
    return _total([number_of(number) for number, _ in groups])


def counts_in(text: str) -> set[float | None]:
    """The numbers of people that folded prose mentions."""
    return {number_of(number) for number in _MENTION.findall(text)}


def _total(counts: list[float | None]) -> float | None:
    return None if None in counts else sum(count or 0 for count in counts)
