"""A game's review, in the plain values of docs/protocol.md."""

from collections.abc import Sequence
from typing import Any

from ..rules.actions import Action
from ..rules.board import to_rows
from ..rules.position import Position
from ..rules.swaps import legal_swaps
from .advice import events_in_view
from .choice import risk_of
from .outlook import outlook_of, scoring_actions
from .turning_points import TurningPoint, turning_points

# Raise this when reviews would come out differently: stored ones are then worked out again.
ENGINE_VERSION = 3


def review_of(
    positions: Sequence[Position],
    actions: Sequence[Action],
    *,
    relaxed: bool,
    moves_left: Sequence[int] = (),
    seats: Sequence[int] = (),
) -> dict[str, Any]:
    """Reviews a game, in which `actions[seq]` leads from `positions[seq]` to the next position.

    The other arguments are those of `turning_points`.
    """
    return {
        "engine": ENGINE_VERSION,
        "scores": [position.score for position in positions],
        "swaps": [
            len(legal_swaps(position.board, diagonal=position.diagonals > 0)) for position in positions
        ],
        "levels": [
            [seq, position.level]
            for seq, position in enumerate(positions)
            if seq == 0 or position.level != positions[seq - 1].level
        ],
        "turning_points": [
            _described(point, positions[point.seq], actions[point.seq], relaxed)
            | ({"move": moves_left[0] - moves_left[point.seq] + 1} if moves_left and not seats else {})
            for point in turning_points(
                positions, actions, relaxed=relaxed, moves_left=moves_left, seats=seats
            )
        ],
    }


def _described(point: TurningPoint, position: Position, played: Action, relaxed: bool) -> dict[str, Any]:
    def figures(action: Action) -> dict[str, Any]:
        outlook = outlook_of(position, action)
        (events,) = events_in_view(position, [action]) or [[]]
        return {
            "intent": action.as_event(),
            "points": outlook.points,
            "largest": outlook.largest,
            "ways_on": outlook.ways_on,
            "opens_door": outlook.opens_door,
            "risk": 0.0 if relaxed else risk_of(position, action),
            "combinations": sum(len(event["combos"]) for event in events if event["type"] == "clear"),
        }

    actions, reason = point.advice
    events = events_in_view(position, actions) or []
    return {
        "kind": point.kind,
        "seq": point.seq,
        "position": {name: value for name, value in position._asdict().items() if value or name != "chamber"}
        | {"board": to_rows(position.board), "pocket": position.pocket._asdict()},
        "played": figures(played),
        "better": figures(actions[0]),
        "reason": reason,
        "plan": [
            {"intent": action.as_event(), "events": told}
            for action, told in zip(actions, events, strict=True)
        ],
        "as_good": [action.as_event() for action in _as_good(point, position)],
    }


def _as_good(point: TurningPoint, position: Position) -> list[Action]:
    """The other single actions that do all that the advice is given for."""
    if point.kind == "missed_combination" or len(point.advice.actions) > 1:
        return []
    better = outlook_of(position, point.advice.actions[0])
    measures = ("opens_door", "free", "key", "ways_on" if point.kind == "risked_end" else "points")
    outlooks = (outlook_of(position, action) for action in scoring_actions(position))
    return [
        outlook.action
        for outlook in outlooks
        if outlook.action not in (better.action, point.played.action)
        and all(getattr(outlook, measure) >= getattr(better, measure) for measure in measures)
    ]
