"""Alembic's entry point. It runs inside the transaction that `schema.upgrade` was given."""

from alembic import context

from memjudge.store import (
    account_tables,  # noqa: F401
    crew,  # noqa: F401
    derived_tables,  # noqa: F401
    job_tables,  # noqa: F401
    queue_tables,  # noqa: F401
    record_tables,  # noqa: F401
    tokens,  # noqa: F401
)
from memjudge.store.tables import Row

context.configure(
    connection=context.config.attributes["connection"], target_metadata=Row.metadata, render_as_batch=True
)
with context.begin_transaction():
    context.run_migrations()
