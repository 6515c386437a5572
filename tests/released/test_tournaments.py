"""A release's tournaments must show what they did, by the links that were shared, and go on."""

from tests.released import desks
from tests.released.kept import as_in, each_release_with, read_json
from tests.tournaments.desk import Desk


@each_release_with("tournaments.json")
def test_tournaments_show_what_they_did_and_play_on(release, http):
    for about, kept in read_json(release / "tournaments.json").items():
        desk, answers = Desk(http, kept["id"], kept["token"]), kept["answers"]
        if kept["last_command"]:
            desk.send("POST", "/commands", **kept["last_command"]).raise_for_status()
        assert as_in(answers, desks.answers(desk, kept["links"])) == answers, about
        coded = http.get(f"/api/codes/{kept['code']}").json()
        assert coded["tournament"] == answers["desk"]["watch"]

        for link in kept["links"]:
            sheet = desks.sheet_at(http, link["url"])
            whole = sheet.whole()
            if not (whole["closed"] or whole["matches"][0].get("at_time")):
                sheet.write(desks.a_hand(answers["desk"]), id="later").raise_for_status()
                table = desk.tables(whole["fixture"]["round"])[whole["fixture"]["table"] - 1]
                assert table["live"]["hands"] == len(whole["matches"][0]["hands"]) + 1, about
        desks.play_to_the_end(desk)
