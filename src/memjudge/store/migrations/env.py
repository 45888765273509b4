"""Alembic's entry point. It runs inside the transaction that `schema.upgrade` was given."""

from alembic import context

from memjudge.store.tables.core import TableModel

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=TableModel.metadata,
    render_as_batch=True,
)
with context.begin_transaction():
    context.run_migrations()
