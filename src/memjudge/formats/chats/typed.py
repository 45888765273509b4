"""A text file of dialogue, read as a pasted conversation is. A ruled line begins another trial."""

import re
from collections.abc import Iterator

from memjudge.formats.chats.bare_messages import entry_of
from memjudge.formats.io.json_records import RawRecord
from memjudge.formats.io.source import SourceFile, whole_text
from memjudge.formats.pasted import read_dialogue
from memjudge.formats.reader import Found, Note, Reader
from memjudge.text import Text

MAX_CHARACTERS = 2_000_000
_RULE = re.compile(r"(?m)^[-=—*_]{3,}[ \t]*\n")


def is_dialogue(file: SourceFile) -> bool:
    return len({message["role"] for message in read_dialogue(file.head)}) > 1


def _read(file: SourceFile) -> Iterator[Found]:
    pieces: list[list[str]] = []
    for piece in _RULE.split(whole_text(file, MAX_CHARACTERS)):
        opening = read_dialogue(piece.lstrip().partition("\n")[0])
        # A reply may have a ruled line of its own.
        if not pieces or (opening and opening[0]["role"] == "user"):
            pieces.append([])
        pieces[-1].append(piece)
    line = 1
    for text in map("---\n".join, pieces):
        yield entry_of(RawRecord(line, read_dialogue(text)))
        line += text.count("\n") + 1
    yield Note(Text("records.dialogues", file=file.name, n=len(pieces)))


READER = Reader(lambda _: False, _read)
