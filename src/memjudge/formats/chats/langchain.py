"""LangChain messages, as `model_dump`, `messages_to_dict` and `dumpd` write them."""

from memjudge.formats.chats import anthropic_messages
from memjudge.formats.chats.draft import MessageBuilder, role_of, tool_result
from memjudge.formats.chats.values import Json, list_in, object_in, word

_KINDS = ("human", "ai", "system", "tool", "function", "chat")
_HIDDEN = ("tool_calls", "function_call", "reasoning_content")
_KEPT = ("name", "scripted", "lead_in", "conversation")


def recognises(item: Json) -> bool:
    kind, fields = _opened(item)
    if "role" in item and "type" not in item:
        # Langfuse's handler gives them roles, and may leave their calls in `additional_kwargs`.
        return "content" in item and any(map(object_in(item.get("additional_kwargs")).get, _HIDDEN))
    return kind in _KINDS and "content" in fields and ("role" not in item or "additional_kwargs" in item)


def messages(item: Json) -> list[Json]:
    kind, fields = _opened(item)
    role = fields.get("role") if kind == "chat" else kind
    kept = {key: fields[key] for key in _KEPT if fields.get(key) is not None}
    extra = object_in(fields.get("additional_kwargs"))
    if role_of(role) in ("tool", "function"):
        failed = fields.get("status") == "error"
        return [{**kept, **tool_result(fields.get("tool_call_id"), fields["content"], is_error=failed)}]
    calls = [*list_in(fields.get("tool_calls")), *list_in(fields.get("invalid_tool_calls"))]
    legacy = [extra["function_call"]] if extra.get("function_call") else []
    draft = MessageBuilder(role, kept)
    draft.think(extra.get("reasoning_content"))
    content = fields["content"] or extra.get("refusal")
    anthropic_messages.fill(draft, content, calls or list_in(extra.get("tool_calls")) or legacy)
    return draft.messages()


def _opened(item: Json) -> tuple[str, Json]:
    """Its kind and its fields. A class is only a name here: nothing is imported or built."""
    if "lc" in item and (path := list_in(item.get("id"))):
        name, fields = path[-1], object_in(item.get("kwargs"))
    else:
        name = item.get("type") or item.get("role")
        fields = item["data"] if isinstance(item.get("data"), dict) else item
    return word(name).removesuffix("Chunk").removesuffix("Message").lower(), fields
