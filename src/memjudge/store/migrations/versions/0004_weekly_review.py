"""Each case's memory need, each trial's kind of failure, and a week's notes and sign-offs."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("cases", sa.Column("memory_need", sa.String(), nullable=True))
    op.add_column("trials", sa.Column("failure_kind", sa.String(), nullable=True))
    # The workspace fills both in when it opens, by the rules of whichever release that is.
    op.execute("INSERT INTO preferences (name, value) VALUES ('derived', 'stale')")
    for name in ("week_notes", "signoffs"):
        op.create_table(
            name,
            sa.Column("pk", sa.Integer(), nullable=False),
            sa.Column("week", sa.String(), nullable=False),
            sa.Column("author", sa.String(), nullable=True),
            sa.Column("time", sa.BigInteger(), nullable=False),
            sa.Column("body", sa.Text(), nullable=False),
            sa.PrimaryKeyConstraint("pk", name=f"pk_{name}"),
        )
