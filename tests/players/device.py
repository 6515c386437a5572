"""Matches as a device sends them."""

import itertools
import random
import time

from keybone import Match, Rules
from keybone.tables.snapshot import dump_hand
from tests.players.people import SHORT

_ids = itertools.count()


def played_on_device(game="partner", seats=4, rules=SHORT, **changes):
    """The request's body, and the match in it. Ann has the second seat."""
    rng, match, hands = random.Random(1), Match(Rules(game, seats, rules)), []
    while not match.over:
        match = match.deal(rng)
        while match.hand:
            match = match.play(rng.choice(match.legal_moves()))
        hands.append({key: dump_hand(match)[key] for key in ("racks", "boneyard", "moves")})
    sitters = [{"name": name, "bot": "expert"} for name in ("Delroy", "Pearl", "Merle")]
    sitters.insert(1, {"name": "Ann", "bot": None})
    body = {"id": f"match-{next(_ids)}", "game": game, "rules": rules, "seats": sitters[:seats]}
    return body | {"ended": time.time(), "hands": hands} | changes, match
