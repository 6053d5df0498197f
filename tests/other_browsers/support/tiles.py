"""Tells from a screenshot whether a board's tiles are drawn."""

import math
import statistics

from PIL import Image

# The distance between two looks, below which they count as one. Two kinds lie over 200 apart.
ALIKE = 60


def looks_of(board):
    """For each cell, the colours of its middle in a 3 × 3 patch."""
    small = board.convert("RGB").resize((40, 40), Image.Resampling.BOX)
    corners = [(cell % 8 * 5 + 1, cell // 8 * 5 + 1) for cell in range(64)]
    return [list(small.crop((x, y, x + 3, y + 3)).tobytes()) for x, y in corners]


def misdrawn(board, kinds):
    """The cells of this picture that look like a kind other than their own."""
    cells = list(zip(kinds, looks_of(board), strict=True))
    usual = {
        kind: [
            statistics.median(part)
            for part in zip(*(look for own, look in cells if own == kind), strict=True)
        ]
        for kind in set(kinds)
    }

    def mistakable(kind, look):
        nearest_other = min(math.dist(look, usual[other]) for other in usual if other != kind)
        return nearest_other < max(ALIKE, math.dist(look, usual[kind]))

    return [cell for cell, (kind, look) in enumerate(cells) if mistakable(kind, look)]
