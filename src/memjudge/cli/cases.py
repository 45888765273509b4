"""`memjudge cases`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from memjudge.cli.output import AsJson, opened, print_json, print_table, say, translator, warn
from memjudge.text import Text

app = typer.Typer(help="List, import and export cases.", no_args_is_help=True)

Suite = Annotated[str | None, typer.Option(help="Only this suite.")]


@app.command("list")
def list_cases(suite: Suite = None, as_json: AsJson = False) -> None:
    """List the cases."""
    from memjudge.domain.selection import Selection
    from memjudge.workflows import library

    with opened() as workspace:
        cases = library.list_cases(workspace, Selection.of([("suite", suite)]))
    if as_json:
        print_json([case.model_dump(mode="json") for case in cases])
        return
    t = translator()
    keys = ("suite", "sub_dimension", "difficulty", "scoring")
    rows = [(case.id, *(t.label(key, getattr(case, key)) for key in keys), t.title(case)) for case in cases]
    print_table([*(t(f"key.{key}") for key in ("case", *keys)), t("cases.name")], rows, text_columns=6)


@app.command("import")
def import_cases(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="YAML case files, or folders of them.")
    ],
    suite: Annotated[str | None, typer.Option(help="The suite, in place of the files'.")] = None,
    as_json: AsJson = False,
) -> None:
    """Add cases, or new versions of them."""
    from memjudge.workflows import library

    with opened() as workspace:
        result = library.import_cases(workspace, paths, suite)
    counts = {name: len(ids) for name, ids in asdict(result).items()}
    if result.updated:
        warn(Text("cli.regrade_hint"))
    if as_json:
        print_json(counts)
    else:
        say(Text("cli.cases_imported", **counts))


@app.command("export")
def export_cases(
    out: Annotated[Path, typer.Option(help="The folder to write into.")],
    suite: Suite = None,
    as_json: AsJson = False,
) -> None:
    """Write one YAML file a case."""
    from memjudge.domain.selection import Selection
    from memjudge.workflows import library

    with opened() as workspace:
        count = library.export_cases(workspace, out, Selection.of([("suite", suite)]))
    if as_json:
        print_json({"exported": count, "out": str(out)})
    else:
        say(Text("cli.cases_exported", n=count, folder=out))
