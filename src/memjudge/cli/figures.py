"""`memjudge report`."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from memjudge.cli.output import AsJson, opened, print_json, print_table, say, translator
from memjudge.cli.trials import Runs
from memjudge.errors import InputError
from memjudge.text import Text, interval, percent

if TYPE_CHECKING:
    from memjudge.workflows.report import Report, Row

_OVERVIEW = ("difficulty", "sub_dimension", "week")
_COUNTS = ("cases", "trials", "passed", "failed", "errors", "unscored", "excluded")
_K_SHOWN = 5


def report(
    run: Runs = None,
    agent: Annotated[list[str] | None, typer.Option(help="Only this agent. May be repeated.")] = None,
    by: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY,KEY",
            help="week, run, agent, suite, case, difficulty, sub_dimension, scoring, or a tag.",
        ),
    ] = None,
    where: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="Only such trials. May be repeated.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print pass rates with their counts and 95% intervals."""
    from memjudge.domain.selection import Selection
    from memjudge.workflows import report as workflow

    keys = list(dict.fromkeys(key.strip() for listed in by or () for key in listed.split(",") if key.strip()))
    named = [*(("run", name) for name in run or ()), *(("agent", name) for name in agent or ())]
    selection = Selection.of([*named, *map(_condition, where or ())])
    with opened() as workspace:
        figures = workflow.report(workspace, selection, keys or _OVERVIEW)
    if as_json:
        pass_k = {str(k): chance for k, chance in figures.pass_k.items()}
        rows = [_as_json(row) for row in figures.by(*keys)] if keys else []
        print_json({"total": {**_as_json(figures.total), "pass_k": pass_k}, "rows": rows})
    elif figures.total.trials:
        _print(figures, [keys] if keys else [[key] for key in _OVERVIEW])
    else:
        say(Text("cli.no_trials"))


def _condition(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not (equals and key.strip() and value.strip()):
        raise InputError(Text("error.where", value=text))
    return key.strip(), value.strip()


def _as_json(row: "Row") -> dict[str, object]:
    """A tag that is named like a figure, such as `rate`, becomes `tags.rate`."""
    figures = asdict(row)
    keys = figures.pop("keys")
    return {**{f"tags.{key}" if key in figures else key: value for key, value in keys.items()}, **figures}


def _print(figures: "Report", groupings: list[list[str]]) -> None:
    t = translator()
    header = [t("figure.rate"), t("figure.interval"), *(t(f"figure.{name}") for name in _COUNTS)]

    def cells(row: "Row") -> list[object]:
        labels = [t.label(key, value) for key, value in row.keys.items()]
        return [
            *labels,
            percent(row.rate),
            interval(row.low, row.high),
            *(getattr(row, name) for name in _COUNTS),
        ]

    if pairs := figures.selection.pairs():
        say(Text("figure.only", filters=", ".join(f"{key}={value}" for key, value in pairs)))
    print_table(header, [cells(figures.total)], text_columns=0)
    say("  ".join(f"pass^{k} {percent(chance)}" for k, chance in figures.pass_k.items() if k <= _K_SHOWN))
    for keys in groupings:
        say("")
        names = [t.label("key", key) for key in keys]
        print_table([*names, *header], map(cells, figures.by(*keys)), text_columns=len(keys))
