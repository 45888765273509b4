"""A workspace's own rubrics."""

from sqlalchemy import Connection, insert, select

from memjudge.domain.judge import Rubric
from memjudge.store.tables import rubrics


def own(db: Connection) -> list[Rubric]:
    query = select(rubrics).order_by(rubrics.c.name, rubrics.c.version)
    return [Rubric.model_validate(row._asdict()) for row in db.execute(query)]


def add(db: Connection, rubric: Rubric) -> None:
    db.execute(insert(rubrics), rubric.model_dump(exclude={"format"}))
