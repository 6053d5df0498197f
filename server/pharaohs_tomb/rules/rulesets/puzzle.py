"""A puzzle's rules: no tile comes and no bonus is earned, and a task must be met within a few actions."""

from dataclasses import dataclass
from struct import Struct
from typing import Self

from ...common.records import Ending
from ..actions import Action, Event, IllegalAction, Place, Swap, largest_combination
from ..board import EMPTY, occupied, tile_at
from ..game import Draws, Game, Ruleset
from ..position import Position
from ..rescue import shortest_rescue
from ..swaps import swaps_of_tiles
from ..task import Task
from ..view import Status, task_view
from ..waves import settled

# actions left, the size to make (0 to clear the board), solved
_PACKED = Struct("<BB?")


@dataclass(frozen=True)
class PuzzleRules(Ruleset):
    name = "puzzle"

    task: Task

    def game_at(self, seed: bytes, position: Position, draws: Draws) -> Game:
        if self.task.solved or not self.task.actions:
            return Game(seed, self, position, draws, [], None)
        swaps = swaps_of_tiles(position.board, diagonal=position.diagonals > 0)
        return Game(seed, self, position, draws, swaps, None if swaps else shortest_rescue(position))

    def follow(self, game: Game, position: Position, events: list[Event]) -> Game:
        position, _ = settled(game.seed, position, game.draws, events, refills=False)
        solved = self.task.is_met(position.board, largest_combination(events))
        return puzzle_game(position, Task(self.task.actions - 1, self.task.size, solved))

    @property
    def ending(self) -> Ending:
        return "solved" if self.task.solved else "failed"

    def check(self, position: Position, action: Action) -> None:
        match action:
            case Swap(a, b):
                cells = [a, b]
            case Place(at=at):
                cells = [at]
            case _:
                cells = []
        for cell in cells:
            if tile_at(position.board, cell) == EMPTY:
                raise IllegalAction("empty_cell", f"Cell {cell} is empty.")

    def describe(self, position: Position, status: Status) -> None:
        status["goal"] = position.cleared + occupied(position.board).bit_count()
        status["task"] = {**task_view(self.task), "solved": self.task.solved}

    def pack(self) -> bytes:
        return _PACKED.pack(self.task.actions, self.task.size or 0, self.task.solved)

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        actions, size, solved = _PACKED.unpack(packed)
        return cls(Task(actions, size or None, solved))


def puzzle_game(position: Position, task: Task) -> Game:
    """The puzzle at a settled position. It draws nothing, so it has no seed."""
    return PuzzleRules(task).game_at(b"", position, Draws())
