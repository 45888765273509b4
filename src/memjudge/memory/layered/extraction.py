"""Has a model turn messages into claims. Who said each is settled here, and not by the model."""

import json
import re
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, get_args

from pydantic import ValidationError

from memjudge.domain.replies import Reply
from memjudge.domain.spelling import squeezed
from memjudge.errors import InputError, UserError
from memjudge.llm.prompt import Prompt
from memjudge.memory import interface
from memjudge.memory.layered.records import Claim, Record
from memjudge.text import Text

Ask = Callable[[Prompt], str]

_OBJECT = re.compile(r"\{.*\}", re.DOTALL)


class NeedsModel(InputError):
    """Free text was written to a memory that has no model."""


class ExtractionFailed(UserError):
    """The model gave no usable reply. Nothing of those messages was stored."""


def claims_in(
    messages: Sequence[interface.Record], known: Sequence[Record], today: date, ask: Ask
) -> list[Claim | None]:
    """None stands for a claim that its message does not bear out."""
    shown = [{"message": at, "role": one["role"], "text": one["text"]} for at, one in enumerate(messages, 1)]
    records = [one.model_dump(include={"subject", "attribute", "value", "status"}) for one in known]
    asked = json.dumps({"today": today.isoformat(), "known": records, "messages": shown}, ensure_ascii=False)
    reply = ask(Prompt(_instructions(), "List the claims in these messages.", asked, _schema()))
    try:
        found = _OBJECT.search(reply.rpartition("</think>")[2])
        return [_claim(given, messages) for given in json.loads(found[0] if found else "")["claims"]]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        cause = error.errors()[0]["loc"] if isinstance(error, ValidationError) else reply[:120]
        raise ExtractionFailed(Text("layered.unusable", detail=cause)) from None


def has_claims(reply: Reply) -> bool:
    """Whether the server heeded the schema."""
    return '"claims"' in reply.text


def _claim(given: dict[str, Any], messages: Sequence[interface.Record]) -> Claim | None:
    at, quote = int(given["message"]), squeezed(given["quote"])
    if not (1 <= at <= len(messages) and quote and quote in squeezed(messages[at - 1]["text"])):
        return None
    is_users = messages[at - 1]["role"] != "assistant"
    fields = {
        name: value for name, value in given.items() if name in Claim.model_fields and value not in ("", None)
    }
    fields |= {
        name: min(max(float(fields[name]), 0), 1) for name in ("confidence", "importance") if name in fields
    }
    fields |= {"keywords": [word for word in fields.get("keywords", ()) if str(word).strip()]}
    source = ("inference" if given.get("inferred") is True else "user") if is_users else "assistant"
    return Claim.model_validate({**fields, "source": source})


@cache
def _instructions() -> str:
    return Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").strip()


@cache
def _schema() -> dict[str, Any]:
    def record(properties: dict[str, object]) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": properties,
            "additionalProperties": False,
            "required": [*properties],
        }

    def typed(kind: str, *names: str) -> dict[str, object]:
        return {name: {"type": kind} for name in names}

    choices = {
        name: {"type": "string", "enum": [*get_args(Claim.model_fields[name].annotation)]}
        for name in ("lasts", "change", "category")
    }
    claim = {
        **typed("integer", "message"),
        **typed("string", "quote", "text", "subject", "attribute", "value", "until"),
        **choices,
        **typed("boolean", "inferred", "prompted", "confirms"),
        **typed("number", "confidence", "importance"),
        "keywords": {"type": "array", "items": {"type": "string"}},
    }
    return record({"claims": {"type": "array", "items": record(claim)}})
