"""Every use of what Streamlit does not promise to keep. Check each before raising the cap on its version."""

import socket
from pathlib import Path

import streamlit as st
from streamlit import delta_generator, net_util
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.web.server.starlette import starlette_server

UPLOADS = "/_stcore/upload_file/"
HEALTH = "/_stcore/health"
_bind = starlette_server._bind_socket


def script_run() -> object | None:
    """Stands for one run of a page's script. None on a thread that is no browser's."""
    return get_script_run_ctx(suppress_warning=True)


def empty_page() -> str:
    """The HTML that loads Streamlit's scripts."""
    return (Path(st.__file__).parent / "static" / "index.html").read_text(encoding="utf-8")


def skip_look_ups() -> None:
    # On a connection from a foreign page, Streamlit would ask outside hosts for this machine's addresses.
    vars(net_util).update(get_external_ip=lambda: None, get_internal_ip=lambda: None)
    # And on the first page it would spend 0.2 s inspecting the stack, to warn of a REPL that this is not.
    vars(delta_generator).update(_use_warning_has_been_displayed=True)


def answer_without_delay() -> None:
    """asyncio turns Nagle's algorithm off only if a socket names its protocol, and Streamlit's does not.

    On a connection that is kept open, each answer's body would wait 40 ms for its headers' acknowledgement.
    """
    vars(starlette_server).update(_bind_socket=_bound)


def _bound(address: str, port: int, backlog: int) -> socket.socket:
    listener = _bind(address, port, backlog)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Its connections inherit it.
    return listener
