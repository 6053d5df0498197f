"""Reading and clearing what is waiting for a player."""

from .client import ok
from .scenes import today


def items(player, *kinds):
    waiting = ok(player.get("/api/waiting", params={"date": today()}))["waiting"]
    return [item for item in waiting if item["kind"] in kinds]


def see(player, *ids):
    assert player.post("/api/waiting/seen", json={"date": today(), "ids": ids}).status_code == 204
