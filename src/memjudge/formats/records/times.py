"""A table's times, as spreadsheets and people write them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import pairwise

from memjudge.formats.reader import BadCell
from memjudge.text import Text

_YEAR_LAST = re.compile(r"(\d{1,2})([-/.])(\d{1,2})\2(\d{4})\b[ ,T]*(.*)")
_HALF_DAY = re.compile(
    r"(.*?)(上午|中午|下午|晚上|凌晨|早上)? ?(\d{1,2})(:\d\d(?::\d\d)?) ?([ap]\.?m\.?)?", re.IGNORECASE
)
_SERIAL = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_EXCEL_EPOCH = datetime.fromisoformat("1899-12-30")
_MONTHS = 12


class Times:
    """Rewrites one column's values with the year first. What it does not know is left for `Trial` to name."""

    def __init__(self, whole_column: Callable[[], Iterable[str]]) -> None:
        self._whole_column = whole_column

    def read(self, written: str) -> str:
        text = _on_24_hours(" ".join(unicodedata.normalize("NFKC", written).split()))
        if _SERIAL.fullmatch(text):
            return (
                _EXCEL_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86_400))
            ).isoformat()
        if match := _YEAR_LAST.fullmatch(text):
            first, mark, second, year, clock = match.groups()
            is_day_first = mark == "." or int(first) > _MONTHS
            if not is_day_first and int(first) != int(second) and int(second) <= _MONTHS:
                if self._day_first is None:
                    raise BadCell(Text("records.day_or_month", value=written.strip()))
                is_day_first = self._day_first
            day, month = (first, second) if is_day_first else (second, first)
            return f"{year}-{month}-{day} {clock}".strip()
        return (
            _with_month_name(text)
            if re.search("[A-Za-z]{3}", text) and not re.match(r"\d{4}-\d", text)
            else text
        )

    @cached_property
    def _day_first(self) -> bool | None:
        """From the dates that can be read only one way, if they agree."""
        dates = filter(None, (_YEAR_LAST.fullmatch(text.strip()) for text in self._whole_column()))
        orders = {int(date[1]) > _MONTHS for date in dates if max(int(date[1]), int(date[3])) > _MONTHS}
        return orders.pop() if len(orders) == 1 else None


def day_in(written: str) -> str:
    """A date on its own, with the year first where it can be read only one way. Raises `BadCell`."""
    return re.sub(r"[ T]\d\d?:\d\d.*", "", Times(list).read(written))


def runs_backwards(times: Iterable[datetime | None]) -> bool:
    """Whether a log lists the newest first. Ties, and times that cannot be compared, say nothing."""
    known = [time.replace(tzinfo=time.tzinfo or UTC) for time in times if time]
    return sum((later < earlier) - (later > earlier) for earlier, later in pairwise(known)) > 0


def _on_24_hours(text: str) -> str:
    text = re.sub(r" ?\(?(星期|周)[一二三四五六日天]\)? ?", " ", text).strip()
    text = re.sub(
        r"(\d+)[时点](?:(\d\d?)分?(?:(\d\d?)秒)?)?",
        lambda clock: f"{clock[1]}:{clock[2] or 0:0>2}:{clock[3] or 0:0>2}",
        text,
    )
    if not (match := _HALF_DAY.fullmatch(text)) or not (match[2] or match[5]):
        return text
    hour = int(match[3])
    if (match[2], hour) == ("晚上", 12):  # Of either day.
        return text
    is_late = match[2] in ("下午", "晚上") or (match[5] or "").lower().startswith("p")
    is_late |= match[2] == "中午" and hour != 11
    return f"{match[1].strip()} {hour % 12 + 12 * is_late}{match[4]}"


def _with_month_name(text: str) -> str:
    """Only where the text itself gives the year, the month and the day."""
    from dateutil import parser

    # The library would read CST as this computer's zone, and GMT+8 as eight hours behind.
    if re.search(r"\b(?!GMT\b|UTC\b)[A-Z]{2,4}T\b|(?:GMT|UTC)[-+]", text):
        return text
    with suppress(ValueError, OverflowError):
        one, other = (
            parser.parse(text, default=datetime.fromisoformat(day)) for day in ("2000-01-01", "2004-03-03")
        )
        if one == other:
            return one.isoformat()
    return text
