"""The yardstick: a FastAPI route that only sends a message to four sockets, and stores nothing.

python -m benchmarks.load.bare PORT MESSAGE_BYTES
"""

import sys
from collections import Counter, defaultdict
from contextlib import suppress

import uvicorn
from fastapi import FastAPI, Response, WebSocket, WebSocketDisconnect

app = FastAPI()
sockets = defaultdict(list)
versions = Counter()


def message(table):
    return f'{{"version":{versions[table]},"legal":["pass"]}}'.ljust(app.state.size)


@app.post("/api/tables/{table}/moves")
async def fan_out(table: str):
    versions[table] += 1
    text = message(table)
    for socket in sockets[table]:
        await socket.send_text(text)
    return Response(text, media_type="application/json")


@app.websocket("/api/tables/{table}/live")
async def live(table: str, socket: WebSocket):
    await socket.accept()
    sockets[table].append(socket)
    await socket.send_text(message(table))
    with suppress(WebSocketDisconnect):
        while True:
            await socket.receive_text()


if __name__ == "__main__":
    port, app.state.size = map(int, sys.argv[1:])
    options = {"ws": "websockets-sansio", "ws_per_message_deflate": False, "proxy_headers": False}
    uvicorn.run(
        app, port=port, log_level="warning", access_log=False, timeout_keep_alive=75, **options
    )
