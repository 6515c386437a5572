"""Players with all that can be theirs, and every way in which a key comes and goes."""

import time

from keybone.bots import warmup
from tests.players.device import played_on_device
from tests.players.people import Player, finish_match, play_alone, sit_together, to_the_end_of
from tests.released import histories
from tests.released.visits import client
from tests.sheets import won
from tests.tournaments.desk import Desk, out

_DAY = 24 * 3600
_PRACTICE = [
    {"kind": "answer", "id": "a1", "at": 10, "move": "6-1", "right": False},
    {"kind": "solved", "id": "a1", "at": 20, "level": 2},
    {"kind": "daily", "id": "2027-01-14", "at": 30, "move": "pass", "right": True},
    {"kind": "round", "id": "r1", "at": 40, "level": 3}
    | {"scores": {kind: {"asked": 3, "right": 2} for kind in ("lacks", "count", "hard", "holds")}},
]


def make(server, http, folder):
    """It takes eight days, and ends at the time at which it began, where the tests' clock stands.

    A second passes between steps, since the order of what happened at one time is not promised.
    """
    clock, end = server.clock, server.clock.now()
    warmup.finish()
    clock.skip(-8 * _DAY)
    cookie, ann, ben = _share_a_phone(server, http)
    _deliver(ann, clock, "partner", ["target=13", "no-reset"])  # enough hands for a mean loss
    clock.skip(8 * _DAY - 300)

    _deliver(ann, clock, "partner", ["target=1"])  # a second week of the same game
    clock.skip(1)
    delivered = _deliver(ann, clock, "doscientos", ["target=50"])
    _play_together(ann, ben, clock)
    _keep_score(http, ann, ben, clock)
    merged = _merge_into(ann, http, clock)
    refused = [_forget_a_rival_of(ann, http, clock), _sign_out_a_device_of(ben, http)]
    for player in ann, ben:
        _wait_for_grades(player)
    _practise(ann)

    passes = [ann.post("/me/link")["url"], ann.post("/me/code")["link"]["url"]]
    clock.skip(end - clock.now())
    (folder / "export.zip").write_bytes(ann.ask("GET", "/me/export").raise_for_status().content)
    return {
        "players": [{"key": each.key, "answers": histories.answers(each)} for each in (ann, ben)],
        "cookie": {"sent": cookie, "device": histories.device(http, cookie)},
        "passes": [url.partition("#pass=")[2] for url in passes],
        "merged_key": merged,
        "ended_keys": refused,
        "delivered": delivered,
    }


def _share_a_phone(server, http):
    with client(server.url) as phone:
        ann, ben = (Player(phone, name).through(http) for name in ("Ann", "Béa"))
        return "; ".join(f"{name}={value}" for name, value in phone.cookies.items()), ann, ben


def _deliver(player, clock, game, rules):
    body, _ = played_on_device(game, rules=rules, ended=clock.now() - 60)
    body["hands"][0]["hinted"] = True
    return {"body": body, "reply": player.post("/me/matches", **body)}


def _play_together(ann, ben, clock):
    """A finished match, an invitation to play it again, and a table that is still in play."""
    seats = sit_together(ann, ben)
    finish_match(seats)
    clock.skip(1)
    ben.post(f"/me/matches/{seats[0].table}/1/again", token="test-token-for-playing-again")
    clock.skip(1)
    alone = ann.open("me regular regular regular", "gallinazo", ["open-scores"])
    alone.post("/token", token="test-token-for-another-device").raise_for_status()
    play_alone(alone, to_the_end_of(2))
    clock.skip(1)


def _keep_score(http, ann, ben, clock):
    """A sheet with two keepers and two names claimed, and a tournament with a match of Ben's."""
    sheet, watch = ann.keep_sheet(won(0) * 6, won(1))
    token = ann.post(f"/sheets/{sheet}/token", token="test-token-for-a-shared-sheet")["token"]
    ben.post("/me/adopt", sheets=[{"id": sheet, "token": token}])
    ann.say_name(sheet, "Ann").raise_for_status()
    ben.say_name(watch, "Béa").raise_for_status()
    clock.skip(1)
    desk = Desk.new(http, headers=ann.headers)
    desk.pair(1).raise_for_status()
    (table := desk.sheet(1, 1)).write(out(0, 100), out(2, 114)).raise_for_status()
    whole = table.whole()
    ben.say_name(whole["watch"], whole["matches"][0]["players"][0]).raise_for_status()
    clock.skip(1)


def _merge_into(heir, http, clock):
    """Gives the key of the player who is no more, which is now the heir's."""
    giver = Player(http, "Annie")
    play_alone(giver.open("me beginner", rules=["target=1"]))
    giver.become(heir)
    clock.skip(1)
    return giver.key


def _forget_a_rival_of(player, http, clock):
    """Gives their key. The table at which they played alone is left to expire."""
    rival = Player(http, "Cal")
    finish_match(sit_together(player, rival, rules=["target=1"]))
    rival.open("me random")
    rival.ask("DELETE", "/me").raise_for_status()
    clock.skip(1)
    return rival.key


def _sign_out_a_device_of(player, http):
    lost = Player(http).become(player)
    player.post("/me/link", sign_out=True)
    return lost.key


def _wait_for_grades(player):
    """Or a later version would grade the rest in its own way, and change the answers."""
    while player.get("/progress")["grading"]:
        time.sleep(0.5)


def _practise(player):
    mended, *waiting = player.get("/practice")["blunders"]
    assert waiting and any(game["overall"]["loss"] for game in player.get("/progress")["games"])
    entries = [*_PRACTICE, {"kind": "mended", "id": mended["id"], "at": 50}]
    body = {"player": player.get()["player"], "entries": entries}
    player.ask("POST", "/me/practice", **body).raise_for_status()
