"""The Chinese and English string catalogue: the TOML files beside this module."""

import tomllib
from enum import StrEnum
from functools import cache
from pathlib import Path


class Language(StrEnum):
    EN = "en"
    ZH = "zh"

    @classmethod
    def of_locale(cls, locale: str | None) -> "Language":
        return cls.ZH if (locale or "").lower().startswith(("zh", "chinese")) else cls.EN


@cache
def catalogue() -> dict[str, dict[str, str]]:
    """Each key (`section.name`) with its `en` and `zh` wording, and `one` for an English singular."""
    return {
        f"{section}.{name}": wordings
        for path in sorted(Path(__file__).parent.glob("*.toml"))
        for section, entries in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for name, wordings in entries.items()
    }


class Text:
    """A message whose language is chosen when it is shown. A value may itself be a `Text`."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def render(self, language: Language) -> str:
        wordings = catalogue()[self.key]
        singular = language is Language.EN and self.values.get("n") == 1 and "one" in wordings
        values = {
            name: value.render(language) if isinstance(value, Text) else value
            for name, value in self.values.items()
        }
        return wordings["one" if singular else language].format(**values)


class Translator:
    """The catalogue in one language."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def __call__(self, key: str | Text, /, **values: object) -> str:
        return (key if isinstance(key, Text) else Text(key, **values)).render(self.language)

    def label(self, section: str, value: str | None) -> str:
        """The name of a value such as a difficulty. One that the catalogue lacks is the user's own word."""
        if value is None:
            return self("common.not_set")
        key = f"{section}.{value}"
        return self(key) if key in catalogue() else value
