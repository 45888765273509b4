"""The client for an endpoint. An SDK takes seconds to import, so that waits until now."""

from importlib import import_module
from typing import TYPE_CHECKING, TypeAlias

from memjudge.llm.endpoint import Endpoint
from memjudge.llm.failures import Fatal

if TYPE_CHECKING:
    from memjudge.llm.claude import Claude
    from memjudge.llm.compatible import Compatible

Client: TypeAlias = "Claude | Compatible"


def import_sdk(*, is_claude: bool) -> None:
    """Ahead of time, for a process that waits for work."""
    import_module("memjudge.llm.claude" if is_claude else "memjudge.llm.compatible")


def connect(endpoint: Endpoint, max_tokens: int, timeout: float) -> Client:
    if endpoint.judge.is_claude:
        return connect_claude(endpoint, max_tokens, timeout)
    _check(endpoint)
    try:
        from memjudge.llm.compatible import Compatible
    except ModuleNotFoundError:
        raise Fatal(endpoint.stop("no_openai")) from None
    return Compatible(endpoint, max_tokens, timeout)


def connect_claude(endpoint: Endpoint, max_tokens: int, timeout: float) -> "Claude":
    _check(endpoint)
    from memjudge.llm.claude import Claude

    return Claude(endpoint, max_tokens, timeout)


def _check(endpoint: Endpoint) -> None:
    if lack := endpoint.lack:
        raise Fatal(lack)
