"""The rules of the manual. The other rulesets with refills override only what differs from them."""

from dataclasses import dataclass

from ...common.records import Ending
from ..actions import Event
from ..board import to_rows
from ..chance import dealt_board
from ..game import Draws, Game, Ruleset
from ..levels import goal_of
from ..position import Position
from ..rescue import shortest_rescue
from ..swaps import legal_swaps
from ..waves import settled


@dataclass(frozen=True)
class Classic(Ruleset):
    name = "classic"

    def game_at(self, seed: bytes, position: Position, draws: Draws) -> Game:
        swaps = legal_swaps(position.board, diagonal=position.diagonals > 0)
        return Game(seed, self, position, draws, swaps, None if swaps else shortest_rescue(position))

    def follow(self, game: Game, position: Position, events: list[Event]) -> Game:
        seed = game.seed
        position, draws = settled(seed, position, game.draws, events, refills=True)
        if position.cleared >= goal_of(position.level):
            opened = self.deal(seed, position._replace(level=position.level + 1, cleared=0), Draws())
            position, draws = opened.position, opened.draws
            events.append({"type": "level", "level": position.level, "board": to_rows(position.board)})
        return self.after_waves(seed, position, draws, events)

    def after_waves(self, seed: bytes, position: Position, draws: Draws, events: list[Event]) -> Game:
        """The game once an action's board has settled. Here a ruleset counts moves or passes the turn."""
        return self.playable_at(seed, position, draws, events)

    def playable_at(self, seed: bytes, position: Position, draws: Draws, events: list[Event]) -> Game:
        """Like `game_at`, but a ruleset that deals again does so."""
        return self.game_at(seed, position, draws)

    def deal(self, seed: bytes, position: Position, draws: Draws) -> Game:
        """The game with the level's next deal in place of the position's board."""
        board = dealt_board(seed, position.level, draws.deals)
        return self.game_at(seed, position._replace(board=board), draws._replace(deals=draws.deals + 1))

    @property
    def ending(self) -> Ending:
        return "no_moves"


CLASSIC = Classic()
