"""What the engine would have done in place of one move, and what a player can see to be better about it."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from ..rules.actions import Action, Event, IllegalAction, Place, Placeable, Warp
from ..rules.position import Position
from ..rules.rescue import shortest_rescue
from ..rules.rulesets.puzzle import puzzle_game
from ..rules.swaps import legal_swaps
from ..rules.task import Task
from ..rules.turn import play
from .outlook import Outlook, outlook_of
from .planning import Plan, plans

Reason = Literal[
    "bigger_combination", "set_up", "keeps_bonus", "earns_bonus", "more_swaps", "opens_door", "rescue"
]


class Advice(NamedTuple):
    actions: tuple[Action, ...]
    reason: Reason


class Choice:
    """One move of a game, beside the engine's plans for its position."""

    def __init__(
        self,
        seq: int,
        position: Position,
        action: Action,
        *,
        relaxed: bool,
        moves_left: int | None = None,
        seat: int = 0,
    ) -> None:
        self.seq, self.position, self._relaxed, self.moves_left = seq, position, relaxed, moves_left
        self.seat = seat
        self.played = outlook_of(position, action)
        self.plans = plans(position, relaxed=relaxed, moves_left=moves_left)

    @cached_property
    def better_starts(self) -> list[Action]:
        """The actions that begin a better plan than any that begins as played, best first."""
        played = self.played.action
        # Applying the warp gives nothing up.
        if isinstance(played, Warp) or not self.plans or self.plans[0].actions[0] == played:
            return []
        # The search may have dropped the move early, so it gets one of its own.
        own = plans(self.position, relaxed=self._relaxed, first=played, moves_left=self.moves_left)[:1]
        bar = max(plan.value for plan in own + [plan for plan in self.plans if plan.actions[0] == played])
        return list(dict.fromkeys(plan.actions[0] for plan in self.plans if plan.value > bar))

    def _better_outlooks(self) -> Iterator[Outlook]:
        """The outlooks of those better actions that make a line."""
        outlooks = (outlook_of(self.position, action) for action in self.better_starts)
        return (outlook for outlook in outlooks if outlook.points)

    def is_better_and_in_view(self, plan: Plan) -> bool:
        return plan.actions[0] in self.better_starts and bool(events_in_view(self.position, plan.actions))

    def rescue(self) -> Advice | None:
        """Advice to make a rescue, where no swap was left and the move neither made a line nor began one."""
        if self.played.points or legal_swaps(self.position.board, diagonal=self.position.diagonals > 0):
            return None
        rescue = shortest_rescue(self.position)
        return Advice(rescue, "rescue") if rescue and rescue[0] != self.played.action else None

    def thriftier(self, bonus: Placeable, points: int) -> Advice | None:
        """The best action that scores as much and ends with that bonus in the pocket."""
        for better in self._better_outlooks():
            if better.points >= points and getattr(better, bonus):
                return Advice((better.action,), self._how_held(better, bonus))
        return None

    def safer(self) -> Advice | None:
        """The best action that is safer in a way that shows on the board or in the pocket."""
        for better in self._better_outlooks():
            if reason := self._why_safer(better):
                return Advice((better.action,), reason)
        return None

    def _why_safer(self, better: Outlook) -> Reason | None:
        played = self.played
        if better.opens_door != played.opens_door:
            return "opens_door" if better.opens_door else None
        # Behind a door the board is new, whatever swaps were left.
        if better.ways_on > played.ways_on and not better.opens_door:
            return "more_swaps"
        for bonus in ("key", "free"):
            if getattr(better, bonus) and not getattr(played, bonus):
                return self._how_held(better, bonus)
        return None

    def _how_held(self, better: Outlook, bonus: Placeable) -> Reason:
        """Why the pocket has that bonus after an action, which may have spent one and earned another."""
        spent = isinstance(better.action, Place) and better.action.bonus == bonus
        return "earns_bonus" if spent or self.position.pocket.tile_for(bonus) is None else "keeps_bonus"


def events_in_view(position: Position, actions: Sequence[Action]) -> list[list[Event]] | None:
    """Each action's events if no tile or bonus were to come, as in a puzzle. None if one needs that."""
    game = puzzle_game(position, Task(len(actions)))
    told = []
    for action in actions:
        try:
            game, events = play(game, action)
        except IllegalAction:
            return None
        told.append(events)
    return told
