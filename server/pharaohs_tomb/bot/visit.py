"""What the bot does with each kind of link."""

import asyncio
import math
from contextlib import suppress

import httpx

from ..common.records import Strength
from .link import BotError, Link, invitation_in, read_link
from .playing import Manner, play_game
from .racing import run_race
from .site import Site


def run_bot(
    url: str, *, name: str | None = None, pace: float | None = None, strength: Strength = "medium"
) -> None:
    """Joins a race or a duel, challenges a game, or plays a classic one. Raises BotError."""
    if pace is not None and not 0 <= pace < math.inf:
        raise BotError(f"The pace must be a number of seconds from 0 up, not {pace}.")
    asyncio.run(_visit(read_link(url), invitation_in(url), name, Manner(strength, pace)))


async def _visit(link: Link, invitation: str | None, name: str | None, manner: Manner) -> None:
    async with httpx.AsyncClient(timeout=10) as http:
        site = await Site.find(http, link.addresses, invitation)
        player = await site.sign_up(name)
        print(f"Signed up as {player['name']}.", flush=True)
        if link.race:
            race_id: str | None = link.race
            while race_id:
                # A rematch seats only those who were connected at that moment.
                race = await site.ask("join the race", "POST", f"/api/races/{race_id}/join")
                race_id = await run_race(site, race["id"], player["id"], manner)
        elif link.game and await _is_duel(site, link.game):
            await _play_duel(site, link.game, manner)
        else:
            await _play_alone(site, link.game, manner)


async def _is_duel(site: Site, game: str) -> bool:
    with suppress(BotError):  # challenging it then fails with the cause
        return bool((await site.ask("find the game", "GET", f"/api/games/{game}"))["mode"] == "duel")
    return False


async def _play_duel(site: Site, duel: str, manner: Manner) -> None:
    game = await site.ask("accept the duel", "POST", f"/api/games/{duel}/join")
    print(f"Playing at {site.address}/g/{game['id']}", flush=True)
    state = await play_game(site, game["id"], relaxed=True, manner=manner)
    winner = (await site.ask("read the result", "GET", f"/api/games/{game['id']}"))["winner"]
    outcome = "No winner" if winner is None else "Won" if winner == game["seat"] else "Lost"
    own, other = (state["seats"][seat]["score"] for seat in (game["seat"], 1 - game["seat"]))
    print(f"{outcome}, with {own} points to {other}.", flush=True)


async def _play_alone(site: Site, challenged: str | None, manner: Manner) -> None:
    if challenged:
        game = await site.ask(
            "challenge the game", "POST", "/api/games", {"mode": "challenge", "of": challenged}
        )
    else:
        game = await site.ask("start a game", "POST", "/api/games", {"mode": "classic"})
    print(f"Playing at {site.address}/g/{game['id']}", flush=True)
    if game["relaxed"] and not game["seconds"] and "moves_left" not in game["state"]:
        print("A relaxed game has no end: stop the bot with Ctrl+C.", flush=True)
    state = await play_game(site, game["id"], relaxed=game["relaxed"], manner=manner)
    print(f"Game over on level {state['level']}, with {state['score']} points.", flush=True)
