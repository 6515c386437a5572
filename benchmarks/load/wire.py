"""Bare HTTP and WebSocket clients.

The generator shares its cores with the server. With a full client library it would be the
bottleneck, and the comparison with a bare route would flatter the server.
"""

import asyncio
import json


class Http(asyncio.Protocol):
    """One keep-alive connection, one request at a time."""

    def __init__(self):
        self.buffer = bytearray()
        self.reply = None

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        if self.reply and not self.reply.done():
            self.reply.set_exception(ConnectionError("the server hung up"))

    def data_received(self, data):
        self.buffer += data
        head, blank, _ = self.buffer[:2000].partition(b"\r\n\r\n")
        length = blank and int(head.partition(b"content-length: ")[2].split(b"\r", 1)[0])
        if blank and len(self.buffer) >= len(head + blank) + length:
            self.reply.set_result((int(head[9:12]), bytes(self.buffer[len(head + blank) :])))
            self.buffer.clear()

    async def request(self, method, path, body, token, cookie=""):
        """Gives the reply's status and body."""
        self.reply = asyncio.get_running_loop().create_future()
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
            f"Cookie: {cookie}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        return await self.reply

    async def post(self, path, content, token="", cookie=""):
        status, reply = await self.request(
            "POST", path, json.dumps(content).encode(), token, cookie
        )
        if status >= 300:
            raise RuntimeError(f"{path} answered {status}: {reply.decode()}")
        return reply


class Socket(asyncio.Protocol):
    """Calls `on_text` with each message, and with None if the server hangs up."""

    def __init__(self, path, greeting, on_text):
        self.path, self.greeting, self.on_text = path, greeting, on_text
        self.buffer = b""
        self.upgraded = False

    def connection_made(self, transport):
        self.transport = transport
        transport.write(
            f"GET {self.path} HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )

    def connection_lost(self, error):
        self.on_text(None)

    def send(self, opcode, payload):
        """Short payloads only, masked with zeros."""
        self.transport.write(bytes([0x80 | opcode, 0x80 | len(payload), 0, 0, 0, 0]) + payload)

    def data_received(self, data):
        data = self.buffer + data
        if not self.upgraded and b"\r\n\r\n" in data:
            self.upgraded, data = True, data.partition(b"\r\n\r\n")[2]
            self.send(1, json.dumps(self.greeting).encode())
        while self.upgraded and len(data) >= 2:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            opcode, payload, data = data[0] & 15, data[start : start + size], data[start + size :]
            if opcode == 1:
                self.on_text(payload)
            elif opcode == 9:
                self.send(10, payload)
        self.buffer = data


async def connect(port, protocol):
    await asyncio.get_running_loop().create_connection(lambda: protocol, "127.0.0.1", port)
    return protocol
