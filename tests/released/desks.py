"""A tournament as its desk, its hall and its tables see it, using only the public API."""

from urllib.parse import urlsplit

from tests.sheets import hand
from tests.tournaments.desk import Desk, TableSheet, scan


def account(desk, last_command=None):
    """What a later version needs to ask the same questions, and the answers."""
    view, links = desk.view(), []
    for number, played in enumerate(view["rounds"], 1):
        for table, meeting in enumerate(played["tables"] if played["announced"] else (), 1):
            if meeting["live"] or meeting["score"] is None:
                link = urlsplit(desk.link(number, table))._replace(scheme="", netloc="")
                links.append({"url": link.geturl(), "opened": bool(meeting["live"])})
    return {
        "id": desk.id,
        "token": desk.token,
        "code": desk.send("POST", "/invite").json()["code"],
        "links": links,
        "last_command": last_command,
        "answers": answers(desk, links),
    }


def answers(desk, links):
    """A link that was never opened is left so, since opening it makes its sheet."""
    view = desk.view()
    hall = Desk(desk.http, view["watch"], None).view()
    del view["now"], hall["now"]
    sheets = [sheet_at(desk.http, link["url"]).whole() for link in links if link["opened"]]
    return {"desk": view, "hall": hall, "sheets": sheets}


def sheet_at(http, url):
    return TableSheet(http, **scan(http, url).raise_for_status().json())


def a_hand(view):
    """One that any game allows."""
    return hand("out", 0, list(range(0, 4 * view["seats"], 4)))


def enter_results(desk, number):
    """At each table that has none. Every game allows these scores."""
    for table, meeting in enumerate(desk.tables(number), 1):
        if meeting["score"] is None:
            score = list(reversed(range(len(meeting["sides"]))))
            desk.put(number, table, score=score).raise_for_status()


def play_to_the_end(desk):
    while not (view := desk.view())["over"]:
        rounds = view["rounds"]
        if rounds and not rounds[-1]["announced"]:
            desk.do("announce").raise_for_status()
        elif rounds and any(table["score"] is None for table in rounds[-1]["tables"]):
            enter_results(desk, len(rounds))
        else:
            desk.pair(len(rounds) + 1).raise_for_status()
