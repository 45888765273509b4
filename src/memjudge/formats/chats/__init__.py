"""Conversations in other shapes, as OpenAI chat messages."""

from typing import Any, NamedTuple


class Chat(NamedTuple):
    messages: list[dict[str, Any]]
    """Not yet validated: `Trial` does that."""
    keys: tuple[str, ...]
    """The record's keys that the messages came from, so that the others can be kept as metadata."""
    model: str | None = None
    error: str | None = None
    """Where the record is of a request that failed."""


def chat_in(record: dict[str, Any]) -> Chat | None:
    """The conversation that a record holds, if it holds one."""
    messages = messages_in(record.get("messages"))
    return Chat(messages, ("messages",)) if messages else None


def messages_in(value: Any) -> list[dict[str, Any]] | None:
    """None unless the value is a list of messages."""
    is_chat = isinstance(value, list) and value and all(isinstance(m, dict) and "role" in m for m in value)
    return value if is_chat else None
