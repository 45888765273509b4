"""Tallies and patterns of labels, indexes for a million trials, and imports that commit as they go."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("runs", sa.Column("staging", sa.String(), nullable=True))
    op.add_column("cases", sa.Column("staging", sa.String(), nullable=True))
    op.add_column("trials", sa.Column("changed", sa.BigInteger(), nullable=True))
    op.create_table(
        "stagings",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("first_verdict", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_stagings"),
    )
    _derived_tables()
    _indexes()
    # The workspace fills the new tables when it opens.
    op.execute("DELETE FROM preferences WHERE name = 'derived'")
    op.execute("INSERT INTO preferences (name, value) VALUES ('derived', 'stale')")


def _derived_tables() -> None:
    key: dict[str, sa.types.TypeEngine[Any]] = {
        "tag": sa.String(),
        "run_pk": sa.Integer(),
        "case_id": sa.String(),
        "case_version": sa.Integer(),
        "time": sa.BigInteger(),
        "status": sa.String(),
        "automatic": sa.String(),
        "basis": sa.String(),
        "reviewed": sa.Boolean(),
        "failure_kind": sa.String(),
        "value": sa.String(),
    }
    op.create_table(
        "tallies",
        *(sa.Column(name, kind, nullable=False) for name, kind in key.items()),
        sa.Column("trials", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint(*key, name="pk_tallies"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "spans",
        *(sa.Column(name, key[name], nullable=False) for name in ("run_pk", "time")),
        sa.PrimaryKeyConstraint("run_pk", "time", name="pk_spans"),
    )
    op.create_table(
        "patterns",
        sa.Column("digest", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_patterns"),
    )
    alike = {name: key[name] for name in ("run_pk", "case_id", "case_version", "time")}
    alike |= {"pattern": sa.BigInteger(), "audit": sa.String()}
    op.create_table(
        "label_tallies",
        *(sa.Column(name, kind, nullable=False) for name, kind in alike.items()),
        sa.Column("trials", sa.Integer(), nullable=False),
        sa.Column("weight", sa.Double(), nullable=False),
        sa.Column("squares", sa.Double(), nullable=False),
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint(*alike, name="pk_label_tallies"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tags",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("tallied", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_tags"),
    )
    op.create_table(
        "labelled",
        sa.Column("pk", sa.Integer(), autoincrement=False, nullable=False),
        *(
            sa.Column(name, key[name], nullable=name == "failure_kind")
            for name in ("run_pk", "case_id", "case_version", "time", "status", "reviewed", "failure_kind")
        ),
        sa.Column("pattern", sa.BigInteger(), nullable=False),
        sa.Column("audit", sa.String(), nullable=False),
        sa.Column("weight", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_labelled"),
    )
    op.create_index("ix_labelled_run", "labelled", ["run_pk"])
    op.create_table(
        "run_labels",
        sa.Column("run_pk", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.Column("by_case", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("run_pk", name="pk_run_labels"),
    )


def _indexes() -> None:
    for name in ("trials_figures", "verdicts_scope", "verdicts_author", "verdicts_source"):
        op.drop_index(f"ix_{name}")
    op.create_index(
        "ix_trials_grid", "trials", ["run_pk", "case_id", "repeat", "status", "time", "failure_kind"]
    )
    for table, name, columns, condition in (
        ("trials", "changed", ["changed"], "changed IS NOT NULL"),
        ("verdicts", "of_cases", ["trial_pk"], "scope = 'case'"),
        ("verdicts", "reviews", ["trial_pk", "verdict", "picked", "source"], "source = 'human'"),
        ("verdicts", "reviewer", ["author"], "source = 'human'"),
        ("verdicts", "judge", ["author"], "source = 'judge'"),
    ):
        where = sa.text(condition)
        op.create_index(f"ix_{table}_{name}", table, columns, sqlite_where=where, postgresql_where=where)
