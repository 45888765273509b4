"""Cases and their versions."""

import unicodedata
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, delete, func, insert, select, update

from memjudge.domain.case import Case, CaseSummary, CaseVersion, Origin
from memjudge.store.tables import case_tags, case_versions, cases
from memjudge.text import catalogue

_CURRENT = (case_versions.c.case_id == cases.c.id) & (case_versions.c.version == cases.c.version)


class Saved(NamedTuple):
    version: int
    origin: str
    created: datetime


def get(db: Connection, case_id: str, version: int | None = None) -> CaseVersion | None:
    """That version of the case, by default the current one."""
    query = select(case_versions).where(case_versions.c.case_id == case_id)
    if version is not None:
        query = query.where(case_versions.c.version == version)
    row = db.execute(query.order_by(case_versions.c.version.desc()).limit(1)).first()
    if row is None:
        return None
    return CaseVersion(case=Case.model_validate_json(row.body), version=row.version, origin=row.origin)


def current(db: Connection, *origins: Origin) -> Iterator[Case]:
    query = select(case_versions.c.body).join(cases, _CURRENT).order_by(cases.c.id)
    if origins:
        query = query.where(cases.c.origin.in_(origins))
    return map(Case.model_validate_json, db.scalars(query).all())


def add_version(db: Connection, case: Case, origin: Origin) -> CaseVersion:
    latest = db.scalar(select(func.max(case_versions.c.version)).where(case_versions.c.case_id == case.id))
    version = (latest or 0) + 1
    written = case.as_written()
    fields = {name: getattr(case, name) for name in CaseSummary.model_fields.keys() - {"version", "retired"}}
    fields |= {
        "version": version,
        "origin": origin,
        "search_text": _folded("\n".join([*_words_in(written), *_labels(case)])),
    }
    if latest:
        db.execute(update(cases).where(cases.c.id == case.id), fields)
        db.execute(delete(case_tags).where(case_tags.c.case_id == case.id))
    else:
        db.execute(insert(cases), fields)
    body = to_json(written).decode()
    db.execute(
        insert(case_versions),
        {
            "case_id": case.id,
            "version": version,
            "origin": origin,
            "created": datetime.now(UTC),
            "body": body,
        },
    )
    # A bare case's tags are only its first trial's, which the other trials must not inherit.
    if case.tags and origin is not Origin.BARE:
        db.execute(
            insert(case_tags), [{"case_id": case.id, "name": k, "value": v} for k, v in case.tags.items()]
        )
    return CaseVersion(case=case, version=version, origin=origin)


def history(db: Connection, case_id: str) -> list[Saved]:
    query = select(*(case_versions.c[name] for name in Saved._fields)).where(
        case_versions.c.case_id == case_id
    )
    return [Saved._make(row) for row in db.execute(query.order_by(case_versions.c.version.desc()))]


def set_retired(db: Connection, case_id: str, retired: bool) -> bool:
    """Whether there is such a case."""
    return bool(db.execute(update(cases).where(cases.c.id == case_id), {"retired": retired}).rowcount)


def is_retired(db: Connection, case_id: str) -> bool:
    return bool(db.scalar(select(cases.c.retired).where(cases.c.id == case_id)))


def save_memory_need(db: Connection, case: Case) -> None:
    db.execute(update(cases).where(cases.c.id == case.id), {"memory_need": case.memory_need})


def summaries(db: Connection, search: str = "") -> list[CaseSummary]:
    """The cases that hold every word of the search. LIKE finds 过敏, which a trigram index would not."""
    query = select(*(cases.c[name] for name in CaseSummary.model_fields))
    for word in _folded(search).split()[:20]:
        query = query.where(cases.c.search_text.contains(word[:200], autoescape=True))
    return [CaseSummary.model_validate(row._asdict()) for row in db.execute(query)]


def values_of(db: Connection, field: str) -> list[str]:
    return sorted(filter(None, db.scalars(select(cases.c[field]).distinct())))


def _labels(case: Case) -> list[str]:
    """What the list shows beside the case's own words."""
    keys = f"sub_dimension.{case.sub_dimension}", f"difficulty.{case.difficulty}"
    return [wording for key in keys for wording in catalogue().get(key, {}).values()]


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("\x00", "")


def _words_in(value: object) -> Iterator[str]:
    """The text that a reader of the case sees. The checks' word lists would only add false hits."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _words_in(item)
    elif isinstance(value, dict):
        yield from _words_in([item for key, item in value.items() if key not in ("checks", "cues")])
