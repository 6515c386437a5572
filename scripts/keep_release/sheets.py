"""Score sheets of every game. Each is left with a match that can take another hand."""

import random

from keybone import Rules
from keybone.rooms.room import SNAPSHOT_EVERY
from tests.sheets import NAMES, Scorer, at_time, good_hand, hand, total, won, write


def make(url):
    for number, (rules, entries) in enumerate(_nights(random.Random(1))):
        scorer = Scorer(url, token=f"test-token-for-score-sheet-{number}")
        scorer.start(rules.game, rules.house, players=NAMES[: rules.seats]).raise_for_status()
        if rules.game == "quinientos":
            _replace_token(scorer)
        for at, entry in enumerate(entries):
            last = entry | {"id": f"entry-{at}", "version": scorer.version}
            scorer.enter(last).raise_for_status()
        yield {
            "id": scorer.id,
            "token": scorer.token,
            "watch": scorer.watch,
            "last_entry": last,
            "whole": scorer.whole(),
            "watched": scorer.watched(),
        }


def _replace_token(scorer):
    body = {"token": f"{scorer.token}-replaced", "replace": True}
    scorer.request("POST", f"{scorer.path}/token", json=body).raise_for_status()
    scorer.token = body["token"]


def _nights(rng):
    """The rules and the entries of each."""

    def played(rules, count):
        hands = [write(at + 1, [good_hand(rng, rules)]) for at in range(count)]
        renamed = ["Zoë", *NAMES[1 : rules.seats]]
        return [*hands, {"do": "rename", "match": 1, "players": renamed}]

    rules = Rules("partner", house=["key-bone", "target=20"])
    yield rules, played(rules, SNAPSHOT_EVERY + 6)

    rules = Rules("cut-throat", 3, ["target=20"])
    another = {"do": "next-match", "players": NAMES[:3]}
    yield rules, [*played(rules, 5), write(2, won(1), 1), another, {"do": "drop-match"}, another]

    rules = Rules("chiva", house=["target=20"])
    yield rules, played(rules, 0)

    rules = Rules("gallinazo")
    yield rules, played(rules, 3)

    # The corrections carry the first match, which time has ended, into a snapshot.
    first = [total("either-end", 2, 31), total("won", 1, 44), hand("tie")]
    first += [hand("chuchazo", 0, [0, 9, 7, 24]), hand("blocked", 1, [30, 9, 7, 24])]
    entries = [write(1, first), at_time(len(first)), {"do": "next-match", "players": NAMES}]
    entries += [{"do": "names", "names": [NAMES, ["Eva", *NAMES[1:]]]}]
    entries += [write(1, [total("out", 3, 1)], match=2)]
    entries += [write(1, [total("out", 3, 2 + n)], 1, match=2) for n in range(SNAPSHOT_EVERY)]
    yield Rules("quinientos", house=["block-premio"]), entries

    entries = [write(1, [total("out", 0, 100), total("out", 2, 114)])]
    entries += [{"do": "next-match", "players": NAMES}, write(1, [total("out", 1, 9)], match=2)]
    entries += [at_time(1, match=2), at_time(1, ended=False, match=2)]
    yield Rules("doscientos", house=["opponents-only"]), entries
