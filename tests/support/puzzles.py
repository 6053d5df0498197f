"""Playing puzzles as a client does."""

from pharaohs_tomb.features.puzzles import catalogue
from tests.support.client import ok

LESSONS = dict(zip(catalogue.LESSONS, catalogue.in_order(), strict=False))


def solution_of(puzzle):
    return [action.as_event() for action in puzzle.solution]


def act_in(player, game, intents):
    with player.socket(game["id"]) as socket:
        for intent in intents:
            assert (answer := socket.act(intent))["type"] == "diff", answer
    return player.game(game["id"])


def start(player, puzzle):
    return player.new_game("puzzle", puzzle=puzzle.id)


def solve(player, puzzle):
    return act_in(player, start(player, puzzle), solution_of(puzzle))


def fail(player, puzzle):
    """Gives up after one action, so the puzzle must take more."""
    return player.end(act_in(player, start(player, puzzle), solution_of(puzzle)[:1])["id"])


def shown(player, puzzle):
    return ok(player.get(f"/api/puzzles/{puzzle.id}"))
