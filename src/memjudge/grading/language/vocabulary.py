"""The closed sets of words in `vocabulary.toml`."""

import tomllib
from pathlib import Path

_FILE = tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text(encoding="utf-8"))


def _section(name: str) -> dict[str, list[str]]:
    return {key: [word.strip() for word in words.split(",")] for key, words in _FILE[name].items()}


ROLES, WORDS = _section("roles"), _section("words")
CURRENCIES = frozenset(_FILE["currencies"])
UNIT_OF = {
    spelling: unit
    for unit, spellings in (_section("currencies") | _section("units")).items()
    for spelling in spellings
}
UNITS = frozenset(UNIT_OF.values())
