"""Streams, their events, finished hands, short codes and presence."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _stream_id(*, primary_key: bool = True) -> sa.Column[str]:
    owner = sa.ForeignKey("streams.id", ondelete="CASCADE")
    return sa.Column("stream_id", sa.Text, owner, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "streams",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("watch_id", sa.Text, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double),
        sa.Column("due_at", sa.Double),
        sa.Column("snapshot", sa.Text),
        sa.Column("snapshot_seq", sa.Integer, nullable=False),
    )
    op.create_index("streams_watch_id", "streams", ["watch_id"], unique=True)
    for column in ("expires_at", "due_at"):
        is_set = sa.text(f"{column} IS NOT NULL")
        op.create_index(
            f"streams_{column}", "streams", [column], sqlite_where=is_set, postgresql_where=is_set
        )

    op.create_table(
        "events",
        _stream_id(),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("command", sa.Text),
        sa.Column("gist", sa.Text),
        sa.Column("data", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("events_command", "events", ["stream_id", "command"], unique=True)

    op.create_table(
        "hands",
        _stream_id(),
        sa.Column("match", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )

    op.create_table(
        "codes",
        sa.Column("code", sa.Text, primary_key=True),
        _stream_id(primary_key=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_index("codes_stream_id", "codes", ["stream_id"], unique=True)
    op.create_index("codes_expires_at", "codes", ["expires_at"])

    op.create_table(
        "nodes",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "presence",
        sa.Column("stream_id", sa.Text, primary_key=True),
        sa.Column(
            "node_id", sa.Text, sa.ForeignKey("nodes.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("people", sa.Text, nullable=False),
        sa.Column("watchers", sa.Integer, nullable=False),
    )
