"""The judges' replies, by the key of their request."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, select

from memjudge.domain.replies import Reply
from memjudge.store.engine.bulk import chunks, insert_many
from memjudge.store.tables.jobs import replies


class StoredReply(NamedTuple):
    job_pk: int
    reply: Reply


def add(db: Connection, job_pk: int, arrived: Iterable[tuple[str, Reply]]) -> None:
    rows = [
        {
            "job_pk": job_pk,
            "key": key,
            "input_tokens": reply.usage.whole_input if reply.usage else 0,
            "output_tokens": reply.usage.output if reply.usage else 0,
            "cost": reply.cost,
            "body": reply.model_dump_json(),
        }
        for key, reply in arrived
    ]
    insert_many(db, replies, rows)


def with_keys(db: Connection, keys: Iterable[str]) -> defaultdict[str, list[StoredReply]]:
    """Oldest first."""
    found = defaultdict(list)
    for chunk in chunks(keys):
        for row in db.execute(select(replies).where(replies.c.key.in_(chunk)).order_by(replies.c.pk)):
            found[row.key].append(StoredReply(row.job_pk, Reply.model_validate_json(row.body)))
    return found
