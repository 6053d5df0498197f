"""Players, their tokens and their devices."""

import re
import secrets
import time
from typing import Any

from ..store import games, players
from ..store.database import Tx, reading, writing
from ..store.players import Player
from .ids import hash_of, id_in, new_id, random_text
from .names import clean_name, made_up_name
from .refusals import Invalid, NotFound

__all__ = ["Player"]

DEVICE_CODE_SECONDS = 600


def _new_token(tx: Tx, player: Player) -> str:
    token = secrets.token_urlsafe(32)
    players.add_token(tx, player, hash_of(token))
    return token


@writing
def sign_up(tx: Tx, name: str | None, bot: bool, language: str | None) -> tuple[Player, str]:
    name = made_up_name(language) if name is None else clean_name(name)
    player = players.add(tx, new_id(), name, bot, time.time())
    return player, _new_token(tx, player)


@reading
def with_tokens(tx: Tx, tokens: list[str]) -> list[tuple[Player, str]]:
    """The valid tokens, each with its player, oldest player first."""
    return sorted((player, token) for token in tokens if (player := players.with_token(tx, hash_of(token))))


@writing
def merge(tx: Tx, kept: Player, absorbed: Player) -> None:
    players.merge(tx, kept, absorbed)


@writing
def rename(tx: Tx, player: Player, name: str) -> Player:
    return players.rename(tx, player, clean_name(name))


@writing
def delete(tx: Tx, player: Player) -> None:
    players.delete(tx, player)


@writing
def new_device_code(tx: Tx, player: Player) -> dict[str, Any]:
    code, expires_at = random_text(10), time.time() + DEVICE_CODE_SECONDS
    players.set_device_code(tx, player, hash_of(code), expires_at)
    return {
        "code": f"{code[:5]}-{code[5:]}".upper(),
        "expires_at": expires_at,
        "seconds": DEVICE_CODE_SECONDS,
    }


@writing
def sign_in_device(tx: Tx, code_or_link: str, current: Player | None) -> tuple[Player, str]:
    code = re.sub(r"[\W_]", "", code_or_link.rpartition("#")[2]).lower()
    player = players.spend_device_code(tx, hash_of(code), time.time())
    if player is None:
        raise NotFound("That code is wrong, has been used, or has expired.", code="bad_code")
    if current and current.key != player.key:
        players.merge(tx, player, current)
    return player, _new_token(tx, player)


@reading
def meant_by(tx: Tx, who: str) -> Player:
    """The one player that a host means by a player's id, a name, or a game's id or link."""
    if game := games.with_id(tx, id_in(who)):
        return game.player
    found = players.with_id_or_name(tx, id_in(who), clean_name(who))
    if not found:
        raise NotFound(f"No player has the id, name or game {who.strip()!r}.")
    if len(found) > 1:
        ids = ", ".join(player.id for player in found)
        raise Invalid(f"{len(found)} players have that name. Give a game's link, or one of their ids: {ids}")
    return found[0]
