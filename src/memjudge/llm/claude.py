"""Claude, through the Messages API."""

from collections.abc import Callable

import anthropic

from memjudge.domain.replies import Reply
from memjudge.llm.endpoint import Endpoint
from memjudge.llm.failures import translated
from memjudge.llm.prompt import Prompt
from memjudge.llm.talk import Spoken, Talk, claude_spoken, claude_talk
from memjudge.llm.transport import http_client
from memjudge.llm.wire import claude_reply, claude_request, parsed


class Claude:
    def __init__(self, endpoint: Endpoint, max_tokens: int, timeout: float) -> None:
        self.endpoint = endpoint
        self.max_tokens = max_tokens
        is_token = endpoint.variable == "ANTHROPIC_AUTH_TOKEN"
        self.sdk = anthropic.Anthropic(
            api_key=None if is_token else endpoint.key,
            auth_token=endpoint.key if is_token else None,
            base_url=endpoint.url,
            timeout=anthropic.Timeout(timeout, connect=min(timeout, 10)),
            # The SDK's retries cannot be cancelled, obey any retry-after, and would send a batch twice.
            max_retries=0,
            open_telemetry=False,
            http_client=http_client(endpoint.url, anthropic.DefaultHttpxClient),
        )
        self._messages = self.sdk.messages.with_raw_response

    def ask(self, prompt: Prompt, follows_schema: Callable[[Reply], bool]) -> list[Reply]:
        """One reply: the API enforces the schema, or says that it could not."""
        with translated(anthropic, self.endpoint):
            response = self._messages.create(**claude_request(self.endpoint.judge, prompt, self.max_tokens))
        return [claude_reply(parsed(response.http_response.text))]

    def talk(self, talk: Talk) -> Spoken:
        with translated(anthropic, self.endpoint):
            response = self._messages.create(
                **claude_talk(self.endpoint.judge.model_id, talk, self.max_tokens)
            )
        return claude_spoken(parsed(response.http_response.text))

    def close(self) -> None:
        self.sdk.close()
