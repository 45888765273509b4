"""`memjudge serve` and `memjudge demo`."""

import os
import socket
from ipaddress import ip_address
from typing import Annotated

import typer

from memjudge.cli.output import opened, warn, working
from memjudge.errors import InputError
from memjudge.text import Text

Host = Annotated[str, typer.Option(help="A loopback address to listen on.")]
Port = Annotated[int | None, typer.Option(min=1, max=65535, help="By default 8501, or the next free port.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]


def serve(host: Host = "127.0.0.1", port: Port = None, no_browser: NoBrowser = False) -> None:
    """Open the dashboard on your workspace."""
    _check_address(host, port)
    from memjudge.ui.server import run

    run(host, port, open_browser=not no_browser)


def demo(host: Host = "127.0.0.1", port: Port = None, no_browser: NoBrowser = False) -> None:
    """Open the dashboard on six weeks of example runs, in a workspace of their own."""
    _check_address(host, port)
    from memjudge.settings import Settings
    from memjudge.workflows.demo import load_demo

    os.environ["MEMJUDGE_HOME"] = str(Settings().folder / "demo")
    os.environ.pop("MEMJUDGE_DB", None)
    with opened() as workspace, working(Text("cli.loading_demo")):
        load_demo(workspace)
    warn(Text("common.demo"))
    serve(host, port, no_browser)


def _check_address(host: str, port: int | None) -> None:
    try:
        address = ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        address = None
    if address is None or not address.is_loopback:
        raise InputError(Text("error.host", host=host))
    if port is not None:
        try:
            family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
            socket.create_server((str(address), port), family=family).close()
        except OSError as error:
            raise InputError(Text("error.port", port=port, cause=os.strerror(error.errno or 0))) from error
