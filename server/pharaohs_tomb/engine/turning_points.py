"""Finding the few choices that mattered in a game."""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from typing import Literal, NamedTuple

from ..rules.actions import Action, Place, Warp
from ..rules.position import Position
from .choice import danger, ranked, rating
from .outlook import Outlook, outlook_of
from .risk import HORIZON, risk_of

Kind = Literal["risked_end", "missed_combination", "wasted_bonus"]

_MOST_OF_A_KIND = 2
_BIG_COMBINATION = 5
_NEEDLESS_RISK = 0.05
# Playouts are slow, so only a game's last moves and this many of its most careless ones get them.
_CARELESS_MOVES_TRIED = 6


class TurningPoint(NamedTuple):
    kind: Kind
    seq: int
    played: Outlook
    better: Outlook


class _Choice(NamedTuple):
    seq: int
    played: Outlook
    most_points: int
    # Among the actions rated above the one played: the best, and the one with most points.
    best: Outlook | None
    richest: Outlook | None


def turning_points(
    positions: Sequence[Position], actions: Sequence[Action], *, relaxed: bool
) -> list[TurningPoint]:
    choices = [_choice(seq, positions[seq], action, relaxed) for seq, action in enumerate(actions)]
    pairs = list(zip(choices, [*choices[1:], None], strict=False))
    by_kind = (
        [] if relaxed else _risked_ends(positions, choices),
        _costliest(_missed_combination(*pair) for pair in pairs),
        _costliest(_wasted_bonus(*pair) for pair in pairs),
    )
    found: dict[int, TurningPoint] = {}
    for points in by_kind:
        fresh = [point for point in points if point.seq not in found]
        found.update({point.seq: point for point in fresh[:_MOST_OF_A_KIND]})
    return [found[seq] for seq in sorted(found)]


def _choice(seq: int, position: Position, action: Action, relaxed: bool) -> _Choice:
    played = outlook_of(position, action)
    options = ranked(position, relaxed=relaxed)
    bar = rating(played, position.level, relaxed=relaxed)
    better = [option for option in options if rating(option, position.level, relaxed=relaxed) > bar]
    if isinstance(action, Warp):
        better = []  # applying the warp gives nothing up
    most_points = max(option.points for option in options)
    richest = max(better, key=lambda option: option.points, default=None)
    return _Choice(seq, played, most_points, next(iter(better), None), richest)


def _costliest(points: Iterable[TurningPoint | None]) -> list[TurningPoint]:
    return sorted(filter(None, points), key=lambda point: point.played.points - point.better.points)


def _missed_combination(choice: _Choice, following: _Choice | None) -> TurningPoint | None:
    better = choice.richest
    if better is None or better.largest < _BIG_COMBINATION or better.points < 2 * choice.played.points:
        return None
    if following and following.most_points >= better.points:
        return None  # only put off
    return TurningPoint("missed_combination", choice.seq, choice.played, better)


def _wasted_bonus(choice: _Choice, following: _Choice | None) -> TurningPoint | None:
    played, better = choice.played, choice.best
    if better is None or not isinstance(played.action, Place) or getattr(played, played.action.bonus):
        return None
    if played.points:
        wasted = better.points >= played.points and getattr(better, played.action.bonus)
    else:
        # A placement that makes no line may have prepared the next move.
        wasted = following is None or following.played.points <= better.points
    return TurningPoint("wasted_bonus", choice.seq, played, better) if wasted else None


def _risked_ends(positions: Sequence[Position], choices: Sequence[_Choice]) -> list[TurningPoint]:
    """Needless risks: those of the last moves first, since they did end the game, and then the gravest."""
    suspects = [
        TurningPoint("risked_end", choice.seq, choice.played, choice.best)
        for choice in choices
        if choice.best
    ]
    closing = len(choices) - HORIZON
    tried = [point for point in suspects if point.seq >= closing] + nlargest(
        _CARELESS_MOVES_TRIED,
        (point for point in suspects if point.seq < closing),
        key=lambda point: danger(point.played) - danger(point.better),
    )
    weighed = []
    for point in tried:
        position = positions[point.seq]
        risk = risk_of(position, point.played.action)
        if risk >= _NEEDLESS_RISK:
            weighed.append((point.seq >= closing, risk - risk_of(position, point.better.action), point))
    weighed.sort(key=lambda entry: entry[:2], reverse=True)
    return [point for _, needless, point in weighed if needless >= _NEEDLESS_RISK]
