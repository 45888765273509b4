"""What a workspace can teach the rule checks: its own tool names, and more spellings of places and cabins."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, RootModel, model_validator

from memjudge.domain.base import HandWrittenModel, Name, StrictModel
from memjudge.domain.checks import Words


class ToolRule(HandWrittenModel):
    """One of a team's tools. A bare name stands for `tool`, and null for a tool that no case checks."""

    tool: Name | None = None
    params: dict[str, Name | None] = {}
    """The team's parameter (a dotted path for a nested one) and the case's; null where no case checks it."""

    @model_validator(mode="before")
    @classmethod
    def _bare_name(cls, value: Any) -> Any:
        return {"tool": value} if value is None or isinstance(value, str) else value


class ToolMap(RootModel[dict[str, ToolRule]]):
    """A team's own tool names and parameters, mapped onto those that the cases use."""

    root: dict[str, ToolRule] = {}

    def extended(self, other: "ToolMap") -> "ToolMap":
        merged = dict(self.root)
        for name, rule in other.root.items():
            known = merged.get(name, ToolRule())
            merged[name] = ToolRule(tool=rule.tool or known.tool, params={**known.params, **rule.params})
        return ToolMap(merged)


class ToolSpec(StrictModel):
    """A tool that the bundled cases use."""

    hints: Words = ()
    """Parts of names that teams give such a tool."""
    params: dict[str, Words] = {}
    """Each parameter, with the names that teams give it."""


class ToolCatalogue(StrictModel):
    """The tools that cases use."""

    tools: dict[str, ToolSpec]
    incidental: Words
    """Parameters, such as `page`, that never stand for an expected one."""


Spellings = dict[Name, Annotated[Words, BeforeValidator(lambda words: words or ())]]


class Aliases(HandWrittenModel):
    places: Spellings = {}
    """A place and its other names. One that the table lacks becomes a new place."""
    cabins: Spellings = {}

    def split_at_commas(self) -> "Aliases":
        """YAML does not part a list at the commas that a Chinese keyboard gives."""
        places, cabins = (
            {name: tuple(part for word in words for part in _parts(word)) for name, words in table.items()}
            for table in (self.places, self.cabins)
        )
        return Aliases(places=places, cabins=cabins)


def _parts(word: str) -> list[str]:
    return [part.strip() for part in re.split("[，、；【】［］]", word) if part.strip()]


class BundledAliases(Aliases):
    regions: dict[str, Words] = {}
    """A GeoNames country or province code, and its names."""
    fillers: Words = ()
    """Words that add nothing to the name of a place."""
