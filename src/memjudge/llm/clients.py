"""The client for an endpoint. An SDK takes seconds to import, so that waits until now."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeAlias

from memjudge.llm.endpoint import Endpoint
from memjudge.llm.failures import FatalModelError

if TYPE_CHECKING:
    from memjudge.llm.claude import ClaudeClient
    from memjudge.llm.compatible import CompatibleClient

Client: TypeAlias = "ClaudeClient | CompatibleClient"


_CLOUD_LIBRARIES = {"bedrock": "botocore", "vertex": "google.auth"}


def import_sdk(*, is_claude: bool) -> None:
    """Ahead of time, for a process that waits for work."""
    import_module("memjudge.llm.claude" if is_claude else "memjudge.llm.compatible")


def connect(endpoint: Endpoint, max_tokens: int, timeout: float) -> Client:
    if endpoint.judge.is_claude:
        return connect_claude(endpoint, max_tokens, timeout)
    _check(endpoint)
    try:
        from memjudge.llm.compatible import CompatibleClient
    except ModuleNotFoundError:
        raise FatalModelError(endpoint.stop("no_openai")) from None
    return CompatibleClient(endpoint, max_tokens, timeout)


def connect_claude(endpoint: Endpoint, max_tokens: int, timeout: float) -> "ClaudeClient":
    _check(endpoint)
    if (cloud := endpoint.judge.cloud) and not _is_installed(_CLOUD_LIBRARIES[cloud]):
        raise FatalModelError(endpoint.stop("no_cloud", extra=cloud))
    from memjudge.llm.claude import ClaudeClient

    return ClaudeClient(endpoint, max_tokens, timeout)


def _is_installed(module: str) -> bool:
    parent = module.rpartition(".")[0]
    return bool((not parent or find_spec(parent)) and find_spec(module))


def _check(endpoint: Endpoint) -> None:
    if lack := endpoint.lack:
        raise FatalModelError(lack)
