"""What people have typed into forms and not saved."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, delete, select

from memjudge.store.engine.bulk import insert_tuples
from memjudge.store.tables.records import drafts

_REPLACING = "ON CONFLICT (owner, form, field) DO UPDATE SET value = excluded.value, began = excluded.began"


class DraftValue(NamedTuple):
    """What somebody typed into one box, and the version of the saved value that they began from."""

    value: Any
    began: str
    """The version of the saved value that it was edited from."""


def of_form(db: Connection, owner: str, form: str) -> dict[str, DraftValue]:
    rows = db.execute(select(drafts).where(drafts.c.owner == owner, drafts.c.form == form))
    return {row.field: DraftValue(from_json(row.value), row.began) for row in rows}


def forms_of(db: Connection, owner: str) -> set[str]:
    return set(db.scalars(select(drafts.c.form).where(drafts.c.owner == owner).distinct()))


def put(db: Connection, owner: str, form: str, fields: Mapping[str, DraftValue | None]) -> None:
    """None removes a field."""
    own = drafts.c.owner == owner, drafts.c.form == form
    db.execute(
        delete(drafts).where(*own, drafts.c.field.in_([name for name, one in fields.items() if not one]))
    )
    rows = [
        (owner, form, name, to_json(one.value).decode(), one.began) for name, one in fields.items() if one
    ]
    insert_tuples(db, drafts, ("owner", "form", "field", "value", "began"), rows, _REPLACING)


def clear(db: Connection, owner: str, form: str) -> None:
    db.execute(delete(drafts).where(drafts.c.owner == owner, drafts.c.form == form))
