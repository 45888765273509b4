"""`memjudge imports`."""

from typing import Annotated

import typer

from memjudge.cli.common.output import AsJson, opened, print_json, print_table, say, translator

app = typer.Typer(help="List imports, and take a wrong one back.", no_args_is_help=True)

_LISTED = 50


@app.command("list")
def list_imports(as_json: AsJson = False) -> None:
    """List the latest imports."""
    from memjudge.workflows.importing.taking_back import recent_imports

    with opened() as workspace:
        views, zone = recent_imports(workspace, _LISTED), workspace.zone
    if as_json:
        print_json(
            [
                {"number": one.pk, "runs": view.runs, "added": one.added, "taken_back": one.is_taken_back}
                | one.model_dump(mode="json", include={"files", "by", "time", "verdicts", "cases"})
                for view in views
                for one in [view.record]
            ]
        )
        return
    t = translator()
    rows = [
        (
            one.pk,
            f"{one.time.astimezone(zone):%Y-%m-%d %H:%M}",
            t(view.summary),
            t("imports.is_taken_back") * one.is_taken_back,
        )
        for view in views
        for one in [view.record]
    ]
    print_table(["#", t("runs.date"), "", ""], rows, text_columns=4)


@app.command()
def undo(number: Annotated[int, typer.Argument(help="As `imports list` gives it.")]) -> None:
    """Take an import back: its trials, the verdicts that it added, and the cases that it made."""
    from memjudge.workflows.importing.taking_back import take_back

    with opened() as workspace:
        say(take_back(workspace, number))
