"""A tau2-bench conversation as OpenAI chat messages."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from memjudge.domain.base import Parsed
from memjudge.domain.transcript import Role
from memjudge.formats.chats.draft import THINKING, tool_call
from memjudge.formats.evals.entries import LoggedModel


class _Call(LoggedModel):
    id: str = ""
    name: str
    arguments: Parsed = {}


class Tau2Message(LoggedModel):
    role: Role
    id: str = ""
    """Of a result: its call's."""
    content: str | None = None
    tool_calls: tuple[_Call, ...] = ()
    tool_messages: tuple["Tau2Message", ...] = ()
    requestor: str = "assistant"
    error: bool = False
    reasoning: Parsed = None
    utterance_ids: tuple[str, ...] = ()


class Tick(LoggedModel):
    """A fraction of a second of a voice call."""

    agent_chunk: Tau2Message | None = None
    user_chunk: Tau2Message | None = None
    agent_tool_calls: tuple[_Call, ...] = ()
    user_tool_calls: tuple[_Call, ...] = ()
    agent_tool_results: tuple[Tau2Message, ...] = ()


class Tau2Conversation(NamedTuple):
    messages: list[dict[str, Any]]
    user_calls: list[dict[str, Any]]
    """The simulated user's own calls. The agent does not see them, and must not be credited with them."""


def conversation(turns: Iterable[Tau2Message], scripted: int) -> Tau2Conversation:
    found = Tau2Conversation([], [])
    for at, whole in enumerate(turns):
        for turn in whole.tool_messages or (whole,):
            if turn.role is Role.USER and turn.tool_calls:
                found.user_calls.extend({"name": c.name, "arguments": c.arguments} for c in turn.tool_calls)
                if not turn.content:
                    continue
            if turn.role is not Role.TOOL or turn.requestor != "user":
                found.messages.append(_message(turn) | ({"scripted": True} if at < scripted else {}))
    return found


def spoken(ticks: Iterable[Tick]) -> list[Tau2Message]:
    """With the pieces of an utterance joined, even where the other side spoke over it."""
    turns: list[Tau2Message] = []
    speaking: dict[Role, int] = {}
    for piece in (piece for tick in ticks for piece in _pieces(tick)):
        at = speaking.pop(piece.role, None)
        if at is not None and piece.content:
            earlier = turns[at]
            goes_on = not set(earlier.utterance_ids).isdisjoint(piece.utterance_ids)
            if goes_on or at == len(turns) - 1:
                gap = " " if piece.utterance_ids and not goes_on else ""
                turns[at] = piece.model_copy(update={"content": f"{earlier.content}{gap}{piece.content}"})
                speaking[piece.role] = at
                continue
        if piece.content and piece.role is not Role.TOOL:
            speaking[piece.role] = len(turns)
        turns.append(piece)
    return turns


def _pieces(tick: Tick) -> Iterator[Tau2Message]:
    for role, chunk, calls, results in (
        (Role.ASSISTANT, tick.agent_chunk, tick.agent_tool_calls, tick.agent_tool_results),
        (Role.USER, tick.user_chunk, tick.user_tool_calls, ()),
    ):
        if chunk and chunk.content:
            yield Tau2Message(role=role, content=chunk.content, utterance_ids=chunk.utterance_ids)
        if calls:
            yield Tau2Message(role=role, tool_calls=calls)
        yield from results


def _message(turn: Tau2Message) -> dict[str, Any]:
    message: dict[str, Any] = {"role": turn.role, "content": turn.content}
    if turn.role is Role.TOOL:
        message |= {"tool_call_id": turn.id or None} | ({"is_error": True} if turn.error else {})
    if turn.role is Role.ASSISTANT and turn.tool_calls:
        message["tool_calls"] = [tool_call(call.id, call.name, call.arguments) for call in turn.tool_calls]
    return message | ({THINKING: turn.reasoning} if turn.reasoning else {})
