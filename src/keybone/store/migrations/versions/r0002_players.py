"""Players, their keys and claims, and the ledger of finished matches.

Only the schema changes here. A stream with no `brief` is carried over when it is next opened.
"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _owned_by(table: str, name: str, *, primary_key: bool = True) -> sa.Column[str]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Text, owner, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.add_column("streams", sa.Column("brief", sa.Text))
    op.add_column("streams", sa.Column("ungraded", sa.Integer))
    is_set = sa.text("ungraded IS NOT NULL")
    op.create_index(
        "streams_ungraded", "streams", ["ungraded"], sqlite_where=is_set, postgresql_where=is_set
    )
    op.add_column("hands", sa.Column("grades", sa.Text))

    op.create_table(
        "matches",
        _owned_by("streams", "stream_id"),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("ended", sa.Double, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )

    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("colour", sa.Integer, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "player_keys",
        sa.Column("hash", sa.Text, primary_key=True),
        _owned_by("players", "player_id", primary_key=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double),
    )
    op.create_index("player_keys_player_id", "player_keys", ["player_id"])
    op.create_table("ended_keys", sa.Column("hash", sa.Text, primary_key=True))

    op.create_table(
        "claims",
        _owned_by("streams", "stream_id"),
        sa.Column("person", sa.Text, primary_key=True),
        _owned_by("players", "player_id"),
        sa.Column("arrival", sa.Integer, nullable=False),
        sa.Column("shelf", sa.Text),
        sa.Column("shelved_at", sa.Double, nullable=False),
        sa.Column("lent", sa.Integer, nullable=False),
    )
    op.create_index("claims_shelf", "claims", ["player_id", "shelf", "shelved_at"])

    op.create_table(
        "invitations",
        _owned_by("streams", "stream_id"),
        _owned_by("players", "player_id"),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("host", sa.Text),
        sa.Column("source", sa.Text, nullable=False),
    )
    op.create_index("invitations_player_id", "invitations", ["player_id"])
    op.create_index("invitations_source", "invitations", ["source"])

    op.create_table(
        "histories",
        _owned_by("players", "player_id"),
        sa.Column("ended", sa.Double, primary_key=True),
        sa.Column("stream_id", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("seat", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "totals",
        _owned_by("players", "player_id"),
        sa.Column("topic", sa.Text, primary_key=True),
        sa.Column("subject", sa.Text, primary_key=True),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("figures", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("totals_size", "totals", ["player_id", "topic", "size"])
