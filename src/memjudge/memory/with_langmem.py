"""LangGraph's store with LangMem, a namespace for each user, and the run's embedder and model."""

import json
import warnings
from collections.abc import Sequence
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import convert_to_messages, convert_to_openai_messages
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.store.memory import InMemoryStore
from langsmith import tracing_context

from memjudge.llm.chat import ChatRequest
from memjudge.memory.interface import EVERYTHING, MemoryServices, Record, as_chats
from memjudge.memory.rag import RETRIEVED

with warnings.catch_warnings():
    # Its trustcall uses an old name of LangGraph's, and LangChain shows that warning to everyone.
    warnings.simplefilter("ignore", DeprecationWarning)
    from langmem import create_manage_memory_tool, create_memory_store_manager, create_search_memory_tool


class _Model(BaseChatModel):  # type: ignore[misc]
    talk: Any

    @property
    def _llm_type(self) -> str:
        return "memjudge"

    def bind_tools(self, tools: Sequence[Any], **_: object) -> Any:
        """No choice of tool is forced, as recent Claude models refuse that."""
        return self.bind(tools=[convert_to_openai_tool(tool) for tool in tools])

    def _generate(
        self, messages: Any, stop: object = None, run_manager: object = None, **options: Any
    ) -> Any:
        said = self.talk(ChatRequest.of(convert_to_openai_messages(messages), options.get("tools", ())))
        answer = {"role": "assistant", "content": said.reply.text, "tool_calls": said.calls}
        return ChatResult(generations=[ChatGeneration(message=convert_to_messages([answer])[0])])


class LangMem:
    """LangMem as a memory under test.

    With a model its manager decides what to keep; without, each message is stored.
    """

    def __init__(self, services: MemoryServices) -> None:
        assert services.embeddings is not None
        index = {"dims": services.embeddings.dimensions, "embed": services.embeddings.vectors}
        self._store = InMemoryStore(
            index=index | {"fields": ["content.content" if services.talk else "content"]}
        )
        self._model = _Model(talk=services.talk) if services.talk else None

    def write(self, user_id: str, records: Sequence[Record]) -> None:
        own = {"namespace": ("memories", user_id), "store": self._store}
        with tracing_context(enabled=False):
            for messages in as_chats(records):
                if self._model:
                    create_memory_store_manager(self._model, enable_deletes=True, **own).invoke(
                        # Its own prompt has no date, by which to place "yesterday".
                        {
                            "messages": [
                                {"role": "system", "content": f"Date: {records[0]['today']}"},
                                *messages,
                            ]
                        }
                    )
                else:
                    create_manage_memory_tool(**own).batch(
                        [{"content": one["content"]} for one in messages], {"max_concurrency": 1}
                    )

    def search(self, user_id: str, query: str, today: str) -> Sequence[Record]:
        tool = create_search_memory_tool(namespace=("memories", user_id), store=self._store)
        with tracing_context(enabled=False):
            found = json.loads(tool.invoke({"query": query, "limit": RETRIEVED}))
        return [_record(one["key"], one["value"]) for one in found]

    def list(self, user_id: str) -> Sequence[Record]:
        return [
            _record(one.key, one.value) for one in self._store.search(("memories", user_id), limit=EVERYTHING)
        ]


def _record(key: str, value: Any) -> Record:
    while isinstance(value, dict) and "content" in value:
        value = value["content"]
    return {"id": key[:8], "text": str(value)}


made_with = LangMem
