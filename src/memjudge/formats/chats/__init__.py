"""Conversations in other shapes, as OpenAI chat messages."""

from typing import Any, NamedTuple

from memjudge.formats.chats.dialects import converted
from memjudge.formats.chats.exchanges import RequestOrResponse, request_in, response_in, said
from memjudge.formats.chats.values import Json, decoded, object_in, word

_RESPONSES = ("response", "response_body", "completion", "output", "outputs", "result")
_PLAIN_REPLIES = ("response", "completion", "output", "raw")


class Chat(NamedTuple):
    """The conversation that a record holds, as OpenAI chat messages."""

    messages: list[dict[str, Any]]
    """Not yet validated: `Trial` does that."""
    keys: tuple[str, ...]
    """The record's keys that the messages came from, so that the others can be kept as metadata."""
    model: str | None = None
    error: str | None = None
    """Where the record is of a request that failed."""


def chat_in(record: dict[str, Any]) -> Chat | None:
    """The conversation that a record holds, if it holds one."""
    try:
        return _chat(record) if isinstance(record, dict) else None
    except RecursionError:  # Strings within strings can nest deeper than any one parser allows.
        return None


def messages_in(value: Any) -> list[dict[str, Any]] | None:
    """None unless the value is a list of messages or an object that holds one, or either in a string."""
    value = decoded(value)
    if isinstance(value, dict):
        return (chat.messages or None) if (chat := chat_in(value)) else None
    try:
        return converted(value) if isinstance(value, list) else None
    except RecursionError:
        return None


def _chat(record: Json) -> Chat | None:
    answer = _answer(record)
    asked = request_in(record, is_call=bool(answer and answer.messages))
    if asked is None:
        # An `error` alone could be any table's. A batch's results come without their requests.
        return Chat(*answer) if answer and (answer.messages or "custom_id" in record) else None
    is_answered = object_in(asked.messages[-1]).get("role") == "assistant"
    if answer is None and not is_answered:
        key = next((key for key in _PLAIN_REPLIES if word(record.get(key)).strip()), None)
        answer = RequestOrResponse(said("assistant", record[key]), (key,)) if key else None
    if answer is None:
        return Chat(*asked)
    messages = _continued(asked.messages, answer.messages)
    return Chat(messages, (*asked.keys, *answer.keys), answer.model or asked.model, answer.error)


def _answer(record: Json) -> RequestOrResponse | None:
    for key in ("choices", "candidates"):
        if key in record and (found := response_in({key: record[key], "model": record.get("model")})):
            return found._replace(keys=(key,))
    for key in _RESPONSES:
        if key in record and (found := response_in(record[key])):
            return found._replace(keys=(key,), model=found.model or word(record.get("model")) or None)
    if "custom_id" in record and (failed := response_in({"error": record.get("error")})):
        return failed._replace(keys=("error",))
    if record.get("type") == "message" and "stop_reason" in record and (found := response_in(record)):
        return found._replace(keys=("role", "content"))
    return None


def _continued(asked: list[Json], answer: list[Json]) -> list[Json]:
    """A graph's output repeats its input, and a logger may have put the reply in both halves."""
    ours, theirs = list(map(_gist, asked)), list(map(_gist, answer))
    for start in range(max(0, len(ours) - len(theirs)), len(ours)):
        if ours[start] == theirs[0] and ours[start:] == theirs[: len(ours) - start]:
            return [*asked, *answer[len(ours) - start :]]
    return [*asked, *answer]


def _gist(message: Any) -> object:
    return [object_in(message).get(key) or None for key in ("role", "content", "tool_calls")]
