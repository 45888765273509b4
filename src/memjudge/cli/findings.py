"""`memjudge findings`."""

from typing import TYPE_CHECKING, Annotated

import typer

from memjudge.cli.common.output import AsJson, opened, print_json, print_table, say, translator

if TYPE_CHECKING:
    from memjudge.workflows.findings.status import FindingStatus

app = typer.Typer(help="List findings, and print one's bug report.", no_args_is_help=True)


@app.command("list")
def list_findings(as_json: AsJson = False) -> None:
    """List the findings, those that came back first."""
    from memjudge.workflows.findings.status import list_findings

    with opened() as workspace:
        found = list_findings(workspace)
    if as_json:
        print_json([*map(_as_json, found)])
        return
    t = translator()
    rows = [
        (
            one.finding.pk,
            t.label("defect_state", one.course.state),
            one.finding.title,
            one.finding.owner or "",
            t(one.progress),
        )
        for one in found
    ]
    print_table(["#", t("column.status"), t("field.title"), t("findings.owner"), ""], rows, text_columns=5)


@app.command()
def report(number: Annotated[str, typer.Argument(metavar="NUMBER")]) -> None:
    """Print a finding's bug report."""
    from memjudge.ui.app.links import rooted
    from memjudge.workflows.findings.bug_report import bug_report
    from memjudge.workflows.findings.status import get_finding
    from memjudge.workflows.runs.editing import count_renames

    with opened() as workspace:
        address = rooted(workspace.settings.address(), count_renames(workspace))
        say(bug_report(workspace, get_finding(workspace, number), translator(), address))


def _as_json(one: "FindingStatus") -> dict[str, object]:
    was, now = one.tallies
    return {
        "number": one.finding.pk,
        **one.finding.model_dump(include={"title", "owner", "ticket", "note"}),
        "state": one.course.state,
        "agents": one.agents,
        "cases": one.cases,
        "was": was._asdict(),
        "now": now._asdict() if now.scored else None,
    }
