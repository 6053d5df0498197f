"""Duels: inviting, taking the second seat, rematches, and the tally between two players."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...common.ids import new_id
from ...common.limits import DUEL_DAYS
from ...common.names import made_up_name
from ...common.records import Player, StoredGame, Strength
from ...core.games import store as games
from ...core.games.codec import pack_state
from ...core.players import store as players
from ...db.database import Tx, marks
from ...rules.game import Game


class SecondSeat(NamedTuple):
    """Who is to take the other seat of a game for two: a given player, a bot, or else whoever comes first."""

    kept_for: Player | None = None
    bot: Strength | None = None
    language: str | None = None
    """Of the bot's name."""


def deadline_from(now: float) -> float:
    """When a turn or an invitation that begins now runs out."""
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


class Tally(NamedTuple):
    wins: int
    losses: int
    draws: int


def of(tx: Tx, game: StoredGame) -> Duel:
    ((maker, rematch, *invited),) = tx.rows(
        f"""SELECT maker, (
            SELECT id FROM duels AS later JOIN games ON games.key = later.game
            WHERE later.rematch_of = duels.game
                AND (to_move IS NOT NULL OR begun_at IS NOT NULL OR (ended IS NULL AND ends_at > ?))),
        {players.COLUMNS} FROM duels LEFT JOIN players ON players.key = invited WHERE game = ?""",
        *(tx.now, game.key),
    )
    return Duel(maker, players.player_from(tuple(invited)) if invited[0] else None, rematch)


def add(tx: Tx, game: StoredGame, second: SecondSeat, rematch_of: StoredGame | None = None) -> StoredGame:
    """Makes a duel of a new game in which its maker is seated. A bot takes the other seat at once."""
    invited = second.kept_for
    if rematch_of:
        tx.queue("UPDATE duels SET rematch_of = NULL WHERE rematch_of = ?", rematch_of.key)
    tx.queue(
        "INSERT INTO duels VALUES (?, ?, ?, ?)",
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
    number = 1 - game.seats[0].number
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


def call_off(tx: Tx, game: StoredGame) -> StoredGame:
    """Ends an invitation that has not been accepted."""
    if invited := of(tx, game).invited:
        tx.notify(invited.id)
    follows = "SELECT id FROM duels JOIN games ON key = rematch_of WHERE game = ?"
    tx.notify(*(game_id for (game_id,) in tx.rows(follows, game.key)))
    return games.end(tx, game, "cancelled")


def is_rematch(tx: Tx, game: StoredGame) -> bool:
    return tx.value("SELECT rematch_of FROM duels WHERE game = ?", game.key) is not None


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
        WHERE seats.player = ? AND seats.in_duel = 1 AND other.player = ? AND begun_at IS NOT NULL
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
            call_off(tx, game)


def decline_all(tx: Tx, player: Player) -> None:
    """Calls off the invitations to a player who is being deleted, or they would fall open to anyone."""
    for game in kept_for(tx, player):
        call_off(tx, game)


def notify_invited(tx: Tx, game_keys: Sequence[int]) -> None:
    sql = f"SELECT id FROM duels JOIN players ON key = invited WHERE game IN ({marks(game_keys)})"
    tx.notify(*(player_id for (player_id,) in tx.rows(sql, *game_keys)))
