"""Which city a spelling means: 上海, 上海市, Shanghai, 浦东 and PVG are one place."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from math import asin, cos, radians, sin, sqrt
from typing import NamedTuple

from memjudge.domain.check_results import Outcome
from memjudge.domain.spelling import squeezed
from memjudge.domain.vocabulary import Aliases, BundledAliases

# Closer than this, one may be a district or the airport town of the other.
_NEAR_KM = 50
_LONGEST_SPELLING = 100
_LONGEST_NAME = 8

Point = tuple[float, float]


class PlaceReading(NamedTuple):
    """The cities that a spelling may mean."""

    cities: frozenset[int]
    broad: bool = False
    """It means all of these cities, as a province does, and not one of them."""


def distance_km(one: Point, other: Point) -> float:
    (lat1, lon1), (lat2, lon2) = map(radians, one), map(radians, other)
    return (
        2
        * 6371
        * asin(sqrt(sin((lat2 - lat1) / 2) ** 2 + cos(lat1) * cos(lat2) * sin((lon2 - lon1) / 2) ** 2))
    )


class Places:
    """Tells which city a spelling means."""

    def __init__(self, table: str, bundled: BundledAliases, own: Aliases) -> None:
        self._points: list[Point | None] = []
        self._spellings: dict[str, str] = {}
        self._fillers = {squeezed(word) for word in bundled.fillers}
        named: defaultdict[str, set[int]] = defaultdict(set)
        regions: defaultdict[str, set[int]] = defaultdict(set)
        for city, row in enumerate(line for line in table.splitlines() if not line.startswith("#")):
            region, latitude, longitude, *names = row.split("\t")
            self._points.append((float(latitude), float(longitude)))
            regions[region].add(city)
            regions[region.partition(".")[0]].add(city)
            for name in names:
                named[self._key(name)].add(city)
        self._readings = {key: PlaceReading(frozenset(cities)) for key, cities in named.items()}
        for code, spellings in bundled.regions.items():
            self._name(spellings, PlaceReading(frozenset(regions[code]), broad=True))
        self._extend(bundled.places)
        self._extend(own.places)
        self.read = lru_cache(maxsize=4096)(self._read)
        self.names_of = lru_cache(maxsize=256)(self._names_of)

    def compare(self, expected: Sequence[str], actual: str) -> tuple[Outcome, str]:
        if squeezed(actual) in map(squeezed, expected):
            return Outcome.PASS, "same_place"
        wanted = [self.read(name) for name in expected]
        cities = frozenset[int]().union(*(reading.cities for reading in wanted if reading))
        found = self.read(actual)
        if found is None:
            parts = self._parts(actual)
            if parts and all(part.cities <= cities for part in parts):
                return Outcome.PASS, "same_place"
            return Outcome.UNSURE, "unknown_place"
        if found.cities & cities:
            narrow = not found.broad or found.cities <= cities
            return (Outcome.PASS, "same_place") if narrow else (Outcome.UNSURE, "wider_place")
        if None in wanted:
            return Outcome.UNSURE, "unknown_expected"
        if not found.broad and self._near(found.cities, cities):
            return Outcome.UNSURE, "near_place"
        return Outcome.FAIL, "other_place"

    def locate(self, spelling: str) -> tuple[int, Point | None] | None:
        """The largest city that it can mean, and where that lies."""
        reading = self.read(spelling)
        return (city := min(reading.cities), self._points[city]) if reading and reading.cities else None

    def named_in(self, text: str) -> Iterator[tuple[int, int, frozenset[int]]]:
        """Where folded prose names a place, and its cities."""
        for run in re.finditer(r"[\u3400-\u9fff]{2,}", text):
            at = run.start()
            while at < run.end() - 1:
                names = (text[at:end] for end in range(min(at + _LONGEST_NAME, run.end()), at + 1, -1))
                if name := next((name for name in names if name in self._readings), ""):
                    yield at, at + len(name), self._readings[name].cities
                at += len(name) or 1
        for word in re.finditer(r"\b[a-z]{3,}(?=( [a-z]+)?)", text):
            # A short word alone is more often just a word.
            names = (name for name in (word[0] + (word[1] or ""), word[0]) if len(name) > 4)
            if name := next((name for name in names if name.replace(" ", "") in self._readings), ""):
                yield word.start(), word.start() + len(name), self._readings[name.replace(" ", "")].cities

    def _read(self, spelling: str) -> PlaceReading | None:
        """A whole name, or names that agree, as in 海南三亚凤凰机场 (SYX)."""
        parts = self._parts(spelling)
        cities = frozenset.intersection(*(part.cities for part in parts)) if parts else None
        return PlaceReading(cities, all(part.broad for part in parts)) if cities else None

    def _parts(self, spelling: str) -> list[PlaceReading]:
        """The spelling cut into as few known names as possible; nothing if any of it is unknown."""
        text = squeezed(spelling) if len(spelling) <= _LONGEST_SPELLING else ""
        cuts: dict[int, list[str]] = {0: []}
        for end in range(1, len(text) + 1):
            options = [
                [*words, text[start:end]]
                for start, words in cuts.items()
                if text[start:end] in self._readings or text[start:end] in self._fillers
            ]
            if options:
                cuts[end] = min(options, key=len)
        return [self._readings[word] for word in cuts.get(len(text), ()) if word not in self._fillers]

    def _names_of(self, spelling: str) -> tuple[str, ...]:
        """Other ways to write this place in prose. Codes are left out, as many are also words."""
        found = self.read(spelling)
        same = [
            self._spellings[key]
            for key, reading in self._readings.items()
            if found and reading.broad == found.broad and reading.cities & found.cities
        ]
        return (spelling, *(name for name in same if len(name) > 1 and not name.isupper()))

    def _near(self, these: Iterable[int], those: frozenset[int]) -> bool:
        return any(
            distance_km(one, other) < _NEAR_KM
            for city in these
            if (one := self._points[city])
            for other in filter(None, (self._points[city] for city in those))
        )

    def _key(self, name: str) -> str:
        key = squeezed(name)
        self._spellings.setdefault(key, name)
        return key

    def _name(self, spellings: Iterable[str], reading: PlaceReading) -> None:
        self._readings.update({self._key(spelling): reading for spelling in spellings})

    def is_another(self, spelling: str, name: str) -> bool:
        """Whether the spelling is known to mean a place that is not the named one, nor beside it."""
        found, wanted = self._readings.get(self._key(spelling)), self.read(name)
        if found is None or wanted is None:
            return False
        is_same = found.cities <= wanted.cities if found.broad else bool(found.cities & wanted.cities)
        return not is_same and (found.broad or not self._near(found.cities, wanted.cities))

    def _extend(self, aliases: Mapping[str, Sequence[str]]) -> None:
        for name, spellings in aliases.items():
            known = self._read(name)
            if known is None:
                self._points.append(None)
                known = PlaceReading(frozenset({len(self._points) - 1}))
            # Of several cities with this name, the largest is meant.
            self._name(
                (name, *spellings), known if known.broad else PlaceReading(frozenset({min(known.cities)}))
            )
