"""The flags that select trials."""

from typing import TYPE_CHECKING, Annotated

import typer

from memjudge.errors import InputError
from memjudge.text import Text

if TYPE_CHECKING:
    from memjudge.domain.selection import Selection

Runs = Annotated[list[str] | None, typer.Option("--run", help="Only this run. May be repeated.")]
Cases = Annotated[list[str] | None, typer.Option("--case", help="Only this case. May be repeated.")]
Agents = Annotated[list[str] | None, typer.Option("--agent", help="Only this agent. May be repeated.")]
Conditions = Annotated[
    list[str] | None, typer.Option("--where", metavar="KEY=VALUE", help="Only such trials. May be repeated.")
]


def selection_of(
    runs: list[str] | None, agents: list[str] | None, conditions: list[str] | None
) -> "Selection":
    from memjudge.domain.selection import Selection

    named = [*(("run", name) for name in runs or ()), *(("agent", name) for name in agents or ())]
    return Selection.of([*named, *map(_condition, conditions or ())])


def _condition(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not (equals and key.strip() and value.strip()):
        raise InputError(Text("error.where", value=text))
    return key.strip(), value.strip()
