"""Taking part in a race, from its lobby to its rematch."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.client import ClientConnection

from .link import BotError
from .playing import Manner, play_game
from .site import Json, Site

_REMATCH_SECONDS = 120


async def run_race(site: Site, race_id: str, me: str, manner: Manner) -> str | None:
    """Plays a race that the bot has joined, and gives the id of its rematch, if one follows."""

    def own_racer(race: Json) -> Json | None:
        return next((player for player in race["players"] if player["id"] == me), None)

    async def until(condition: Callable[[Json], object]) -> Json:
        """Waits until the race meets a condition. The open socket also shows the bot as present."""

        async def watch(socket: ClientConnection, message: Json) -> Json:
            while not (message["type"] == "race" and condition(message["race"])):
                message = json.loads(await socket.recv())
            return dict(message["race"])

        return await site.on_socket(f"/api/races/{race_id}/ws", watch)

    print(f"Waiting for the race to start: {site.address}/r/{race_id}", flush=True)
    try:
        race = await until(lambda race: race["phase"] != "lobby" or not own_racer(race))
    except asyncio.CancelledError:
        with suppress(BotError):
            await site.ask("leave the race", "DELETE", f"/api/races/{race_id}/players/{me}")
        raise
    if (mine := own_racer(race)) is None:
        raise BotError("The host removed the bot from the race.")

    print(f"Playing at {site.address}/g/{mine['game']}", flush=True)
    _, race = await asyncio.gather(
        play_game(site, mine["game"], relaxed=True, manner=manner, opens_in=race["starts_at"] - race["now"]),
        until(lambda race: race["phase"] == "finished"),
    )
    if result := own_racer(race):
        print(
            f"Place {result['place']} of {len(race['players'])}, with {result['score']} points.", flush=True
        )

    if _has_company(race):
        print("Staying for a rematch while anyone is on the race's page.", flush=True)
        with suppress(TimeoutError):
            async with asyncio.timeout(_REMATCH_SECONDS):
                race = await until(lambda race: race["rematch"] or not _has_company(race))
    return str(race["rematch"]) if race["rematch"] else None


def _has_company(race: Json) -> bool:
    return any(player["present"] and not player["bot"] for player in race["players"])
