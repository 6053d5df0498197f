"""Help with a try: a step back, a hint, or the solution. After any of them a solve is no longer clean."""

from ...common.ids import new_id
from ...common.records import Player, StoredGame
from ...common.refusals import WrongMoment
from ...core.games import moves, socket_messages
from ...core.games import store as games
from ...core.games.messages import Game
from ...core.games.moves import Move
from ...core.games.socket_messages import Replay
from ...core.games.store import existing_game, own_game
from ...core.games.view import describe
from ...core.mode import Opening
from ...db.database import Tx
from ...engine.solver import Solver
from ...rules.actions import Action
from ...rules.puzzle import Puzzle
from ...rules.turn import play
from ...rules.view import state_of
from . import catalogue, store
from .messages import PuzzleHint


def _own_try(tx: Tx, game_id: str, player: Player) -> tuple[StoredGame, Puzzle]:
    game = own_game(tx, game_id, player)
    if game.tomb.puzzle is None:
        raise WrongMoment("That game is not a puzzle.", code="not_a_puzzle")
    return game, catalogue.existing(game.tomb.puzzle)


def step_back(tx: Tx, game_id: str, player: Player) -> Game:
    """Takes back the last action. `seq` never falls, so it ends the game and starts another without it."""
    old, puzzle = _own_try(tx, game_id, player)
    if not old.seq:
        raise WrongMoment("There is no action to take back.", code="no_step")
    if not old.ended:
        games.end(tx, old)
    new, game = games.add(tx, new_id(), player, old.mode, Opening(old.tomb)), puzzle.game()
    for seq, action in enumerate(moves.actions(tx, old, 0, old.seq - 1), 1):
        game, _ = play(game, action)
        moves.add_all(tx, [Move(new.key, new.id, seq, action, game)])
    store.note_help(tx, new)
    return describe(tx, existing_game(tx, new.id), player)


def ask_for_hint(tx: Tx, game_id: str, player: Player) -> tuple[Puzzle, list[Action]]:
    """Records that help was asked for, and gives `hint` its arguments, so that it needs no transaction."""
    game, puzzle = _own_try(tx, game_id, player)
    if game.ended:
        raise WrongMoment("The game is over.", code="game_over")
    store.note_help(tx, game)
    return puzzle, moves.actions(tx, game, 0, game.seq)


def hint(puzzle: Puzzle, played: list[Action]) -> PuzzleHint:
    """The next action, or else how many have to be taken back."""
    reached, solver = [puzzle.game()], Solver(puzzle.task)
    for action in played:
        reached.append(play(reached[-1], action)[0])
    for back, game in enumerate(reversed(reached)):
        if way := solver.within(game.position, puzzle.task.actions - len(played) + back):
            return {"action": None if back else way[0].as_event(), "back": back}
    raise AssertionError(f"Puzzle {puzzle.id} has no solution")


def solution(tx: Tx, game_id: str, player: Player) -> Replay:
    """The puzzle's solution as a replay. Seeing it gives up the try."""
    stored, puzzle = _own_try(tx, game_id, player)
    if stored.ended != "solved":
        store.note_help(tx, stored if stored.ended else games.end(tx, stored))
    game, diffs = puzzle.game(), []
    for seq, action in enumerate(puzzle.solution, 1):
        game, events = play(game, action)
        diffs.append(socket_messages.diff(seq, events, game))
    return {"start": state_of(puzzle.game()), "diffs": diffs, "next": None}
