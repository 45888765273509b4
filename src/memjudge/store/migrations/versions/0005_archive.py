"""Archived runs and retired cases."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("runs", sa.Column("archived", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("cases", sa.Column("retired", sa.Boolean(), nullable=False, server_default=sa.false()))
