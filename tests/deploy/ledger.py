"""What a database really holds, replayed from its first event and set against what was said."""

import json
from collections import Counter, defaultdict

from sqlalchemy import select

from keybone.store import engines, schema
from keybone.tables import events, snapshot
from keybone.tables.table import Bot, Table


def read_rows(database_url, tables=schema.metadata.sorted_tables):
    engine = engines.reading_engine(engines.parse_url(database_url), 1)
    try:
        with engine.connect() as connection:
            return {
                table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
                for table in tables
            }
    finally:
        engine.dispose()


class Story:
    """One table's events. Making it fails on a gap, or on a move that the rules refuse."""

    def __init__(self, rows):
        assert [row.seq for row in rows] == list(range(1, len(rows) + 1))
        self.states = [Table()]
        self.by_people = Counter()
        self.by_bots = []
        """When each bot moved."""
        self.by_timer = []
        """How long the person had had, each time that a move was made for one."""
        for row in rows:
            self._add(json.loads(row.data))

    @property
    def table(self):
        return self.states[-1]

    def _add(self, event):
        before = self.table
        self.states.append(events.apply(before, event))
        if event["type"] == "moved" and "by" in event:
            self.by_people[event["by"], before.version, event["move"]] += 1
        elif event["type"] == "ready" and "by" in event:
            if not before.match.over:
                self.by_people[event["by"], None, "ready"] += 1
        elif event["type"] == "moved" and isinstance(before.seats[before.match.turn], Bot):
            self.by_bots.append(event["at"])
        elif event["type"] in ("moved", "ready"):
            self.by_timer.append(event["at"] - before.since)

    @property
    def waits_on_a_bot(self):
        return self.table.match.turn is not None and not self.table.awaiting

    @property
    def shown(self):
        """Everything that a player could rightly have seen."""
        return {
            (state.version, tuple((seat, str(move)) for seat, move in state.match.view(None).moves))
            for state in self.states
        }


def read_stories(database_url):
    rows = defaultdict(list)
    for row in read_rows(database_url, [schema.events])["events"]:
        rows[row.stream_id].append(row)
    return {table: Story(its_rows) for table, its_rows in rows.items()}


def acknowledged_moves(players):
    """For each table, in the form of `Story.by_people`. Any version of a pause does for `ready`."""
    told = defaultdict(Counter)
    for player in players:
        for sent in list(player.acknowledged):
            version = None if sent["move"] == "ready" else sent["version"]
            told[player.table][player.seat, version, sent["move"]] += 1
    return told


def check_promises(stories, players):
    """Each acknowledged move is stored once, and all that anybody saw is still so.

    Gives how many moves are stored whose reply has yet to arrive.
    """
    unanswered = 0
    for table, told in acknowledged_moves(players).items():
        story, seated = stories[table], [player for player in players if player.table == table]
        assert not told - story.by_people, "an acknowledged move is lost"
        extra = (story.by_people - told).total()
        assert extra <= sum(bool(player.pending) for player in seated), "a move is doubled"
        assert set().union(*(player.seen for player in seated)) <= story.shown
        unanswered += extra
    return unanswered


def check_whole(database_url):
    """Every table's snapshot and finished hands agree with its events. Nothing may be writing."""
    stories, rows = read_stories(database_url), read_rows(database_url)
    assert {stream.id for stream in rows["streams"]} == set(stories)
    for stream in rows["streams"]:
        states = stories[stream.id].states
        if stream.snapshot:
            replayed = json.dumps(snapshot.dump(states[stream.snapshot_seq]))
            # Each person here keeps the one token that they came with.
            assert json.loads(stream.snapshot) == json.loads(replayed) | {"tokens": {}}
        finished = {(state.match_number, state.match.standing.hands) for state in states}
        stored = {(row.match, row.number) for row in rows["hands"] if row.stream_id == stream.id}
        assert stored == {(match, number) for match, number in finished if number}
    return stories
