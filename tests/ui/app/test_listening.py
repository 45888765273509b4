import socket

from streamlit.web.server.starlette import starlette_server

from memjudge.ui.app.streamlit_internals import answer_without_delay


def test_a_connection_sends_each_part_of_an_answer_at_once():
    answer_without_delay()
    listener, _ = starlette_server._bind_server_socket("127.0.0.1", "127.0.0.1", 0, 1)
    listener.setblocking(True)
    with listener, socket.create_connection(listener.getsockname()), listener.accept()[0] as accepted:
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
