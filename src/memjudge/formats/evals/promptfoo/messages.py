"""What a promptfoo provider was sent and what it gave back, as OpenAI chat messages."""

from typing import Any

from memjudge.domain.base import as_text
from memjudge.formats.chats import messages_in
from memjudge.formats.chats.values import Json, decoded, object_in
from memjudge.formats.evals.metadata import text_without_files


def transcript(prompt: Any, output: Any, whole: Any) -> list[Json]:
    """`whole` is the conversation of a provider that holds one, such as the simulated user."""
    held = _chat(whole)
    if {"user", "assistant"} <= {str(message.get("role")) for message in held}:
        return held
    asked = _chat(prompt) or ([{"role": "user", "content": text_without_files(prompt)}] if prompt else [])
    # Replies within the prompt are not the agent's.
    if any(message.get("role") == "assistant" for message in asked):
        last = len(asked) - (asked[-1].get("role") == "user")
        asked = [*(message | {"scripted": True} for message in asked[:last]), *asked[last:]]
    return asked if output is None else [*asked, *_reply(output)]


def _chat(value: Any) -> list[Json]:
    """A prompt may be any JSON, so it is a conversation only if all of it is."""
    messages = messages_in(value) or []
    return messages if all(isinstance(message, dict) and "role" in message for message in messages) else []


def _reply(output: Any) -> list[Json]:
    """A provider gives a model's calls in place of its text, each in its vendor's shape."""
    value = decoded(output)
    items = value if isinstance(value, list) else [value]
    reply: Json = {}
    if isinstance(value, dict) and (value.get("tool_calls") or value.get("function_call")):
        reply = value
    elif isinstance(output, dict) and output.keys() == {"name", "arguments"}:
        reply = {"content": None, "function_call": output}
    elif items and all("name" in object_in(object_in(item).get("function")) for item in items):
        reply = {"content": None, "tool_calls": items}
    elif any("functionCall" in object_in(item) for item in items):
        reply = {"parts": items}
    elif blocks := _blocks(items if isinstance(value, list | dict) else as_text(output).split("\n\n")):
        reply = {"content": blocks}
    called = _chat([reply | {"role": "assistant"}]) if reply else []
    return called or [{"role": "assistant", "content": text_without_files(output)}]


def _blocks(pieces: list[Any]) -> list[Any]:
    """Anthropic's come as paragraphs, with a call as one of JSON."""
    blocks = [object_in(piece) for piece in pieces]
    if not any(block.get("type") == "tool_use" for block in blocks):
        return []
    return [
        block if "type" in block else {"type": "text", "text": as_text(piece)}
        for piece, block in zip(pieces, blocks, strict=True)
    ]
