"""Games, with their tombs and seats: finding, adding and ending them."""

from collections.abc import Sequence
from dataclasses import fields

from ...common.ids import id_in
from ...common.records import Ending, Player, Seat, StoredGame, Strength, Tomb, Why
from ...common.refusals import Forbidden, NotFound
from ...db.database import Row, Tx, marks
from ...rules.game import RULES_VERSION
from ...rules.rulesets import RULESETS
from ..mode import MODES, Leaderboards, NewTomb, Opening
from ..players import store as players
from .codec import game_at, pack_state

_TOMB_FIELDS = [field.name for field in fields(Tomb)]
TOMB_COLUMNS = ", ".join(f"tombs.{name}" for name in _TOMB_FIELDS)


def add_tomb(tx: Tx, mode: str, new: NewTomb) -> Tomb:
    start = new.start
    values = (
        *(new.mode or mode, start.seed, start.ruleset.name, pack_state(start)),
        *(new.day, new.series, new.race, new.seconds, new.puzzle),
    )
    sql = (
        f"INSERT INTO tombs ({', '.join(_TOMB_FIELDS[1:])}, rules) VALUES ({marks(values)}, ?) RETURNING key"
    )
    return Tomb(tx.value(sql, *values, RULES_VERSION), *values)


_SEAT_COLUMNS = f"seats.number, seats.score, seats.leaderboard, seats.strength, {players.COLUMNS}"
_JOIN_PLAYER = "LEFT JOIN players ON players.key = seats.player"


def _seat_from(row: Row) -> Seat:
    number, score, leaderboard, strength = row[:4]
    return Seat(number, players.player_from(row[4:]) if row[4] else None, score, leaderboard, strength)


def _seats_of(tx: Tx, keys: Sequence[int]) -> dict[int, tuple[Seat, ...]]:
    found: dict[int, tuple[Seat, ...]] = {}
    sql = f"SELECT game, {_SEAT_COLUMNS} FROM seats {_JOIN_PLAYER} WHERE game IN ({marks(keys)})"
    for row in tx.rows(f"{sql} ORDER BY number", *keys) if keys else []:
        found[row[0]] = (*found.get(row[0], ()), _seat_from(row[1:]))
    return found


def add_seat(
    tx: Tx, game: StoredGame, number: int, player: Player, score: int, strength: Strength | None = None
) -> StoredGame:
    """Seats a player, and gives the game with that seat. A bot's seat counts on no leaderboard."""
    mode, tomb = MODES[game.mode], game.tomb
    boards = Leaderboards() if player.bot else mode.leaderboards(tomb)
    values = game.key, number, player.key, score, strength, tomb.key, tomb.puzzle, int(mode.one_try)
    tx.queue(
        f"""INSERT INTO seats (
            game, number, player, score, strength, tomb, puzzle, only_try,
            leaderboard, week, all_days, in_standings)
        VALUES ({marks(values)}, ?, ?, ?, 0)""",
        *(*values, *boards),
    )
    if not strength and (chart := mode.chart(tomb)):
        tx.queue("INSERT INTO charted (game, player, chart) VALUES (?, ?, ?)", game.key, player.key, chart)
    seats = sorted((*game.seats, Seat(number, player, score, boards.own, strength)))
    return game._replace(seats=tuple(seats))


def _enter_in_standings(tx: Tx, game: StoredGame, challenged: StoredGame | None) -> None:
    """Enters a game in its tomb's standings, which a trigger then keeps up to date.

    Only tombs that many may play have standings, which spares other games' moves the work.
    """
    enter = "UPDATE seats SET in_standings = 1 WHERE in_standings = 0 AND strength IS NULL"
    tx.queue(f"{enter} AND game = ?", game.key)
    if (
        challenged
        and not game.tomb.day
        and not tx.value("SELECT in_standings FROM seats WHERE game = ?", challenged.key)
    ):
        tx.queue(f"{enter} AND game IN (SELECT key FROM games WHERE tomb = ?)", challenged.tomb.key)


_OWN_COLUMNS = StoredGame._fields[:-2]
_SELECT = f"""SELECT {", ".join(f"games.{name}" for name in _OWN_COLUMNS)}, {TOMB_COLUMNS}, {_SEAT_COLUMNS}
    FROM games JOIN seats ON seats.game = games.key JOIN tombs ON tombs.key = games.tomb {_JOIN_PLAYER}"""
_TOMB_AT = len(_OWN_COLUMNS)
_SEAT_AT = _TOMB_AT + len(_TOMB_FIELDS)


def _game_from(row: Row) -> StoredGame:
    game = StoredGame._make((*row[:_TOMB_AT], Tomb(*row[_TOMB_AT:_SEAT_AT]), (_seat_from(row[_SEAT_AT:]),)))
    return game._replace(set_aside=bool(game.set_aside))


def has_several_seats(game: StoredGame) -> bool:
    return RULESETS[game.tomb.ruleset].seats > 1


def is_overdue(tx: Tx, ends_at: float | None, ended: str | None) -> bool:
    return ended is None and ends_at is not None and ends_at <= tx.now


def end_overdue(tx: Tx, keys: Sequence[int]) -> bool:
    """Stores the end of games whose time is up, and tells whether it could.

    A move made before the deadline may still be on its way to the disk. This write takes its turn with that
    one, so a game is never shown as over with a score that then changes.
    """
    if not keys or not tx.restart_as_write():
        return False
    tx.lock("games", f"key IN ({marks(keys)})", *keys)
    sql = f"""UPDATE games SET ended = 'time', ended_at = ends_at
        WHERE ended IS NULL AND to_move IS NULL AND ends_at <= ? AND key IN ({marks(keys)}) RETURNING id"""
    tx.notify(*(game_id for (game_id,) in tx.rows(sql, tx.now, *keys)))
    return True


def find(tx: Tx, clauses: str, *args: object) -> list[StoredGame]:
    """The games with a seat that meets the clauses, which may name its tomb and player too."""
    found = {row[0]: _game_from(row) for row in tx.rows(f"{_SELECT} WHERE {clauses}", *args)}
    # Where players take turns, a deadline ends nothing by itself once one of them is to move.
    timed = (game for game in found.values() if game.to_move is None)
    if end_overdue(tx, [game.key for game in timed if is_overdue(tx, game.ends_at, game.ended)]):
        return find(tx, clauses, *args)
    shared = _seats_of(tx, [key for key, game in found.items() if has_several_seats(game)])
    return [game._replace(seats=shared[key]) if key in shared else game for key, game in found.items()]


def find_one(tx: Tx, clauses: str, *args: object) -> StoredGame | None:
    return next(iter(find(tx, f"{clauses} LIMIT 1", *args)), None)


def add(
    tx: Tx, game_id: str, player: Player, mode: str, opening: Opening, strength: Strength | None = None
) -> StoredGame:
    """A new game, with its maker seated. `strength` marks a seat that the server plays."""
    tomb, challenged, starts_at, ends_at, seat, then, trial = opening
    if not isinstance(tomb, Tomb):
        tomb = add_tomb(tx, mode, tomb)
    start = game_at(tomb, tomb.start)
    values = (
        *(game_id, mode, challenged and challenged.key, challenged and challenged.score, starts_at, ends_at),
        *(None, tx.now, 0, 0, start.position.level, start.ending, *[None] * 5, tomb.start),
    )
    news_for = (
        challenged.player.key
        if challenged and not challenged.belongs_to(player) and not challenged.player.bot
        else None
    )
    key = tx.value(
        f"""INSERT INTO games ({", ".join(_OWN_COLUMNS[1:])}, tomb, news_for, trial)
        VALUES ({marks(values)}, ?, ?, ?) RETURNING key""",
        *(*values, tomb.key, news_for, int(trial)),
    )
    game = StoredGame._make((key, *values, tomb, ()))._replace(set_aside=False)
    game = add_seat(tx, game, seat, player, start.scores[seat], strength)
    if news_for:
        tx.queue("UPDATE seats SET to_beat = ? WHERE game = ?", game.challenged_score, key)
    if tomb.day or challenged:
        _enter_in_standings(tx, game, challenged)
    tx.new_games.append(game := then(game) if then else game)
    return game


def end(
    tx: Tx,
    game: StoredGame,
    ending: Ending | None = None,
    winner: int | None = None,
    *,
    why: Why | None = None,
    by: int | None = None,
) -> StoredGame:
    """Ends a game from outside its rules. The default ending is its mode's for a player who gives up.

    `by` is the seat whose doing or delay it was.
    """
    mode = MODES[game.mode]
    tx.queue(
        """UPDATE games SET ended = ?, ended_at = ?, why = ?, ended_by = ?, winner = ?, to_move = NULL,
        begun_at = COALESCE(begun_at, ?) WHERE key = ? AND ended IS NULL""",
        *(ending or mode.given_up, tx.now, why, by, winner, tx.now if mode.one_try else None, game.key),
    )
    notify(tx, game)
    return with_key(tx, game.key) or game


def give_up(tx: Tx, game: StoredGame, seat: int, why: Why | None = None) -> StoredGame:
    """Ends a game for the player in that seat. The other seat wins, and an invitation is cancelled."""
    if not has_several_seats(game):
        return end(tx, game)
    if game.to_move is None:
        return end(tx, game, "cancelled", why=why or "withdrawn", by=seat)
    return end(tx, game, winner=1 - seat, why=why or "resigned", by=seat)


def notify(tx: Tx, game: StoredGame) -> None:
    """Tells a game's sockets that it changed, and those who take turns in it on whatever page they are."""
    tx.notify(game.id)
    if has_several_seats(game):
        tx.notify(*(seat.player.id for seat in game.seats if seat.player))


def lock(tx: Tx, game_id: str) -> None:
    """Keeps moves and other writers out of a game until the transaction ends."""
    tx.lock("games", "id = ?", game_id)


def with_id(tx: Tx, game_id: str) -> StoredGame | None:
    return find_one(tx, "games.id = ?", game_id)


def with_key(tx: Tx, key: int) -> StoredGame | None:
    return find_one(tx, "games.key = ?", key)


def with_keys(tx: Tx, keys: Sequence[int]) -> dict[int, StoredGame]:
    return {game.key: game for game in find(tx, f"games.key IN ({marks(keys)})", *keys)} if keys else {}


def latest_in(tx: Tx, tomb: Tomb, player: Player, mode: str) -> StoredGame | None:
    clauses = "seats.tomb = ? AND seats.player = ? AND games.mode = ? ORDER BY seats.game DESC"
    return find_one(tx, clauses, tomb.key, player.key, mode)


def is_under_way(tx: Tx, game: StoredGame, mode: str) -> bool:
    """Whether anyone has an unfinished game of that mode in this game's tomb."""
    if game.mode == mode and not game.ended:
        return True
    clauses = "games.tomb = ? AND games.mode = ? AND ended IS NULL"
    return any(other.ended is None for other in find(tx, clauses, game.tomb.key, mode))


def best_of_each_player(tx: Tx, tomb: Tomb, limit: int) -> list[StoredGame]:
    """A tomb's standings. A game of several seats is in none."""
    kept = "games.key IN (SELECT game FROM standings WHERE tomb = ? ORDER BY score DESC, game LIMIT ?)"
    order = "AND seats.strength IS NULL ORDER BY score DESC, games.key"
    found = find(tx, f"{kept} {order}", tomb.key, limit) or find(tx, f"games.tomb = ? {order}", tomb.key)
    # Two racers may have turned out to be one player.
    best = {game.player.key: game for game in reversed(found)}
    return [game for game in found if best[game.player.key] is game and not has_several_seats(game)]


def existing_game(tx: Tx, game_id: str) -> StoredGame:
    game = with_id(tx, id_in(game_id))
    if game is None:
        raise NotFound("There is no such game. It may have been deleted.")
    return game


def visible_game(tx: Tx, game_id: str, viewer: Player | None) -> StoredGame:
    game = existing_game(tx, game_id)
    if not game.belongs_to(viewer) and (refusal := MODES[game.tomb.mode].hidden(tx, game.tomb, viewer)):
        raise refusal
    return game


def own_game(tx: Tx, game_id: str, player: Player) -> StoredGame:
    game = existing_game(tx, game_id)
    if not game.belongs_to(player):
        raise Forbidden("Only the game's player can do that.")
    return game
