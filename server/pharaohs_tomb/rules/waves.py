"""Waves: lines vanish, tiles fall and bonuses are earned, until the board has settled."""

from .actions import Combo, Event
from .board import SIDE, TILE_BITS, cells_in, collapsed
from .chance import column_tile, free_glyph
from .game import Draws
from .levels import FREE_RULE, KEY_RULE, WARP_RULE, points_for
from .lines import combinations
from .position import Position


def settled(
    seed: bytes, position: Position, draws: Draws, events: list[Event], *, refills: bool
) -> tuple[Position, Draws]:
    """Runs every wave, and appends what happened to `events`."""
    board, level, score, cleared, pocket, diagonals, chamber = position
    drawn, frees = list(draws.columns), draws.frees
    goal = position.goal

    while found := combinations(board):
        combos: list[Combo] = []
        vanished = largest = 0
        for glyph, cells in found:
            listed = cells_in(cells)
            size = len(listed)
            points = points_for(level, size)
            combos.append({"glyph": glyph, "cells": listed, "points": points})
            score += points
            vanished |= cells
            if size > largest:
                largest = size

        board, gaps = collapsed(board, listed if len(found) == 1 else cells_in(vanished))
        refill = []
        # A column's next tile falls the farthest, so the lowest gaps are filled first.
        for cell in reversed(gaps if refills else []):
            column = cell % SIDE
            glyph = column_tile(seed, level, column, drawn[column])
            drawn[column] += 1
            board |= TILE_BITS[glyph] << cell
            refill.append((cell, glyph))
        refill.reverse()
        events.append({"type": "clear", "combos": combos, "refill": refill})

        before, cleared = cleared, cleared + len(gaps)
        if not refills:
            continue
        if pocket.free is None and FREE_RULE.earned(level, largest, before, cleared, goal):
            pocket = pocket._replace(free=(free := free_glyph(seed, level, frees)))
            frees += 1
            events.append({"type": "award", "bonus": "free", "glyph": free})
        if not pocket.key and KEY_RULE.earned(level, largest, before, cleared, goal):
            pocket = pocket._replace(key=True)
            events.append({"type": "award", "bonus": "key"})
        if not pocket.warp and WARP_RULE.earned(level, largest, before, cleared, goal):
            pocket = pocket._replace(warp=True)
            events.append({"type": "award", "bonus": "warp"})

    position = Position(board, level, score, cleared, pocket, diagonals, chamber)
    return position, Draws(tuple(drawn), draws.deals, frees)
