"""A duel as the API gives it, as it waits for a player, and in a link's preview."""

from collections.abc import Iterator
from typing import Literal

from ...common.limits import DUEL_ROUNDS
from ...common.records import Player, Seat, StoredGame
from ...common.words import Words
from ...core import waiting
from ...core.games import store as games
from ...core.games.view import author, current, ending_of
from ...core.players.messages import named
from ...core.previews.links import Preview
from ...core.previews.pictures import Picture, Tiles
from ...core.waiting import WaitingGame, as_items
from ...db.database import Tx
from ...rules.rulesets.duel import Duel
from ...rules.view import State, state_of
from . import messages, store
from .messages import WaitingDuel

_WARNING_SECONDS = 2 * 24 * 60 * 60


def phase_of(game: StoredGame) -> messages.DuelPhase:
    return "over" if game.ended else "invited" if game.to_move is None else "playing"


def _claim(tx: Tx, game: StoredGame) -> messages.ClaimState:
    if game.to_move is None or game.ends_at is None or game.bot_strength:
        return None
    return "now" if game.ends_at <= tx.now else "soon" if game.ends_at - _WARNING_SECONDS < tx.now else None


def _last_turn(rules: Duel) -> messages.LastTurn | None:
    first, last = rules.last_turn
    # The turn does not pass after the game's last one.
    seat = 1 - rules.seat if rules.moves_left else rules.seat
    return {"seat": seat, "from": first, "to": last} if last else None


def _tally(tx: Tx, game: StoredGame) -> messages.DuelTally | None:
    players = {seat.player for seat in game.seats if seat.player}
    if len(players) < 2:
        return None
    wins, losses, draws = store.tally(tx, game.player, (players - {game.player}).pop())
    return {"wins": [wins, losses], "draws": draws}


def _describe(tx: Tx, game: StoredGame, rules: Duel) -> messages.Duel:
    duel = store.of(tx, game)
    return {
        "phase": phase_of(game),
        "maker": duel.maker,
        "invited": named(duel.invited) if duel.invited else None,
        "deadline": None if game.ended or game.bot_strength else game.ends_at,
        "rounds": DUEL_ROUNDS,
        "strength": game.bot_strength,
        "last_turn": _last_turn(rules),
        "rematch": duel.rematch,
        "tally": _tally(tx, game),
        "claim": _claim(tx, game),
        "is_rematch": duel.is_rematch,
        "rematch_by": duel.rematch_by,
        "refused_by": duel.refused_by,
    }


def game_fields(tx: Tx, game: StoredGame) -> messages.DuelOfGame:
    rules = current(game).ruleset if game.tomb.ruleset == Duel.name else None
    duel = _describe(tx, game, rules) if isinstance(rules, Duel) else None
    maker = game.seat(duel["maker"]) if duel else None
    return {"duel": duel, "player": author(maker.player if maker and maker.player else game.player)}


def row_fields(tx: Tx, game: StoredGame, player: Player) -> messages.DuelOfRow:
    return {"duel": _as_own(tx, game, player)}


def _as_own(tx: Tx, game: StoredGame, player: Player) -> messages.OwnDuel | None:
    """A duel as one of its players sees it in a list."""
    own = game.seat_of(player)
    if game.tomb.ruleset != Duel.name or own is None:
        return None
    rival = game.seat(1 - own.number)
    invited = None if rival else store.of(tx, game).invited
    result: messages.DuelResult | None = "drawn" if game.ended == "out_of_moves" else None
    if game.winner is not None:
        result = "won" if game.winner == own.number else "lost"
    return {
        "phase": phase_of(game),
        "rival": rival.player.name if rival and rival.player else None,
        "rival_score": rival.score if rival else 0,
        "your_turn": game.to_move == own.number,
        "result": result,
        "strength": game.bot_strength,
        "invited": invited.name if invited else None,
        "claim": _claim(tx, game),
    }


MOST_DUELS = 50
# A bot can wait, so a turn against one is only an unfinished game, and none at all before its first move.
_OWN_TURN = "to_move = number AND bot_seat IS NULL"
_OTHERWISE_OPEN = """CASE WHEN bot_seat IS NULL THEN to_move IS NULL OR to_move <> number
    ELSE begun_at IS NOT NULL END"""


def _item(
    tx: Tx, kind: Literal["turn", "call_out", "rematch"], game: StoredGame, player: Player
) -> WaitingDuel:
    rivals = (seat.player.name for seat in game.seats if seat.player and seat.player.key != player.key)
    return {
        "kind": kind,
        "id": game.id,
        "rival": next(rivals, None),
        "deadline": game.ends_at,
        "claim": _claim(tx, game),
    }


def open_duels(tx: Tx, player: Player | None, day: str) -> Iterator[WaitingDuel | WaitingGame]:
    if player is None:
        return
    for game in store.kept_for(tx, player)[:MOST_DUELS]:
        yield _item(tx, "rematch" if store.of(tx, game).is_rematch else "call_out", game, player)
    # Reading an invitation ends it if it has lapsed.
    games.find(
        tx, "seats.player = ? AND waiting = 'duel' AND to_move IS NULL AND ends_at <= ?", player.key, tx.now
    )
    for game in waiting.marked_games(tx, player, "duel", MOST_DUELS, _OWN_TURN):
        yield _item(tx, "turn", game, player)
    others = waiting.marked_games(tx, player, "duel", MOST_DUELS, _OTHERWISE_OPEN)
    yield from as_items(tx, player, "unfinished", others)


def _name(seat: Seat, words: Words) -> str:
    if seat.strength:
        return words(f"bots.{seat.strength}")
    return seat.player.name if seat.player else words("preview.duelGone")


def _headline_and_picture(game: StoredGame, state: State, words: Words) -> tuple[str, Picture]:
    door = Tiles(tuple(state["board"]), state["cleared"] / state["goal"])
    if len(game.seats) < 2:
        key, name = "preview.duelLapsed" if game.ended else "preview.duelInvites", game.player.name
        opening = "preview.duelFirstMove" if game.seats[0].number else "duel.rematch"
        caption = words("preview.duelOver" if game.ended else opening)
        return words(key, name=name), Picture(
            words("title"), words("mode.duel"), door, name, "0 : 0", caption
        )

    names = [_name(seat, words) for seat in game.seats]
    # The one who is named comes first in the score too.
    first = game.to_move or game.winner or 0
    own, other = game.seats[first].score, game.seats[1 - first].score
    verdict = "Turn" if not game.ended else "Won" if game.winner is not None else "NoWinner"
    headline = words(
        f"preview.duel{verdict}", name=names[first], rival=names[1 - first], own=own, other=other
    )
    # The score alone would not explain these.
    ending = ending_of(game)
    if ending and ending["by"] is not None and ending["why"] in ("resigned", "claimed", "overdue"):
        key = "ending.resigned" if ending["why"] == "resigned" else "ending.claimed"
        headline = f"{headline}. {words(key, name=names[ending['by']])}"
    lintel = words("preview.duelRound", round=state["turn"]["round"], rounds=DUEL_ROUNDS)
    figure = f"{words.number(own)} : {words.number(other)}"
    caption = words(f"preview.duel{verdict}Caption")
    return headline, Picture(words("title"), lintel, door, names[first], figure, caption)


def game_preview(game: StoredGame, words: Words, usual: Preview) -> Preview | None:
    if game.tomb.ruleset != Duel.name:
        return None
    return Preview(game.id, *_headline_and_picture(game, state_of(current(game)), words), ("duel", game.id))
