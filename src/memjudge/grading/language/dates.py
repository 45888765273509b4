"""Which days a spelling can mean, by the case's clock: 2026/4/18, 4月18号, Apr 18, 下周六."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from memjudge.domain.spelling import folded
from memjudge.grading.language.numbers import NUMERALS, number_of

Days = frozenset[date]

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTH = (
    r"(?<![a-z])(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|"
    r"sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?"
)
_WEEKDAY = r"((?:mon|tues|wednes|thurs|fri|satur|sun)day|weekend)\b"
_N = rf"(\d{{1,2}}(?!\d)|[{NUMERALS}]{{1,3}})"
_ORDINAL = r"(\d{1,2})(?:st|nd|rd|th)?(?![\d:])"
_WEEK = r"(?:周|星期|礼拜)([一二三四五六日天末1-7])"
_OFFSETS = {
    "今天": 0,
    "今日": 0,
    "今晚": 0,
    "明天": 1,
    "明日": 1,
    "后天": 2,
    "大后天": 3,
    "today": 0,
    "tomorrow": 1,
}
_CLOCK = re.compile(r"t?\s*(\d{1,2}):\d\d(?::\d\d(?:\.\d+)?)?\s*(z|utc|\+00:?00|[+-]\d\d:?\d\d)?")
_UTC = ("z", "utc", "+00:00", "+0000")
_PADDING = re.compile(r"[\W_]|上午|下午|早上|晚上|中午|出发|入住|今年")


class DateMention(NamedTuple):
    days: Days
    start: int
    end: int
    loose: bool
    """Only a weekday, as in 周六, which could fall in this week or the next."""
    monthless: bool
    """Only a day of the month, as in 20号, which is taken for the coming one."""


def _valid(triples: Iterable[tuple[int, int, int]]) -> Days:
    days = set()
    for triple in triples:
        with suppress(ValueError):
            days.add(date(*triple))
    return frozenset(days)


def _whole(word: str) -> int:
    return int(number_of(word) or 0)


def _on(year: str | None, month: int, day: int, today: date | None) -> Days:
    """Without a year it is this year's day, and also next year's once this year's has passed."""
    if year:
        return _valid([(_whole(year), month, day)])
    if today is None:
        return frozenset()
    years = (today.year, today.year + 1) if (month, day) < (today.month, today.day) else (today.year,)
    return _valid((year, month, day) for year in years)


def _either_order(match: re.Match[str], today: date | None) -> Days:
    first, second = int(match[1]), int(match[2])
    return _on(match[3], first, second, today) | _on(match[3], second, first, today)


def _in_weeks(weeks: Iterable[int], name: str, today: date | None) -> Days:
    """Weeks begin on Monday, so 下周六 is the Saturday of the week after today's."""
    if today is None:
        return frozenset()
    if name in ("末", "weekend"):
        weekdays = [5, 6]
    else:
        weekdays = [_WEEKDAYS.index(name[:3]) if len(name) > 1 else "一二三四五六日1234567".find(name) % 7]
    return frozenset(
        today + timedelta(7 * week + day - today.weekday()) for week in weeks for day in weekdays
    )


def _ahead(days: Days, today: date | None) -> Days:
    return frozenset(day for day in days if today and day >= today)


def _day_of_month(match: re.Match[str], today: date | None) -> Days:
    if today is None:
        return frozenset()
    following = (today.year + today.month // 12, today.month % 12 + 1)
    days = _ahead(
        _valid((*month, _whole(match[1] or match[2])) for month in ((today.year, today.month), following)),
        today,
    )
    return frozenset(sorted(days)[:1])


def _english_weekday(match: re.Match[str], today: date | None) -> Days:
    """Speakers disagree on whether "next Saturday" is the coming one, so it may be either."""
    days = _ahead(_in_weeks((0, 1) if match[1] == "next" else (0,), match[2], today), today)
    return days - {today} if match[1] == "next" else days


_Reader = Callable[[re.Match[str], date | None], Days]
_SPELLINGS: list[tuple[str, _Reader]] = [
    (
        r"(?<!\d)(\d{4}) ?[-/.] ?(\d{1,2}) ?[-/.] ?(\d{1,2})(?!\d)",
        lambda m, today: _on(m[1], int(m[2]), int(m[3]), today),
    ),
    (r"(?<!\d)(20\d\d)([01]\d)([0-3]\d)(?!\d)", lambda m, today: _on(m[1], int(m[2]), int(m[3]), today)),
    (
        rf"(?:([\d{NUMERALS}]{{4}}) ?年 ?)?"
        rf"(?<!\d)(\d{{1,2}}|十[一二]?|[一二三四五六七八九])\s*月\s*{_N}\s*[日号]?",
        lambda m, today: _on(m[1], _whole(m[2]), _whole(m[3]), today),
    ),
    (r"(?<!\d)(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})(?!\d)", _either_order),
    (
        rf"(?<![\d:]){_ORDINAL}[\s-]*(?:of )?{_MONTH}(?:[,\s-]*(\d{{4}}))?",
        lambda m, today: _on(m[3], _MONTHS.index(m[2][:3]) + 1, int(m[1]), today),
    ),
    (
        rf"{_MONTH}\s*{_ORDINAL}(?:,?\s*(\d{{4}}))?",
        lambda m, today: _on(m[3], _MONTHS.index(m[1][:3]) + 1, int(m[2]), today),
    ),
    # In prose, 4.18 and 4-18 are more often a price and a range.
    (r"(?<![\d/])(\d{1,2})(?:/|[-.](?=\d+$)(?<!.{4}))(\d{1,2})(?![\d/])()", _either_order),
    (
        rf"(下下|下|这|本|上)个?{_WEEK}",
        lambda m, today: _in_weeks([{"下下": 2, "下": 1, "上": -1}.get(m[1], 0)], m[2], today),
    ),
    (rf"\b(next|this) {_WEEKDAY}", _english_weekday),
    (
        "|".join(sorted(_OFFSETS, key=len, reverse=True)),
        lambda m, today: frozenset([today + timedelta(_OFFSETS[m[0]])] if today else []),
    ),
    (
        r"\bin (\d{1,3}) days\b|(?<!\d)(\d{1,3}) ?天[之以]?后",
        lambda m, today: frozenset([today + timedelta(int(m[1] or m[2]))] if today else []),
    ),
    (rf"(?<![\d第]){_N}\s*[日号](?![航线游门])|\bthe (\d{{1,2}})(?:st|nd|rd|th)\b", _day_of_month),
    (rf"{_WEEK}|\b{_WEEKDAY}", lambda m, today: _ahead(_in_weeks((0, 1), m[1] or m[2], today), today)),
]
_READERS = [(re.compile(pattern), reader) for pattern, reader in _SPELLINGS]


def dates_in(text: str, today: date | None) -> list[DateMention]:
    """The dates in folded text, in order. One that cannot be placed, such as 2月30日, has no days."""
    found = []
    for pattern, reader in _READERS:
        is_loose, is_monthless = pattern is _READERS[-1][0], reader is _day_of_month
        new = [
            DateMention(reader(m, today), *m.span(), is_loose, is_monthless) for m in pattern.finditer(text)
        ]
        if new:  # A later, looser pattern must not read the same characters again.
            text = pattern.sub(lambda match: "\x00" * len(match[0]), text)
        found += new
    return sorted(found, key=lambda mention: mention.start)


def day_named(words: str | None) -> date | None:
    """The one calendar day that a note such as "1:00 pm on 8 May, 2023" names, if it does."""
    days = {day for mention in dates_in((words or "")[:100].lower(), None) for day in mention.days}
    return days.pop() if len(days) == 1 else None


def with_dates_as(text: str, today: date | None, stand_in: Callable[[DateMention], str]) -> str:
    """Folded text with each date replaced."""
    parts, at = [], 0
    for mention in dates_in(text, today):
        parts += [text[at : mention.start], stand_in(mention)]
        at = mention.end
    return "".join([*parts, text[at:]])


def is_ambiguous(days: Days) -> bool:
    """Whether they are rival readings, as of "next Friday". A weekend is not, nor a day without its year."""
    return len({(day.month, day.day) for day in days}) > 1 and (max(days) - min(days)).days >= len(days)


@lru_cache(maxsize=4096)
def days_of(spelling: str, today: date | None) -> Days:
    """The days that a whole value can mean; none where it is not understood."""
    text = folded(spelling[:100]).strip()
    clock = _CLOCK.search(text)
    text = _CLOCK.sub("", text)
    mentions = dates_in(text, today)
    rest = "".join(char for at, char in enumerate(text) if not any(m.start <= at < m.end for m in mentions))
    if not mentions or _PADDING.sub("", rest):
        return frozenset()
    firm = [mention for mention in mentions if not mention.loose] or mentions
    days = frozenset.intersection(*(mention.days for mention in firm))
    if clock and clock[2] in _UTC and int(clock[1]) >= 12:  # Already the next day east of Greenwich.
        days |= {day + timedelta(1) for day in days if day < date.max}
    return days
