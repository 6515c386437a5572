"""What a change at a table means for the ledger: above all, that a hand or a match has ended."""

from pydantic_core import from_json

from keybone.game import totals_secret
from keybone.ledger.entries import Brief, Entry, FinishedMatch, Replay
from keybone.tables import events, snapshot
from keybone.tables.table import Table, credit_for


def entry_for(before: Table, after: Table, at: float) -> Entry | None:
    """None for most moves, which leave the ledger as it is."""
    same_hand = before.match.standing is after.match.standing and before.phase == after.phase
    same_names = before.seats is after.seats or _names(before) == _names(after)
    if same_hand and same_names and before.seating == after.seating:
        return None
    match = after.match
    turned = before.phase != after.phase and not (before.under_way and after.under_way)
    entry = Entry(_brief(after, at), reshelve=turned or before.seating != after.seating)
    if before.match.hand and not match.hand:
        hand = {**(snapshot.dump_hand(match) or {}), **snapshot.dump_credits(after), "ended": at}
        entry.hands[after.match_number, match.standing.hands] = hand
        if match.over:
            finished = FinishedMatch.of(after.rules, match.standing, after.played_by)
            entry.matches[after.match_number] = finished
    return entry


def replay(stored: list[str]) -> Replay:
    table, entries = Table(), []
    for event in map(from_json, stored):
        before, table = table, events.apply(table, event)
        if entry := entry_for(before, table, event["at"]):
            entries.append(entry)
    return Replay(snapshot.dump(table), entries)


def _names(table: Table) -> list[str | None]:
    return [sitter and sitter.name for sitter in table.seats]


def _brief(table: Table, at: float) -> Brief:
    rules, standing = table.rules, table.match.standing
    return Brief(
        rules.game,
        rules.house,
        [sitter and credit_for(sitter) for sitter in table.seats],
        at,
        table.phase,
        hand=standing.hands + bool(table.match.hand),
        score=None if totals_secret(rules, standing) else standing.score,
        played_by=table.played_by if standing.over else (),
        on_device=table.on_device,
    )
