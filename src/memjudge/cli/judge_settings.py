"""`memjudge rubrics` and `memjudge prices`."""

import typer

from memjudge.cli.common.output import AsJson, opened, print_json, say
from memjudge.cli.vocabulary import File
from memjudge.text import Text

rubrics = typer.Typer(help="List, show and add the judge's rubrics.", no_args_is_help=True)
prices = typer.Typer(help="Show and set what models cost.", no_args_is_help=True)


@rubrics.command("list")
def list_rubrics(as_json: AsJson = False) -> None:
    """List every version of every rubric."""
    from memjudge.workflows.judging import rubrics as workflow

    with opened() as workspace:
        refs = [rubric.ref for rubric in workflow.list_rubrics(workspace)]
    if as_json:
        print_json(refs)
    else:
        say("\n".join(refs))


@rubrics.command("show")
def show_rubric(rubric: str) -> None:
    """Print a rubric, given as NAME or NAME@VERSION, as YAML."""
    from memjudge.workflows.judging.rubrics import get_rubric, rubric_text

    with opened() as workspace:
        say(rubric_text(get_rubric(workspace, rubric)))


@rubrics.command("add")
def add_rubric(file: File) -> None:
    """Add a rubric, or a new version of one."""
    from memjudge.formats.io.source import SourceFile
    from memjudge.workflows.judging import rubrics as workflow

    with opened() as workspace:
        say(Text("judging.rubric_added", ref=workflow.add_rubric(workspace, SourceFile.of_path(file)).ref))


@prices.command("show")
def show_prices() -> None:
    """Print the price table as YAML."""
    from memjudge.workflows.judging.prices import current_prices

    with opened() as workspace:
        say(current_prices(workspace))


@prices.command("set")
def set_prices(file: File) -> None:
    """Replace the workspace's own prices. Costs already recorded stay as they are."""
    from memjudge.formats.io.source import SourceFile
    from memjudge.workflows.judging import prices as workflow

    with opened() as workspace:
        workflow.set_prices(workspace, SourceFile.of_path(file))
    say(Text("judging.prices_saved"))
