"""The bot's connection to a server: requests, and websockets that reconnect."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from time import monotonic
from typing import Any, TypeVar

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from .link import BotError

Json = dict[str, Any]
Result = TypeVar("Result")

PATIENCE_SECONDS = 60
RETRY_SECONDS = 0.5
_FINAL_CLOSES = {
    4401: "The server no longer knows this bot's player.",
    4403: "The server hides this game from the bot.",
    4404: "The game or race has been deleted.",
}


class OutOfStep(Exception):
    """Raised by a socket's user to start again from the server's first message."""


class Site:
    def __init__(self, http: httpx.AsyncClient, address: str, invitation: str | None) -> None:
        self._http, self._invitation = http, invitation
        self.address = address

    @classmethod
    async def find(cls, http: httpx.AsyncClient, addresses: Sequence[str], invitation: str | None) -> "Site":
        """The first of the addresses where the game answers, after any redirect."""
        faults, query = [], {"invite": invitation} if invitation else None
        for address in addresses:
            try:
                response = await http.get(f"{address}/api/site", params=query, follow_redirects=True)
            except httpx.HTTPError as error:
                faults.append(_unreachable(address, error))
                continue
            if response.is_success and "version" in _body(response):
                return cls(http, str(response.url).partition("?")[0].removesuffix("/api/site"), invitation)
            if _body(response).get("code") == "not_invited":
                lack = "This link's invitation is not valid" if invitation else "This link has no invitation"
                raise BotError(f"The site at {address} is private. {lack}: ask a member to share a new one.")
            faults.append(f"No Pharaoh's Tomb answers at {address} (HTTP {response.status_code}).")
        raise BotError(faults[0])

    async def ask(self, purpose: str, method: str, path: str, body: Json | None = None) -> Json:
        try:
            # Encoded here, in ASCII, so that a name that is not valid Unicode gets the server's refusal.
            response = await self._http.request(
                method,
                self.address + path,
                content=None if body is None else json.dumps(body),
                headers={"Content-Type": "application/json"},
            )
        except httpx.HTTPError as error:
            raise BotError(_unreachable(self.address, error)) from error
        answer = _body(response)
        if not (response.is_success and answer):
            raise BotError(f"Can't {purpose}: {answer.get('detail', f'HTTP {response.status_code}')}")
        return answer

    async def sign_up(self, name: str | None) -> Json:
        body = {"bot": True} if name is None else {"bot": True, "name": name}
        query = f"?invite={self._invitation}" if self._invitation else ""
        player = await self.ask("sign up", "POST", f"/api/players{query}", body)
        self._http.headers["Authorization"] = f"Bearer {player['token']}"
        return player

    async def on_socket(
        self, path: str, use: Callable[[ClientConnection, Json], Awaitable[Result]]
    ) -> Result:
        """Calls `use` with a socket and its first message, and again on a new one whenever that fails."""
        url = "ws" + self.address.removeprefix("http") + path
        headers = {"Authorization": self._http.headers["Authorization"]}
        lost_at = None
        while True:
            try:
                async with connect(url, additional_headers=headers, close_timeout=1) as socket:
                    first = json.loads(await asyncio.wait_for(socket.recv(), PATIENCE_SECONDS))
                    lost_at = None
                    return await use(socket, first)
            except (OSError, WebSocketException, OutOfStep) as error:
                if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code in _FINAL_CLOSES:
                    raise BotError(_FINAL_CLOSES[error.rcvd.code]) from error
                lost_at = lost_at or monotonic()
                if monotonic() - lost_at > PATIENCE_SECONDS:
                    raise BotError(_unreachable(self.address, error)) from error
            await asyncio.sleep(RETRY_SECONDS)


def _body(response: httpx.Response) -> Json:
    try:
        body = response.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def _unreachable(address: str, error: Exception) -> str:
    return f"Can't reach {address}: {str(error) or type(error).__name__}"
