"""An expected argument compared with the actual one."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import Any

from pydantic import JsonValue

from memjudge.domain.base import as_text
from memjudge.domain.checks import Matcher, Period, Range
from memjudge.domain.findings import Argument, Outcome
from memjudge.domain.spelling import folded
from memjudge.grading.dates import days_of
from memjudge.grading.evidence import Evidence
from memjudge.grading.numbers import amount_of, count_of

Result = tuple[Outcome, str | None]

_MOST_REMEMBERED = 10_000
_PASS: Result = Outcome.PASS, None
_DIFFERENT: Result = Outcome.FAIL, "different"
_UNREADABLE: Result = Outcome.UNSURE, "unreadable"
_TRUTH = {
    **dict.fromkeys(("true", "yes", "1", "是"), True),
    **dict.fromkeys(("false", "no", "0", "否"), False),
}


def compare(name: str, matcher: Matcher, actual: JsonValue, evidence: Evidence) -> list[Argument]:
    """One row, or one for each leaf of a nested value. An argument that is left out is passed as None."""
    if isinstance(actual, dict | list):
        return _compare(name, matcher, actual, evidence)
    compared = evidence.lexicon.compared
    key = name, id(matcher), type(actual), actual, evidence.today
    if key not in compared:
        if len(compared) >= _MOST_REMEMBERED:
            compared.clear()
        # The matcher is kept too, so that its id is never reused.
        compared[key] = matcher, _compare(name, matcher, actual, evidence)
    return compared[key][1]


def _compare(name: str, matcher: Matcher, actual: JsonValue, evidence: Evidence) -> list[Argument]:
    kind = matcher.kind
    wanted = getattr(matcher, kind)
    if kind == "absent":
        result = _PASS if is_blank(actual) else (Outcome.FAIL, "forbidden")
    elif is_blank(actual) and kind == "equals" and is_blank(wanted):
        result = _PASS
    elif is_blank(actual):
        result = (Outcome.PASS, "optional") if matcher.optional else (Outcome.FAIL, "missing")
    elif kind == "equals":
        return list(_leaves(name, wanted, actual))
    elif kind == "fields" and isinstance(actual, dict):
        return [
            row
            for key, inner in wanted.items()
            for row in compare(f"{name}.{key}", inner, actual.get(key), evidence)
        ]
    else:
        result = _KINDS[kind](wanted, actual, evidence)
    expected = describe(matcher, evidence.today)
    outcome, note = result
    plain = outcome is Outcome.PASS and expected == as_text(actual)
    return [
        Argument(
            name=name,
            kind=kind,
            expected=expected,
            actual=actual,
            outcome=outcome,
            note=None if plain else note,
        )
    ]


def outcome_of(matcher: Matcher, actual: JsonValue, evidence: Evidence) -> Outcome:
    return Outcome.of_all(row.outcome or Outcome.PASS for row in compare("", matcher, actual, evidence))


def is_blank(value: JsonValue) -> bool:
    return value is None or value in ([], {}) or (isinstance(value, str) and not value.strip())


def describe(matcher: Matcher, today: date | None) -> str:
    """What is expected, in signs that read the same in every language."""
    match matcher.kind, getattr(matcher, matcher.kind):
        case "place", names:
            return " / ".join(names)
        case "date", Period(first=first, last=last) as period:
            days = _expected_days(period, today)
            return " – ".join(map(str, map(date.fromordinal, (days[0], days[-1])) if days else (first, last)))
        case "date", wanted:
            return " / ".join(map(str, sorted(days_of(wanted, today)))) or str(wanted)
        case "range", limits:
            return ", ".join(
                f"{sign} {end:.15g}"
                for sign, end in (("≥", limits.min), ("≤", limits.max))
                if end is not None
            )
        case "pattern", pattern:
            return f"/{pattern}/"
        case "fields", fields:
            return "{" + ", ".join(f"{key}: {describe(inner, today)}" for key, inner in fields.items()) + "}"
        case "includes", item:
            return f"[… {describe(item, today)} …]"
        case "any_of", options:
            return " / ".join(describe(option, today) for option in options)
        case "absent", _:
            return "—"
        case _, value:
            return as_text(value)


def _leaves(name: str, wanted: JsonValue, actual: JsonValue) -> Iterator[Argument]:
    if isinstance(wanted, dict) and isinstance(actual, dict):
        for key in {**wanted, **actual}:
            yield from _leaves(f"{name}.{key}", wanted.get(key), actual.get(key))
    elif isinstance(wanted, list) and isinstance(actual, list):
        for at in range(max(len(wanted), len(actual))):
            yield from _leaves(
                f"{name}[{at}]", *(items[at] if at < len(items) else None for items in (wanted, actual))
            )
    else:
        difference = "missing" if actual is None else "unexpected" if wanted is None else "different"
        outcome, note = _PASS if _equal(wanted, actual) else (Outcome.FAIL, difference)
        expected = None if wanted is None else as_text(wanted)
        yield Argument(name=name, kind="equals", expected=expected, actual=actual, outcome=outcome, note=note)


def _equal(wanted: JsonValue, actual: JsonValue) -> bool:
    text = folded(as_text(actual)).strip()
    if isinstance(wanted, bool):
        return _TRUTH.get(text) is wanted
    if isinstance(wanted, int | float):
        return amount_of(actual) == wanted
    return folded(as_text(wanted)).strip() == text


def _spelt(read: Callable[[Any, str, Evidence], Result]) -> Callable[[Any, JsonValue, Evidence], Result]:
    """Lifts a comparison of text to a list of spellings, which must agree to decide anything."""

    def compare_all(wanted: Any, actual: JsonValue, evidence: Evidence) -> Result:
        items = actual if isinstance(actual, list) else [actual]
        results = [
            _UNREADABLE if isinstance(item, dict | list) else read(wanted, as_text(item), evidence)
            for item in items
        ]
        return results[0] if len({outcome for outcome, _ in results}) == 1 else (Outcome.UNSURE, "mixed")

    return compare_all


def _expected_days(wanted: str | Period, today: date | None) -> Sequence[int]:
    """As ordinals, in order, so that a period of any length costs nothing."""
    if isinstance(wanted, str):
        return sorted(day.toordinal() for day in days_of(wanted, today))
    first, last = _expected_days(wanted.first, today), _expected_days(wanted.last, today)
    return next((range(first[0], end + 1) for end in last if first and end >= first[0]), ())


def _date(wanted: str | Period, actual: str, evidence: Evidence) -> Result:
    expected = _expected_days(wanted, evidence.today)
    fits = {day.toordinal() in expected for day in days_of(actual, evidence.today)}
    if not expected:
        return Outcome.UNSURE, "unknown_expected"
    if len(fits) != 1:
        return Outcome.UNSURE, "ambiguous_date" if fits else "unknown_date"
    return (Outcome.PASS, "same_day") if True in fits else (Outcome.FAIL, "other_day")


def _count(wanted: int, actual: JsonValue, _: Evidence) -> Result:
    count = count_of(actual)
    return _UNREADABLE if count is None else _PASS if count == wanted else _DIFFERENT


def _range(limits: Range, actual: JsonValue, _: Evidence) -> Result:
    amount = amount_of(actual)
    if amount is None:
        return _UNREADABLE
    outside = (limits.min is not None and amount < limits.min) or (
        limits.max is not None and amount > limits.max
    )
    return (Outcome.FAIL, "out_of_range") if outside else _PASS


def _pattern(pattern: str, actual: JsonValue, _: Evidence) -> Result:
    return _PASS if re.search(pattern, as_text(actual)) else _DIFFERENT


def _includes(item: Matcher, actual: JsonValue, evidence: Evidence) -> Result:
    values = actual if isinstance(actual, list) else [actual]
    return _noted(Outcome.of_any(outcome_of(item, value, evidence) for value in values))


def _any_of(options: tuple[Matcher, ...], actual: JsonValue, evidence: Evidence) -> Result:
    return _noted(Outcome.of_any(outcome_of(option, actual, evidence) for option in options))


def _noted(outcome: Outcome) -> Result:
    return {Outcome.PASS: _PASS, Outcome.FAIL: _DIFFERENT, Outcome.UNSURE: _UNREADABLE}[outcome]


_KINDS: dict[str, Callable[[Any, JsonValue, Evidence], Result]] = {
    "place": _spelt(lambda names, actual, evidence: evidence.lexicon.places.compare(names, actual)),
    "cabin": _spelt(lambda cabin, actual, evidence: evidence.lexicon.cabins.compare(cabin, actual)),
    "date": _spelt(_date),
    "count": _count,
    "range": _range,
    "pattern": _pattern,
    "includes": _includes,
    "any_of": _any_of,
    "fields": lambda *_: _UNREADABLE,  # Reached only by a value that is not an object.
}
