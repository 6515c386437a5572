"""Players' puzzles and drills, and the blunders that the coach finds.

Hands that have been graded already are not graded again, so they bring no blunders.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "practice",
        sa.Column("player_id", sa.Text, player, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    stream = sa.ForeignKey("streams.id", ondelete="CASCADE")
    op.create_table(
        "blunders",
        sa.Column("stream_id", sa.Text, stream, primary_key=True),
        sa.Column("person", sa.Text, primary_key=True),
        sa.Column("match", sa.Integer, primary_key=True),
        sa.Column("hand", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
    )
