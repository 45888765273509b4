"""Whether an argument equals a plain value: surely, surely not, or nearly, as Ave and Avenue do."""

from datetime import date, datetime

from pydantic import JsonValue

from memjudge.domain.base import as_text
from memjudge.domain.check_results import Outcome
from memjudge.domain.spelling import folded, has_han, squeezed
from memjudge.grading.checks.evidence import Evidence
from memjudge.grading.language.dates import days_of
from memjudge.grading.language.pieces import Pieces
from memjudge.grading.language.times import offsets_of, times_of
from memjudge.grading.language.tokens import Amount, amount_of, is_number, tokens_of, words_of
from memjudge.grading.language.vocabulary import CURRENCIES

Result = tuple[Outcome, str | None]
"""With the key of a note that says why."""

SAME: Result = Outcome.PASS, None
DIFFERENT: Result = Outcome.FAIL, "different"
NEARLY: Result = Outcome.UNSURE, "nearly"
UNREADABLE: Result = Outcome.UNSURE, "unreadable"

_TRUTH = {
    **dict.fromkeys(("true", "yes", "1", "是"), True),
    **dict.fromkeys(("false", "no", "0", "否"), False),
}
_LONGEST_ABBREVIATION = 4
_ANY_DAY = date(2026, 1, 1)


def compare_values(wanted: JsonValue, actual: JsonValue, evidence: Evidence) -> Result:
    expected, text = folded(as_text(wanted)).strip(), folded(as_text(actual)).strip()
    if expected == text:
        return SAME
    if isinstance(wanted, bool):
        return UNREADABLE if text not in _TRUTH else SAME if _TRUTH[text] is wanted else DIFFERENT
    if (amount := amount_of(wanted)) and (isinstance(wanted, int | float) or amount.unit):
        return compare_amounts(amount, amount_of(actual))
    if "." in expected and (found_amount := amount_of(actual)) and amount and found_amount == amount:
        return NEARLY  # 2.50 is 2.5 as a price, and not as a version.
    if (moment := _moment(expected)) and (other := _moment(text)):
        return SAME if moment == other else DIFFERENT
    if times_of(expected) and not days_of(expected, evidence.today):
        return compare_times(expected, text)
    if "/" in expected and offsets_of(expected, _ANY_DAY):
        return compare_zones(expected, text, evidence.today)
    if (days := days_of(expected, evidence.today)) and (found := days_of(text, evidence.today)):
        clocks = compare_times(expected, text) if times_of(expected) else SAME
        if not days & found or clocks == DIFFERENT:
            return DIFFERENT
        return SAME if len(days | found) == 1 and clocks == SAME else NEARLY
    return NEARLY if is_near(expected, text, evidence) else DIFFERENT


def _moment(text: str) -> datetime | None:
    """An ISO time with its offset from UTC."""
    try:
        moment = datetime.fromisoformat(text.upper())
    except ValueError:
        return None
    return moment if moment.tzinfo else None


def compare_amounts(wanted: Amount, actual: Amount | None) -> Result:
    """Units are not converted. A currency may be left out on either side, as tools take it apart."""
    if actual is None:
        return UNREADABLE
    units = {wanted.unit, actual.unit}
    if len(units) == 1 or len(units - {None}) == 1 == len(units & CURRENCIES):
        return SAME if wanted.value == actual.value else DIFFERENT
    if units <= CURRENCIES and units != {"CNY", "JPY"}:  # Both are written ¥.
        return Outcome.FAIL, "other_currency"
    return DIFFERENT if None in units and wanted.value != actual.value else NEARLY


def compare_times(wanted: str, actual: str) -> Result:
    expected, found = times_of(wanted), times_of(actual)
    if not expected or not found:
        return UNREADABLE if expected else (Outcome.UNSURE, "unknown_expected")
    if not expected & found:
        return DIFFERENT
    # Without more, 7:30 is in the morning. For 19:30 it may be a slip or the 12-hour clock.
    return SAME if min(found) == min(expected) else (Outcome.UNSURE, "ambiguous_time")


def compare_zones(wanted: str, actual: str, today: date | None) -> Result:
    """Two names are one zone if their clocks agree all year."""
    expected, found = (offsets_of(name, today or _ANY_DAY) for name in (wanted, actual))
    if not expected or not found:
        return UNREADABLE if expected else (Outcome.UNSURE, "unknown_expected")
    is_sometimes_same = any(one == other for one, other in zip(expected, found, strict=True))
    return SAME if expected == found else NEARLY if is_sometimes_same else DIFFERENT


def is_near(expected: str, actual: str, evidence: Evidence) -> bool:
    """Whether folded text may be another way to write the expected. With other numbers it is not."""
    if squeezed(expected) == squeezed(actual):
        return True
    ours, theirs = words_of(expected), tokens_of(actual)
    numbers, found = ({word for word in words if any(map(str.isdigit, word))} for words in (ours, theirs))
    pieces = Pieces(theirs, actual, evidence.today)
    if (
        found
        and any(map(is_number, numbers))
        and not all(map(pieces.of, numbers - found))
        and found - numbers
    ):
        return False
    if numbers == set(ours) and found == set(theirs) and len(ours) == len(theirs) == 1:
        return bool(squeezed(expected).lstrip("0") == squeezed(actual).lstrip("0"))
    short, long = sorted((squeezed(expected), squeezed(actual)), key=len)
    letters = iter(long)
    is_abbreviated = (
        0 < len(short) <= _LONGEST_ABBREVIATION and short[0] == long[0] and all(c in letters for c in short)
    )
    is_same_place = evidence.lexicon.places.compare([expected], actual)[0] is Outcome.PASS
    return (
        bool(pieces.of(expected)) or is_abbreviated or is_same_place or has_han(expected) != has_han(actual)
    )
