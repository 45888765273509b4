"""`memjudge tools` and `memjudge aliases`."""

from pathlib import Path
from typing import Annotated

import typer

from memjudge.cli.common.output import AsJson, opened, say
from memjudge.cli.trials import tell_regraded

tools = typer.Typer(help="Rename a team's own tools and parameters onto the cases'.", no_args_is_help=True)
aliases = typer.Typer(help="Teach the checks more spellings of places and cabins.", no_args_is_help=True)

File = Annotated[Path, typer.Argument(help="A YAML file.")]


@tools.command("show")
def show_tools() -> None:
    """Print the tool map as YAML."""
    from memjudge.workflows.grading.regrade import current_tool_map

    with opened() as workspace:
        say(current_tool_map(workspace))


@tools.command("set")
def set_tools(
    file: File,
    extend: Annotated[bool, typer.Option("--extend", help="Add to the map instead of replacing it.")] = False,
    as_json: AsJson = False,
) -> None:
    """Replace the tool map, and check every trial again."""
    from memjudge.formats.io.source import SourceFile
    from memjudge.workflows.grading.regrade import set_tool_map

    with opened() as workspace:
        tell_regraded(set_tool_map(workspace, SourceFile.of_path(file), extend=extend), as_json)


@aliases.command("show")
def show_aliases() -> None:
    """Print the workspace's own spellings as YAML."""
    from memjudge.workflows.grading.regrade import current_aliases

    with opened() as workspace:
        say(current_aliases(workspace))


@aliases.command("set")
def set_aliases(file: File, as_json: AsJson = False) -> None:
    """Replace the workspace's own spellings, and check every trial again."""
    from memjudge.formats.io.source import SourceFile
    from memjudge.workflows.grading import regrade

    with opened() as workspace:
        tell_regraded(regrade.set_aliases(workspace, SourceFile.of_path(file)), as_json)
