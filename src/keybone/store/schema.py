"""The database's tables as they are today. A test checks that the migrations arrive at the same."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

# A stream is one live table or one score sheet. Times are Unix seconds.
streams = Table(
    "streams",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("watch_id", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double),
    # Set while a bot has a move to make, so that any process can pick the table up.
    Column("due_at", Double),
    # The state after `snapshot_seq` events: only a short cut, since the events give the same.
    Column("snapshot", Text),
    Column("snapshot_seq", Integer, nullable=False),
    Index("streams_watch_id", "watch_id", unique=True),
    *(
        Index(
            f"streams_{column}",
            column,
            sqlite_where=text(f"{column} IS NOT NULL"),
            postgresql_where=text(f"{column} IS NOT NULL"),
        )
        for column in ("expires_at", "due_at")
    ),
)

# The two unique keys settle every race: one event for each place, and one for each command.
events = Table(
    "events",
    metadata,
    Column("stream_id", Text, ForeignKey("streams.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("command", Text),
    Column("gist", Text),
    Column("data", Text, nullable=False),
    Index("events_command", "stream_id", "command", unique=True),
    sqlite_with_rowid=False,
)

# Finished hands, so that a score sheet or a review need not replay a table's whole past.
hands = Table(
    "hands",
    metadata,
    Column("stream_id", Text, ForeignKey("streams.id", ondelete="CASCADE"), primary_key=True),
    Column("match", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("data", Text, nullable=False),
)

codes = Table(
    "codes",
    metadata,
    Column("code", Text, primary_key=True),
    Column("stream_id", Text, ForeignKey("streams.id", ondelete="CASCADE"), nullable=False),
    Column("expires_at", Double, nullable=False),
    Index("codes_stream_id", "stream_id", unique=True),
    Index("codes_expires_at", "expires_at"),
)

# The processes that share a PostgreSQL database, and who is connected to each just now.
nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    Column("stream_id", Text, primary_key=True),
    Column("node_id", Text, ForeignKey("nodes.id", ondelete="CASCADE"), primary_key=True),
    Column("people", Text, nullable=False),
    Column("watchers", Integer, nullable=False),
)
