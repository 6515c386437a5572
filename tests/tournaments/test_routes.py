"""Running a tournament through its routes."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.players.people import Player
from tests.server.clients import error_of
from tests.tournaments.desk import Desk, create, roster

NO_RESULT = {"score": None, "absent": []}


def test_a_swiss_is_paired_scored_and_ranked(either):
    desk = Desk.new(either, 5)
    assert error_of(desk.pair(2)) == (409, "round-not-complete")
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda _: desk.pair(1).json()["rounds"], range(3)))
    [first] = desk.public()["rounds"]
    assert replies == [[first]] * 3
    assert [table["score"] for table in first["tables"]] == [None, None]

    desk.put(1, 1, score=[214, 130])
    assert error_of(desk.pair(2)) == (409, "round-not-complete")
    desk.put(1, 2, absent=[0])
    ([[a], [b]], [[c], [d]]), [bye] = (table["sides"] for table in first["tables"]), first["byes"]
    rows = {
        row["entrant"]: (row["place"], row["wins"], row["margin"], row["scored"])
        for row in desk.public()["standings"]
    }
    assert rows == {
        d: (1, 1, 100, 200),
        bye: (1, 1, 100, 200),
        a: (3, 1, 70, 200),
        b: (4, 0, -70, 130),
        c: (5, 0, -200, 0),
    }
    assert not desk.play(2)["over"]
    assert desk.play(3)["over"]
    assert error_of(desk.pair(4)) == (409, "no-more-rounds")


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"rounds": 4}, "too-many-rounds"),
        ({"format": "knockout", "rounds": 3}, "too-many-rounds"),
        ({"format": "round-robin", "rounds": 4}, "too-many-rounds"),
        ({"entrants": [*roster(3), ["a0", "Zed"]]}, "name-twice"),
        ({"entrants": [*roster(3), ["Zed"]]}, "wrong-name-count"),
        ({"entrants": [*roster(3), ["Zed", "x" * 21]]}, "bad-name"),
        ({"entrants": roster(1)}, "too-few-entrants"),
        ({"entrants": []}, "too-few-entrants"),
        ({"entrants": roster(513)}, "too-many-entrants"),
        ({"game": "gallinazo", "format": "knockout"}, "format-not-for-game"),
        ({"game": "mah-jong"}, "unknown-game"),
        ({"finals": 5}, "bad-finals"),
        ({"name": " "}, "needs-title"),
        ({"format": "ladder"}, "bad-request"),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused(http, options, code):
    assert error_of(create(http, **options)) == (422, code)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"game": "partner"}, (4, ["no-reset"], 3)),
        ({"game": "partner", "rules": ["key-bone"]}, (4, ["key-bone", "no-reset"], 3)),
        ({"game": "chiva", "reset": True}, (4, [], 3)),
        ({"game": "chiva", "rules": ["one-all-play-two"]}, (4, ["one-all-play-two"], 3)),
        ({"game": "cut-throat", "each": 1}, (4, ["no-reset"], 3)),
        ({"game": "cut-throat", "each": 1, "format": "knockout"}, (2, ["no-reset"], 3)),
        (
            {"game": "cut-throat", "each": 1, "rules": ["boneyard"]},
            (2, ["boneyard", "no-reset"], 3),
        ),
        ({"format": "round-robin", "rounds": None}, (4, [], 7)),
        ({"format": "rotating", "each": 1, "rounds": None}, (4, [], 3)),
        ({"finals": 4}, (4, [], 5)),
    ],
)
def test_what_is_left_out_suits_the_game_and_the_field(http, options, expected):
    view = Desk.new(http, 8, **options).view()
    assert (view["seats"], view["rules"], view["planned"]) == expected


def test_the_largest_field_fits_and_a_repeated_request_makes_one_tournament(http):
    entrants = [[f"{letter}ñ{n:0>18}" for letter in "ÁÉ"] for n in range(512)]
    made = [create(http, entrants=entrants, token="t" * 24).json() for _ in range(2)]
    assert made[0] == made[1]
    desk = Desk(http, **made[0])
    assert error_of(desk.do("enter", names=["Ann", "Ben"])) == (422, "tournament-full")


def test_a_penalty_too_many_is_refused_with_that_limit(http, monkeypatch):
    monkeypatch.setattr("keybone.tournaments.entries.MAX_PENALTIES", 1)
    desk = Desk.new(http)
    _, refused = (desk.do("penalise", entrant=0, points=5) for _ in range(2))
    assert (error_of(refused), refused.json()["params"]) == ((422, "tournament-full"), {"most": 1})


def test_a_pasted_roster_is_shown_back_with_the_rounds_that_suit_it(http):
    text = "\n".join(f"{n}. Ann{n} & Ben{n}" for n in range(1, 17))
    body = {"text": text, "game": "partner", "format": "swiss"}
    read = http.post("/api/tournaments/roster", json=body).json()
    assert read["entrants"][15] == {"line": 16, "names": ["Ann16", "Ben16"], "fault": None}
    assert (read["suggested_rounds"], read["most_rounds"], read["names_each"]) == (4, 15, 2)


def test_only_the_desk_changes_it_or_sees_a_draft(http):
    desk = Desk.new(http)
    desk.pair(1, draft=True)
    desk.do("penalise", entrant=0, points=5, reason="Late")
    desk.pair(1)
    public = desk.public()
    assert (public["rounds"], public["penalties"], public["desk"]) == ([], [], False)
    assert error_of(desk.put(1, 1, score=[200, 0])) == (409, "round-not-announced")

    command = {"do": "announce", "version": public["version"]}
    for stranger, refusal in [
        (Desk(http, desk.id, None), (401, "bad-token")),
        (Desk(http, desk.id, Desk.new(http).token), (401, "bad-token")),
        (Desk(http, public["watch"], desk.token), (403, "watch-only")),
    ]:
        for method, tail, body in [
            ("PUT", "/rounds/1", {}),
            ("PUT", "/rounds/1/tables/1", {"score": [200, 0]}),
            ("POST", "/rounds/1/tables/1/preview", {"score": [200, 0]}),
            ("POST", "/rounds/1/links", {}),
            ("POST", "/commands", command),
        ]:
            assert error_of(stranger.send(method, tail, **body)) == refusal


def test_two_entrants_can_be_swapped_until_the_round_is_announced(http):
    desk = Desk.new(http, 5)
    [draft] = desk.pair(1, draft=True).json()["rounds"]
    [[one], [other]], [bye] = draft["tables"][0]["sides"], draft["byes"]
    assert error_of(desk.do("swap", entrant=one, other=9)) == (422, "not-in-round")
    swap = {"entrant": one, "other": bye, "id": "once", "version": desk.view()["version"]}
    assert [desk.do("swap", **swap).status_code for _ in range(2)] == [200, 200]
    assert error_of(desk.do("announce", version=swap["version"])) == (409, "stale-version")
    desk.do("announce")
    [played] = desk.public()["rounds"]
    assert (played["tables"][0]["sides"], played["byes"]) == ([[bye], [other]], [one])
    assert error_of(desk.do("swap", entrant=one, other=bye)) == (409, "no-draft")


def test_two_helpers_cannot_overwrite_each_other_unawares(http):
    desk = Desk.new(http)
    desk.pair(1)
    scores = [[200, n] for n in range(4)]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda s: desk.put(1, 1, score=s, was=NO_RESULT), scores))
    [won] = [score for score, reply in zip(scores, replies, strict=True) if reply.is_success]
    assert [reply.json()["params"]["score"] for reply in replies if reply.is_error] == [won] * 3
    # Neither a repeat nor another table's result is a clash.
    assert desk.put(1, 1, score=won, was=NO_RESULT).is_success
    assert desk.put(1, 2, score=[0, 200], was=NO_RESULT).is_success
    assert desk.put(1, 1, score=[9, 200], was={"score": won}).is_success
    others = {"score": [9, 200], "sides": desk.tables(1)[1]["sides"]}
    assert error_of(desk.put(1, 1, score=[8, 200], was=others)) == (409, "stale-result")


@pytest.mark.parametrize(
    ("table", "body", "refusal"),
    [
        (1, {"score": [150, 150]}, (422, "level-score")),
        (1, {"score": [210, 200]}, (422, "impossible-score")),
        (1, {"score": [-1, 200]}, (422, "impossible-score")),
        (1, {"score": [200]}, (422, "wrong-score-count")),
        (1, {"absent": [2]}, (422, "wrong-score-count")),
        (1, {"confirm": True}, (422, "bad-request")),
        (0, {"score": [200, 0]}, (404, "no-round-table")),
        (3, {"score": [200, 0]}, (404, "no-round-table")),
    ],
)
def test_a_result_that_cannot_be_is_refused(http, table, body, refusal):
    desk = Desk.new(http)
    desk.pair(1)
    assert error_of(desk.put(1, table, **body)) == refusal
    assert [each["score"] for each in desk.tables(1)] == [None, None]


def test_a_correction_is_previewed_and_changes_no_announced_pairing(http):
    desk = Desk.new(http, 6)
    desk.play(1)
    desk.pair(2, draft=True)
    assert len(desk.put(1, 1, score=[200, 90]).json()["rounds"]) == 1
    before = desk.pair(2).json()

    seen = desk.send("POST", "/rounds/1/tables/1/preview", score=[0, 200]).json()
    assert desk.view()["standings"] == before["standings"]
    after = desk.put(1, 1, score=[0, 200]).json()
    assert after["rounds"][1] == before["rounds"][1]
    moved = [row for row in after["standings"] if row not in before["standings"]]
    assert [change["after"] for change in seen["places"]] == moved != []
    assert all(change["before"] in before["standings"] for change in seen["places"])
    assert error_of(desk.put(1, 1, score=None)) == (409, "later-round-announced")


@pytest.mark.parametrize("plan", [{"format": "knockout", "rounds": 2}, {"rounds": 1, "finals": 2}])
def test_a_correction_asks_first_if_it_changes_who_went_through(http, plan):
    desk = Desk.new(http, **plan)
    [[winner], [loser]] = desk.play(1)["rounds"][0]["tables"][0]["sides"]
    final = desk.pair(2).json()["rounds"][1]
    assert desk.put(1, 1, score=[200, 101]).is_success
    asked = desk.put(1, 1, score=[0, 200])
    assert error_of(asked) == (409, "changes-who-went-through")
    assert asked.json()["params"] == {"through": [loser], "out": [winner]}
    assert desk.view()["misseated"] is None
    view = desk.put(1, 1, score=[0, 200], confirm=True).json()
    assert (view["rounds"][1], view["misseated"]) == (final, asked.json()["params"])
    assert error_of(desk.do("enter", names=["Ann", "Ben"])) == (409, "entries-closed")

    desk.do("unpair")
    assert [loser] in desk.pair(2).json()["rounds"][1]["tables"][0]["sides"]
    assert desk.view()["misseated"] is None
    desk.put(2, 1, score=[200, 0])
    assert error_of(desk.do("unpair")) == (409, "round-has-results")


def test_entrants_come_late_withdraw_are_renamed_and_are_penalised(http):
    desk = Desk.new(http)
    desk.play(1)
    desk.pair(2, draft=True)
    assert error_of(desk.do("enter", names=["b1", "Zed"])) == (422, "name-twice")
    assert len(desk.do("enter", names=[" Yan ", "Zed"]).json()["rounds"]) == 1
    desk.do("withdraw", entrant=0)
    assert desk.do("rename", entrant=1, names=["A1", "Bea"]).is_success
    assert error_of(desk.do("rename", entrant=5, names=["X", "Y"])) == (404, "no-entrant")
    view = desk.pair(2).json()
    assert view["entrants"][4] == {"names": ["Yan", "Zed"], "withdrawn": False}
    assert {e for t in view["rounds"][1]["tables"] for [e] in t["sides"]} == {1, 2, 3, 4}

    def margin(view):
        return next(row["margin"] for row in view["standings"] if row["entrant"] == 4)

    view = desk.do("penalise", entrant=4, points=25, reason="Late").json()
    assert margin(view) == -25
    assert margin(desk.do("pardon", penalty=view["penalties"][0]["id"]).json()) == 0
    assert error_of(desk.do("pardon", penalty=0)) == (404, "no-penalty")


def test_the_plan_can_change_but_not_what_has_been_played(http):
    desk = Desk.new(http, 8, rounds=2)
    desk.play(1)
    assert desk.play(2)["over"]
    assert error_of(desk.do("set", rounds=1)) == (409, "already-played")
    assert error_of(desk.do("set", rounds=8)) == (422, "too-many-rounds")
    view = desk.do("set", name="Sunday", finals=4).json()
    assert (view["name"], view["length"], view["planned"], view["over"]) == ("Sunday", 2, 4, False)
    assert desk.play(3)["rounds"][2]["knockout"]
    assert error_of(desk.do("set", rounds=3)) == (409, "already-played")


def test_the_clock_runs_pauses_and_takes_more_time(http, server):
    def left(reply):
        view = reply.json()
        clock = view["rounds"][0]["clock"]
        return clock["left"] - (view["now"] - clock["since"] if clock["since"] else 0)

    desk = Desk.new(http)
    desk.pair(1)
    assert error_of(desk.do("clock", action="start")) == (409, "no-clock")
    desk.do("set", minutes=30)
    assert left(desk.do("set", minutes=45)) == 45 * 60
    desk.do("clock", action="start")
    server.clock.skip(600)
    assert left(desk.do("clock", action="pause")) == pytest.approx(35 * 60, abs=30)
    server.clock.skip(600)
    assert left(desk.do("set", minutes=50)) == pytest.approx(35 * 60, abs=30)
    desk.do("clock", action="start")
    server.clock.skip(3600)
    assert left(desk.do("clock", action="add", minutes=5)) == pytest.approx(300, abs=30)


def test_a_short_code_opens_only_the_public_page(http):
    desk = Desk.new(http)
    invite, watch = desk.send("POST", "/invite").json(), desk.view()["watch"]
    assert invite["link"]["url"] == f"{invite['short']}/{watch}"
    assert http.get(f"/api/codes/{invite['code'].lower()}").json() == {"tournament": watch}
    assert http.get(f"/tv/{watch}").status_code == 200


def test_it_is_its_organisers_and_a_helpers_until_the_link_is_replaced(either):
    ann, ben = Player(either, "Ann"), Player(either, "Ben")
    desk = Desk.new(either, rounds=1, headers=ann.headers)
    by_key = Desk(either, desk.id, None)
    by_key.headers = ann.headers
    by_key.play(1)
    held = [{"id": desk.id, "token": desk.token}]
    assert ben.post("/me/adopt", tournaments=held)["tournaments"] == [desk.id]
    for player in (ann, ben):
        [listed] = player.get()["tournaments"]
        shown = {"tournament": desk.id, "name": "Saturday", "game": "doscientos"}
        assert listed == shown | {"round": 1, "over": True, "at": listed["at"]}
        assert player.get()["tables"] == []
        assert [name.split("-")[0] for name in player.files()] == ["tournament", "player.json"]
    assert not ann.ask("GET", f"/tournaments/{desk.public()['watch']}").json()["desk"]

    ann.post(f"/tournaments/{desk.id}/token", token="n" * 24, replace=True)
    assert error_of(desk.send("GET", "")) == (401, "bad-token")
    assert ben.get()["tournaments"] == []
    ann.ask("DELETE", f"/me/tournaments/{desk.id}")
    assert ann.get()["tournaments"] == []
    ann.post("/me/adopt", tournaments=[{"id": desk.id, "token": "n" * 24}])
    assert ann.ask("DELETE", "/me").status_code == 204
    assert Desk(either, desk.id, "n" * 24).view()["over"]


def test_the_manual_names_every_field_and_command(http):
    manual = (Path(__file__).parents[2] / "docs/reference/http-tournaments.md").read_text("utf-8")
    description = http.get("/api/openapi.json").json()
    shapes = description["components"]["schemas"]
    described = ("TournamentView", "RoundView", "RoundTable", "Place", "NewTournament", "NewResult")
    names = {name for shape in described for name in shapes[shape]["properties"]}
    body = description["paths"]["/api/tournaments/{tournament}/commands"]["post"]["requestBody"]
    names.update(body["content"]["application/json"]["schema"]["discriminator"]["mapping"])
    assert [name for name in sorted(names) if f"`{name}`" not in manual] == []


def test_no_request_to_a_real_tournament_gives_a_server_error(http, server):
    desk = Desk.new(http, 7, minutes=30, finals=2)
    desk.play(1)
    desk.pair(2)
    schema = schemathesis.openapi.from_url(f"{server.url}/api/openapi.json")
    statuses = set()
    for result in schema.include(
        path_regex="^/api/tournaments/.tournament./(r|c)"
    ).get_all_operations():

        @settings(max_examples=40, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(result.ok().as_strategy(), st.integers(0, 3), st.integers(0, 4))
        def send(case, number, table):
            place = {"tournament": desk.id, "number": number, "table": table}
            case.path_parameters = {name: place[name] for name in case.path_parameters}
            if isinstance(case.body, dict) and "version" in case.body:
                case.body["version"] = desk.view()["version"]
            reply = case.call(headers=desk.headers | {"Keybone-Token": desk.token})
            statuses.add(reply.status_code)
            case.validate_response(reply, checks=[not_a_server_error, response_schema_conformance])

        send()
    assert {200, 404, 409, 422} <= statuses
