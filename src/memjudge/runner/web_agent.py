"""A team's agent behind an HTTP endpoint."""

import threading
from typing import Any

import httpx2
from pydantic_core import to_json

from memjudge.domain.job import StopReason
from memjudge.llm.endpoint import TARGET_KEY, one_line, target_token
from memjudge.llm.failures import FatalModelError
from memjudge.llm.retries import Cancelled
from memjudge.llm.transport import http_client
from memjudge.runner.protocol import MAX_ANSWER, AgentRequest, parsed_answer
from memjudge.runner.trial_errors import TrialError, awaited

_PAUSES = (0.5, 1, 2, 4, 8)
"""Seconds, for a server that is starting again. Only a request that never left is sent twice."""
_NOT_AN_AGENT = (401, 403, 404, 405)


class WebAgent:
    """Sends an agent's requests to a team's HTTP endpoint. Thread-safe."""

    def __init__(self, url: str, timeout: float, called_off: threading.Event) -> None:
        self._url, self._timeout, self._called_off = url, timeout, called_off
        self._has_answered = False
        token = target_token()
        if token and not (token.isascii() and token.isprintable()):
            raise FatalModelError(StopReason(cause="odd_key", values={"variable": TARGET_KEY}))
        self._client = http_client(
            url,
            httpx2.Client,
            headers={"Content-Type": "application/json"}
            | ({"Authorization": f"Bearer {token}"} if token else {}),
            timeout=httpx2.Timeout(timeout + 1, connect=min(timeout / 2, 10)),
            # A connection that the server closes just as it is used again would count against the agent.
            limits=httpx2.Limits(max_keepalive_connections=0),
        )

    def __call__(self, request: AgentRequest) -> Any:
        body, pauses = to_json(request), iter(_PAUSES if self._has_answered else ())
        while True:
            try:
                return awaited(lambda: self._post(body, request["event"]), self._timeout, self._called_off)
            except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError) as error:
                if (pause := next(pauses, None)) is None:
                    raise self._fatal("unreachable", str(error)) from None
                if self._called_off.wait(pause):
                    raise Cancelled from None
            except httpx2.HTTPError as error:
                raise TrialError("disconnected", str(error)) from None

    def close(self) -> None:
        self._client.close()

    def _post(self, body: bytes, event: str) -> Any:
        sent = bytearray()
        with self._client.stream("POST", self._url, content=body) as response:
            for part in response.iter_bytes():
                sent += part
                if len(sent) > MAX_ANSWER:
                    break
        status, kind = response.status_code, response.headers.get("content-type", "")
        said = f"HTTP {status}: {sent[:600].decode(errors='replace')}".removesuffix(": ")
        if not self._has_answered and (status in _NOT_AN_AGENT or 300 <= status < 400):
            raise self._fatal("not_an_agent", said)
        self._has_answered = True
        if not response.is_success:
            raise TrialError("refused", said, is_outage=status in (429, 502, 503, 504))
        try:
            return parsed_answer(bytes(sent)) if sent else None
        except TrialError as trial_error:
            # Flask calls any text HTML. A real page is more likely a proxy's.
            is_text = kind.startswith("text/plain") or (
                kind.startswith("text/html") and sent.lstrip()[:1] != b"<"
            )
            if trial_error.cause != "not_json" or not (is_text or event == "remember"):
                raise
        return parsed_answer(to_json(sent.decode(response.encoding or "utf-8", "replace")))

    def _fatal(self, cause: str, detail: str) -> FatalModelError:
        return FatalModelError(StopReason(cause=cause, values={"url": self._url, "detail": one_line(detail)}))
