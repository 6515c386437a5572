"""Sit at a Keybone table and lay the heaviest tile: python bot_client.py INVITE_LINK"""

import json
import sys
from urllib.request import Request, urlopen

from websockets.sync.client import connect

table = sys.argv[1].replace("/t/", "/api/tables/")


def post(route, token="", **body):
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    with urlopen(Request(table + route, json.dumps(body).encode(), headers)) as reply:
        return json.load(reply)


token, answered = post("/join", name="Heavy", program=True)["token"], None
with connect(table.replace("http", "ws", 1) + "/live") as socket:
    socket.send(json.dumps({"token": token}))
    while not (view := json.loads(socket.recv())["view"])["over"]:
        turn = f"{view['hand_number']}.{len(view['moves'])}"  # one turn may come in several views
        if view["legal"] and turn != answered:
            move = max(view["legal"], key=lambda text: sum(int(c) for c in text if c.isdigit()))
            post("/moves", token, id=f"{view['match']}.{turn}", version=view["version"], move=move)
            answered = turn
        elif view["can_signal"] and view["seat"] in view["awaiting"]:
            post("/commands", token, do="signal", signal="you-pose")
print("The match ended", view["score"])
