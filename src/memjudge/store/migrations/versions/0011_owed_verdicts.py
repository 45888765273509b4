"""Verdicts that an import has yet to add."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "owed_verdicts",
        sa.Column("pk", sa.Integer(), nullable=False),
        sa.Column("staging", sa.String(), nullable=True),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("pk", name="pk_owed_verdicts"),
    )
