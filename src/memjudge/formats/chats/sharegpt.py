"""ShareGPT turns, with the tool calls that LLaMA-Factory, ms-swift and Hermes data sets add to them."""

import re
from typing import Any

from memjudge.formats.chats.draft import MessageBuilder, nested_call, role_of, tool_result
from memjudge.formats.chats.values import Json, decoded, list_in, without, word

_CALLERS = ("function_call", "tool_call")
_CALL = re.compile(r"<tool_call>((?:(?!<tool_call>).)*?)</tool_call>", re.DOTALL)
_RESPONSE = re.compile(r"<tool_response>((?:(?!<tool_response>).)*?)</tool_response>", re.DOTALL)
_THOUGHT_END = "</think>"


def recognises(item: Json) -> bool:
    if "role" in item:
        return item["role"] in (*_CALLERS, "observation")
    return "from" in item and "value" in item and (item["from"] in _CALLERS or bool(role_of(item["from"])))


def messages(item: Json) -> list[Json]:
    keys = ("role", "content") if "role" in item else ("from", "value")
    speaker, value, kept = item[keys[0]], item.get(keys[1]), without(item, *keys)
    if role_of(speaker) == "tool":
        results = [result.strip() for result in _RESPONSE.findall(word(value))] or [value]
        return [{**kept, **tool_result(None, result)} for result in results]
    draft = MessageBuilder("assistant" if speaker in _CALLERS else speaker, kept)
    words = value
    calls: list[Any] = []
    if speaker in _CALLERS or role_of(speaker) == "assistant":
        words, calls = _tagged(value)
    if speaker in _CALLERS and not calls:
        thought, end, rest = word(value).rpartition(_THOUGHT_END)
        words, calls = thought + end, _calls(rest if end else value)
    draft.say(words)
    for call in calls or list_in(item.get("tool_calls")):
        draft.call(nested_call(call))
    return draft.messages()


def _tagged(value: Any) -> tuple[Any, list[Any]]:
    """The words, and the calls that were written among them. Tags around anything else are only words."""
    calls = [call for inner in _CALL.findall(word(value)) for call in _calls(inner)]
    if calls and all(isinstance(call, dict) for call in calls):
        return _CALL.sub("", value).strip(), calls
    return value, []


def _calls(value: Any) -> list[Any]:
    calls = decoded(value)
    return calls if isinstance(calls, list) else [calls]


def shared_out(calls: list[Any], result: Json) -> list[Json]:
    """Parallel calls have one observation, which lists their results."""
    results = list_in(result["content"])
    if len(calls) < 2 or len(results) != len(calls):
        return [result]
    return [{**result, **tool_result(None, one)} for one in results]
