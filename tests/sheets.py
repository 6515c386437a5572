"""Random score sheets, and a scorer who talks to the server as the page does."""

import secrets

import httpx

from keybone.game import ENDINGS, ResultError
from keybone.game.reported import most_pips
from keybone.sheets.hands import check_hand
from tests.matches import EVERY_GAME, with_house_rules
from tests.tournaments.desk import scan
from tests.tournaments.organiser import Organiser

NAMES = ["Ann", "Béa", "Cal", "Dee"]


def random_rules(rng):
    return with_house_rules(rng.choice(EVERY_GAME), rng)


def any_hand(rng, rules):
    """A hand that the page could put together, right or wrong. Low counts make ties common."""
    endings = ["out", "key", "either-end", "blocked", "blocked", "blocked"]
    by_pips = rules.variant.scoring == "pips"
    endings += ["chuchazo"] * by_pips
    ending = rng.choice(endings + (["won", "won", "tie"] if rules.target else []))
    seat = None if ending == "tie" or rng.random() < 0.1 else rng.randrange(rules.seats)
    low, high = rng.choice([(0, 3), (1, 3), (1, 30), (-1, most_pips(rules) + 2)])
    pips = [rng.randint(low, high) for _ in range(rules.seats)]
    if seat is not None and ending != "blocked" and rng.random() < 0.8:
        pips[seat] = 0
    if by_pips and ending != "tie" and rng.random() < 0.4:
        return total(
            ending, seat, rng.randint(*rng.choice([(-1, 2), (1, 60), (116, 120), (151, 155)]))
        )
    return hand(ending, seat, None if rng.random() < 0.25 else pips)


def odd_hand(rng, rules):
    """One of those with a field changed, to what perhaps only a program would send."""
    given = any_hand(rng, rules)
    pips = given["pips"] or []
    field, values = rng.choice(
        [
            ("ending", ENDINGS),
            ("seat", range(-1, 5)),
            ("pips", [pips[1:], [*pips, 1]]),
            ("points", [0, 31, sum(pips), sum(pips[::2])]),
        ]
    )
    return given | {field: rng.choice(values)}


def fault_in(rules, given):
    """The code with which the rules refuse a hand, if they do."""
    try:
        check_hand(rules, given)
    except ResultError as error:
        return error.code
    return None


def good_hand(rng, rules):
    while fault_in(rules, given := any_hand(rng, rules)):
        pass
    return given


def hand(ending, seat=None, pips=None):
    return {"ending": ending, "seat": seat, "pips": pips}


def total(ending, seat, points):
    return hand(ending, seat) | {"points": points}


def won(*seats):
    return [hand("won", seat) for seat in seats]


def write(number, hands, erase=0, match=1):
    return {"do": "write", "match": match, "number": number, "erase": erase, "hands": hands}


def at_time(count, ended=True, match=1):
    """Ends a match of `count` hands at time, or takes that back."""
    return write(count + 1, [], match=match) | {"at_time": ended}


class Scorer:
    """One sheet's id and token. Each method gives the server's reply, whatever its status."""

    def __init__(self, url, sheet_id=None, token=None):
        self.id, self.token = sheet_id or secrets.token_hex(12), token or secrets.token_hex(24)
        self.path = f"/api/sheets/{self.id}"
        self.url = url
        self.version = 0

    def request(self, method, path, **options):
        options.setdefault("headers", {"Authorization": f"Bearer {self.token}"})
        # No TLS here, so its slow set-up is skipped.
        options |= {"timeout": 60, "trust_env": False, "verify": False}
        return httpx.request(method, self.url + path, **options)

    def start(self, game="partner", rules=(), hands=(), players=NAMES):
        body = {"game": game, "rules": rules, "matches": [{"players": players, "hands": hands}]}
        reply = self.request("PUT", self.path, json=body)
        self.watch = reply.json().get("watch")
        return reply

    def enter(self, entry, **options):
        body = {"id": secrets.token_hex(8), "version": self.version} | entry
        reply = self.request("POST", f"{self.path}/entries", json=body, **options)
        self.version = reply.json().get("version", self.version)
        return reply

    def whole(self):
        return self.request("GET", self.path).json()

    def watched(self):
        return self.request("GET", f"/api/sheets/{self.watch}", headers={}).json()


class TournamentTable(Organiser):
    """The one table of a tournament between two pairs, as its desk works it."""

    def __init__(self, url, game="partner", entrants=(NAMES[::2], NAMES[1::2]), name="Copa"):
        super().__init__(url, entrants, name=name, game=game, format="knockout")
        self.pair(1)
        self.url, self.link = url, self.desk.link(1, 1)

    def scan(self):
        given = scan(self.client, self.link).raise_for_status().json()
        scorer = Scorer(self.url, given["sheet"], given["token"])
        scorer.watch = scorer.whole()["watch"]
        return scorer

    def enter(self, score, **more):
        self.score(1, 1, score, **more)

    def live(self):
        return self.desk.tables(1)[0]["live"]
