"""Starting the web server."""

import runpy
import threading
import tomllib
import webbrowser
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

import streamlit as st
from streamlit import net_util

from memjudge import bundle
from memjudge.ui.session import workspace

_open_browser = threading.Event()


def run(host: str, port: int | None, *, open_browser: bool) -> None:
    workspace()  # A wrong setting should stop the command, not each page.
    config = dict(
        _options(tomllib.loads((bundle.ROOT / ".streamlit" / "config.toml").read_text(encoding="utf-8")))
    )
    config["server.address"] = host
    if port is not None:
        config["server.port"] = port
    if open_browser:
        _open_browser.set()
    runpy.run_path(str(bundle.ROOT / "app.py"))["app"].run(config=config)


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    # On a connection from a foreign page, Streamlit would ask outside hosts for this machine's addresses.
    vars(net_util).update(get_external_ip=lambda: None, get_internal_ip=lambda: None)
    if _open_browser.is_set():
        host = st.get_option("server.address")
        url = f"http://{f'[{host}]' if ':' in host else host}:{st.get_option('server.port')}"
        threading.Timer(0.3, webbrowser.open, [url]).start()
    yield


def _options(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _options(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
