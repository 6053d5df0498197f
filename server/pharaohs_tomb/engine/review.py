"""A game's review, in the plain values of docs/review.md."""

from collections.abc import Sequence
from typing import Any

from ..rules.actions import Action
from ..rules.board import to_rows
from ..rules.position import Position
from ..rules.swaps import legal_swaps
from .outlook import Outlook
from .risk import risk_of
from .turning_points import TurningPoint, turning_points


def review_of(positions: Sequence[Position], actions: Sequence[Action], *, relaxed: bool) -> dict[str, Any]:
    """`actions[seq]` leads from `positions[seq]` to the next position."""
    return {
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
            _described(point, positions[point.seq], relaxed)
            for point in turning_points(positions, actions, relaxed=relaxed)
        ],
    }


def _described(point: TurningPoint, position: Position, relaxed: bool) -> dict[str, Any]:
    def figures(outlook: Outlook) -> dict[str, Any]:
        return {
            "intent": outlook.action.as_event(),
            "points": outlook.points,
            "largest": outlook.largest,
            "ways_on": outlook.ways_on,
            "opens_door": outlook.opens_door,
            "risk": 0.0 if relaxed else risk_of(position, outlook.action),
        }

    return {
        "kind": point.kind,
        "seq": point.seq,
        "position": position._asdict()
        | {"board": to_rows(position.board), "pocket": position.pocket._asdict()},
        "played": figures(point.played),
        "better": figures(point.better),
    }
