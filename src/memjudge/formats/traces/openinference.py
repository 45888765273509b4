"""What OpenInference's attributes say of a model's messages, and of evaluations."""

from typing import Any

from memjudge.formats.chats.draft import tool_call
from memjudge.formats.chats.values import Json, decoded, first, word
from memjudge.formats.traces.attributes import flat, indexed
from memjudge.formats.traces.span import label


def messages(attributes: Json, side: str) -> list[Json]:
    """`side` is `input` or `output`."""
    return [_message(fields, side) for fields in indexed(attributes, f"llm.{side}_messages")]


def last_resort(attributes: Json, side: str) -> Any:
    """For a span with no `input.value` or `output.value`: a CSV cell of messages, or a completion's text."""
    key = f"llm.{side}_messages"
    name, field = ("llm.prompts", "prompt.text") if side == "input" else ("llm.choices", "completion.text")
    texts = (fields.get(field) for fields in indexed(attributes, name))
    return messages(flat({key: decoded(attributes.get(key))}), side) or next(texts, None)


def _message(fields: Json, side: str) -> Json:
    calls = [_call(call) for call in indexed(fields, "message.tool_calls")]
    if name := fields.get("message.function_call_name"):
        calls.append(tool_call(None, name, fields.get("message.function_call_arguments_json")))
    parts = [_part(part) for part in indexed(fields, "message.contents")]
    answers = fields.get("message.tool_call_id")
    # Anthropic's results are logged as the user's.
    role = "tool" if answers and not calls else fields.get("message.role")
    message = {
        "role": role or ("assistant" if calls or side == "output" else "user"),
        "content": fields.get("message.content") or parts or None,
    }
    return message | ({"tool_calls": calls} if calls else {"tool_call_id": answers} if answers else {})


def _call(fields: Json) -> Json:
    name, arguments = fields.get("tool_call.function.name"), fields.get("tool_call.function.arguments")
    # The listener for CrewAI writes the name as Python prints it.
    return tool_call(fields.get("tool_call.id"), word(name).strip("'") or name, arguments)


def _part(fields: Json) -> Json:
    kind, text = fields.get("message_content.type", "text"), fields.get("message_content.text")
    if kind == "tool_use":
        call = _call(fields)
        return {"type": kind, "id": call.get("id"), **call["function"]}
    return {"type": kind} if text is None else {"type": kind, "text": text}


def evaluations(attributes: Json) -> list[tuple[Any, Any, Any, Any]]:
    """Each one's name, number, label and explanation."""
    found = [
        (name, *(fields.get(f"{noun}.{key}") for key in ("score", "label", "explanation")))
        for noun in ("evaluation", "annotation")
        for scope in ("", "trace.")
        for fields in indexed(attributes, f"{scope}{noun}s")
        if (name := fields.get(f"{noun}.name"))
    ]
    # Phoenix's own records of annotations.
    found += [
        (name, *(first(fields, f"result.{key}", key) for key in ("score", "label", "explanation")))
        for fields in indexed(attributes, "annotations")
        if (name := fields.get("name"))
    ]
    # Arize's columns.
    names = dict.fromkeys(key.rpartition(".")[0] for key in attributes if key.startswith("eval."))
    found += [
        (
            name[len("eval.") :],
            *(attributes.get(f"{name}.{key}") for key in ("score", "label", "explanation")),
        )
        for name in names
    ]
    return [(label(name), number, word, reason) for name, number, word, reason in found]
