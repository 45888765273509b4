"""Whether a case id in a file is a mistyped one of the workspace's."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

_SHORTEST, _LONGEST = 4, 40
_NUMBER = re.compile(r"[0-9]+")


class KnownIds:
    def __init__(self, ids: Iterable[str]) -> None:
        self._by_variant: defaultdict[str, list[str]] = defaultdict(list)
        self._series: defaultdict[str, dict[tuple[str, ...], list[str]]] = defaultdict(dict)
        for known in ids:
            self._series[_series_of(known)].setdefault(_numbers(known), []).append(known)
            for variant in _variants(known):
                self._by_variant[variant].append(known)

    def near(self, case_id: str) -> list[str]:
        """Those that one slip of the hand would turn into this id. The next number of a series is no slip."""
        found = sorted(
            {known for variant in _variants(case_id) for known in self._by_variant.get(variant, ())}
        )
        if numbered := self._series.get(series := _series_of(case_id)):
            return numbered.get(_numbers(case_id)) or [
                known for known in found if _series_of(known) == series and _has_other_width(case_id, known)
            ]
        return [known for known in found if _numbers(known) == _numbers(case_id)] or found


def _letters(case_id: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", case_id).casefold()))


def _series_of(case_id: str) -> str:
    return _NUMBER.sub("#", _letters(case_id))


def _numbers(case_id: str) -> tuple[str, ...]:
    return tuple(digits.lstrip("0") for digits in _NUMBER.findall(unicodedata.normalize("NFKC", case_id)))


def _has_other_width(case_id: str, known: str) -> bool:
    """As 022 has beside 02. Numbers without a leading zero grow, so 10 follows 9."""
    pairs = zip(_NUMBER.findall(_letters(case_id)), _NUMBER.findall(_letters(known)), strict=True)
    return any(padded.startswith("0") and 1 < len(padded) < len(typed) for typed, padded in pairs)


def _variants(case_id: str) -> set[str]:
    """Itself, and itself less any one letter. Two ids that are one edit apart share one."""
    letters = _letters(case_id)
    if not _SHORTEST <= len(letters) <= _LONGEST:
        return set()
    return {letters, *(letters[:at] + letters[at + 1 :] for at in range(len(letters)))}
