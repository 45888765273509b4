"""The UI messages of Vercel's AI SDK, in which one message holds every step, with its calls and results."""

from memjudge.formats.chats import anthropic_messages
from memjudge.formats.chats.draft import MessageBuilder, tool_call, tool_result
from memjudge.formats.chats.values import Json, first, list_in, object_in, word

_SAID = ("text", "reasoning", "file")


def recognises(item: Json) -> bool:
    parts = map(object_in, list_in(item.get("parts")))
    has_steps = any(part.get("type") == "step-start" or _use_in(part) for part in parts)
    return "role" in item and (has_steps or bool(list_in(item.get("toolInvocations"))))


def messages(item: Json) -> list[Json]:
    # Before it had parts, a message listed its calls beside its text.
    parts = list_in(item.get("parts")) or [
        *({"toolInvocation": use} for use in list_in(item.get("toolInvocations"))),
        {"type": "text", "text": item.get("content")},
    ]
    draft, results = MessageBuilder(item["role"]), list[Json]()
    for part in [*map(object_in, parts), {}]:
        if use := _use_in(part):
            name = use.get("toolName") or word(use.get("type")).removeprefix("tool-")
            draft.call(tool_call(use["toolCallId"], name, first(use, "input", "args", "rawInput")))
            if use.keys() & {"output", "result", "errorText"}:
                given = first(use, "output", "result", "errorText")
                results.append(tool_result(use["toolCallId"], given, is_error=bool(use.get("errorText"))))
            continue
        while results:
            draft.result(results.pop(0))
        if part.get("type") in _SAID:
            anthropic_messages.fill(draft, [part], [])
    return draft.messages()


def _use_in(part: Json) -> Json | None:
    use = object_in(part.get("toolInvocation")) or part
    return use if "toolCallId" in use and "state" in use else None
