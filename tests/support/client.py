"""A player's side of the protocol."""

import json
import ssl

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

TIMEOUT = 30
# Loading the certificates for each client would take longer than most tests.
_TLS = ssl.create_default_context()


def next_intent(status):
    """A legal intent, without its seq."""
    if status["swaps"]:
        a, b = status["swaps"][0]
        return {"type": "swap", "a": a, "b": b}
    return status["rescue"][0]


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


class Socket:
    def __init__(self, url, headers=None, **options):
        opening = connect(url, additional_headers=headers, proxy=None, open_timeout=TIMEOUT, **options)
        self.connection = opening.__enter__()

    def send(self, message):
        self.connection.send(json.dumps(message) if isinstance(message, dict) else message)

    def receive(self):
        return json.loads(self.connection.recv(TIMEOUT))

    def receive_until(self, condition):
        while not condition(message := self.receive()):
            pass
        return message

    def close_code(self):
        """Reads on until the server closes the socket."""
        with pytest.raises(ConnectionClosed) as closed:
            self.receive_until(lambda message: False)
        return closed.value.rcvd and closed.value.rcvd.code

    def close(self):
        self.connection.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class GameSocket(Socket):
    def __init__(self, url, headers=None, **options):
        super().__init__(url, headers, **options)
        self.snapshot = self.receive()
        self.watchers = self.snapshot["watchers"]

    def receive(self, watchers=False):
        """The next message. Presence is skipped, and so are counts of watchers unless asked for."""
        while (message := super().receive())["type"] in ("watchers", "presence"):
            if message["type"] == "watchers":
                self.watchers = message["count"]
                if watchers:
                    break
        if message["type"] in ("snapshot", "diff"):
            self.seq, self.status = message["seq"], message.get("status") or message["state"]
        return message

    def act(self, intent):
        self.send({"seq": self.seq, **intent})
        return self.receive()

    def play(self, moves):
        """Plays that many legal moves, or until the game is over. Gives the diffs."""
        diffs = []
        while len(diffs) < moves and not self.status["over"]:
            diffs.append(self.act(next_intent(self.status)))
            assert diffs[-1]["type"] == "diff", diffs[-1]
        return diffs


class Client(httpx.Client):
    """Uses a bearer token and keeps no cookie, once signed up."""

    def __init__(self, url, token=None, **options):
        super().__init__(
            **{"base_url": url, "timeout": TIMEOUT, "trust_env": False, "verify": _TLS, **options}
        )
        self.id = self.name = self.token = None
        if token:
            self._use(token)

    def _use(self, token):
        self.token = token
        self.headers["Authorization"] = f"Bearer {token}"

    def sign_up(self, name=None, **body):
        player = ok(self.post("/api/players", json={"name": name, **body}), 201)
        self.cookies.clear()
        self.id, self.name = player["id"], player["name"]
        self._use(player["token"])
        return self

    def new_game(self, mode="classic", **fields):
        return ok(self.post("/api/games", json={"mode": mode, **fields}), 201)

    def played_game(self, moves, mode="classic", **fields):
        game = self.new_game(mode, **fields)
        with self.socket(game["id"]) as socket:
            socket.play(moves)
        return self.game(game["id"])

    def game(self, game_id):
        return ok(self.get(f"/api/games/{game_id}"))

    def end(self, game_id):
        return ok(self.post(f"/api/games/{game_id}/end"))

    def _socket(self, kind, path, headers, options):
        own = {"Authorization": self.headers["Authorization"]} if self.token else {}
        url = str(self.base_url).rstrip("/").replace("http", "ws", 1) + path
        return kind(url, own | (headers or {}), **options)

    def socket(self, game_id, headers=None, **options):
        return self._socket(GameSocket, f"/api/games/{game_id}/ws", headers, options)

    def raw_socket(self, path, headers=None, **options):
        return self._socket(Socket, path, headers, options)
