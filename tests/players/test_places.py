"""A player's seats and sheets, and the tokens that stand for them."""

import secrets

from tests.players.people import SHORT, Player, finish_match, sit_together, without_cookies
from tests.server.clients import Seat, close_code, error_of, full_table, new_table
from tests.servers import threaded_server
from tests.sheets import Scorer, won, write


def token():
    return secrets.token_hex(16)


def listed(player):
    return [(each["table"], each["seat"], each["phase"]) for each in player.get()["tables"]]


def test_a_key_serves_for_the_token_everywhere_but_through_a_watch_id(http, ann, ben):
    seats = sit_together(ann, ben)
    assert [seat.view()["seat"] for seat in seats] == [0, 1]
    with seats[1].live(additional_headers=ben.headers) as live:
        assert live.first["view"]["hand"] == seats[1].view()["hand"]
    assert seats[1].post("/poll", wait=False).json()["messages"][0]["view"]["seat"] == 1
    watching = ann.at(seats[0].watcher().table)
    with watching.live(additional_headers=ann.headers) as live:
        assert live.first["view"]["hand"] == watching.view()["hand"] == []
    stranger = Player(http).at(seats[0].table)
    assert stranger.view()["seat"] is None
    assert error_of(stranger.do("leave")) == (401, "bad-token")


def test_the_list_follows_a_table_from_its_lobby_to_a_rematch_and_a_leaving(ann, ben):
    first = ann.open()
    assert listed(ann) == [(first.table, 0, "lobby")]
    seats = [first, ben.join(first.table)]
    assert listed(ben) == [(first.table, 1, "play")]
    end = finish_match(seats)
    assert listed(ann) == [(first.table, 0, "over")]
    assert ann.get()["tables"][0]["score"] == end["score"]
    for seat in seats:
        seat.do("rematch")
    seats[1].do("leave")
    assert (listed(ann), listed(ben)) == ([(first.table, 0, "play")], [])
    assert seats[1].view()["seat"] is None


def test_joining_twice_gives_the_same_seat_and_a_token_that_works(http, ann):
    table = ann.open("me open open").table
    again = ann.post(f"/tables/{table}/join")
    assert again["seat"] == Seat(http, table, again["token"]).view()["seat"] == 0
    assert [seat["kind"] for seat in ann.at(table).view()["seats"]] == ["person", "open", "open"]


def test_a_newcomers_seat_is_theirs_once_they_are_admitted(ann, ben):
    host = ann.open("me regular")
    ben.post(f"/tables/{host.table}/requests", seat=1)
    assert listed(ben) == []
    host.do("admit", request=1)
    assert listed(ben) == [(host.table, 1, "play")]


def test_a_finished_table_is_listed_under_those_who_played(http, ann, ben):
    seats, cal = sit_together(ann, ben), Player(http, "Cal")
    finish_match(seats)
    seats[1].do("leave")
    cal.post(f"/tables/{seats[0].table}/requests", seat=1)
    seats[0].do("admit", request=1)
    for player, played in ((ann, True), (cal, False)):
        [table] = player.get()["tables"]
        assert ([each["name"] for each in table["played_by"]], table["played"]) == (
            ["Ann", "Ben"],
            played,
        )


def test_seats_and_sheets_are_adopted_by_their_tokens_with_what_was_played(either):
    ann, ben = Player(either, "Ann"), Player(either, "Ben")
    seats = full_table(either, "cut-throat", 2, rules=SHORT)
    finish_match(seats)
    scorer = Scorer(str(either.base_url))
    scorer.start()
    held = {"id": seats[0].table, "token": seats[0].token}
    useless = [held | {"id": "gone"}, held | {"id": seats[0].watcher().table}, held | {"token": ""}]
    nothing = {"tables": [], "sheets": [], "tournaments": []}
    assert ann.post("/me/adopt", tables=useless, sheets=[held]) == nothing
    for _ in range(2):
        reply = ann.post(
            "/me/adopt", tables=[held], sheets=[{"id": scorer.id, "token": scorer.token}]
        )
        assert reply == {"tables": [seats[0].table], "sheets": [scorer.id], "tournaments": []}
    assert ben.post("/me/adopt", tables=[held])["tables"] == []
    assert (len(ann.matches()), ben.matches()) == (1, [])
    assert [sheet["sheet"] for sheet in ann.get()["sheets"]] == [scorer.id]
    assert "checksums" in ann.ask("GET", f"/sheets/{scorer.id}").json()
    assert "checksums" not in ann.ask("GET", f"/sheets/{scorer.watch}").json()


def test_a_key_gets_a_token_back_and_a_stranger_gets_none(http, ann, ben):
    table, lent = ann.open().table, token()
    assert ben.post(f"/tables/{table}/token", token=lent) == {"token": None}
    assert error_of(Seat(http, table, lent).get()) == (401, "bad-token")
    assert ann.post(f"/tables/{table}/token", token=lent) == {"token": lent}
    assert Seat(http, table, lent).view()["seat"] == 0


def test_a_replaced_seat_link_is_dead_at_once_and_after_a_restart(database_url):
    with threaded_server(database_url) as server, without_cookies(server) as http:
        leaked, fresh = new_table(http), token()
        with leaked.live() as live:
            for _ in range(2):  # as when the reply is lost
                assert leaked.post("/token", token=fresh, replace=True).json() == {"token": fresh}
            assert close_code(live.socket) == 1013
        assert error_of(leaked.post("/join", token=leaked.token)) == (401, "bad-token")
        for _ in range(70):  # past a snapshot
            Seat(http, leaked.table, fresh).do("back").raise_for_status()
    with threaded_server(database_url) as server, without_cookies(server) as http:
        assert error_of(leaked.through(http).get()) == (401, "bad-token")
        assert Seat(http, leaked.table, fresh).view()["seat"] == 0


def test_a_replaced_sheet_link_shuts_out_who_came_by_it_but_never_who_was_first(server, ann, ben):
    sheet, _ = ann.keep_sheet(won(0))
    leaked = Scorer(server.url, sheet, ann.post(f"/sheets/{sheet}/token", token=token())["token"])
    ben.post("/me/adopt", sheets=[{"id": sheet, "token": leaked.token}])
    ben.post(f"/sheets/{sheet}/token", token=token(), replace=True)
    assert error_of(leaked.enter(write(2, won(0)))) == (401, "bad-token")
    assert [len(player.get()["sheets"]) for player in (ann, ben)] == [1, 1]
    ann.post(f"/sheets/{sheet}/token", token=token(), replace=True)
    assert ben.get()["sheets"] == []
    assert ben.post(f"/sheets/{sheet}/token", token=token()) == {"token": None}
    # A phone that has entries waiting made them on this version.
    assert ann.ask("GET", f"/sheets/{sheet}").json()["version"] == 0


def test_signing_out_leaves_another_device_no_key_pass_or_token(server, http, ann, ben):
    finished = sit_together(ann, ben)
    finish_match(finished)
    tables, (sheet, _) = [finished[0].table, ann.open().table], ann.keep_sheet([])
    other = Player(http).become(ann)
    code, taken = other.post("/me/code")["code"], token()
    for place in (*(f"/tables/{table}" for table in tables), f"/sheets/{sheet}"):
        other.post(f"{place}/token", token=taken)
    ann.post("/me/link", sign_out=True)
    assert other.ask("GET", "/me").status_code == 401
    assert http.post("/api/device/check", json={"secret": code}).status_code == 404
    assert [Seat(http, table, taken).get().status_code for table in tables] == [401, 401]
    assert Scorer(server.url, sheet, taken).whole()["error"] == "bad-token"
    assert [ann.at(table).view()["seat"] for table in tables] == [0, 0]
    assert finished[1].view()["seat"] == 1


def test_a_sheet_that_is_put_away_leaves_its_matches(ann):
    sheet, _ = ann.keep_sheet(won(0) * 6)
    ann.say_name(sheet, "Ann")
    assert ann.ask("DELETE", f"/me/sheets/{sheet}").status_code == 204
    assert (ann.get()["sheets"], len(ann.matches())) == ([], 1)
