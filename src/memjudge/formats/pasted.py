"""A conversation as it was copied from a chat window."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from typing import Any, NamedTuple

from pydantic import JsonValue
from pydantic_core import from_json, to_json

from memjudge.domain.case import Case
from memjudge.domain.round import Speaker, TypedTurn
from memjudge.domain.spelling import likeness, squeezed
from memjudge.errors import InputError
from memjudge.formats.cases.speakers import NTH_TURN, spoken, turns_in
from memjudge.text import Text

LONGEST_PASTE = 200_000

_DATE = (
    r"(?:\d{4}[-/.年]\d\d?[-/.月]\d\d?日?|\d\d?[-/.月]\d\d?日?(?:[-/.]\d{2,4})?"
    r"|[昨今]天|(?:星期|周)[一二三四五六日天]|today|yesterday|[a-z]{3,9} \d\d?(?:, \d{4})?)"
)
_CLOCK = r"(?:[上下中]午|[晚早]上|凌晨)? ?\d\d?:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:\s?[ap]m)?"
_STAMP = rf"[\[(（]?(?:{_DATE}(?:,? ?| at ))?{_CLOCK}[\])）]?"
_NAME = r"(?P<name>[^\s:：][^:：]{0,39}?)"
_REST = r"\s*[:：]\**\s*(?P<rest>.*)"
_STAMPED = [
    re.compile(rf"(?i){_STAMP}\s*(?:[-–]\s)?{_NAME}(?:{_REST})?"),
    re.compile(rf"(?i){_NAME}[,\s—]*(?<![\d/.-]){_STAMP}(?:{_REST})?"),
]
_NAMED = re.compile(rf"(?P<name>[^\s:：，。？！,?!][^:：，。？！,?!]{{0,23}}){_REST}")
_ONLY_TIME = re.compile(rf"(?i)[\s—–-]*(?:{_STAMP}|{_DATE})[\s—–-]*")
_DATE_RULE = re.compile(rf"(?i)\s*[—–-]{{2,}}\s*(?:{_STAMP}|{_DATE})\s*[—–-]{{2,}}\s*")
_ONLY_STAMP = re.compile(rf"(?i)\s*{_STAMP}\s*")
_BREAK = re.compile(
    r"(?i)\W*(?:(?:开启|开始)?(?:新|另)的?(?:一[个次轮段])?(?:会话|对话)|第\s*\w{1,3}\s*[次个段]\s*(?:会话|对话)"
    r"|(?:会话|对话)\s*\d+|new (?:chat|session|conversation)|(?:session|conversation) \d+)\W*"
)
_CALL = re.compile(r"(?i)\W*(?:调用工具|工具调用|tool call)\W*?[:：\]】]\s*(.+)")
_ARGUMENT = re.compile(r"""(?:^|[,，;；、\n]\s*|\s+(?=\w+\s*[=＝]))["']?([^\W\d][\w.]*)["']?\s*[=＝:：]""")
_OWN_NAMES = ("我", "你", "你说", "您说", "me", "you", "yousaid")
_PREAMBLE = 3
_HEADS_TRIED = 20
_SOMEWHAT_ALIKE, _ALIKE, _RETYPED = 0.3, 0.5, 0.6


class _Head(NamedTuple):
    at: int
    name: str
    rest: str


def read_paste(text: str, case: Case) -> list[TypedTurn]:
    """The case tells who the user is where the names do not, and where its second conversation begins."""
    lines = _lines_of(text)
    asked = [text for talk in case.conversations for text in talk.user_messages]
    styles = ((read, _heads(lines, read)) for read in _STYLES)
    heads = next((own for read, own in styles if _are_speakers(own, lines, asked, read is _labelled)), None)
    turns = _by_heads(lines, heads, asked) if heads else _by_prompts(lines, asked)
    return _with_breaks([turn for turn in turns if turn.text or turn.speaker is Speaker.BREAK], case)


def read_dialogue(text: str) -> list[dict[str, Any]]:
    """The messages of a dialogue that opens with a speaker's mark, such as `User:`. Otherwise none."""
    lines = _lines_of(text)
    if not any(map(spoken, lines)) and not (lines and any(p.fullmatch(lines[0]) for p in _STAMPED)):
        return []
    styles = (_heads(lines, read) for read in _STYLES)
    heads = next((own for own in styles if own and not own[0].at and any(_role(h.name) for h in own)), None)
    if heads:
        return messages_of([*_by_heads(lines, heads, [])], strict=False)
    opening = spoken("\n".join(lines))
    return messages_of([TypedTurn(Speaker(opening[0]), opening[1])]) if opening else []


def messages_of(turns: Sequence[TypedTurn], *, strict: bool = True) -> list[dict[str, Any]]:
    """As OpenAI's. Unless `strict`, a line that only seems to mark a call is the agent's words."""
    messages: list[dict[str, Any]] = []
    conversation, has_breaks = 1, any(turn.speaker is Speaker.BREAK for turn in turns)
    for speaker, text in turns:
        if speaker is Speaker.BREAK:
            conversation += bool(messages and messages[-1]["conversation"] == conversation)
        elif text.strip():
            message: dict[str, Any] = {
                "role": "user" if speaker is Speaker.USER else "assistant",
                "content": text.strip(),
            }
            with nullcontext() if strict else suppress(InputError):
                message |= _as_call(text) if speaker is Speaker.CALL else {}
            messages.append(message | ({"conversation": conversation} if has_breaks else {}))
    return messages


def _as_call(text: str) -> dict[str, Any]:
    tool, arguments = read_call(text)
    function = {"name": tool, "arguments": to_json(arguments).decode()}
    return {"content": None, "tool_calls": [{"type": "function", "function": function}]}


def _lines_of(text: str) -> list[str]:
    lines = re.sub("[\u200b\u200e\ufeff]", "", text).strip().splitlines()
    if len(lines) == 1:
        lines = [turn.rstrip("|｜ ") for turn in turns_in(lines[0])]
    if len(lines) > 1 and _ONLY_STAMP.fullmatch(lines[1]) and not _NAMED.fullmatch(lines[0]):
        lines = _with_stamps_joined(lines)
    return lines


def read_call(text: str) -> tuple[str, dict[str, JsonValue]]:
    """From `search_flights(origin=北京, passengers=2)`, or a name and JSON. A blank value is left out."""
    if not (call := re.fullmatch(r"(?s)\s*([\w.-]+)\s*(?:[(（](.*)[)）]|[:：]?(.*?))\s*", text)):
        raise InputError(Text("rounds.no_call", text=text[:60]))
    inside = (call[2] or call[3] or "").strip()
    if isinstance(whole := _value(inside), dict):
        return call[1], whole
    # A name is looked for only outside quotes and brackets.
    masked = re.sub(
        r"""(?<=[=＝:：])\s*("[^"]*"|'[^']*'|“[^”]*”|\[.*?\]|\{.*?\})""", lambda m: "·" * len(m[0]), inside
    )
    names = list(_ARGUMENT.finditer(masked))
    if inside[: names[0].start() if names else None].strip():
        raise InputError(Text("rounds.no_call", text=text[:60]))
    ends = [*(name.start() for name in names[1:]), len(inside)]
    values = (inside[name.end() : end].strip().rstrip(",，") for name, end in zip(names, ends, strict=False))
    return call[1], {name[1]: _value(value) for name, value in zip(names, values, strict=True) if value}


def _value(text: str) -> JsonValue:
    with suppress(ValueError):
        parsed: JsonValue = from_json(text, allow_inf_nan=False)
        return parsed
    return text.strip("'“”")


def _with_stamps_joined(lines: Sequence[str]) -> list[str]:
    """For a chat that puts the time on a line of its own, below the name."""
    joined: list[str] = []
    for line in lines:
        if joined and _ONLY_STAMP.fullmatch(line):
            joined[-1] += f" {line.strip()}"
        else:
            joined.append(line)
    return joined


def _stamped(pattern: re.Pattern[str]) -> Callable[[int, str], _Head | None]:
    def read(at: int, line: str) -> _Head | None:
        found = pattern.fullmatch(line) if not _ONLY_TIME.fullmatch(line) else None
        return found and _Head(at, found["name"], found["rest"] or "")

    return read


def _labelled(at: int, line: str) -> _Head | None:
    turn = spoken(line)
    return turn and _Head(
        at, re.sub(rf"{NTH_TURN}|\d+|[(（].*[)）]", "", line.removesuffix(turn[1])), turn[1]
    )


def _named(at: int, line: str) -> _Head | None:
    found = _NAMED.fullmatch(line) if not _ONLY_TIME.fullmatch(line) else None
    return _labelled(at, line) or (found and _Head(at, found["name"], found["rest"]))


_STYLES = (*map(_stamped, _STAMPED), _labelled, _named)


def _are_speakers(
    heads: Sequence[_Head], lines: Sequence[str], asked: Sequence[str], are_labels: bool
) -> bool:
    """Two words before colons or times may as well be the headings or the flights of one reply."""
    if not heads or are_labels:
        return bool(heads)
    said = (line for head in heads[:_HEADS_TRIED] for line in (head.rest, *lines[head.at + 1 : head.at + 2]))
    is_asked = any(likeness(line, text) >= _SOMEWHAT_ALIKE for line in said for text in asked)
    return is_asked or not asked or any(_role(head.name) for head in heads)


def _heads(lines: Sequence[str], read: Callable[[int, str], _Head | None]) -> list[_Head]:
    """Only of the first two names, so that "09:00 Check in" and "Price: 680" stay inside a reply."""
    bare = [
        (at, line.strip()) for at, line in enumerate(lines) if line.strip() and not _BREAK.fullmatch(line)
    ]
    found = [head for at, line in bare if not _CALL.fullmatch(line) and (head := read(at, line))]
    # Some put the time after the colon, and the words below.
    is_timed = bool(found) and bool(_ONLY_STAMP.fullmatch(found[0].rest))
    found = (
        [head._replace(rest="") for head in found if _ONLY_STAMP.fullmatch(head.rest)] if is_timed else found
    )
    found = [head._replace(name=squeezed(head.name) or head.name) for head in found]
    names = list(dict.fromkeys(head.name for head in found))[:2]
    skipped = [line for at, line in bare if found and at < found[0].at and not _ONLY_TIME.fullmatch(line)]
    is_first = not skipped or (
        len(skipped) <= _PREAMBLE and read is not _named and not any(map(_NAMED.fullmatch, skipped))
    )
    if len(names) < 2 or not is_first or (read is _labelled and _role(names[0]) == _role(names[1])):
        return []
    kept: list[_Head] = []
    for head in found:
        # One paste may have both "Assistant:" and "Agent:", but 客服：95530 inside a reply is no new turn.
        is_answer = (
            read is _labelled and kept and _role(head.name) != _role(kept[-1].name) and len(head.name) > 1
        )
        if head.name in names or is_answer:
            kept.append(head)
    return kept


def _role(name: str) -> Speaker | None:
    if name in _OWN_NAMES:
        return Speaker.USER
    return Speaker(turn[0]) if (turn := spoken(f"{name}:")) else None


def _by_heads(lines: Sequence[str], heads: Sequence[_Head], asked: Sequence[str]) -> Iterator[TypedTurn]:
    ends = [*(head.at for head in heads[1:]), len(lines)]
    bodies = [[head.rest, *lines[head.at + 1 : end]] for head, end in zip(heads, ends, strict=True)]

    def as_user(name: str) -> tuple[int, float]:
        own = ["\n".join(body) for head, body in zip(heads, bodies, strict=True) if head.name == name]
        best = max((likeness(text, prompt) for text in own for prompt in asked), default=0)
        return {Speaker.USER: 1, Speaker.AGENT: -1, None: 0}[_role(name)], best if best >= _ALIKE else 0

    user = max(dict.fromkeys(head.name for head in heads), key=as_user)
    for head, body in zip(heads, bodies, strict=True):
        is_user = head.name == user or (_role(head.name), _role(user)) == (Speaker.USER, Speaker.USER)
        said = [line for line in body if not _DATE_RULE.fullmatch(line)]
        yield from _split(Speaker.USER if is_user else Speaker.AGENT, said)


def _split(speaker: Speaker, body: Sequence[str]) -> Iterator[TypedTurn]:
    """At the lines that mark a call or a new conversation."""
    kept: list[str] = []
    for line in body:
        call = _CALL.fullmatch(line)
        if call or _BREAK.fullmatch(line):
            yield TypedTurn(speaker, "\n".join(kept).strip())
            yield TypedTurn(Speaker.CALL, call[1].strip()) if call else TypedTurn(Speaker.BREAK)
            kept = []
        else:
            kept.append(line)
    yield TypedTurn(speaker, "\n".join(kept).strip())


def _by_prompts(lines: Sequence[str], asked: Sequence[str]) -> Iterator[TypedTurn]:
    """With no names, the case's own lines are the user's. With none of those, it is all one reply."""
    waiting, starts = list(asked), []
    for at, line in enumerate(lines):
        alike = (text for text in waiting if likeness(line, text) > _RETYPED)
        # A reply may open by repeating the question, before a colon.
        if not line.rstrip().endswith((":", "：")) and (found := next(alike, None)):
            waiting = waiting[waiting.index(found) + 1 :]
            starts.append(at)
    if not starts and "".join(lines).strip():
        yield from (TypedTurn(Speaker.USER, text) for text in asked)
    yield from _split(Speaker.AGENT, lines[: starts[0] if starts else None])
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=False):
        yield TypedTurn(Speaker.USER, turn[1] if (turn := spoken(lines[start])) else lines[start].strip())
        yield from _split(Speaker.AGENT, lines[start + 1 : end])


def _with_breaks(turns: list[TypedTurn], case: Case) -> list[TypedTurn]:
    if any(turn.speaker is Speaker.BREAK for turn in turns):
        return turns
    after = 0
    for opening in [talk.user_messages[0] for talk in case.conversations if talk.user_messages][1:]:
        later = [
            (likeness(turn.text, opening), -at)
            for at, turn in enumerate(turns)
            if at > after and turn.speaker is Speaker.USER
        ]
        if later and max(later)[0] >= _SOMEWHAT_ALIKE:
            turns.insert(after := -max(later)[1], TypedTurn(Speaker.BREAK))
            after += 1
    return turns
