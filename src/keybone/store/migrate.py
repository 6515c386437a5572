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


def revision_of(connection: Connection) -> str | None:
    """The schema's version, or None if it has none. It only reads, and refuses a later one."""
    scripts = ScriptDirectory.from_config(_config(connection))
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    found = context.get_current_revision()
    if found is not None and found not in {each.revision for each in scripts.walk_revisions()}:
        raise DatabaseRefused(
            "later-database",
            f"the database {describe(connection.engine.url)} is from a later version of Keybone "
            f"(schema {quote(found)}); upgrade Keybone to use it",
        )
    return found


def migrate(connection: Connection, to: str = "head") -> None:
    """Run within a transaction: all of the upgrade happens, or none of it."""
    if connection.dialect.name == "postgresql":
        for limit in ("lock_timeout", "idle_in_transaction_session_timeout"):
            connection.exec_driver_sql(f"SET LOCAL {limit} = 0")
        # Processes that start together take turns, and the later ones find nothing to do.
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    revision_of(connection)
    command.upgrade(_config(connection), to)


def migrate_sqlite(connection: Connection) -> None:
    """SQLite alters a table by copying and dropping it, and that drop must not cascade."""
    driver = connection.connection.cursor()  # the switch does nothing inside a transaction
    driver.execute("PRAGMA foreign_keys = OFF")
    with connection.begin():
        before = revision_of(connection)
        migrate(connection)
        upgraded = revision_of(connection) != before
        if upgraded and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise OSError("it has rows whose table or score sheet is missing")
    driver.execute("PRAGMA foreign_keys = ON")


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config
