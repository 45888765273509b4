"""Claude, through the Message Batches API."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple
from urllib.parse import quote, urljoin

import anthropic
import httpx2

from memjudge.domain.replies import Cause, Reply
from memjudge.llm.claude import ClaudeClient
from memjudge.llm.failures import FatalModelError, NotFound, RequestError, message_in, translated
from memjudge.llm.prompt import Prompt
from memjudge.llm.wire import batch_reply, claude_request, parsed

_COUNTS = ("processing", "succeeded", "errored", "canceled", "expired")
_MOST_LISTED = 1000


class RemoteBatch(NamedTuple):
    """A message batch as the server describes it."""

    id: str
    size: int
    status: str
    results_url: str | None

    @property
    def has_ended(self) -> bool:
        return self.status == "ended"


class BatchResults(NamedTuple):
    replies: dict[str, Reply]
    """By `custom_id`."""
    unknown_model: str | None
    """What the server said, where every request failed for its model."""


class BatchClient:
    def __init__(self, claude: ClaudeClient) -> None:
        self._claude = claude
        self._endpoint = claude.endpoint
        self._api = claude.sdk.messages.batches.with_raw_response

    def check_model(self) -> None:
        """A batch would report a wrong model only when it ends, perhaps hours later."""
        models = self._claude.sdk.models.with_raw_response
        try:
            with self._calling():
                models.retrieve(self._endpoint.judge.model_id)
        except NotFound as missing:
            try:
                with self._calling():
                    models.list(limit=1)
            except NotFound:
                return  # A gateway without the Models API.
            raise FatalModelError(self._endpoint.stop("wrong_model", str(missing))) from None

    def create(self, prompts: Mapping[str, Prompt]) -> RemoteBatch:
        requests: Any = [
            {
                "custom_id": key,
                "params": claude_request(self._endpoint.judge, prompt, self._claude.max_tokens),
            }
            for key, prompt in prompts.items()
        ]
        with self._calling():
            return _remote(parsed(self._api.create(requests=requests).http_response.text))

    def retrieve(self, batch_id: str) -> RemoteBatch:
        with self._calling():
            return _remote(parsed(self._api.retrieve(batch_id).http_response.text))

    def cancel(self, batch_id: str) -> None:
        with self._calling():
            self._api.cancel(batch_id)

    def newest_first(self, page_size: int) -> Iterator[RemoteBatch]:
        after: Any = anthropic.omit
        for _ in range(0, _MOST_LISTED, page_size):
            with self._calling():
                page = parsed(self._api.list(limit=page_size, after_id=after).http_response.text)
            if not isinstance(page, dict) or not isinstance(page.get("data"), list):
                raise NotFound
            listed = [_remote(body) for body in page["data"]]
            yield from listed
            if not (listed and page.get("has_more")):
                return
            after = listed[-1].id

    def results(self, batch: RemoteBatch) -> BatchResults:
        # The SDK would send the key to whatever address the batch names.
        url = urljoin(f"{self._endpoint.url}/", batch.results_url or "")
        if not (batch.results_url and url.startswith(f"{self._endpoint.url}/")):
            url = f"{self._endpoint.url}/v1/messages/batches/{quote(batch.id, safe='')}/results"
        with self._calling():
            response = self._claude.sdk.get(
                url, cast_to=httpx2.Response, options={"headers": {"Accept": "application/binary"}}
            )
        text = response.content.decode(errors="replace")
        lines = [parsed(line) for line in text.split("\n") if line.strip()]
        if (
            not all(isinstance(line, dict) and "custom_id" in line for line in lines)
            or len(lines) < batch.size
        ):
            raise RequestError(Cause.UNAVAILABLE, f"{len(lines)}/{batch.size}", response.status_code)
        results = {str(line["custom_id"]): line.get("result") for line in lines}
        unknown = bool(results) and all(map(_names_no_model, results.values()))
        return BatchResults(
            {key: batch_reply(result) for key, result in results.items()},
            message_in(next(iter(results.values()))) if unknown else None,
        )

    def close(self) -> None:
        self._claude.close()

    @contextmanager
    def _calling(self) -> Iterator[None]:
        with translated(anthropic, self._endpoint):
            try:
                yield
            except anthropic.NotFoundError as error:
                raise NotFound(f"HTTP 404: {message_in(error.body)}") from None


def _remote(body: Any) -> RemoteBatch:
    if not isinstance(body, dict) or not isinstance(body.get("id"), str):
        raise RequestError(Cause.UNAVAILABLE, "", 200)
    counts = body.get("request_counts") or {}
    size = sum(counts.get(name) or 0 for name in _COUNTS)
    return RemoteBatch(body["id"], size, str(body.get("processing_status")), body.get("results_url"))


def _names_no_model(result: Any) -> bool:
    return isinstance(result, dict) and result.get("type") == "errored" and "not_found_error" in str(result)
