"""The ids of a trace, a session or a user, wherever a log kept them."""

from collections.abc import Iterator
from enum import Enum

from memjudge.domain.trial import Trial
from memjudge.formats.records.cells import is_nothing, text_of
from memjudge.formats.records.headers import squeezed


class Identifier(Enum):
    """Each with what logs call it, without case, spaces or marks."""

    TRACE = ("traceid", "requestid", "链路id", "请求id")
    SESSION = (
        *("sessionid", "conversationid", "chatid", "threadid", "dialogid", "dialogueid", "convid", "session"),
        *("会话id", "会话编号", "对话id", "对话编号"),
    )
    USER = ("userid", "uid", "openid", "accountid", "customerid", "用户id", "用户编号", "账号", "测试账号")


def identifiers_in(trial: Trial, *kinds: Identifier) -> Iterator[tuple[str, str]]:
    """By their own names: among the trial's keys, its other columns, their metadata and its tags."""
    extra = trial.model_extra or {}
    outer = [value for value in extra.values() if isinstance(value, dict)]
    inner = [value for place in outer for value in place.values() if isinstance(value, dict)]
    for place in (extra, *outer, *inner, trial.tags):
        for key, value in place.items():
            is_plain = isinstance(value, str | int | float) and not is_nothing(value)
            if is_plain and any(squeezed(key) in kind.value for kind in kinds):
                yield key, text_of(value).strip()


def identifier_in(trial: Trial, kind: Identifier) -> str | None:
    return next((value for _, value in identifiers_in(trial, kind)), None)


def is_identifier(header: str) -> bool:
    return any(squeezed(header) in kind.value for kind in Identifier)
