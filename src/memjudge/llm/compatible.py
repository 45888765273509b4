"""Any OpenAI-compatible endpoint, with fallbacks for one that refuses or ignores a JSON schema."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import openai

from memjudge.domain.replies import Cause, Reply
from memjudge.llm.endpoint import Endpoint, one_line
from memjudge.llm.failures import Failed, Fatal, raise_for_error, translated
from memjudge.llm.prompt import Prompt
from memjudge.llm.talk import Spoken, Talk, chat_spoken, chat_talk
from memjudge.llm.transport import http_client
from memjudge.llm.wire import Body, Shape, chat_reply, chat_request, parsed

_ABOUT_FORMAT = re.compile(r"response_format|json[_ ](schema|object)|grammar|guided", re.IGNORECASE)
_SMALLEST_WINDOW = 2000


class Compatible:
    def __init__(self, endpoint: Endpoint, max_tokens: int, timeout: float) -> None:
        self.endpoint = endpoint
        self.max_tokens = max_tokens
        self._shape = Shape.SCHEMA
        """The strictest that this server is not known to refuse or ignore."""
        self._limit = "max_tokens"
        self._sdk = openai.OpenAI(
            api_key=endpoint.key or "none",
            base_url=endpoint.url,
            timeout=openai.Timeout(timeout, connect=min(timeout, 10)),
            max_retries=0,
            http_client=http_client(endpoint.url, openai.DefaultHttpxClient),
        )
        self._completions = self._sdk.chat.completions.with_raw_response

    def ask(self, prompt: Prompt, follows_schema: Callable[[Reply], bool]) -> list[Reply]:
        """Every reply that it took; the last is the answer."""
        reply, shape = self._negotiate(prompt)
        if shape is not Shape.SCHEMA or reply.cause or follows_schema(reply):
            return [reply]
        self._shape = max(self._shape, Shape.OBJECT)  # The server took the schema and ignored it.
        try:
            return [reply, self._negotiate(prompt)[0]]
        except (Failed, Fatal):
            return [reply]

    def talk(self, talk: Talk) -> Spoken:
        limit = self._limit
        body: Body = chat_talk(self.endpoint.judge.model_id, talk) | {limit: self.max_tokens}
        try:
            return chat_spoken(self._answer(self._completions.create, body))
        except Failed as failed:
            if limit != "max_tokens" or "max_completion_tokens" not in failed.detail:
                raise
        self._limit = "max_completion_tokens"
        return self.talk(talk)

    def embed(self, texts: list[str]) -> list[list[float]]:
        asked = {"model": self.endpoint.judge.model_id, "input": texts, "encoding_format": "float"}
        body = self._answer(self._sdk.embeddings.with_raw_response.create, asked)
        with suppress(TypeError, KeyError, AttributeError):
            rows = sorted(body["data"], key=lambda row: row.get("index", 0))
            if len(rows) == len(texts):
                return [row["embedding"] for row in rows]
        raise Failed(Cause.BAD_RESPONSE, one_line(str(body)))

    def close(self) -> None:
        self._sdk.close()

    def _negotiate(self, prompt: Prompt) -> tuple[Reply, Shape]:
        shape, limit = self._shape, self._limit
        while True:
            try:
                reply = self._send(prompt, shape, limit)
            except Failed as failed:
                if limit == "max_tokens" and "max_completion_tokens" in failed.detail:
                    limit = "max_completion_tokens"
                elif shape < Shape.WORDS and _may_be_about_format(failed):
                    shape = Shape(shape + 1)
                else:
                    raise
            else:
                # Only now, as a request can be rejected for reasons of its own.
                self._shape, self._limit = max(self._shape, shape), limit
                if _was_truncated(prompt, reply):
                    reply = reply.model_copy(update={"cause": Cause.TRUNCATED})
                return reply, shape

    def _send(self, prompt: Prompt, shape: Shape, limit: str) -> Reply:
        body = chat_request(self.endpoint.judge, prompt, self.max_tokens, shape)
        body[limit] = body.pop("max_tokens")
        return chat_reply(self._answer(self._completions.create, body))

    def _answer(self, create: Callable[..., Any], asked: Body) -> Any:
        with translated(openai, self.endpoint):
            body = parsed(create(**asked).http_response.text)
        raise_for_error(self.endpoint, body)
        return body


def _may_be_about_format(failed: Failed) -> bool:
    return failed.cause is Cause.REJECTED or (
        failed.status in (500, 501) and _ABOUT_FORMAT.search(failed.detail) is not None
    )


def _was_truncated(prompt: Prompt, reply: Reply) -> bool:
    """Ollama drops what does not fit its window and answers anyway. Only its count of tokens tells."""
    read = reply.usage.whole_input if reply.usage else 0
    if read < _SMALLEST_WINDOW:
        return False
    fills_a_window = read.bit_count() == 1 or (read - 2).bit_count() == 1
    return prompt.fewest_tokens > read * (0.8 if fills_a_window else 1)
