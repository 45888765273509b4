"""A loopback stand-in for the Messages, Message Batches and Chat Completions APIs. It proves the wire."""

import json
import re
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

KEY = "sk-test-0123456789-never-to-be-stored"
USAGE = {
    "input_tokens": 400,
    "output_tokens": 100,
    "cache_creation_input_tokens": None,
    "cache_read_input_tokens": 1000,
}


@dataclass
class Raw:
    """A response exactly as given. A status of 0 drops the connection."""

    status: int
    body: object = ""
    headers: dict = field(default_factory=dict)


def error(status, message="", kind="api_error", **headers):
    return Raw(status, {"type": "error", "error": {"type": kind, "message": message}}, headers)


def prompt_of(body):
    content = body["messages"][-1]["content"]
    return content if isinstance(content, str) else "\n\n".join(part["text"] for part in content)


def assessment(body, *results, quotes=()):
    """Each criterion gets the next of the results, and `met` once they run out."""
    labels = re.findall(r"Assess (c[c\d, ]+) now", prompt_of(body))[-1].split(", ")
    given = dict(zip(labels, results, strict=False))
    answer = {
        label: {"quotes": list(quotes), "reason": f"理由 {label}", "result": given.get(label, "met")}
        for label in labels
    }
    return json.dumps(answer, ensure_ascii=False)


def message(text, stop="end_turn", usage=USAGE):
    content = [{"type": "thinking", "thinking": "{}", "signature": ""}, {"type": "text", "text": text}]
    head = {"id": "msg_1", "type": "message", "role": "assistant", "model": "stand-in"}
    return {**head, "content": content, "stop_reason": stop, "usage": usage}


def completion(text, stop="stop", prompt_tokens=1400, **more):
    choice = {"index": 0, "finish_reason": stop, "message": {"role": "assistant", "content": text, **more}}
    usage = {"prompt_tokens": prompt_tokens, "completion_tokens": 100, "prompt_tokens_details": None}
    return {"id": "c", "object": "chat.completion", "model": "stand-in", "choices": [choice], "usage": usage}


class ModelServer(ThreadingHTTPServer):
    """`answer` takes a request's body and gives a reply's text, a whole body or a `Raw`."""

    daemon_threads = True
    request_queue_size = 256

    def __init__(self, answer=assessment):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.answer = answer
        self.requests = []
        self.times = []
        self.embed = lambda text: [1.0]
        self.embedded = []
        self.headers = []
        self.most_at_once = 0
        self.batches = {}
        self.batches_end = True
        self.batch_result = lambda params: {"type": "succeeded", "message": message(self.answer(params))}
        self.after_create = lambda: None
        self.intercept = lambda method, path: None
        self.at_once = 0
        self._lock = threading.Lock()

    @property
    def environment(self):
        urls = {"ANTHROPIC_BASE_URL": self.url, "OPENAI_BASE_URL": f"{self.url}/v1"}
        return {**urls, "ANTHROPIC_API_KEY": KEY, "OPENAI_API_KEY": KEY}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def respond(self, method, url, body):
        path = urlsplit(url).path
        if intercepted := self.intercept(method, path):
            return intercepted
        if path in ("/v1/messages", "/v1/chat/completions"):
            answer = self._ask(body)
            return (
                (message if path == "/v1/messages" else completion)(answer)
                if isinstance(answer, str)
                else answer
            )
        if path.endswith(("/invoke", ":rawPredict")):  # Bedrock's and Vertex's.
            return message(self._ask(body))
        if path == "/v1/embeddings":
            self.embedded += body["input"]
            rows = [{"index": at, "embedding": self.embed(text)} for at, text in enumerate(body["input"])]
            return {"data": rows[::-1]}
        if path == "/v1/models":
            return {"data": [], "has_more": False}
        if path.startswith("/v1/models/claude-"):
            return {"id": path.rpartition("/")[2], "type": "model"}
        if path == "/v1/messages/batches":
            return self._create(body) if method == "POST" else self._list(parse_qs(urlsplit(url).query))
        found = re.fullmatch(r"/v1/messages/batches/(\w+)(/results|/cancel)?", path)
        if not found or found[1] not in self.batches:
            return error(404, "not found", "not_found_error")
        if found[2] == "/results":
            return self._results(self.batches[found[1]])
        self.batches[found[1]]["cancelled"] |= found[2] == "/cancel"
        return self._batch(found[1])

    def add_batch(self, requests):
        name = f"msgbatch_{len(self.batches) + 1}"
        self.batches[name] = {"requests": requests, "cancelled": False}
        return name

    def _ask(self, body):
        with self._lock:
            self.requests.append(body)
            self.times.append(time.monotonic())
            self.at_once += 1
            self.most_at_once = max(self.most_at_once, self.at_once)
        try:
            return self.answer(body)
        finally:
            with self._lock:
                self.at_once -= 1

    def _create(self, body):
        ids = [request["custom_id"] for request in body["requests"]]
        if len(set(ids)) < len(ids) or not all(re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", name) for name in ids):
            return error(400, "custom_id", "invalid_request_error")
        name = self.add_batch(body["requests"])
        return self.after_create() or self._batch(name)

    def _list(self, query):
        names = list(self.batches)[::-1]
        start = names.index(query["after_id"][0]) + 1 if "after_id" in query else 0
        end = start + int(query["limit"][0])
        return {"data": [self._batch(name) for name in names[start:end]], "has_more": end < len(names)}

    def _batch(self, name):
        batch = self.batches[name]
        ended = self.batches_end or batch["cancelled"]
        return {
            "id": name,
            "processing_status": "ended" if ended else "in_progress",
            "request_counts": {"succeeded" if ended else "processing": len(batch["requests"])},
            "results_url": f"{self.url}/v1/messages/batches/{name}/results" if ended else None,
        }

    def _results(self, batch):
        """In reverse. Of a cancelled batch, only the first request ran."""
        lines = [
            {
                "custom_id": request["custom_id"],
                "result": {"type": "canceled"}
                if at and batch["cancelled"]
                else self.batch_result(request["params"]),
            }
            for at, request in enumerate(batch["requests"])
        ]
        return Raw(200, "\n".join(json.dumps(line, ensure_ascii=False) for line in reversed(lines)))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # The client was killed.
            super().handle()

    def do_GET(self):
        length = int(self.headers.get("content-length") or 0)
        sent = self.rfile.read(length)
        if len(sent) < length:
            raise ConnectionError
        self.server.headers.append(self.headers)
        is_form = "urlencoded" in self.headers.get("content-type", "")
        answer = self.server.respond(self.command, self.path, None if is_form else json.loads(sent or "null"))
        raw = answer if isinstance(answer, Raw) else Raw(200, answer)
        if not raw.status:
            raise ConnectionError
        is_text = isinstance(raw.body, str)
        payload = (raw.body if is_text else json.dumps(raw.body)).encode()
        self.send_response(raw.status)
        self.send_header("content-type", "text/html" if is_text else "application/json")
        self.send_header("content-length", str(len(payload)))
        for name, value in raw.headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(payload)

    do_POST = do_GET

    def log_message(self, *_):
        pass
