"""Rubrics, jobs, the judge's replies and message batches."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "rubrics",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("name", "version", name="pk_rubrics"),
    )
    op.create_table(
        "jobs",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_jobs"),
    )
    op.create_table(
        "job_items",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("job_pk", sa.Integer(), nullable=False),
        sa.Column("trial_pk", sa.Integer(), nullable=True),
        sa.Column("probe", sa.String(), nullable=True),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("fate", sa.String(), nullable=False),
        sa.Column("cause", sa.String(), nullable=True),
        sa.Column("detail", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["job_pk"], ["jobs.pk"], name="fk_job_items_job_pk"),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_job_items_trial_pk"),
        sa.PrimaryKeyConstraint("pk", name="pk_job_items"),
    )
    op.create_index("ix_job_items_digest", "job_items", ["digest", "job_pk"])
    op.create_index("ix_job_items_fate", "job_items", ["job_pk", "fate"])
    op.create_table(
        "replies",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("job_pk", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("input_tokens", sa.BigInteger(), nullable=False),
        sa.Column("output_tokens", sa.BigInteger(), nullable=False),
        sa.Column("cost", sa.Double(), nullable=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["job_pk"], ["jobs.pk"], name="fk_replies_job_pk"),
        sa.PrimaryKeyConstraint("pk", name="pk_replies"),
    )
    op.create_index("ix_replies_key", "replies", ["key"])
    op.create_index("ix_replies_bill", "replies", ["job_pk", "cost", "input_tokens", "output_tokens"])
    op.create_table(
        "batches",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("job_pk", sa.Integer(), nullable=False),
        sa.Column("created", sa.BigInteger(), nullable=False),
        sa.Column("marker", sa.String(), nullable=True),
        sa.Column("remote", sa.String(), nullable=True),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.Column("request_keys", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["job_pk"], ["jobs.pk"], name="fk_batches_job_pk"),
        sa.PrimaryKeyConstraint("pk", name="pk_batches"),
    )
