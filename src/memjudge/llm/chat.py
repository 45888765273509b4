"""A conversation with tools, in OpenAI's chat messages, as either API takes and answers it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic_core import to_json

from memjudge.domain.replies import Cause, Reply
from memjudge.domain.transcript import Invocation
from memjudge.llm.wire import Body, chat_reply, claude_reply

_BLOCKS = "blocks"
# Servers whose models think want it back, each under its own name.
_THINKING = ("reasoning", "reasoning_content", "reasoning_details")


class ChatRequest(NamedTuple):
    system: str
    messages: Sequence[Body]
    tools: Sequence[Body] = ()

    @classmethod
    def of(cls, messages: Sequence[Body], tools: Sequence[Body] = ()) -> "ChatRequest":
        """From messages that hold the system's among them."""
        system = "\n".join(one["content"] for one in messages if one["role"] == "system")
        return cls(system, [one for one in messages if one["role"] != "system"], tools)


class ChatResponse(NamedTuple):
    reply: Reply
    calls: list[Body]
    carried: Body
    """To be sent back with this message. Once the user speaks again, only what is `lasting`."""


def lasting(carried: Body) -> Body:
    """DeepSeek requires its reasoning throughout. Signed thinking is refused under a new system prompt."""
    return {key: value for key, value in carried.items() if key == "reasoning_content"}


def claude_talk(model_id: str, talk: ChatRequest, max_tokens: int) -> Body:
    turns: list[Body] = []
    for message in talk.messages:
        role = "assistant" if message["role"] == "assistant" else "user"
        if not (blocks := _blocks(message)):
            continue
        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += blocks
        else:
            turns.append({"role": role, "content": blocks})
    if turns and turns[0]["role"] == "assistant":
        turns.insert(0, {"role": "user", "content": [{"type": "text", "text": "…"}]})
    tools = [_claude_tool(**tool["function"]) if "function" in tool else tool for tool in talk.tools]
    optional = {name: value for name, value in (("system", talk.system), ("tools", tools)) if value}
    return {"model": model_id, "max_tokens": max_tokens, "messages": turns, **optional}


def chat_talk(model_id: str, talk: ChatRequest, max_tokens: int) -> Body:
    messages = [{"role": "system", "content": talk.system}, *map(_resendable, talk.messages)]
    tools = {"tools": talk.tools} if talk.tools else {}
    return {"model": model_id, "max_tokens": max_tokens, "messages": messages, **tools}


def claude_spoken(body: Any) -> ChatResponse:
    reply = claude_reply(body)
    content = body["content"] if reply.cause != Cause.BAD_RESPONSE else None
    blocks = [block for block in content if isinstance(block, dict)] if isinstance(content, list) else []
    calls = [
        {
            "id": block.get("id"),
            "type": "function",
            "function": {"name": block.get("name"), "arguments": to_json(block.get("input")).decode()},
        }
        for block in blocks
        if block.get("type") == "tool_use"
    ]
    kept = [block for block in blocks if block.get("type") != "text" or str(block.get("text")).strip()]
    return _spoken(reply, calls, {_BLOCKS: kept})


def chat_spoken(body: Any) -> ChatResponse:
    reply = chat_reply(body)
    message = body["choices"][0]["message"] if reply.cause != Cause.BAD_RESPONSE else {}
    calls = message.get("tool_calls")
    carried = {key: message[key] for key in _THINKING if message.get(key)}
    return _spoken(reply, calls if isinstance(calls, list) else [], carried)


def _spoken(reply: Reply, calls: list[Body], carried: Body) -> ChatResponse:
    """To an agent, stopping for a tool and declining in words are answers. A filter's silence is none."""
    has_declined = reply.cause == Cause.REFUSED and reply.text.strip()
    is_answer = has_declined or (reply.cause == Cause.STOPPED_EARLY and calls)
    return ChatResponse(reply.model_copy(update={"cause": None}) if is_answer else reply, calls, carried)


def _claude_tool(name: str, parameters: Body, description: str = "", **_: object) -> Body:
    return {"name": name, "description": description, "input_schema": parameters}


def _blocks(message: Body) -> list[Body]:
    text = message.get("content") or ""
    if _BLOCKS in message:
        return list(message[_BLOCKS])
    if message["role"] == "tool":
        return [{"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": text}]
    uses = [
        {"type": "tool_use", "id": call["id"], "name": call["function"]["name"], "input": _arguments(call)}
        for call in message.get("tool_calls") or ()
    ]
    return [*([{"type": "text", "text": text}] if text.strip() else []), *uses]


def _resendable(message: Body) -> Body:
    """Some servers refuse a history that holds their own model's broken JSON."""
    calls = [
        call
        | {"function": {"name": call["function"]["name"], "arguments": to_json(_arguments(call)).decode()}}
        for call in message.get("tool_calls") or ()
    ]
    return message | ({"tool_calls": calls} if calls else {"content": message.get("content") or ""})


def _arguments(call: Body) -> Body:
    return Invocation(None, "", call["function"].get("arguments")).arguments() or {}
