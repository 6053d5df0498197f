"""Playing one game to its end over its websocket."""

import asyncio
import json
import random
from time import monotonic
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection

from ..common.records import Strength
from ..engine.duel import duel_action, turn_in
from ..engine.strengths import PAUSE_SECONDS, chosen_action
from ..rules.actions import Action
from ..rules.board import KEY, collapsed, from_rows, swapped, to_rows, with_tile
from ..rules.view import position_from
from .link import BotError
from .site import RETRY_SECONDS, Json, OutOfStep, Site

_HUMAN_SECONDS = (1.5, 3.5)


class Manner(NamedTuple):
    strength: Strength
    # The seconds before each move. None varies them as a person would.
    pace: float | None

    def pause(self) -> float:
        if self.pace is not None:
            return self.pace
        return random.uniform(*(PAUSE_SECONDS["easy"] if self.strength == "easy" else _HUMAN_SECONDS))


_ANSWER_SECONDS = 5
_PASSING_REFUSALS = {"too_fast", "not_started", "unavailable"}


async def play_game(site: Site, game: str, *, relaxed: bool, manner: Manner, opens_in: float = 0) -> Json:
    """Plays a game to its end, and gives its last state."""
    opens_at = monotonic() + opens_in

    def next_turn() -> float:
        return max(opens_at, monotonic()) + manner.pause()

    async def play(socket: ClientConnection, snapshot: Json) -> Json:
        seq, state, seat = snapshot["seq"], snapshot["state"], snapshot.get("seat")
        due, sent = next_turn(), False
        while not state["over"]:
            try:
                async with asyncio.timeout(None if _is_rivals_turn(state, seat) else due - monotonic()):
                    message = json.loads(await socket.recv())
            except TimeoutError:
                if sent:
                    raise OutOfStep("a move got no answer") from None
                action = _choose(state, manner.strength, relaxed)
                await socket.send(json.dumps({**action.as_event(), "seq": seq}))
                due, sent = monotonic() + _ANSWER_SECONDS, True
                continue
            if message["type"] in ("snapshot", "diff"):
                seq, state = message["seq"], message.get("state") or state_after(state, message)
                due, sent = next_turn(), False
            elif message["type"] == "rejected":
                _check_passing(message)
                due, sent = monotonic() + RETRY_SECONDS, False
        return dict(state)

    return await site.on_socket(f"/api/games/{game}/ws", play)


def _is_rivals_turn(state: Json, seat: int | None) -> bool:
    return "turn" in state and state["turn"]["seat"] != seat


def _choose(state: Json, strength: Strength, relaxed: bool) -> Action:
    if "turn" in state:
        return duel_action(position_from(state), turn_in(state), strength)
    return chosen_action(position_from(state), strength, relaxed=relaxed, moves_left=state.get("moves_left"))


def _check_passing(refusal: Json) -> None:
    if refusal["code"] in ("stale", "game_over"):
        raise OutOfStep(refusal["message"])
    if refusal["code"] not in _PASSING_REFUSALS:
        raise BotError(f"The server refused a move: {refusal['message']}")


def state_after(state: Json, diff: Json) -> Json:
    board = from_rows(state["board"])
    for event in diff["events"]:
        match event["type"]:
            case "swap":
                board = swapped(board, event["a"], event["b"])
            case "place":
                board = with_tile(board, event["at"], event.get("glyph", KEY))
            case "clear":
                board, _ = collapsed(
                    board, sorted({cell for combo in event["combos"] for cell in combo["cells"]})
                )
                for cell, glyph in event["refill"]:
                    board = with_tile(board, cell, glyph)
            case "level" | "deal":
                board = from_rows(event["board"])
    return {"board": to_rows(board), **diff["status"]}
