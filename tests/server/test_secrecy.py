"""Nothing that a client receives depends on what its seat may not know."""

import json
import logging
import random
import re
from contextlib import ExitStack

import pytest

from keybone import Match, Rules
from tests.matches import EVERY_GAME, redealt
from tests.players.people import Player
from tests.server.clients import Seat, client_of, error_of, finish_hand, full_table
from tests.servers import SkippingClock, threaded_server


@pytest.fixture(scope="module")
def server():
    """Time stands still, so that two runs can be compared byte for byte."""
    with threaded_server(clock=SkippingClock(frozen=True), requests=10**9) as running:
        yield running


def position(rules, moves, rng):
    while True:
        match = Match(rules).deal(rng)
        for _ in range(moves):
            if match.turn is not None:
                match = match.play(rng.choice(match.legal_moves()))
        if match.turn is not None:
            return match


def all_received(server, http, match, place):
    """Play the hand so far, and keep every byte that goes to one seat or to a spectator."""
    server.deals.add(*match.hand.deal)
    seats = full_table(http, match.rules.game, match.rules.seats, rules=match.rules.house)
    me, received = seats[0].watcher() if place is None else seats[place], []

    def keep(response):
        headers = {name: value for name, value in response.headers.items() if name != "date"}
        received.append((response.status_code, headers, response.text))

    with me.live() as live:
        for version, (seat, move) in enumerate(match.hand.moves, 1):
            reply = seats[seat].post("/moves", id=str(version), version=version, move=str(move))
            assert reply.is_success
            if seat == place:
                keep(reply)
        view = me.view()
        for tail in ("", "/hands", "/record", "/review", "/help"):
            keep(me.get(tail))
        # The way in which a move is refused must not say who holds the tile.
        for tile in [*match.view(place).unseen, "handover", "ready"]:
            keep(me.post("/moves", id="probe", version=view["version"], move=str(tile)))
        return [live.first, *live.so_far(), *received]


@pytest.mark.parametrize("rules", EVERY_GAME, ids=str)
def test_all_that_a_client_receives_is_the_same_when_hidden_tiles_are_redealt(server, http, rules):
    rng = random.Random(str(rules))
    match = position(rules, 12, rng)
    # With 14 tiles each, a seat can work out the other's, so only spectators have any hidden.
    places = [None] if rules.rack_size == 14 else [None, match.turn, (match.turn + 1) % rules.seats]
    for place in places:
        other = redealt(match, place, rng, swaps=100)
        assert other.hand.racks != match.hand.racks
        assert all_received(server, http, match, place) == all_received(server, http, other, place)


def all_of_a_player(server, http, match, place):
    """Every reply about a player who has this hand in play, but for the ids that are random."""
    server.deals.add(*match.hand.deal)
    seats = full_table(http, match.rules.game, match.rules.seats, rules=match.rules.house)
    player, table = Player(http, "Ann"), seats[0].table
    http.cookies.clear()
    player.ask("PATCH", "/me", colour=0)
    player.post("/me/adopt", tables=[{"id": table, "token": seats[place].token}])
    for version, (seat, move) in enumerate(match.hand.moves, 1):
        seats[seat].post("/moves", id=str(version), version=version, move=str(move))
    mine = ["", "/matches", f"/matches/{table}/1", f"/matches/{table}/1/record"]
    paths = [f"/me{tail}" for tail in (*mine, "/record", "/progress", "/practice")]
    paths += [f"/tables/{table}{tail}" for tail in ("", "/hands", "/review")]
    replies = [player.ask("GET", path).text for path in paths]
    replies.append(http.get("/api/device", headers={"Cookie": f"keybone-player={player.key}"}).text)
    http.cookies.clear()
    assert table in replies[0] and table in replies[-1]
    return re.sub(r'"(player|table)":"\w+"', "", str(replies)), player.files()


@pytest.mark.parametrize("rules", [r for r in EVERY_GAME if r.rack_size < 14], ids=str)
def test_so_is_all_that_a_player_is_told_or_can_download(server, http, rules):
    rng = random.Random(str(rules))
    match = position(rules, 8, rng)
    place = match.turn
    mine = all_of_a_player(server, http, match, place)
    other = redealt(match, place, rng, swaps=100)
    assert other.hand.racks != match.hand.racks
    assert mine == all_of_a_player(server, http, other, place)
    assert mine != all_of_a_player(server, http, redealt(match, None, rng, swaps=100), place)


def test_that_comparison_does_notice_a_seats_own_tiles(server, http):
    rng = random.Random(1)
    match = position(Rules("partner"), 4, rng)
    other = redealt(match, None, rng)
    assert all_received(server, http, match, 0) != all_received(server, http, other, 0)


def lists_in(data):
    if isinstance(data, list):
        yield data
    for part in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from lists_in(part)


def test_gallinazos_totals_stay_off_the_wire_until_they_are_announced(http):
    seats = full_table(http, "gallinazo")
    totals, secrets, heard = [0] * 4, [], []
    with ExitStack() as stack:
        clients = [seats[0], seats[0].watcher()]
        sockets = [stack.enter_context(client.live()) for client in clients]
        for number in range(1, 7):
            view = finish_hand(seats)
            totals = [a + b for a, b in zip(totals, view["result"]["points"], strict=True)]
            if number == 6:
                break
            secrets += [totals] * (number > 1)  # the first hand's points are its totals
            heard += [view, *(live.so_far() for live in sockets)]
            for client in clients:
                sheet = client.get("/hands").json()
                assert [hand["number"] for hand in sheet["hands"]] == [number]
                assert client.get(f"/hands?before={number}").json()["hands"] == []
                assert error_of(client.get("/record?match=1")) == (409, "totals-secret")
                heard += [sheet, client.view(), client.get("/review").json()]
    assert not [found for found in lists_in(heard) if found in secrets]
    assert '"score": [' not in json.dumps(heard)
    assert (view["score"], view["result"]["announced"], view["result"]["before"]) == (
        totals,
        True,
        None,
    )
    assert len(seats[0].get("/hands").json()["hands"]) == 6
    assert seats[0].get("/record").status_code == 200


def test_no_token_is_stored_and_no_secret_is_logged_or_measured(tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "keybone")
    with threaded_server(f"sqlite:///{tmp_path}/k.db") as server, client_of(server) as http:
        seats = full_table(http)
        code, watcher = seats[0].post("/invite").json()["code"], seats[0].watcher()
        with seats[0].live(), watcher.live():
            finish_hand(seats)
        for path in (
            f"/api/codes/{code}",
            f"/j/{code}",
            f"/t/{seats[0].table}",
            seats[0].path + "/x",
        ):
            http.get(path)
        Seat(http, seats[0].table, "wrong").get()
        measured = str(list(server.app.services.metrics.registry.collect()))
    logged = " ".join(
        r.getMessage() for r in caplog.records if r.name.startswith(("keybone", "uvicorn"))
    )
    assert "POST /api/tables/{table}/moves 200" in logged
    tokens = [seat.token for seat in seats]
    for secret in (*tokens, seats[0].table, watcher.table, code):
        assert secret not in logged + measured
    stored = (tmp_path / "k.db").read_bytes()
    assert seats[0].table.encode() in stored
    assert not any(token.encode() in stored for token in tokens)
