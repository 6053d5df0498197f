"""Visitors with finds, and games that are one move short of a door."""

from tests.support.client import Client
from tests.support.doors import give_doors, is_open, play_up_to

from .game_page import GamePage

# From now on a find stays in its doorway until it is skipped.
HOLD_THE_FIND = """() => {
  const start = setTimeout;
  window.setTimeout = (act, ms) => ms === 2600 || start(act, ms);
}"""


def with_doors(visitor, server, doors):
    give_doors(server, visitor.sign_up().api("GET", "me")["id"], doors)
    return visitor


def at_the_door(visitor, server, mode, reached=is_open, **fields):
    """Gives the game's page, and a function that makes that move."""
    game = visitor.new_game(mode, **fields)
    with Client(server.url) as device:
        code = visitor.api("POST", "me/device-codes")["code"]
        token = device.post("/api/devices", json={"code": code}).json()["token"]
    with Client(server.url, token) as device:
        intent = play_up_to(server, device, game["id"], reached)
    page = GamePage.open(visitor, f"g/{game['id']}")
    return page, lambda: page.begin(intent)
