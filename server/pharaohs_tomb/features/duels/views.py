"""A duel as the API gives it, as it waits for a player, and in a link's preview."""

from collections.abc import Iterator
from typing import Literal

from ...common.limits import DUEL_ROUNDS
from ...common.records import Player, StoredGame
from ...common.words import Words
from ...core import waiting
from ...core.games.view import author, current
from ...core.players.messages import named
from ...core.previews.links import Preview
from ...core.previews.pictures import Picture, Tiles
from ...core.waiting import WaitingGame, as_items
from ...db.database import Tx
from ...rules.rulesets.duel import Duel
from ...rules.view import State, state_of
from . import messages, store
from .messages import WaitingDuel


def phase_of(game: StoredGame) -> messages.DuelPhase:
    return "over" if game.ended else "invited" if game.to_move is None else "playing"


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
        "deadline": None if game.ended else game.ends_at,
        "rounds": DUEL_ROUNDS,
        "strength": game.bot_strength,
        "last_turn": _last_turn(rules),
        "rematch": duel.rematch,
        "tally": _tally(tx, game),
    }


def game_fields(tx: Tx, game: StoredGame) -> messages.DuelOfGame:
    rules = current(game).ruleset if game.tomb.ruleset == Duel.name else None
    duel = _describe(tx, game, rules) if isinstance(rules, Duel) else None
    maker = game.seat(duel["maker"]) if duel else None
    return {"duel": duel, "player": author(maker.player if maker and maker.player else game.player)}


def row_fields(tx: Tx, game: StoredGame, player: Player) -> messages.DuelOfRow:
    return {"duel": _as_own(game, player)}


def _as_own(game: StoredGame, player: Player) -> messages.OwnDuel | None:
    """A duel as one of its players sees it in a list."""
    own = game.seat_of(player)
    if game.tomb.ruleset != Duel.name or own is None:
        return None
    rival = game.seat(1 - own.number)
    result: messages.DuelResult | None = "drawn" if game.ended == "out_of_moves" else None
    if game.winner is not None:
        result = "won" if game.winner == own.number else "lost"
    return {
        "phase": phase_of(game),
        "rival": rival.player.name if rival and rival.player else None,
        "rival_score": rival.score if rival else 0,
        "your_turn": game.to_move == own.number,
        "result": result,
    }


MOST_DUELS = 50


def _item(kind: Literal["turn", "call_out", "rematch"], game: StoredGame, player: Player) -> WaitingDuel:
    rivals = (seat.player.name for seat in game.seats if seat.player and seat.player.key != player.key)
    return {"kind": kind, "id": game.id, "rival": next(rivals, None), "deadline": game.ends_at}


def open_duels(tx: Tx, player: Player | None, day: str) -> Iterator[WaitingDuel | WaitingGame]:
    if player is None:
        return
    for game in store.kept_for(tx, player)[:MOST_DUELS]:
        yield _item("rematch" if store.is_rematch(tx, game) else "call_out", game, player)
    others: list[StoredGame] = []
    for game in waiting.marked_games(tx, player, "duel", MOST_DUELS):
        seat = game.seat_of(player)
        if game.ended or seat is None or (game.bot_strength and game.begun_at is None):
            continue
        # A bot can wait, so a turn against one is only an unfinished game.
        if game.to_move == seat.number and not game.bot_strength:
            yield _item("turn", game, player)
        else:
            others.append(game)
    yield from as_items(tx, player, "unfinished", others)


def _headline_and_picture(game: StoredGame, state: State, words: Words) -> tuple[str, Picture]:
    door = Tiles(tuple(state["board"]), state["cleared"] / state["goal"])
    if len(game.seats) < 2:
        key, name = "preview.duelLapsed" if game.ended else "preview.duelInvites", game.player.name
        caption = words("preview.duelOver" if game.ended else "preview.duelFirstMove")
        return words(key, name=name), Picture(
            words("title"), words("mode.duel"), door, name, "0 : 0", caption
        )

    names = [seat.player.name if seat.player else words("preview.duelGone") for seat in game.seats]
    # The one who is named comes first in the score too.
    first = game.to_move or game.winner or 0
    own, other = game.seats[first].score, game.seats[1 - first].score
    verdict = "Turn" if not game.ended else "Won" if game.winner is not None else "NoWinner"
    headline = words(
        f"preview.duel{verdict}", name=names[first], rival=names[1 - first], own=own, other=other
    )
    lintel = words("preview.duelRound", round=state["turn"]["round"], rounds=DUEL_ROUNDS)
    figure = f"{words.number(own)} : {words.number(other)}"
    caption = words(f"preview.duel{verdict}Caption")
    return headline, Picture(words("title"), lintel, door, names[first], figure, caption)


def game_preview(game: StoredGame, words: Words, usual: Preview) -> Preview | None:
    if game.tomb.ruleset != Duel.name:
        return None
    return Preview(game.id, *_headline_and_picture(game, state_of(current(game)), words), ("duel", game.id))
