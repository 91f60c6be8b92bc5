"""Alembic's entry point. The archive supplies the connection and owns the transaction."""

from alembic import context

from referee.archive.schema import METADATA

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=METADATA,
    render_as_batch=True,
)
context.run_migrations()
