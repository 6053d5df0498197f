"""A player's devices, and the codes that sign in another."""

import re
import secrets
from typing import NamedTuple, cast

from ...common.days import utc_day
from ...common.ids import device_id, hash_of, random_text
from ...common.names import is_made_up
from ...common.records import Player
from ...common.refusals import NotFound
from ...db.database import Tx
from ..feature import FEATURES, merged
from ..games import own_games
from . import profiles, tokens
from .messages import DeviceCode, Devices, Merged, Occupant, RecoveryCode, SignedIn, SignInPreview, named

DEVICE_CODE_SECONDS = 600
HOSTS_CODE_SECONDS = 24 * 60 * 60
_REGULAR_DAYS = 3
_DEVICE_CODE_LETTERS = 10
# Each letter is one of 31, so this many hold just over 128 bits.
_RECOVERY_LETTERS = 26
# The first match wins, since browsers claim to be one another.
_BROWSERS = {
    "Edg": "Edge",
    "OPR": "Opera",
    "YaBrowser": "Yandex",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {name: name for name in ("iPhone", "iPad", "Android", "Windows", "Mac", "CrOS", "Linux")} | {
    "CrOS": "Chromebook"
}


class Device(NamedTuple):
    """A valid token, with its player."""

    player: Player
    token: str
    seen_lately: bool = True

    @property
    def id(self) -> str:
        return device_id(hash_of(self.token))


def label_of(user_agent: str) -> str | None:
    """A device's label, such as "Safari · iPhone". It uses fixed words, so no header's text is stored."""
    words = (
        next((names[mark] for mark in names if mark in user_agent), None) for names in (_BROWSERS, _SYSTEMS)
    )
    return " · ".join(filter(None, words)) or None


def add(tx: Tx, player: Player, label: str | None) -> Device:
    token = secrets.token_urlsafe(32)
    tokens.add(tx, player, hash_of(token), label)
    return Device(player, token)


def sign_up(tx: Tx, name: str | None, bot: bool, language: str | None, label: str | None) -> Device:
    return add(tx, profiles.create(tx, name, bot, language), label)


def with_tokens(tx: Tx, presented: list[str]) -> list[Device]:
    """The devices that have these tokens, the oldest player's first.

    It must be the transaction's last statement, since it is sent with the commit.
    """
    by_hash = {hash_of(token): token for token in presented}
    return sorted(Device(player, by_hash[found], seen) for found, player, seen in tokens.owners(tx, by_hash))


def merge_twin(tx: Tx, device: Device, twin: Player) -> None:
    profiles.merge(tx, device.player, twin)
    tokens.remove_surplus(tx, device.player, newest=hash_of(device.token))


def were_deleted(tx: Tx, presented: list[str]) -> bool:
    return any(tokens.is_deleted(tx, hash_of(token)) for token in presented)


def mark_seen(tx: Tx, device: Device, label: str | None) -> None:
    tokens.mark_seen(tx, hash_of(device.token), label)


def _is_regular(tx: Tx, player: Player) -> bool:
    """Whether they have played on three days, as far as their latest games show."""
    latest = "SELECT game FROM seats WHERE player = ? ORDER BY game DESC LIMIT 200"
    sql = f"SELECT begun_at, played_at FROM games WHERE key IN ({latest}) AND begun_at IS NOT NULL"
    return len({utc_day(moment) for row in tx.rows(sql, player.key) for moment in row}) >= _REGULAR_DAYS


def listed(tx: Tx, current: Device) -> Devices:
    return {
        "devices": [
            {
                "id": device_id(device.hash),
                "label": device.label,
                "created_at": device.created_at,
                "seen_at": device.seen_at,
                "current": device_id(device.hash) == current.id,
            }
            for device in tokens.of(tx, current.player)
        ],
        "recovery": tokens.has_recovery(tx, current.player),
        "code_expires_at": tokens.code_expiry(tx, current.player),
        "regular": _is_regular(tx, current.player),
    }


def remove(tx: Tx, player: Player, wanted: str) -> None:
    for device in tokens.of(tx, player):
        if device_id(device.hash) == wanted.strip().lower():
            return tokens.remove(tx, device.hash)
    raise NotFound("You have no such device. It may have been removed already.")


def new_code(tx: Tx, player: Player) -> DeviceCode:
    code, expires_at = random_text(_DEVICE_CODE_LETTERS), tx.now + DEVICE_CODE_SECONDS
    tokens.set_code(tx, player, hash_of(code), expires_at)
    return {
        "code": f"{code[:5]}-{code[5:]}".upper(),
        "expires_at": expires_at,
        "seconds": DEVICE_CODE_SECONDS,
    }


def new_code_from_host(tx: Tx, player: Player) -> str:
    """A device code for someone who has lost every way in. It lasts longer, and so has more letters."""
    code = random_text(_RECOVERY_LETTERS)
    tokens.set_code(tx, player, hash_of(code), tx.now + HOSTS_CODE_SECONDS)
    return code


def new_recovery_code(tx: Tx, player: Player) -> RecoveryCode:
    code = random_text(_RECOVERY_LETTERS)
    tokens.set_recovery(tx, player, hash_of(code))
    return {"code": code}


def void_recovery_code(tx: Tx, player: Player) -> None:
    tokens.set_recovery(tx, player, None)


def _hash_in(code_or_link: str) -> bytes:
    return hash_of(re.sub(r"[\W_]", "", code_or_link.rpartition("#")[2]).lower())


def _owner_of(tx: Tx, code_or_link: str) -> Player:
    player = tokens.code_owner(tx, _hash_in(code_or_link))
    if player is None:
        raise NotFound("That code is wrong, has been used, or has expired.", code="bad_code")
    return player


def _occupant(tx: Tx, player: Player) -> Occupant:
    """Counts what a player has, for the question of whether to merge."""
    own: Occupant = {
        **named(player),
        "named": not is_made_up(player.name),
        "games": own_games.count_played(tx, player),
        "devices": len(tokens.of(tx, player)),
        "recovery": tokens.has_recovery(tx, player),
    }
    return cast(Occupant, merged([own, *(each.belongings(tx, player) for each in FEATURES)]))


def is_blank(tx: Tx, player: Player) -> bool:
    """Whether a player is only what a glance at the site leaves: no name, no move and no company."""
    took_part = """SELECT 1 FROM seats JOIN games ON key = game
        WHERE player = ? AND (begun_at IS NOT NULL OR to_move IS NOT NULL) LIMIT 1"""
    if not is_made_up(player.name) or tx.row(took_part, player.key):
        return False
    return not any(count for each in FEATURES for count in each.belongings(tx, player).values())


def preview(tx: Tx, code_or_link: str, current: Player | None) -> SignInPreview:
    """What signing in with a code would do: whose it is, who would be merged, and with what result."""
    player = _owner_of(tx, code_or_link)
    if current is None or current.key == player.key:
        return {"player": named(player), "current": None, "merged": None}
    return {
        "player": named(player),
        "current": _occupant(tx, current),
        "merged": profiles.preview_merge(tx, player, current),
    }


def sign_in(
    tx: Tx,
    code_or_link: str,
    current: Player | None,
    *,
    merge: bool,
    replacing: Device | None,
    label: str | None,
) -> SignedIn:
    """Signs a device in with a code, and merges its present player if asked to.

    `replacing` is the device of a cookie that the browser is about to lose. It is reused or removed.
    """
    player = _owner_of(tx, code_or_link)
    tx.run_alone()  # only now, so that a wrong code holds up nobody
    tokens.spend_code(tx, _hash_in(code_or_link))
    result: Merged = {"name": player.name, "set_aside": []}
    if merge and current and current.key != player.key:
        result = profiles.merge(tx, player, current)
    if replacing and not merge:
        tokens.remove(tx, hash_of(replacing.token))
    token = replacing.token if replacing and merge else add(tx, player, label).token
    tokens.remove_surplus(tx, player, newest=hash_of(token))
    return {"id": player.id, "token": token, **result}
