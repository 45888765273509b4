"""What people have said that logged conversations are."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from memjudge.store.engine.bulk import chunks, insert_many
from memjudge.store.tables.records import chat_choices


class ChatChoice(NamedTuple):
    case_id: str | None
    part: int = 0
    parts: int = 1


def everything(db: Connection) -> dict[str, ChatChoice]:
    return {
        row.digest: ChatChoice(row.case_id, row.part, row.parts) for row in db.execute(select(chat_choices))
    }


def put(db: Connection, choices: Mapping[str, ChatChoice]) -> None:
    for chunk in chunks(choices):
        db.execute(delete(chat_choices).where(chat_choices.c.digest.in_(chunk)))
    insert_many(db, chat_choices, [{"digest": digest, **one._asdict()} for digest, one in choices.items()])
