"""A span's input and output, which may be anything, as messages, arguments or a result."""

from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from memjudge.domain.base import as_text
from memjudge.domain.transcript import Message
from memjudge.formats.chats import react
from memjudge.formats.chats.dialects import converted
from memjudge.formats.chats.draft import THINKING, role_of, tool_result
from memjudge.formats.chats.exchanges import request_in, response_in, said
from memjudge.formats.chats.secrets import redacted, without_secrets
from memjudge.formats.chats.values import Json, decoded, first, list_in, object_in, word
from memjudge.formats.io.validation import explain
from memjudge.formats.traces.span import DamagedTrace, Span, SpanKind
from memjudge.text import Text

_QUESTIONS = (
    "input",
    "query",
    "question",
    "prompt",
    "message",
    "user_input",
    "user_message",
    "text",
    "inputs",
)
_ANSWERS = (
    "output",
    "answer",
    "response",
    "reply",
    "final_output",
    "completion",
    "text",
    "content",
    "outputs",
)


def prompt(span: Span) -> list[Message]:
    """What a model was sent."""
    value = decoded(span.input)
    if isinstance(value, dict):
        found = request_in(value, is_call=True)
        messages = found.messages if found else converted([value]) or []
    else:
        messages = converted(list_in(value)) or _plain("user", span.input)
    # The Responses API echoes the system prompt, which some instruments record nowhere else.
    echoed = word(object_in(span.output).get("instructions"))
    if echoed and messages and object_in(messages[0]).get("role") != "system":
        messages = [*said("system", echoed), *messages]
    return _validated(span, [message for message in messages if not _defines_a_tool(message)], "user")


def reply(span: Span) -> list[Message]:
    """What a model gave."""
    value = decoded(span.output)
    if found := response_in(value):
        messages = found.messages
    elif isinstance(value, dict) and value.keys() & {"tool_calls", "content"}:
        inner = value.get("content")
        messages = converted([inner]) or converted([{**value, "role": "assistant"}]) or []
    elif list_in(value) and all("name" in object_in(object_in(call).get("function")) for call in value):
        messages = converted([{"role": "assistant", "content": None, "tool_calls": value}]) or []
    elif list_in(value) and all("type" in object_in(block) for block in value):
        messages = said("assistant", value)
    else:
        messages = react.with_calls(_plain("assistant", span.output))
    return _validated(span, messages, "assistant")


def question(span: Span, *, or_any: bool = False) -> list[Message]:
    """What an application was asked. With `or_any`, an input of unknown shape is shown as it is."""
    value = decoded(span.input)
    found = request_in(value, is_call="system" in value) if isinstance(value, dict) else None
    messages = found.messages if found else converted(value if isinstance(value, list) else [value])
    text = _text_in(value, (*_QUESTIONS, "args", "kwargs")) or (without_secrets(value) if or_any else None)
    return _validated(span, messages or _plain("user", text), "user")


def answer(span: Span, *, or_any: bool = False) -> list[Message]:
    """What an application gave back."""
    value = decoded(span.output)
    found = response_in(value) or response_in(object_in(value).get("outputs"))
    text = _text_in(value, _ANSWERS) or (without_secrets(value) if or_any else None)
    return _validated(
        span, found.messages if found and found.messages else _plain("assistant", text), "assistant"
    )


def arguments(span: Span) -> Any:
    value = decoded(span.input)
    if isinstance(value, dict):
        if value.keys() == {"args", "kwargs"} and not value["args"]:
            value = value["kwargs"]
        elif value.keys() <= {"args", "kwargs"} and not value.get("kwargs") and (only := _only_object(value)):
            value = only
        elif "input_str" in value:
            value = decoded(value.get("inputs") or value["input_str"])
        elif value.keys() == {"input"} and isinstance(value["input"], dict):
            value = value["input"]
    # A decorator records every argument of a function, keys and all.
    return without_secrets(value)


def _only_object(call: Json) -> Json:
    given = list_in(call.get("args"))
    return object_in(given[0]) if len(given) == 1 else {}


def as_answered(span: Span) -> Span:
    """A tool's span, with the name and the call's id that LangChain's message of its result gives."""
    value = object_in(span.output)
    said = converted([object_in(value.get("output")) or value]) if span.kind is SpanKind.TOOL else None
    if not said or said[0].get("role") != "tool":
        return span
    name, call_id = word(said[0].get("name")), word(said[0].get("tool_call_id"))
    return replace(span, name=name or span.name, call_id=span.call_id or call_id)


def result(span: Span, call_id: str | None) -> Message:
    value = decoded(span.output)
    if isinstance(value, dict) and value.keys() == {"output", "kwargs"}:
        value = value["output"]
    messages = converted([value]) or []
    if len(messages) == 1 and messages[0].get("role") == "tool":
        content = messages[0].get("content")
    elif isinstance(value, dict) and isinstance(value.get("content"), list):
        content = value["content"]  # MCP's form.
    else:
        content = span.output if isinstance(span.output, str) and value == decoded(span.output) else value
    content = redacted(span.error) if content is None else content
    return Message.model_validate(tool_result(call_id, content, is_error=bool(span.error)))


def _text_in(value: Any, keys: tuple[str, ...]) -> str:
    if isinstance(value, list):
        return word(value[0]) if len(value) == 1 else ""
    if isinstance(value, dict):
        return next((text for key in keys if (text := _text_in(value.get(key), keys))), "")
    return word(value)


def _plain(role: str, value: Any) -> list[Json]:
    return [] if value in (None, "", [], {}) else said(role, as_text(value))


def _defines_a_tool(message: Any) -> bool:
    """Langfuse's LangChain handler appends the tools on offer to the input, as if they were results."""
    fields = object_in(message)
    if fields.get("role") != "tool" or fields.get("tool_call_id"):
        return False
    return bool(first(object_in(fields.get("content")), "function", "input_schema", "parameters"))


def _validated(span: Span, messages: list[Any], role: str) -> list[Message]:
    """Instruments make up roles, such as `unknown`; such a message gets its side's."""
    valid: list[Message] = []
    for message in messages:
        if not (isinstance(message, dict) and message.keys() & {"role", "content"}):
            continue
        is_result = message.get("tool_call_id") or (role == "user" and valid and valid[-1].invocations)
        known = role_of(message.get("role")) or ("tool" if is_result else role)
        fields = {key: value for key, value in message.items() if key != "finish_reason"} | {"role": known}
        try:
            checked = Message.model_validate(fields)
        except ValidationError as error:
            cause = Text("traces.in_span", span=span.name[:80] or span.id, cause=explain(error, fields)[1])
            raise DamagedTrace(span.line, cause) from error
        if checked.content or checked.invocations or checked.is_result or checked.refusal or _thinks(checked):
            valid.append(checked)
    return valid


def _thinks(message: Message) -> bool:
    return bool((message.model_extra or {}).get(THINKING))
