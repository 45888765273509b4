"""Queues, leases, what each reviewer has seen, the frames of draws, and adoptions."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "queues",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_queues"),
    )
    op.create_table(
        "queue_places",
        sa.Column("queue_pk", sa.Integer(), nullable=False),
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("why", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["queue_pk"], ["queues.pk"], name="fk_queue_places_queue_pk"),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_queue_places_trial_pk"),
        sa.PrimaryKeyConstraint("queue_pk", "trial_pk", name="pk_queue_places"),
    )
    op.create_table(
        "leases",
        sa.Column("queue_pk", sa.Integer(), nullable=False),
        sa.Column("reviewer", sa.String(), nullable=False),
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.Column("expires", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_leases_trial_pk"),
        sa.PrimaryKeyConstraint("queue_pk", "reviewer", "trial_pk", name="pk_leases"),
    )
    op.create_table(
        "sightings",
        sa.Column("reviewer", sa.String(), nullable=False),
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_sightings_trial_pk"),
        sa.PrimaryKeyConstraint("reviewer", "trial_pk", name="pk_sightings"),
    )
    op.create_table(
        "frames",
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.Column("draw", sa.String(), nullable=False),
        sa.Column("stratum", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_frames_trial_pk"),
        sa.PrimaryKeyConstraint("trial_pk", "draw", name="pk_frames"),
    )
    op.create_table(
        "adoptions",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_adoptions"),
    )
    op.create_index("ix_verdicts_source", "verdicts", ["source", "trial_pk", "picked"])
