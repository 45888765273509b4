"""What a failed request means: try again, give up this request, or stop the job."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from types import ModuleType
from typing import Any

from memjudge.domain.job import StopReason
from memjudge.domain.replies import Cause, Reply
from memjudge.llm.endpoint import Endpoint, one_line, workspace_id

# Only Anthropic's spending limits have a stable code. The rest must be told by their words.
_TOO_LONG = re.compile(
    r"prompt (is )?(too long|exceeds max|超长)|context[ _-](length|window|size|limit)|"
    r"maximum (model|input) length|"
    r"too many (input )?tokens|input (token length |is )?too long|range of input length|request_too_large|"
    r"exceeded model token limit|input token count .{0,30}exceeds",
    re.IGNORECASE,
)
_FILTERED = re.compile(
    r"content_filter|content management policy|content exists risk|data_?inspection_?failed|flagged_input|"
    r"input was flagged|'1301'",
    re.IGNORECASE,
)
_UNPAID = re.compile(
    r"spend_limit_reached|credit balance|billing_error|insufficient[ _](quota|balance)|"
    r"usage limits?\b|arrearage|exceeded_current_quota|余额不足|欠费",
    re.IGNORECASE,
)
_PASSING = re.compile("(api|overloaded|rate_limit|server|timeout)_error|try again later", re.IGNORECASE)
_WRONG_KEY = re.compile(
    r"(invalid|incorrect|valid)[ _-](x-)?api[ _-]?key|api[ _]key (not valid|invalid)", re.IGNORECASE
)
_WRONG_MODEL = re.compile(
    r"model_not_found|(invalid|unknown|unsupported) model|model\b.{0,120}\bnot (exist|found)|模型不存在|"
    r"supported API model names|model identifier is invalid",
    re.IGNORECASE,
)
_SETTINGS = {
    "temperature": re.compile("temperature", re.IGNORECASE),
    "effort": re.compile("effort|reasoning value|support thinking", re.IGNORECASE),
}
_RETRY_DELAY = re.compile(r"'retryDelay': '(\d{1,9}(?:\.\d+)?)s'")


class FatalModelError(Exception):
    """A failure that stops the job, as no other request would fare better."""

    def __init__(self, stop: StopReason) -> None:
        super().__init__(stop.cause)
        self.stop = stop


class NotFound(Exception):
    """The server does not know a batch, or has no such route."""


class RequestError(Exception):
    """The failure of one request, which may be tried again or mark its trial."""

    def __init__(
        self,
        cause: Cause,
        detail: str,
        status: int | None = None,
        wait: float | None = None,
        if_it_lasts: StopReason | None = None,
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.detail = detail
        self.status = status
        self.wait = wait
        """The seconds after which the server asked to be tried again."""
        self.if_it_lasts = if_it_lasts
        """What a rate limit turns out to mean, if it does not pass."""

    @property
    def may_pass(self) -> bool:
        return self.cause in (Cause.UNAVAILABLE, Cause.TIMED_OUT)

    @property
    def unreached(self) -> bool:
        return self.cause is Cause.UNAVAILABLE and self.status is None

    @property
    def reply(self) -> Reply:
        """A request that timed out may have been billed, so its cost is unknown."""
        return Reply(cause=self.cause, detail=self.detail, cost=None if self.cause is Cause.TIMED_OUT else 0)


@contextmanager
def translated(sdk: ModuleType, endpoint: Endpoint) -> Iterator[None]:
    """Turns either SDK's errors into ours, leaving behind their requests, which hold the key."""
    try:
        yield
    except sdk.APIStatusError as error:
        headers = error.response.headers
        exact = _seconds(headers.get("retry-after-ms"))
        wait = _seconds(headers.get("retry-after")) if exact is None else exact / 1000
        raise failure_of(endpoint, error.status_code, error.body, wait) from None
    except sdk.APITimeoutError as error:
        # Nothing was sent, as behind a firewall that drops packets. Importing the class would be slow.
        if type(error.__cause__).__name__ == "ConnectTimeout":
            raise RequestError(Cause.UNAVAILABLE, "ConnectTimeout") from None
        raise RequestError(Cause.TIMED_OUT, "") from None
    except sdk.APIConnectionError as error:
        raise RequestError(Cause.UNAVAILABLE, one_line(str(error.__cause__ or error))) from None


def failure_of(
    endpoint: Endpoint, status: int, body: object, wait: float | None = None
) -> FatalModelError | RequestError:
    said, whole = f"HTTP {status}: {message_in(body)}".removesuffix(": "), str(body)[:2000]
    if status in (400, 403) and _FILTERED.search(whole):
        return RequestError(Cause.REFUSED, one_line(said), status)
    if status == 429 and "insufficient_quota" in whole:  # DashScope's passing limit on tokens, too.
        return RequestError(Cause.UNAVAILABLE, one_line(said), status, wait, endpoint.stop("unpaid", said))
    if status == 402 or (status < 500 and _UNPAID.search(whole)):
        return FatalModelError(endpoint.stop("unpaid", said))
    if status < 500 and _is_about_workspace(endpoint, whole):
        return FatalModelError(endpoint.stop("no_workspace", said))
    if status in (400, 422) and (setting := _setting_named(endpoint, whole)):
        return FatalModelError(endpoint.stop("bad_setting", said, setting=setting))
    if status == 400 and _WRONG_KEY.search(whole):
        return FatalModelError(endpoint.stop("wrong_key", said))
    if status == 404 or (status < 500 and _WRONG_MODEL.search(whole)):
        return FatalModelError(endpoint.stop("wrong_model", said))
    if status in (401, 403):
        return FatalModelError(endpoint.stop("wrong_key" if status == 401 else "forbidden", said))
    if status < 400 or status == 405:
        return FatalModelError(endpoint.stop("moved", said))
    # One request that is larger than a whole minute's tokens would wait in vain.
    if status == 413 or ("Request too large" in whole if status == 429 else _TOO_LONG.search(whole)):
        return RequestError(Cause.TOO_LONG, one_line(said), status)
    may_pass = status in (408, 409, 429) or status >= 500
    wait = float(delay[1]) if wait is None and (delay := _RETRY_DELAY.search(whole)) else wait
    return RequestError(Cause.UNAVAILABLE if may_pass else Cause.REJECTED, one_line(said), status, wait)


def raise_for_error(endpoint: Endpoint, body: Any) -> None:
    """A gateway that has sent its 200 already, as OpenRouter does, gives the real status in the body."""
    error = body.get("error") if isinstance(body, dict) and not body.get("choices") else None
    if isinstance(error, dict) and isinstance(status := error.get("code"), int) and 400 <= status < 600:
        raise failure_of(endpoint, status, body)
    # DeepSeek keeps a request waiting with blank lines, and may give it up in the end.
    if (error and _PASSING.search(str(error)[:2000])) or (isinstance(body, str) and body.isspace()):
        raise RequestError(Cause.UNAVAILABLE, one_line(message_in(body)), 200)


def reported(error: object) -> Reply:
    """From an error that a file or a batch reports with no status."""
    whole = str(error)[:2000]
    cause = Cause.UNAVAILABLE if _PASSING.search(whole) else Cause.REJECTED
    return Reply.unanswered(Cause.TOO_LONG if _TOO_LONG.search(whole) else cause, one_line(message_in(error)))


def message_in(body: Any) -> str:
    body = body[0] if isinstance(body, list) and len(body) == 1 else body  # As Gemini wraps it.
    while isinstance(body, dict) and (
        inner := body.get("error") or body.get("message") or body.get("detail")
    ):
        body = inner
    return "" if body is None else str(body.get("type") or body if isinstance(body, dict) else body)


def _is_about_workspace(endpoint: Endpoint, said: str) -> bool:
    is_named = (
        endpoint.judge.is_claude and workspace_id() and re.search("(?i)workspace.{0,80}not found", said)
    )
    return bool(is_named or "anthropic-workspace-id" in said)


def _setting_named(endpoint: Endpoint, said: str) -> str | None:
    """One that the user has set, and that the server speaks of."""
    chosen = (name for name in _SETTINGS if getattr(endpoint.judge, name) is not None)
    return next((name for name in chosen if _SETTINGS[name].search(said)), None)


def _seconds(retry_after: str | None) -> float | None:
    if retry_after and re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", retry_after):
        return float(retry_after)
    with suppress(TypeError, ValueError):
        return max(0, (parsedate_to_datetime(retry_after or "") - datetime.now(UTC)).total_seconds())
    return None
