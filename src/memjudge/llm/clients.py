"""The client for an endpoint. An SDK takes seconds to import, so that waits until now."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeAlias

from memjudge.llm.endpoint import Endpoint
from memjudge.llm.failures import Fatal

if TYPE_CHECKING:
    from memjudge.llm.claude import Claude
    from memjudge.llm.compatible import Compatible

Client: TypeAlias = "Claude | Compatible"


_CLOUD_LIBRARIES = {"bedrock": "botocore", "vertex": "google.auth"}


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
    if (cloud := endpoint.judge.cloud) and not _is_installed(_CLOUD_LIBRARIES[cloud]):
        raise Fatal(endpoint.stop("no_cloud", extra=cloud))
    from memjudge.llm.claude import Claude

    return Claude(endpoint, max_tokens, timeout)


def _is_installed(module: str) -> bool:
    parent = module.rpartition(".")[0]
    return bool((not parent or find_spec(parent)) and find_spec(module))


def _check(endpoint: Endpoint) -> None:
    if lack := endpoint.lack:
        raise Fatal(lack)
