"""A workspace's own rubrics."""

from sqlalchemy import Connection, insert, select

from memjudge.domain.judge import Rubric
from memjudge.store.engine.portable import by_code_point
from memjudge.store.tables.records import rubrics


def own(db: Connection) -> list[Rubric]:
    query = select(rubrics.c.body).order_by(by_code_point(db, rubrics.c.name), rubrics.c.version)
    return list(map(Rubric.model_validate_json, db.scalars(query)))


def add(db: Connection, rubric: Rubric) -> None:
    db.execute(
        insert(rubrics), {"name": rubric.name, "version": rubric.version, "body": rubric.model_dump_json()}
    )
