"""A case's preset memories, from a list or from the one line that it was flattened into."""

import re
from collections.abc import Iterator, Sequence

from memjudge.domain.case import MemoryRole
from memjudge.domain.spelling import squeezed
from memjudge.formats.cases.dialogue import is_nothing
from memjudge.formats.cases.draft import Fields
from memjudge.formats.cases.labels import headed
from memjudge.formats.cases.rows import DocumentLine, unbulleted
from memjudge.formats.cases.values import words_in
from memjudge.text import catalogue

_NAME = (
    r"(?:记忆|[Mm]emory)\s*(?P<id>[A-Za-z0-9][\w.-]{0,30})"
    r"\s*(?:[(（](?P<aside>[^()（）]{1,60})[)）]\s*)?[:：]\s*"
)
_NAMED = re.compile(_NAME)
_BETWEEN = re.compile(rf"\s[-•]\s(?=\D|\d{{4}})|\s(?={re.sub(r'[?]P<[a-z]+>', '?:', _NAME)})")
_DATED = re.compile(r"(?i)\d{4}\s*[-/.年][\d\s/.月日-]*|.{1,12}(?:前|ago)")
_RECORDED = re.compile(r"(记录|写入|保存|存入)(时间|日期|于)|(recorded|stored|saved)(at|on)?")
_ROLE = re.compile(r"作用|角色|role")
_CUES = re.compile(r"线索词?|cues?")
_STATE = re.compile(r"状态|备注|status|note")


def memories_of(rows: Sequence[DocumentLine]) -> list[Fields]:
    memories: list[Fields] = []
    depth = 0
    for indent, text in _items(rows):
        head, rest = headed(text) or ("", text)
        name = squeezed(head)
        if head and not rest and not _NAMED.match(text):  # It only introduces the list.
            continue
        if memories and _RECORDED.fullmatch(name):
            # Beside the memories, and not under one, it dates them all.
            for memory in memories[-1:] if indent > depth else memories:
                memory.setdefault("recorded", rest)
        elif memories and _ROLE.fullmatch(name) and (role := _role(rest)):
            memories[-1]["role"] = role
        elif memories and _CUES.fullmatch(name):
            memories[-1]["cues"] = words_in(rest)
        elif memories and (_STATE.fullmatch(name) or not memories[-1]["text"]):
            joint = "; " if text.isascii() else "；"
            memories[-1]["text"] = joint.join(filter(None, (memories[-1]["text"], text)))
        else:
            memories.append(_memory(text, head))
            depth = indent
    return memories


def _items(rows: Sequence[DocumentLine]) -> Iterator[tuple[int, str]]:
    for row in rows:
        text = unbulleted(row.text) if row.fenced else row.text
        is_flattened = re.search(r"[:：]\s+[-•]\s", text) or len(_NAMED.findall(text)) > 1
        is_flattened = is_flattened or (row.bullet and len(rows) == 1 and not _NAMED.match(text))
        for item in _BETWEEN.split(text) if is_flattened else [text]:
            if not is_nothing(item.strip()):
                yield row.indent + len(row.text) - len(row.text.lstrip()), item.strip()


def _memory(text: str, head: str) -> Fields:
    if named := _NAMED.match(text):
        memory = {"id": named["id"], "text": text[named.end() :]}
        if aside := named["aside"]:
            memory |= {"role": role} if (role := _role(aside)) else {"recorded": aside}
        return memory
    return {"text": text, "recorded": head} if _DATED.fullmatch(head) else {"text": text}


def _role(text: str) -> str | None:
    for role in MemoryRole:
        if squeezed(text) in map(squeezed, (role.value, *catalogue()[f"memory_role.{role}"].values())):
            return role.value
    return None
