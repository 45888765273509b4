"""Claude, through the Messages API."""

from collections.abc import Callable
from typing import Any

import anthropic

from memjudge.domain.replies import Reply
from memjudge.llm.chat import ChatRequest, ChatResponse, claude_spoken, claude_talk
from memjudge.llm.endpoint import Endpoint, cloud_region, workspace_id
from memjudge.llm.failures import FatalModelError, RequestError, translated
from memjudge.llm.prompt import Prompt
from memjudge.llm.transport import http_client
from memjudge.llm.wire import Body, claude_reply, claude_request, parsed


class ClaudeClient:
    def __init__(self, endpoint: Endpoint, max_tokens: int, timeout: float) -> None:
        self.endpoint = endpoint
        self.max_tokens = max_tokens
        self.sdk = _sdk(endpoint, timeout)
        self._messages = self.sdk.messages.with_raw_response

    def ask(self, prompt: Prompt, follows_schema: Callable[[Reply], bool]) -> list[Reply]:
        """One reply: the API enforces the schema, or says that it could not."""
        return [claude_reply(self._answer(claude_request(self.endpoint.judge, prompt, self.max_tokens)))]

    def talk(self, talk: ChatRequest) -> ChatResponse:
        return claude_spoken(self._answer(claude_talk(self.endpoint.judge.model_id, talk, self.max_tokens)))

    def close(self) -> None:
        self.sdk.close()

    def _answer(self, asked: Body) -> Any:
        try:
            with translated(anthropic, self.endpoint):
                return parsed(self._messages.create(**asked).http_response.text)
        except (RequestError, FatalModelError):
            raise
        except Exception as error:
            if not self.endpoint.judge.cloud:
                raise
            # Each cloud's library has errors of its own for credentials that it cannot find or renew.
            raise FatalModelError(self.endpoint.stop("no_credentials", str(error))) from None


def _sdk(endpoint: Endpoint, timeout: float) -> Any:
    shared: dict[str, Any] = {
        "base_url": endpoint.url,
        "timeout": anthropic.Timeout(timeout, connect=min(timeout, 10)),
        # The SDK's retries cannot be cancelled, obey any retry-after, and would send a batch twice.
        "max_retries": 0,
        "open_telemetry": False,
        "http_client": http_client(endpoint.url, anthropic.DefaultHttpxClient),
    }
    if endpoint.judge.cloud == "bedrock":
        return anthropic.AnthropicBedrock(aws_region=cloud_region("bedrock"), **shared)
    if endpoint.judge.cloud == "vertex":
        return anthropic.AnthropicVertex(region=cloud_region("vertex"), **shared)
    is_token, workspace = endpoint.variable == "ANTHROPIC_AUTH_TOKEN", workspace_id()
    return anthropic.Anthropic(
        api_key=None if is_token else endpoint.key,
        auth_token=endpoint.key if is_token else None,
        default_headers={"anthropic-workspace-id": workspace} if workspace else None,
        **shared,
    )
