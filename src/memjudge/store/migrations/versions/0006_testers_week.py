"""Findings, review workbooks, rounds of hand tests, and what a log's conversations were matched to."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for name in ("defects", "handouts", "rounds"):
        op.create_table(
            name,
            sa.Column("pk", sa.Integer(), nullable=False),
            sa.Column("body", sa.Text(), nullable=False),
            sa.PrimaryKeyConstraint("pk", name=f"pk_{name}"),
        )
    op.create_table(
        "defect_trials",
        sa.Column("defect_pk", sa.Integer(), nullable=False),
        sa.Column("trial_pk", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["defect_pk"], ["defects.pk"], name="fk_defect_trials_defect_pk"),
        sa.ForeignKeyConstraint(["trial_pk"], ["trials.pk"], name="fk_defect_trials_trial_pk"),
        sa.PrimaryKeyConstraint("defect_pk", "trial_pk", name="pk_defect_trials"),
    )
    op.create_table(
        "chat_choices",
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("case_id", sa.String(), nullable=True),
        sa.Column("part", sa.Integer(), nullable=False),
        sa.Column("parts", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_chat_choices"),
    )
