"""Drafts, imports to take back, former names, written files, which runs are controls, and search by tool."""

import json
import unicodedata
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_NO_MEMORY = {"none", "null", "false", "off", "no", "disabled", "no-memory", "no_memory", "无", "无记忆"}


def upgrade() -> None:
    op.create_table(
        "drafts",
        sa.Column("owner", sa.String(), nullable=False),
        sa.Column("form", sa.String(), nullable=False),
        sa.Column("field", sa.String(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.Column("began", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("owner", "form", "field", name="pk_drafts"),
    )
    op.create_table(
        "imports",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_imports"),
    )
    op.create_table(
        "imported_verdicts",
        sa.Column("staging", sa.String(), nullable=False),
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.Column("verdict_id", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("staging", "trial_pk", "verdict_id", name="pk_imported_verdicts"),
    )
    op.create_table(
        "former_names",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("run_pk", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_former_names"),
    )
    op.create_table(
        "written_files",
        sa.Column("digest", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_written_files"),
    )
    op.add_column("runs", sa.Column("control", sa.Boolean(), nullable=False, server_default=sa.false()))
    runs = sa.table("runs", sa.column("pk"), sa.column("config"), sa.column("control", sa.Boolean()))
    for pk, text in op.get_bind().execute(sa.select(runs.c.pk, runs.c.config)).all():
        config = json.loads(text)
        if "memory" in config and str(config["memory"]).strip().casefold() in _NO_MEMORY:
            op.execute(runs.update().where(runs.c.pk == pk).values(control=True))
    _search_by_tool()


def _search_by_tool() -> None:
    cases = sa.table("cases", sa.column("id"), sa.column("version"), sa.column("search_text", sa.Text()))
    versions = sa.table("case_versions", sa.column("case_id"), sa.column("version"), sa.column("body"))
    is_current = (versions.c.case_id == cases.c.id) & (versions.c.version == cases.c.version)
    query = sa.select(cases.c.id, versions.c.body).where(is_current, versions.c.body.contains('"tool"'))
    for case_id, body in op.get_bind().execute(query).all():
        names = "".join(f"\n{name}" for name in _tools(json.loads(body).get("checks") or []))
        more = unicodedata.normalize("NFKC", names).casefold().replace("\x00", "")
        op.execute(cases.update().where(cases.c.id == case_id).values(search_text=cases.c.search_text + more))


def _tools(checks: list[dict[str, Any]]) -> Iterator[str]:
    for check in checks:
        if check.get("kind") in ("call", "no_call"):
            yield from (check["tool"], *(check.get("args") or ()))
        yield from _tools(check.get("checks") or [])
