"""The browser's rules and its table on the device, held to the library's and the server's."""

import json
import random
from collections import Counter
from pathlib import Path

import pytest
from pydantic_core import to_json

from keybone import Match
from keybone.coaching import matches
from keybone.game.deal import shuffled
from keybone.store.peers import Present
from keybone.tables import events, finishing, history, seating, snapshot, views
from keybone.tables.replaying import replay
from keybone.tables.table import Options, Table
from tests.browser.lockstep import as_data, compare, in_node, plain
from tests.cli.conftest import keybone  # noqa: F401
from tests.matches import EVERY_GAME, combined, optional_rules


@pytest.mark.parametrize("base", EVERY_GAME, ids=lambda rules: rules.dealing.network)
def test_hands_are_played_as_the_library_plays_them(base, keybone):  # noqa: F811
    ends, records = compare(base, 400)
    Path("match.keybone").write_text(records[0], "utf-8")
    replayed = keybone("replay", "match.keybone")
    assert (replayed.code, "Ana María" in replayed.out) == (0, True)

    tried = {name.split("=")[0] for end in ends for name in end.rules.house}
    assert tried >= {name.split("=")[0] for name in optional_rules(base)}
    endings = {scored.result.ending for end in ends for scored in end.hands}
    assert endings >= {"out", "key", "either-end", "blocked"}
    assert any(end.over for end in ends)


def test_each_tile_is_as_likely_to_be_dealt_to_any_place():
    deals = 2000
    cases = [{"rules": as_data(rules), "count": deals} for rules in EVERY_GAME]
    for rules, dealt in zip(EVERY_GAME, in_node("deal", cases), strict=True):
        for deal in dealt[:50]:
            Match(rules).deal_tiles(**deal)
        held = Counter(
            (s, t) for deal in dealt for s, rack in enumerate(deal["racks"]) for t in rack
        )
        share = rules.rack_size / len(rules.tiles)
        # These deals cannot be seeded, so the bound is seven standard deviations.
        bound = 7 * (deals * share * (1 - share)) ** 0.5
        assert len(held) == rules.seats * len(rules.tiles)
        assert all(abs(count - deals * share) < bound for count in held.values())


def at_a_table(rules, pace, rng):
    """Random play against bots, through rematches: each event, and the table after it."""
    seats = ["me", *["expert"] * (rules.seats - 1)]
    opening = seating.opening(rules, seats, seating.Guest("ann", "Ann"), Options(pace, help=True))
    table = events.apply(Table(), opening | {"at": 0})
    for _ in range(rng.randint(250, 500)):
        turn = table.match.turn
        if turn is None:
            event = {"type": "dealt", **snapshot.dump_deal(shuffled(rules, rng))}
        elif table.signaller is not None and not table.signal and rng.random() < 0.7:
            event = {"type": "signalled", "signal": rng.choice(["let-me-pose", "you-pose"])}
        else:
            event = {
                "type": "moved",
                "by": turn,
                "move": str(rng.choice(table.match.legal_moves())),
            }
        table = events.apply(table, event | {"at": 0})
        yield event, table


def view_at(table):
    public = views.public_view(table, 0, Present({"ann"}, 0), set(), None, False)
    return plain(public | views.own_view(table, "ann", 0))


@pytest.mark.parametrize("base", EVERY_GAME, ids=lambda rules: rules.dealing.network)
def test_a_table_on_the_device_shows_what_the_server_would(base):
    rng, cases, stories = random.Random(base.dealing.network), [], []
    for pace, target in [("normal", 1), ("instant", 2), ("fast", 6)]:
        rules = combined(base, {"target=N"} & set(optional_rules(base)), target)
        happened, tables = zip(*at_a_table(rules, pace, rng), strict=True)
        bots = [{"name": bot.name, "bot": bot.level} for bot in tables[0].seats[1:]]
        plan = {"rules": as_data(rules), "name": "Ann", "bots": bots, "pace": pace, "help": True}
        cases.append({"plan": plan, "events": happened})
        stories.append(tables)

    counters = dict.fromkeys(["seq", "version", "now"])
    for answer, tables in zip(in_node("table", cases), stories, strict=True):
        assert answer["whole"]
        for view, table in zip(answer["views"], tables, strict=True):
            assert view | counters == view_at(table) | counters

        last = tables[-1]
        entries = map(finishing.entry_for, tables, tables[1:], [0] * len(tables))
        hands = {at: hand for entry in entries if entry for at, hand in entry.hands.items()}
        stored = {
            n: to_json(hand) for (match, n), hand in hands.items() if match == last.match_number
        }
        numbers = list(stored)[-1 if last.match.view(0).score is None else 0 :]
        shown = [stored[number] for number in numbers]
        assert answer["sheet"] == plain(history._results(last.rules, shown, numbers, {"ann"}))
        if shown:
            listed = matches._listed(replay(last.rules, shown), bool(last.match.hand), {"ann"})
            assert answer["listed"] == json.loads(listed) | {"on_device": True}
    assert stories[0][-1].match_number > 1
