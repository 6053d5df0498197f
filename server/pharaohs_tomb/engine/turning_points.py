"""Finding the few choices that mattered in a game."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import islice, takewhile
from typing import Literal, NamedTuple

from ..rules.actions import Action, Place, Swap, Warp
from ..rules.position import Position
from .advice import Advice, Choice
from .choice import HORIZON, danger, risk_of
from .outlook import Outlook, outlook_of
from .planning import Plan

Kind = Literal["risked_end", "missed_combination", "wasted_bonus"]

# Planning is slow, so of a longer game only this many last moves are judged.
MOVES_JUDGED = 600
_MOST_OF_A_KIND = 2
_BIG_COMBINATION = 5
# The most swaps and placements that a player is shown in one plan.
_LONGEST_PLAN = 3
_NEEDLESS_RISK = 0.05
# Playouts are slower still, so only a game's last moves and this many of its most dangerous ones get them.
_DANGEROUS_MOVES_TRIED = 8


class TurningPoint(NamedTuple):
    kind: Kind
    seq: int
    played: Outlook
    advice: Advice


def turning_points(
    positions: Sequence[Position],
    actions: Sequence[Action],
    *,
    relaxed: bool,
    moves_left: Sequence[int] = (),
    seats: Sequence[int] = (),
) -> list[TurningPoint]:
    """The choices to show in a review.

    For each position, `moves_left` has a number if moves are counted, and `seats` a duel's seat to move.
    """
    choices = [
        Choice(
            seq,
            positions[seq],
            _lower_cell_first(actions[seq]),
            relaxed=relaxed,
            moves_left=moves_left[seq] if moves_left else None,
            seat=seats[seq] if seats else 0,
        )
        for seq in range(len(actions))[-MOVES_JUDGED:]
    ]
    by_kind = (
        [] if relaxed else _risked_ends(choices),
        _missed_combinations(choices),
        _wasted_bonuses(choices),
    )
    found: dict[int, TurningPoint] = {}
    for points in by_kind:
        fresh = (point for point in points if point.seq not in found)
        found.update({point.seq: point for point in islice(fresh, _MOST_OF_A_KIND)})
    return [found[seq] for seq in sorted(found)]


def _lower_cell_first(action: Action) -> Action:
    return Swap(*sorted((action.a, action.b))) if isinstance(action, Swap) else action


def _same_turn(choices: Sequence[Choice]) -> list[Choice]:
    """The first choice and those that follow, until a rival moves."""
    return list(takewhile(lambda choice: choice.seat == choices[0].seat, choices))


def _length(plan: Plan) -> int:
    return len(plan.actions) - plan.actions.count(Warp())


def _missed_combinations(choices: Sequence[Choice]) -> Iterator[TurningPoint]:
    """The big combinations missed, ordered by points lost for each action: a short plan is easier to see."""
    missed = []
    for index, choice in enumerate(choices):
        coming = _same_turn(choices[index : index + _LONGEST_PLAN + 1])
        made = max(each.played.points for each in coming)
        # What is still there a move later was only put off.
        left = max((plan.points for each in coming[1:2] for plan in _big_plans(each)), default=0)
        missed += [
            ((plan.points - made) / _length(plan), choice, plan)
            for plan in _big_plans(choice)
            if plan.points >= 2 * made and plan.points > left and plan.largest > choice.played.largest
        ]
    shown: list[int] = []
    for _, choice, plan in sorted(missed, key=lambda entry: entry[0], reverse=True):
        # One shape is often missed in several ways, a move or two apart.
        apart = all(abs(choice.seq - seq) > _LONGEST_PLAN for seq in shown)
        if apart and choice.is_better_and_in_view(plan):
            shown.append(choice.seq)
            advice = Advice(plan.actions, "set_up" if _length(plan) > 1 else "bigger_combination")
            yield TurningPoint("missed_combination", choice.seq, choice.played, advice)


def _big_plans(choice: Choice) -> Iterator[Plan]:
    return (
        plan for plan in choice.plans if plan.largest >= _BIG_COMBINATION and _length(plan) <= _LONGEST_PLAN
    )


def _wasted_bonuses(choices: Sequence[Choice]) -> Iterator[TurningPoint]:
    wasted = []
    for index, choice in enumerate(choices):
        played = choice.played
        if not isinstance(played.action, Place) or getattr(played, played.action.bonus):
            continue
        if choice.moves_left == 1 and played.points:  # there was nothing left to keep it for
            continue
        # A placement that makes no line may have prepared the next moves.
        coming = _same_turn(choices[index : index + _LONGEST_PLAN])[1:]
        gained = played.points or next((each.played.points for each in coming if each.played.points), 0)
        if advice := choice.thriftier(played.action.bonus, gained) or (not gained and choice.rescue()):
            lost = outlook_of(choice.position, advice.actions[0]).points - played.points
            wasted.append((lost, TurningPoint("wasted_bonus", choice.seq, played, advice)))
    return (point for _, point in sorted(wasted, key=lambda entry: entry[0], reverse=True))


def _risked_ends(choices: Sequence[Choice]) -> list[TurningPoint]:
    """Needless risks: those of the last moves first, since they did end the game, and then the gravest."""
    earlier, closing = choices[:-HORIZON], choices[-HORIZON:]
    suspects = nlargest(_DANGEROUS_MOVES_TRIED, earlier, key=_added_danger)
    weighed = []
    for choice in (*closing, *suspects):
        if (advice := choice.rescue() or choice.safer()) and (
            risk := risk_of(choice.position, choice.played.action)
        ):
            needless = risk - risk_of(choice.position, advice.actions[0])
            point = TurningPoint("risked_end", choice.seq, choice.played, advice)
            weighed.append((choice in closing, needless, point))
    weighed.sort(key=lambda entry: entry[:2], reverse=True)
    return [point for _, needless, point in weighed if needless >= _NEEDLESS_RISK]


def _added_danger(choice: Choice) -> float:
    best = choice.plans[0].actions[0] if choice.plans else choice.played.action
    return danger(choice.played) - danger(outlook_of(choice.position, best))
