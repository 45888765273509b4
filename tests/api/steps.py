"""The API on a real server, and a client that sends exactly what it is given."""

import json
import socket
import threading
from contextlib import closing
from http.client import HTTPConnection, HTTPMessage
from typing import Any, NamedTuple
from urllib.parse import urlencode

import uvicorn

from memjudge.api import application


class Server:
    get_workspace = None

    def __enter__(self):
        listening = socket.create_server(("127.0.0.1", 0))
        self.port = listening.getsockname()[1]
        config = uvicorn.Config(application(lambda: self.get_workspace()), log_config=None, ws="none")
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=[[listening]])
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join()


class Answer(NamedTuple):
    status: int
    json: Any
    headers: HTTPMessage

    @property
    def error(self):
        return self.status, self.json["error"]["code"], self.json["error"]["line"]

    @property
    def message(self):
        return self.json["error"]["message"]


class Client(NamedTuple):
    port: int
    token: str | None

    def begin(self, method, path, body=None, headers=(), **query):
        path = path if path.startswith("/") else f"/api/v1/{path}"
        own = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        connection.request(method, f"{path}?{urlencode(query, doseq=True)}", body, own | dict(headers))
        return connection

    def send(self, *request, **query):
        return answer_to(self.begin(*request, **query))

    def get(self, path, headers=(), **query):
        return self.send("GET", path, None, headers, **query)

    def post(self, records, headers=(), **query):
        body = json.dumps(records, indent=1).encode() if isinstance(records, list | dict) else records
        return self.send("POST", "trials", body, headers, **query)

    def all_of(self, path, cursor="0", **query):
        """The items of every page, and the last cursor."""
        items = []
        while True:
            page = self.get(path, cursor=cursor, **query).json
            items, cursor = items + page["items"], page["next"]
            if not page["more"]:
                return items, cursor


def answer_to(connection):
    with closing(connection):
        response = connection.getresponse()
        return Answer(response.status, json.loads(response.read() or "null"), response.headers)
