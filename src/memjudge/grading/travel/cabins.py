"""Which cabin a spelling means: 商务舱, 公务舱 and business are one cabin."""

import re

from memjudge.domain.check_results import Outcome
from memjudge.domain.spelling import any_word, squeezed
from memjudge.domain.vocabulary import Aliases

_SUFFIX = re.compile(r"(?<=.)(class|cabin|舱位?|仓)$")


def _key(spelling: str) -> str:
    return _SUFFIX.sub("", squeezed(spelling))


class Cabins:
    """Tells which cabin a spelling means."""

    def __init__(self, *tables: Aliases) -> None:
        self._cabins: dict[str, str] = {}
        self._spellings: dict[str, list[str]] = {}
        for table in tables:
            for name, spellings in table.cabins.items():
                cabin = self._cabins.get(_key(name), name)
                self._cabins.update({_key(spelling): cabin for spelling in (name, *spellings)})
                self._spellings.setdefault(cabin, []).extend((name, *spellings))

    def read(self, spelling: str) -> str | None:
        if cabin := self._cabins.get(_key(spelling)):
            return cabin
        # Two names for one cabin, as in 商务舱 (C).
        named = {self._cabins.get(_key(part)) for part in re.split(r"[(（/)）]", spelling) if part.strip()}
        return named.pop() if len(named) == 1 else None

    def compare(self, expected: str, actual: str) -> tuple[Outcome, str]:
        wanted, found = self.read(expected), self.read(actual)
        if _key(expected) == _key(actual) or (found and found == wanted):
            return Outcome.PASS, "same_cabin"
        if found is None:
            return Outcome.UNSURE, "unknown_cabin"
        return (Outcome.FAIL, "other_cabin") if wanted else (Outcome.UNSURE, "unknown_expected")

    def is_another(self, spelling: str, name: str) -> bool:
        """Whether both are known, and are two cabins."""
        return self.compare(name, spelling)[0] is Outcome.FAIL

    def named_in(self, text: str) -> list[tuple[str, str]]:
        """The cabins that folded prose names, each after its spelling. 商务 alone is just a word."""
        names = (name for names in self._spellings.values() for name in names if len(name) > 2)
        found = any_word(tuple(name.replace("_", " ") for name in names)).findall(text)
        return [(name, cabin) for name in found if (cabin := self.read(name))]

    def names_of(self, spelling: str) -> tuple[str, ...]:
        return (
            spelling,
            *(name for name in self._spellings.get(self.read(spelling) or "", ()) if len(name) > 2),
        )
