"""Calls written as text in the ReAct style, as CrewAI and LangChain have some models do."""

import re
from typing import Any

from memjudge.formats.chats.draft import THINKING, tool_call, tool_result
from memjudge.formats.chats.values import Json, decoded, object_in, word

_ACTION = re.compile(r"(?m)^Action: *([^\n]{1,100})\n+Action Input:")
_ANSWER = re.compile(r"(?s)\s*((?:Thought:|I now (?:know|can give)).*?)\nFinal Answer:\s*(.*)")
_OBSERVATION = "Observation:"
# What CrewAI itself adds: to a result, and after it in the user's name.
_REMINDER, _NUDGE = "\n\nYou ONLY have access to the following tools", "Analyze the tool result"


def with_calls(messages: list[Any]) -> list[Any]:
    done: list[Any] = []
    for message in messages:
        fields, last = object_in(message), object_in(done[-1] if done else None)
        role, text = fields.get("role"), word(fields.get("content"))
        if role == "assistant" and not fields.get("tool_calls"):
            done += _of_the_agent(fields, text)
        elif role == "user" and last.get("tool_calls") and text.lstrip().startswith(_OBSERVATION):
            done.append(_result(text.lstrip().removeprefix(_OBSERVATION)))
        elif not (role == "user" and last.get("role") == "tool" and text.startswith(_NUDGE)):
            done.append(message)
    return done


def _of_the_agent(message: Json, text: str) -> list[Json]:
    if action := _ACTION.search(text):
        given, observed, result = text[action.end() :].partition(_REMINDER)[0].partition(f"\n{_OBSERVATION}")
        call = tool_call(None, action[1].strip(), decoded(given.strip()))
        calling = message | {"content": None, "tool_calls": [call]} | _thinking(text[: action.start()])
        # A model may go on to imagine the result, and answer at once.
        result, answers, answer = result.partition("\nFinal Answer:")
        said = [message | {"content": answer.strip()}] if answers else []
        return [calling, *([_result(result)] if observed else []), *said]
    if "Final Answer:" in text and (final := _ANSWER.fullmatch(text)):
        return [message | {"content": final[2].strip()} | _thinking(final[1])]
    return [message]


def _thinking(text: str) -> Json:
    return {THINKING: thought} if (thought := text.strip().removeprefix("Thought:").strip()) else {}


def _result(text: str) -> Json:
    return tool_result(None, text.strip())
