"""`memjudge findings`."""

from typing import TYPE_CHECKING, Annotated

import typer

from memjudge.cli.output import AsJson, opened, print_json, print_table, say, translator

if TYPE_CHECKING:
    from memjudge.workflows.defects.following import Followed

app = typer.Typer(help="List findings, and print one's bug report.", no_args_is_help=True)


@app.command("list")
def list_findings(as_json: AsJson = False) -> None:
    """List the findings, those that came back first."""
    from memjudge.workflows.defects.following import list_defects

    with opened() as workspace:
        found = list_defects(workspace)
    if as_json:
        print_json([*map(_as_json, found)])
        return
    t = translator()
    rows = [
        (
            one.defect.pk,
            t.label("defect_state", one.course.state),
            one.defect.title,
            one.defect.owner or "",
            t(one.progress),
        )
        for one in found
    ]
    print_table(["#", t("column.status"), t("field.title"), t("findings.owner"), ""], rows, text_columns=5)


@app.command()
def report(number: Annotated[str, typer.Argument(metavar="NUMBER")]) -> None:
    """Print a finding's bug report."""
    from memjudge.ui.links import rooted
    from memjudge.workflows.defects.bug_report import bug_report
    from memjudge.workflows.defects.following import get_defect
    from memjudge.workflows.run_care import count_renames

    with opened() as workspace:
        address = rooted(workspace.settings.address(), count_renames(workspace))
        say(bug_report(workspace, get_defect(workspace, number), translator(), address))


def _as_json(one: "Followed") -> dict[str, object]:
    was, now = one.tallies
    return {
        "number": one.defect.pk,
        **one.defect.model_dump(include={"title", "owner", "ticket", "note"}),
        "state": one.course.state,
        "agents": one.agents,
        "cases": one.cases,
        "was": was._asdict(),
        "now": now._asdict() if now.scored else None,
    }
