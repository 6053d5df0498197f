"""Duels: inviting, taking the second seat, rematches, and the tally between two players."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...common.ids import new_id
from ...common.limits import DUEL_DAYS
from ...common.names import made_up_name
from ...common.records import Player, StoredGame, Strength, Why
from ...core.games import store as games
from ...core.games.codec import pack_state
from ...core.players import store as players
from ...db.database import Tx, marks
from ...rules.game import Game
from ..circles.store import Circle


class SecondSeat(NamedTuple):
    """Who is to take the other seat of a game for two: a given player, a bot, or else whoever comes first."""

    kept_for: Player | None = None
    bot: Strength | None = None
    language: str | None = None
    """Of the bot's name."""


def deadline_from(now: float) -> float:
    """When an invitation that is made now lapses, or a turn that begins now can be claimed."""
    return now + DUEL_DAYS * 24 * 60 * 60


_KEPT_FOR = "ended IS NULL AND games.key IN (SELECT game FROM duels WHERE invited = ?)"


class Duel(NamedTuple):
    """What a duel has beyond any other game."""

    maker: int
    """The seat of the player who made it."""
    invited: Player | None
    """Whom the open seat is kept for."""
    rematch: str | None
    """The id of the next duel, unless that was called off before it began."""
    rematch_by: int | None
    """The seat that has offered that duel, while the other has yet to answer."""
    refused_by: int | None
    """The seat that last refused a rematch, and that alone can offer one."""
    is_rematch: bool


class Tally(NamedTuple):
    wins: int
    losses: int
    draws: int


def of(tx: Tx, game: StoredGame) -> Duel:
    ((maker, follows, refused_by, rematch, offered_to, *invited),) = tx.rows(
        f"""SELECT duels.maker, duels.rematch_of, duels.refused_by, games.id,
            CASE WHEN to_move IS NULL AND ended IS NULL THEN later.maker END, {players.COLUMNS}
        FROM duels LEFT JOIN players ON players.key = duels.invited
        LEFT JOIN duels AS later ON later.rematch_of = duels.game
        LEFT JOIN games ON games.key = later.game
            AND (to_move IS NOT NULL OR begun_at IS NOT NULL OR (ended IS NULL AND ends_at > ?))
        WHERE duels.game = ?""",
        *(tx.now, game.key),
    )
    # A rematch swaps the seats.
    rematch_by = 1 - offered_to if rematch and offered_to is not None else None
    kept_for = players.player_from(tuple(invited)) if invited[0] else None
    return Duel(maker, kept_for, rematch, rematch_by, refused_by, follows is not None)


def open_seat(invitation: StoredGame) -> int:
    return 1 - invitation.seats[0].number


def add(tx: Tx, game: StoredGame, second: SecondSeat, rematch_of: StoredGame | None = None) -> StoredGame:
    """Makes a duel of a new game in which its maker is seated. A bot takes the other seat at once."""
    invited = second.kept_for
    if rematch_of:
        tx.queue("UPDATE duels SET rematch_of = NULL WHERE rematch_of = ?", rematch_of.key)
    tx.queue(
        "INSERT INTO duels (game, maker, invited, rematch_of) VALUES (?, ?, ?, ?)",
        *(game.key, game.seats[0].number, invited and invited.key, rematch_of and rematch_of.key),
    )
    if second.bot:
        return start(tx, game, _bot_for(tx, game.player, second.bot, second.language), second.bot)
    tx.queue("UPDATE seats SET in_duel = 1, waiting = 'duel' WHERE game = ?", game.key)
    tx.notify(game.player.id, *([invited.id] if invited else []))
    return game


def _bot_for(tx: Tx, player: Player, strength: Strength, language: str | None) -> Player:
    """The bot of that strength for this player. It is the same each time, so that the two have a tally."""
    met = players.find(
        tx,
        """WHERE key IN (SELECT other.player FROM seats JOIN seats AS other ON other.game = seats.game
            WHERE seats.player = ? AND seats.in_duel = 1 AND other.strength = ?) ORDER BY key LIMIT 1""",
        *(player.key, strength),
    )
    return met[0] if met else players.add(tx, new_id(), made_up_name(language), True)


def deal_again(tx: Tx, game: StoredGame, first: Game) -> StoredGame:
    """Replaces the seed and the first position of an invitation. No other game shares a duel's tomb."""
    state = pack_state(first)
    tx.queue("UPDATE tombs SET seed = ?, start = ? WHERE key = ?", first.seed, state, game.tomb.key)
    tx.queue("UPDATE games SET state = ? WHERE key = ?", state, game.key)
    return game._replace(state=state, tomb=replace(game.tomb, seed=first.seed, start=state))


def start(tx: Tx, game: StoredGame, player: Player, strength: Strength | None = None) -> StoredGame:
    """Gives the open seat to a player, and begins the first turn."""
    number = open_seat(game)
    game = games.add_seat(tx, game, number, player, 0, strength)
    # Against a bot it stays untouched until its first move, like a solo game.
    game = game._replace(to_move=0, ends_at=deadline_from(tx.now), begun_at=None if strength else tx.now)
    tx.queue(
        "UPDATE games SET to_move = 0, ends_at = ?, begun_at = ?, played_at = ?, bot_seat = ? WHERE key = ?",
        *(game.ends_at, game.begun_at, tx.now, number if strength else None, game.key),
    )
    tx.queue("UPDATE seats SET in_duel = 1, waiting = 'duel' WHERE game = ?", game.key)
    tx.queue("UPDATE duels SET invited = NULL WHERE game = ?", game.key)
    games.notify(tx, game)
    return game


def call_off(tx: Tx, game: StoredGame, why: Why, by: int | None = None) -> StoredGame:
    """Ends an invitation that has not been accepted. `by` is the seat whose doing that is."""
    if invited := of(tx, game).invited:
        tx.notify(invited.id)
    if follows := tx.row("SELECT key, id FROM duels JOIN games ON key = rematch_of WHERE game = ?", game.key):
        tx.notify(follows[1])
        if by is not None and why in ("declined", "barred"):
            tx.queue("UPDATE duels SET refused_by = ? WHERE game = ?", 1 - by, follows[0])
    return games.end(tx, game, "cancelled", why=why, by=by)


def resign(tx: Tx, game: StoredGame, seat: int) -> StoredGame:
    # A duel that nobody has moved in would be pruned, and its loss with it.
    tx.queue("UPDATE games SET begun_at = COALESCE(begun_at, ?) WHERE key = ?", tx.now, game.key)
    return games.give_up(tx, game, seat)


def kept_for(tx: Tx, player: Player) -> list[StoredGame]:
    """The call-outs and rematches that a player has yet to answer."""
    return [game for game in games.find(tx, f"{_KEPT_FOR} ORDER BY games.key", player.key) if not game.ended]


def count_unbegun(tx: Tx, player: Player) -> int:
    """Counts a player's invitations, made or received, and their duels that await a first move."""
    seated = games.find(tx, "seats.player = ? AND in_duel = 1 AND ended IS NULL", player.key)
    return sum(not game.ended and game.begun_at is None for game in [*seated, *kept_for(tx, player)])


def tally(tx: Tx, player: Player, rival: Player) -> Tally:
    """A player's wins, losses and draws in finished duels against that rival."""
    rows = tx.rows(
        """SELECT seats.number, winner, COUNT(*) FROM seats JOIN games ON key = seats.game
        JOIN seats AS other ON other.game = seats.game AND other.number <> seats.number
        WHERE seats.player = ? AND seats.in_duel = 1 AND other.player = ?
            AND (winner IS NOT NULL OR ended = 'out_of_moves') GROUP BY seats.number, winner""",
        *(player.key, rival.key),
    )
    return Tally(
        sum(count for seat, winner, count in rows if winner == seat),
        sum(count for seat, winner, count in rows if winner == 1 - seat),
        sum(count for _, winner, count in rows if winner is None),
    )


def awaiting_bots(tx: Tx, since: float) -> list[str]:
    """The ids of the duels in which a bot of the server's has been to move since that moment or longer."""
    sql = "SELECT id FROM games WHERE to_move = bot_seat AND played_at <= ?"
    return [game_id for (game_id,) in tx.rows(sql, since)]


def merge(tx: Tx, kept: Player, absorbed: Player) -> None:
    """Gives the absorbed player's invitations to the kept one, and calls off any between the two."""
    tx.run("UPDATE duels SET invited = ? WHERE invited = ?", kept.key, absorbed.key)
    for game in kept_for(tx, kept):
        if game.belongs_to(kept):
            call_off(tx, game, "merged")


def decline_all(tx: Tx, player: Player) -> None:
    """Calls off the invitations to a player who is being deleted, or they would fall open to anyone."""
    for game in kept_for(tx, player):
        call_off(tx, game, "left", open_seat(game))


def end_invitations(tx: Tx, circle: Circle, barred: Player) -> None:
    """Ends the invitations between a circle's members and one who has just been barred from it.

    Those with a fellow member of another circle stand, unless that is the one who barred them.
    """
    elsewhere = {member.key for member in fellow_members(tx, barred)} - {circle.maker}
    parted = set(circle.member_keys) - elsewhere - {barred.key}
    theirs = "(seats.player = ? AND waiting = 'duel' AND to_move IS NULL)"
    keys = [game.key for game in [*games.find(tx, theirs, barred.key), *kept_for(tx, barred)]]
    if keys:
        tx.lock("games", f"key IN ({marks(keys)})", *keys)
    for game in games.with_keys(tx, keys).values():
        if not game.ended and (invited := of(tx, game).invited) and {invited.key, game.player.key} & parted:
            other = open_seat(game) if game.belongs_to(barred) else game.seats[0].number
            call_off(tx, game, "barred", other)


def fellow_members(tx: Tx, player: Player) -> list[Player]:
    """Whom a player can call out: the others in their circles."""
    mates = """SELECT mate.player FROM members AS own JOIN members AS mate ON mate.circle = own.circle
        WHERE own.player = ? AND mate.player <> own.player AND own.barred = 0 AND mate.barred = 0"""
    return players.find(tx, f"WHERE key IN ({mates}) ORDER BY name, key", player.key)


def notify_invited(tx: Tx, game_keys: Sequence[int]) -> None:
    sql = f"SELECT id FROM duels JOIN players ON key = invited WHERE game IN ({marks(game_keys)})"
    tx.notify(*(player_id for (player_id,) in tx.rows(sql, *game_keys)))
