"""The record of who adopted which judge."""

from sqlalchemy import Connection, insert, select, update

from memjudge.domain.judge import Adoption
from memjudge.store.tables.records import adoptions


def add(db: Connection, adoption: Adoption) -> None:
    db.execute(insert(adoptions).values(body=adoption.model_dump_json(exclude={"pk"})))


def save(db: Connection, adoption: Adoption) -> None:
    body = adoption.model_dump_json(exclude={"pk"})
    db.execute(update(adoptions).where(adoptions.c.pk == adoption.pk).values(body=body))


def newest_first(db: Connection) -> list[Adoption]:
    rows = db.execute(select(adoptions).order_by(adoptions.c.pk.desc()))
    return [Adoption.model_validate_json(row.body).model_copy(update={"pk": row.pk}) for row in rows]
