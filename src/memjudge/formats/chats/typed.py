"""A text file of dialogues, each read as a pasted conversation is, with any titles and verdicts."""

import re
from collections.abc import Iterator

from memjudge.domain.verdict import Opinion
from memjudge.formats.chats.bare_messages import entry_of
from memjudge.formats.io.json_records import RawRecord
from memjudge.formats.io.source import SourceFile, whole_text
from memjudge.formats.pasted import read_dialogue
from memjudge.formats.reader import Entry, Found, Note, Reader, Score
from memjudge.text import Text

MAX_CHARACTERS = 2_000_000
_DIVIDER = re.compile(r"(?i)\s*([-=—*_]{3,}|\W{0,4}(用例|案例|测试|case|test)\s*[\w-]{0,12}\d.{0,60})\s*")
_VERDICT = re.compile(r"(?i)\s*(?:测试)?(?:结果|结论|判定|result|verdict)\s*[:：]\s*(.{1,12}?)\s*")
_TITLES = 5
"""Lines that may stand before the first dialogue."""


def is_dialogue(file: SourceFile) -> bool:
    line, said = next(_dialogues(file.head), (0, []))
    titles = [title for title in file.head.splitlines()[: line - 1] if title.strip()]
    is_table = any(re.search(r"[,\t;]", title) for title in titles) or len(titles) > _TITLES
    return not is_table and len({message["role"] for message in read_dialogue("\n".join(said))}) > 1


def _dialogues(text: str) -> Iterator[tuple[int, list[str]]]:
    """Each one's line, and its lines. A reply may have a ruled line too, but the user does not speak next."""
    start, said, dividers = 0, list[str](), list[str]()
    for number, line in enumerate(text.splitlines(), 1):
        if _DIVIDER.fullmatch(line) or (dividers and not line.strip()):
            dividers.append(line)
            continue
        if (dividers or not said) and _is_the_users(line):
            yield from [(start, said)] if said else []
            start, said = number, [line]
        elif said:
            said += [*dividers, line]
        dividers = []
    yield from [(start, said)] if said else []


def _is_the_users(line: str) -> bool:
    # A line alone is read only if it has no time before it, so it is given an answer of the same form.
    opening = read_dialogue(line) or read_dialogue(f"{line}\n00:00 Assistant: …")
    return bool(opening) and opening[0]["role"] == "user"


def _read(file: SourceFile) -> Iterator[Found]:
    count = 0
    for line, said in _dialogues(whole_text(file, MAX_CHARACTERS)):
        rest, _, last = "\n".join(said).rstrip().rpartition("\n")
        opinion = (marked := _VERDICT.fullmatch(last)) and Opinion._missing_(marked[1].casefold())
        found = entry_of(RawRecord(line, read_dialogue(rest if opinion else f"{rest}\n{last}")))
        if opinion and isinstance(found, Entry):
            found = found._replace(scores=[Score("verdict", str(opinion))])
        yield found
        count += 1
    yield Note(Text("records.dialogues", file=file.name, n=count))


READER = Reader(lambda _: False, _read)
