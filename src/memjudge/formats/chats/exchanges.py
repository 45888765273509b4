"""The two halves of a logged call to a model: what was asked, and what came back."""

import re
from typing import Any, NamedTuple

from memjudge.domain.base import as_text
from memjudge.formats.chats import anthropic_messages, openai_chat
from memjudge.formats.chats.dialects import converted
from memjudge.formats.chats.draft import MessageBuilder
from memjudge.formats.chats.values import Json, decoded, first, list_in, object_in, word

_LISTS = (
    "messages",
    "conversations",
    "conversation",
    "transcript",
    "trajectory",
    "dialogue",
    "dialog",
    "chat",
    "contents",
    "events",
    "all_messages",
    "new_messages",
    "chat_history",
    "input",
    "prompt",
)
_REQUESTS = ("request", "request_body", "body", "parsed_body", "params", "kwargs", "inputs", "input")
# Where LangGraph and the Agent Framework keep a session's messages.
_STATES = ("values", "state", "in_memory", "chat_message_store_state")
_SYSTEMS = ("system", "system_prompt", "instructions", "system_instruction", "systemInstruction")
_WRAPPERS = ("body", "parsed_body", "message", "output", "content")
# `"system": "mem0"` names the system under test, and is no prompt.
_A_NAME = re.compile(r"[\w./+-]{0,40}", re.ASCII)


class RequestOrResponse(NamedTuple):
    """One half of a logged call to a model."""

    messages: list[Json]
    keys: tuple[str, ...] = ()
    model: str | None = None
    error: str | None = None


def request_in(record: Json, *, is_call: bool = False) -> RequestOrResponse | None:
    """Only in what is known to be a call to a model is a bare `input` the user's message."""
    for key in _LISTS:
        if messages := converted(list_in(record.get(key))):
            return _with_system(record, messages, key)
    for key in (*_REQUESTS, *_STATES):
        inner = object_in(record.get(key))
        if inner and (found := request_in(inner, is_call=is_call or "model" in inner)):
            return found._replace(keys=(key,))
    for key in ("input", "prompt", "contents") if is_call else ():
        if word(record.get(key)):
            return _with_system(record, [{"role": "user", "content": record[key]}], key)
    return None


def _with_system(record: Json, messages: list[Json], key: str) -> RequestOrResponse:
    model = word(record.get("model")) or None
    has_one = object_in(messages[0]).get("role") == "system"
    for name in () if has_one else _SYSTEMS:
        value = record.get(name) or object_in(record.get("config")).get(name)
        if isinstance(value, dict):
            value = value.get("parts")
        if value and (isinstance(value, list) or not _A_NAME.fullmatch(word(value))):
            return RequestOrResponse([*said("system", value), *messages], (name, key), model)
    return RequestOrResponse(messages, (key,), model)


def said(role: str, content: Any) -> list[Json]:
    """From text, or content blocks."""
    draft = MessageBuilder(role)
    anthropic_messages.fill(draft, content, [])
    return draft.messages()


def response_in(value: Any) -> RequestOrResponse | None:
    """None unless the value is shaped as a model's response, which bare text is not."""
    value = decoded(value)
    if isinstance(value, list):
        return RequestOrResponse(messages) if (messages := converted(value)) else None
    if not isinstance(value, dict):
        return None
    model = word(first(value, "model", "modelVersion", "model_version")) or None
    messages = converted(_replies(value)) or []
    error = _failure(value)
    if messages:
        return RequestOrResponse(messages, (), model, error)
    for key in _WRAPPERS:
        if inner := response_in(value.get(key)):
            return inner._replace(model=inner.model or model, error=inner.error or error)
    return RequestOrResponse([], (), model, error) if error else None


def _replies(response: Json) -> list[Any]:
    if choice := openai_chat.chosen(response.get("choices")):
        return choice
    if candidates := list_in(response.get("candidates")):
        return [{"role": "model", **object_in(object_in(candidates[0]).get("content"))}]
    if generations := list_in(response.get("generations")):
        generation = object_in((list_in(generations[0]) or generations)[0])
        return [generation.get("message") or {"role": "assistant", "content": generation.get("text")}]
    if response.get("role") == "assistant" and response.get("type") == "message":
        return said("assistant", response.get("content"))
    if "raw" in response and response.keys() & {"tasks_output", "expected_output"}:
        tasks = map(object_in, list_in(response.get("tasks_output")) or [response])
        return [message for task in tasks for message in _of_a_crews_task(task)]
    return list_in(response.get("messages")) or [response]


def _of_a_crews_task(task: Json) -> list[Any]:
    """CrewAI's record of a task has its answer as `raw`, and not always among its messages."""
    said = converted(list_in(task.get("messages"))) or [{"role": "user", "content": task.get("description")}]
    last = object_in(said[-1])
    is_answered = last.get("role") == "assistant" and not last.get("tool_calls")
    return said if is_answered else [*said, {"role": "assistant", "content": task.get("raw")}]


def _failure(response: Json) -> str | None:
    error = response.get("error")
    while isinstance(error, dict) and error.get("error"):
        error = error["error"]
    if isinstance(error, dict) and error.get("message"):
        return ": ".join(as_text(part) for part in (first(error, "type", "code"), error["message"]) if part)
    if error:
        return as_text(error)
    if isinstance(status := response.get("status_code"), int) and status >= 400:
        return f"HTTP {status}"
    # A request in an Anthropic batch that was never run.
    return response["type"] if response.get("type") in ("canceled", "expired") else None
