"""A log's conversations, gathered from its records."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256

from memjudge.domain.transcript import Message, Role
from memjudge.errors import InputError
from memjudge.formats.reader import Entry
from memjudge.formats.records.identifiers import Identifier, identifier_in
from memjudge.formats.registry import reader_for
from memjudge.formats.source import SourceFile
from memjudge.formats.tasks import BY_INPUT
from memjudge.grading.spelling import squeezed
from memjudge.text import Text
from memjudge.workflows.file_import import ImportOptions
from memjudge.workflows.intake_cases import folded

MOST_CHATS = 100_000

_KEPT = 1000
"""Characters of each message."""


@dataclass
class Chat:
    number: int
    """From 1, through all the files."""
    file: str
    line: int
    time: datetime | None
    user: str | None
    said: list[str] = field(default_factory=list)
    """By its user."""
    reply: str = ""
    records: list[tuple[int, int]] = field(default_factory=list)
    """Each one's file, and its place among that file's entries."""
    calls: set[tuple[str, ...]] = field(default_factory=set)

    @property
    def digest(self) -> str:
        """The same for next week's conversation, if its user types the same words."""
        return sha256("\n".join(map(squeezed, self.said)).encode()).hexdigest()[:32]


def chats_in(
    files: Sequence[SourceFile], options: ImportOptions, known: Collection[str], most: int | None = None
) -> list[Chat]:
    """Of the records that name no case. Those of one session are one chat, as a log has a record a turn."""
    chats: list[Chat] = []
    sessions: dict[tuple[str | None, str], Chat] = {}
    endings: dict[int, Chat] = {}
    spellings = set(map(folded, known))
    for place, file, entry in _entries(files, options):
        trial = entry.trial
        if (
            trial.labels_only
            or not trial.case.startswith(BY_INPUT)
            or folded(entry.known_as or "") in spellings
        ):
            continue
        asked = [at for at, message in enumerate(trial.messages) if message.role is Role.USER]
        user, session = identifier_in(trial, Identifier.USER), identifier_in(trial, Identifier.SESSION)
        # A log of requests repeats the conversation so far in each.
        earlier = endings.pop(_key(user, session, trial.messages[: asked[-1]]), None) if asked[1:] else None
        chat = earlier or (sessions.get((user, session)) if session else None)
        if chat is None:
            if len(chats) == most:
                break
            if len(chats) == MOST_CHATS:
                raise InputError(Text("matching.too_many", file=file.name, limit=MOST_CHATS))
            chats.append(chat := Chat(len(chats) + 1, file.name, entry.line, trial.time, user))
        if session:
            sessions[user, session] = chat
        endings[_key(user, session, trial.messages)] = chat
        chat.records.append(place)
        chat.calls |= trial.call_shapes
        _extend(chat, trial.messages)
    return chats


def continued(so_far: Sequence[Message], more: Sequence[Message]) -> list[Message]:
    """A record's messages after those of its session's earlier records, unless it repeats them."""
    return (
        list(more)
        if _repeats(_said(so_far), _said(more))
        else [*so_far, *(m for m in more if not (so_far and m.role is Role.SYSTEM))]
    )


def _entries(
    files: Sequence[SourceFile], options: ImportOptions
) -> Iterator[tuple[tuple[int, int], SourceFile, Entry]]:
    for which, file in enumerate(files):
        found = reader_for(file, options.format, options.choices).read(file)
        yield from (
            ((which, at), file, one) for at, one in enumerate(f for f in found if isinstance(f, Entry))
        )


def _extend(chat: Chat, messages: Sequence[Message]) -> None:
    said = _said(messages)
    chat.said = said if _repeats(chat.said, said) else [*chat.said, *said]
    replies = [message.text for message in messages if message.role is Role.ASSISTANT and message.text]
    chat.reply = replies[-1][:_KEPT] if replies else chat.reply


def _said(messages: Sequence[Message]) -> list[str]:
    return [message.text[:_KEPT] for message in messages if message.role is Role.USER]


def _repeats(earlier: Sequence[str], later: Sequence[str]) -> bool:
    return len(later) > len(earlier) and later[: len(earlier)] == earlier


def _key(user: str | None, session: str | None, messages: Sequence[Message]) -> int:
    spoken = (m for m in messages if m.role in (Role.USER, Role.ASSISTANT) and m.text)
    return hash((user, session, *(message.text for message in spoken)))
