"""Alembic's entry point. `keybone.store.migrate` gives it a connection in a transaction."""

from alembic import context

context.configure(
    connection=context.config.attributes["connection"],
    version_table=context.config.attributes["version_table"],
    render_as_batch=True,  # SQLite can alter a table only by copying it
)
context.run_migrations()
