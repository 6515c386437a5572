"""Bringing a database's schema up to date, or refusing to touch it."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select

from keybone.game import quote
from keybone.store.engines import describe
from keybone.store.errors import DatabaseRefused

VERSION_TABLE = "keybone_version"
_MIGRATION_LOCK = int.from_bytes(b"keybone")


def migrate(connection: Connection) -> None:
    """Run within a transaction: all of the upgrade happens, or none of it."""
    if connection.dialect.name == "postgresql":
        # Processes that start together take turns, and the later ones find nothing to do.
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    found = context.get_current_revision()
    if found is not None and found not in known:
        raise DatabaseRefused(
            "later-database",
            f"the database {describe(connection.engine.url)} is from a later version of Keybone "
            f"(schema {quote(found)}); upgrade Keybone to use it",
        )
    command.upgrade(config, "head")
