"""The database's tables as they are today. A test checks that the migrations arrive at the same."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()

# A stream is one live table, score sheet or tournament. Times are Unix seconds.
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
    # What a list shows of it. A stream with none is from before the ledger, and not yet in it.
    Column("brief", Text),
    # Changed by each hand that ends, and cleared once the coach has graded them all.
    Column("ungraded", Integer),
    Index("streams_watch_id", "watch_id", unique=True),
    *(
        Index(
            f"streams_{column}",
            column,
            sqlite_where=text(f"{column} IS NOT NULL"),
            postgresql_where=text(f"{column} IS NOT NULL"),
        )
        for column in ("expires_at", "due_at", "ungraded")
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
    Column("grades", Text),
)

# The worst of people's graded decisions, as puzzles. Whose they are follows from the claims.
blunders = Table(
    "blunders",
    metadata,
    Column("stream_id", Text, ForeignKey("streams.id", ondelete="CASCADE"), primary_key=True),
    Column("person", Text, primary_key=True),
    Column("match", Integer, primary_key=True),
    Column("hand", Integer, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("data", Text, nullable=False),
)

# Who played each finished match, at a table or on a sheet, and how it ended.
matches = Table(
    "matches",
    metadata,
    Column("stream_id", Text, ForeignKey("streams.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("ended", Double, nullable=False),
    Column("data", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("colour", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
)

# Each device's key, the private link and the short code.
player_keys = Table(
    "player_keys",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("expires_at", Double),
    Index("player_keys_player_id", "player_id"),
)

# So that a device can tell that it was signed out, and not that the database has lost its key.
ended_keys = Table("ended_keys", metadata, Column("hash", Text, primary_key=True))

# That a person in a stream is this player: a seat, a sheet's scorer, or a name on a sheet.
claims = Table(
    "claims",
    metadata,
    Column("stream_id", Text, ForeignKey("streams.id", ondelete="CASCADE"), primary_key=True),
    Column("person", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    # The order in which a stream's claims were made.
    Column("arrival", Integer, nullable=False),
    # Which of the player's lists it is in, if any, and since when.
    Column("shelf", Text),
    Column("shelved_at", Double, nullable=False),
    # 1 once it has been given a further token.
    Column("lent", Integer, nullable=False),
    Index("claims_shelf", "player_id", "shelf", "shelved_at"),
)

# To a table that has yet to start. `source` names the match that is being played again.
invitations = Table(
    "invitations",
    metadata,
    Column("stream_id", Text, ForeignKey("streams.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("host", Text),
    Column("source", Text, nullable=False),
    Index("invitations_player_id", "player_id"),
    Index("invitations_source", "source"),
)

# Each answer to a puzzle and each round of drills, as a device sent it.
practice = Table(
    "practice",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

# These two follow from the matches, grades and claims. They keep a long history quick to read.
histories = Table(
    "histories",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("ended", Double, primary_key=True),
    Column("stream_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    sqlite_with_rowid=False,
)

totals = Table(
    "totals",
    metadata,
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("subject", Text, primary_key=True),
    # How many matches or hands are in it.
    Column("size", Integer, nullable=False),
    Column("figures", Text, nullable=False),
    Index("totals_size", "player_id", "topic", "size"),
    sqlite_with_rowid=False,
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
