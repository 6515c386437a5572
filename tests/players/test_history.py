"""Past matches, what they add up to, and playing one again."""

import random
from collections import Counter

import pytest

from keybone import record
from tests.players.people import Player, finish_match, play_alone, sit_together
from tests.server.clients import error_of
from tests.sheets import NAMES, hand, won, write

NOTHING = {"played": 0, "wins": 0, "losses": 0, "loves_given": 0, "loves_taken": 0}
SIX_LOVE = won(0) * 6


def test_a_match_is_each_players_after_a_rematch_and_after_they_leave(either):
    ann, ben, eve = (Player(either, name) for name in ("Ann", "Ben", "Eve"))
    seats = sit_together(ann, ben)
    end, place = finish_match(seats), f"/matches/{seats[0].table}/1"
    for seat in seats:
        seat.do("rematch")
    seats[1].do("leave")
    for seat, player in enumerate((ann, ben)):
        [past] = player.matches()
        assert past == past | {"table": seats[0].table, "match": 1, "players": ["Ann", "Ben"]}
        assert past == past | {"seat": seat, "score": end["score"], "winners": end["winners"]}
        assert past["six_love"] is False
        assert len(player.get(place)["hands"]) == end["hand_number"]
        read = record.loads(player.ask("GET", f"/me{place}/record").text)
        assert (list(read.players), list(read.match.score)) == (["Ann", "Ben"], end["score"])
    for tail in (place, f"{place}/record", f"{place}0000000000000", "/matches/%00/1"):
        assert error_of(eve.ask("GET", f"/me{tail}")) == (404, "no-match")


def test_matches_come_newest_first_in_pages(either):
    ann, expected = Player(either, "Ann"), []
    for count in (25, 20):
        sheet, watch = ann.keep_sheet(*[SIX_LOVE] * count)
        ann.say_name(sheet, "Ann")
        expected = [(watch, number) for number in range(count, 0, -1)] + expected
    pages = [ann.get("/matches")]
    while cursor := pages[-1]["next"]:
        pages.append(ann.get(f"/matches?before={cursor}"))
    assert [len(page["matches"]) for page in pages] == [20, 20, 5]
    assert [(m["sheet"], m["match"]) for page in pages for m in page["matches"]] == expected
    assert error_of(ann.ask("GET", "/me/matches?before=7")) == (422, "bad-request")


def test_a_night_counts_once_you_say_which_name_is_you(ann, ben):
    sheet, watch = ann.keep_sheet(SIX_LOVE, won(1) * 6, won(0))
    assert ann.matches() == []
    assert error_of(ann.say_name(sheet, "Eve")) == (404, "no-name")
    assert ann.say_name(sheet, "Ann").json() == {"name": "Ann"}
    ben.say_name(watch, "Béa")
    both = {"played": 2, "wins": 1, "losses": 1, "loves_given": 1, "loves_taken": 1}
    mine = ann.get("/record")
    assert mine["games"] == [{"game": "partner", **both}]
    assert {f["name"]: (f["together"], f["against"]) for f in mine["friends"]} == {
        "Ben": ({"played": 0, "wins": 0}, both),
        "Cal": ({"played": 2, "wins": 1}, NOTHING),
        "Dee": ({"played": 0, "wins": 0}, both),
    }
    assert ann.get("/record?friends=2")["more_friends"] and not mine["more_friends"]
    assert [(past["sheet"], past["seat"]) for past in ben.matches()] == [(watch, 1)] * 2
    assert ben.get(f"/matches/{watch}/1")["hands"] == SIX_LOVE
    assert ben.get()["sheets"] == []
    ben.say_name(watch, None)
    assert (ben.matches(), ben.get("/record")["games"]) == ([], [])


def test_a_name_is_one_players_and_the_scorer_is_believed(http, ann, ben):
    sheet, watch = ann.keep_sheet(SIX_LOVE)
    eve = Player(http)
    ben.say_name(watch, "Béa")
    eve.say_name(watch, "Ann")
    assert error_of(ben.say_name(watch, "Ann")) == (409, "name-claimed")
    assert ben.get(f"/sheets/{watch}") == {"name": "Béa"}
    ann.say_name(sheet, "Ann")
    assert [len(player.matches()) for player in (ann, eve)] == [1, 0]


def test_a_history_follows_corrections_and_names_on_a_sheet(server, ann):
    sheet, _ = ann.keep_sheet(SIX_LOVE)
    ann.say_name(sheet, "Ann")
    [first] = ann.matches()
    server.clock.skip(3600)
    ann.enter(sheet, {"do": "rename", "match": 1, "players": ["Annie", *NAMES[1:]]})
    assert ann.matches() == [first | {"players": ["Annie", *NAMES[1:]]}]
    ann.enter(sheet, {"do": "rename", "match": 1, "players": ["Béa", "Annie", "Cal", "Dee"]})
    assert ann.get("/record")["games"][0]["loves_taken"] == 1
    ann.enter(sheet, write(6, [], erase=1))
    assert (ann.matches(), ann.get("/record")["friends"]) == ([], [])


def test_a_match_counts_once_for_each_level_of_bot_in_it(ann):
    end = play_alone(ann.open("me beginner regular beginner", "partner"))
    won_it = int(0 in end["winners"])
    beginner, regular = ann.get("/record")["bots"]
    assert (beginner["level"], beginner["together"]["played"]) == ("beginner", 0)
    assert beginner["against"] == NOTHING | {"played": 1, "wins": won_it, "losses": 1 - won_it}
    assert (regular["together"], regular["against"]) == ({"played": 1, "wins": won_it}, NOTHING)


def test_in_gallinazo_only_whoever_buys_the_round_has_lost(ann):
    sheet, _ = ann.keep_sheet([hand("out", 1, [5, 0, 9, 7])] * 7, game="gallinazo")
    ann.say_name(sheet, "Ann")
    mine = ann.get("/record")
    assert mine["games"] == [{"game": "gallinazo", **NOTHING, "played": 1}]
    beaten_by = {friend["name"]: friend["against"]["losses"] for friend in mine["friends"]}
    assert beaten_by == {"Béa": 1, "Cal": 0, "Dee": 0}


def test_two_players_who_met_and_are_merged_have_the_match_once(ann, ben):
    finish_match(sit_together(ann, ben))
    ben.become(ann)
    mine = ann.get("/record")
    assert (len(ann.matches()), mine["games"][0]["played"], mine["friends"]) == (1, 1, [])


def test_the_totals_always_equal_a_count_of_the_history(either):
    """Through claims, corrections, merges and forgettings in any order."""
    rng = random.Random(3)
    scorer, players = Player(either), [Player(either) for _ in range(4)]
    sheets = [scorer.keep_sheet(*(won(rng.randrange(4)) * 6 for _ in range(3))) for _ in range(3)]
    seen = 0
    for turn in range(48):
        at, (sheet, watch), chance = rng.randrange(4), rng.choice(sheets), rng.random()
        if chance < 0.6:
            players[at].say_name(watch, rng.choice([*NAMES, None]))
        elif chance < 0.75:
            hands = won(rng.randrange(4)) * 6
            scorer.enter(sheet, write(1, hands, erase=6, match=rng.randint(1, 3)))
        elif chance < 0.85:
            scorer.enter(sheet, {"do": "rename", "match": 1, "players": rng.sample(NAMES, 4)})
        else:
            players[at].become(players[at - 1]) if chance < 0.95 else players[at].ask(
                "DELETE", "/me"
            )
            players[at] = Player(either)
        for player in players if turn % 4 == 3 else ():
            past, mine = player.matches(), player.get("/record")
            wins = sum(each["seat"] in each["winners"] for each in past)
            assert [(g["played"], g["wins"]) for g in mine["games"]] == [(len(past), wins)][
                : len(past)
            ]
            met = Counter(f["together"]["played"] + f["against"]["played"] for f in mine["friends"])
            assert 0 not in met and sum(n * times for n, times in met.items()) <= 4 * len(past)
            seen += len(past)
    assert seen > 60


@pytest.mark.parametrize("comes_by", ["the table", "play again"])
def test_playing_again_invites_the_same_people_to_their_seats(http, ann, ben, comes_by):
    sheet, watch = ann.keep_sheet(SIX_LOVE, rules=["key-bone"])
    ann.say_name(sheet, "Béa")
    ben.say_name(watch, "Dee")
    again, mine = f"/me/matches/{watch}/1/again", "a" * 24
    made = ann.post(again, token=mine)
    assert ann.post(again, token=mine) == made == made | {"seat": 1}
    invited = {"table": made["table"], "game": "partner", "seat": 3, "host": "Ann"}
    assert (ann.get()["invitations"], ben.get()["invitations"]) == ([], [invited])
    lobby = ann.at(made["table"])
    assert lobby.post("/invite").json()["awaited"] == ["Ben"]
    ben.join(made["table"]) if comes_by == "the table" else ben.post(again)
    view = ben.at(made["table"]).view()
    assert (view["seat"], view["rules"], ben.get()["invitations"]) == (3, ["key-bone"], [])
    assert lobby.post("/invite").json()["awaited"] == []
    assert error_of(Player(http).ask("POST", again)) == (404, "no-match")


def test_an_invitation_ends_when_it_is_declined_or_the_table_goes_on_without_you(ann, ben):
    seats = sit_together(ann, ben, timer=30)
    finish_match(seats)
    endings = [
        lambda host: ben.ask("DELETE", f"/me/invitations/{host.table}"),
        lambda host: host.do("leave"),
        lambda host: host.do("start", **{"with": "regular"}),
    ]
    for end in endings:
        host = ann.at(ann.post(f"/me/matches/{seats[0].table}/1/again")["table"])
        assert (host.view()["timer"], len(ben.get()["invitations"])) == (30, 1)
        end(host).raise_for_status()
        assert ben.get()["invitations"] == []


def test_playing_bots_again_deals_at_once(ann):
    first = ann.open("beginner me")
    play_alone(first)
    view = ann.at(ann.post(f"/me/matches/{first.table}/1/again")["table"]).view()
    assert (view["phase"], view["seat"], view["seats"][0]["bot"]) == ("play", 1, "beginner")
