"""An HTTP client that is light enough not to be what is measured."""

import asyncio
import re

import msgspec


class Http:
    """One connection, kept open. `address` is whom the server takes it for."""

    def __init__(self, port, token=None, address=None):
        self.port, self.token, self._address = port, token, address
        self._streams = None

    async def send(self, method, path, body=None):
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
        content = b"" if body is None else msgspec.json.encode(body)
        lines = [
            f"{method} {path} HTTP/1.1",
            "Host: 127.0.0.1",
            "Accept-Encoding: gzip",
            f"Content-Length: {len(content)}",
        ]
        lines += [f"Authorization: Bearer {self.token}"] * bool(self.token)
        lines += [f"X-Forwarded-For: {self._address}"] * bool(self._address)
        self._streams[1].write("\r\n".join([*lines, "", ""]).encode() + content)

    async def ask(self, method, path, body=None):
        """Gives the status, the head and the body as it came."""
        if self._streams and self._streams[0].at_eof():
            self.close()
        await self.send(method, path, body)
        head = await self._streams[0].readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", head)
        return int(head[9:12]), head, await self._streams[0].readexactly(int(length[1]) if length else 0)

    async def json(self, method, path, body=None):
        status, _, content = await self.ask(method, path, body)
        assert status < 300, content
        return msgspec.json.decode(content) if content else None

    async def sign_up(self):
        self.token = (await self.json("POST", "/api/players"))["token"]
        return self

    def close(self):
        if self._streams:
            self._streams[1].close()
        self._streams = None
