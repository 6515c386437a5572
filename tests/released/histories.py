"""A player as their own page shows them, using only the public API."""


def answers(player):
    found = {tail: player.get(tail) for tail in ("", "/matches", "/record", "/practice")}
    found["/progress"] = player.get("/progress")
    for game in found["/progress"]["games"]:
        del game["levels"]  # these come with the bots, and are not stored
    for past in found["/matches"]["matches"]:
        tail = f"/matches/{past['table'] or past['sheet']}/{past['match']}"
        found[tail] = player.get(tail)
    for sheet in found[""]["sheets"]:
        found[f"/sheets/{sheet['sheet']}"] = player.get(f"/sheets/{sheet['sheet']}")
    return found


def device(http, cookie):
    return http.get("/api/device", headers={"Cookie": cookie}).raise_for_status().json()
