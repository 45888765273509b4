"""The socket that the server listens on."""

import socket

from streamlit.web.server.starlette import starlette_server

_bind = starlette_server._bind_socket


def answer_without_delay() -> None:
    """asyncio turns Nagle's algorithm off only if a socket names its protocol, and Streamlit's does not.

    On a connection that is kept open, each answer's body would wait 40 ms for its headers' acknowledgement.
    """
    vars(starlette_server).update(_bind_socket=_bound)


def _bound(address: str, port: int, backlog: int) -> socket.socket:
    listener = _bind(address, port, backlog)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # Its connections inherit it.
    return listener
