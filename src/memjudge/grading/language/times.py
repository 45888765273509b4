"""Times of day and time zones as people write them: 20:00, 8 PM, 晚上八点; US/Pacific, UTC+8, 北京时间."""

import re
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from memjudge.domain.spelling import folded
from memjudge.grading.language.dates import with_dates_as
from memjudge.grading.language.numbers import NUMERALS, number_of

_NOON, _DAY = 12 * 3600, 24 * 3600
_N = rf"\d{{1,2}}|[{NUMERALS}]{{1,3}}"
_TIME = re.compile(
    r"(?P<part>凌晨|早上|早晨|上午|中午|下午|傍晚|晚上|夜里|早|晚)? ?(?<![\d:])(?:"
    r"(?P<hour>\d{1,2})(?=:\d\d| ?[ap]\.?m\b| o'clock)"
    r"(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d{1,9})?)?)?"
    r"(?: ?(?P<half_day>[ap])\.?m\b\.?| o'clock)?"
    rf"|(?P<han_hour>{_N}) ?[点时]"
    rf"(?:(?P<han_minute>半|一刻|三刻|\d\d?|[{NUMERALS}]{{2,3}}|十|[{NUMERALS}](?=分))分?|钟|整)?"
    r")|\b(?P<named>noon|midday|midnight)\b"
)
_MINUTES = {"半": 30, "一刻": 15, "三刻": 45}
_MORNING = ("a", "凌晨", "早上", "早晨", "上午", "早")
_OFFSET = re.compile(r"(?:utc|gmt)? ?([-+])(\d{1,2})(?::?([0-5]\d))?")
_ZONE_PADDING = re.compile(r" (?:standard |daylight )?time(?: zone)?$|时间$|时区$")
_ZONE_NAMES = {
    "America/Los_Angeles": "pacific pt pst pdt 美西 太平洋",
    "America/Denver": "mountain mt mdt",
    "America/Chicago": "central ct cdt",
    "America/New_York": "eastern et est edt 美东 纽约",
    "Europe/London": "uk 伦敦 英国",
    "Asia/Shanghai": "beijing china 北京 中国 东八区",
    "Asia/Tokyo": "jst 东京 日本",
    "UTC": "z",
}


class TimeMention(NamedTuple):
    seconds: frozenset[int]
    """Since midnight. Two where it could be morning or evening."""
    start: int
    end: int


def times_in(text: str) -> list[TimeMention]:
    """The times of day in folded text."""
    return [TimeMention(_seconds(match), *match.span()) for match in _TIME.finditer(text)]


@lru_cache(maxsize=1024)
def times_of(spelling: str) -> frozenset[int]:
    """The times that a whole value can mean, alone or after a date; none where it is not understood.

    One in UTC is not, as the user's own zone is unknown.
    """
    text = re.sub(r"(?<=\d)t(?=\d)", " ", folded(spelling[:100]))
    text = re.sub(r"(?<=:\d\d)(?![-+]00:?00)[-+]\d\d:?\d\d$", "", text.strip())
    found = times_in(text)
    if len(found) != 1:
        return frozenset()
    rest = with_dates_as(text[: found[0].start] + text[found[0].end :], None, lambda _: "")
    return frozenset() if re.sub(r"[\s,]|\bat\b|每天|daily", "", rest) else found[0].seconds


def _seconds(match: re.Match[str]) -> frozenset[int]:
    if match["named"]:
        return frozenset([0 if match["named"] == "midnight" else _NOON])
    written = match["hour"] or match["han_hour"]
    minutes = match["minute"] or match["han_minute"] or "0"
    hour, minute = number_of(written), _MINUTES.get(minutes, number_of(minutes))
    if hour is None or minute is None or hour > 24 or minute > 59:
        return frozenset()
    time = int(hour * 3600 + minute * 60 + int(match["second"] or 0)) % _DAY
    half_day = match["half_day"] or match["part"]
    if hour > 12 or not hour or (not half_day and match["hour"] and len(written) == 2):
        return frozenset([time])
    morning = time % _NOON
    # 中午11点 and 晚上12点 are not where their words would put them.
    if not half_day or (half_day == "中午" and hour == 11) or (hour == 12 and half_day[0] in "晚夜上"):
        return frozenset([morning, morning + _NOON])
    return frozenset([morning if half_day in _MORNING else morning + _NOON])


@lru_cache(maxsize=256)
def offsets_of(spelling: str, today: date) -> tuple[timedelta | None, ...]:
    """A zone's offset from UTC today and in each week of the coming year; none where it is not understood."""
    zone = _zone(_ZONE_PADDING.sub("", folded(spelling[:100]).strip()))
    noon = datetime(today.year, today.month, today.day, 12, tzinfo=UTC)
    return tuple((noon + timedelta(weeks=n)).astimezone(zone).utcoffset() for n in range(53)) if zone else ()


def _zone(name: str) -> tzinfo | None:
    if (offset := _OFFSET.fullmatch(name)) and int(offset[2]) < 15:
        return timezone(int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0)))
    key = _zone_keys().get(name.replace(" ", "_"))
    return ZoneInfo(key) if key else None


@cache
def _zone_keys() -> dict[str, str]:
    keys = sorted(available_timezones())
    cities = {key.rpartition("/")[2].lower(): key for key in keys if not key.startswith(("Etc/", "Canada/"))}
    common = {name: key for key, names in _ZONE_NAMES.items() for name in names.split()}
    return cities | {key.lower(): key for key in keys} | common
