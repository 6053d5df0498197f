"""A whole game, written from docs/rules.md to be obviously right, with its own copy of the generator."""

from collections import Counter
from hashlib import blake2b

from tests.rules import slow_board
from tests.rules.slow_board import BY_CORNER, KEY, put, rows_of

# bonus: from level, combination size, marks (k, n)
BONUSES = {
    "free": (2, 4, [(1, 4), (2, 4), (3, 4), (4, 4)]),
    "key": (3, 5, [(1, 3), (2, 3), (3, 3)]),
    "warp": (4, 6, [(1, 2)]),
}


class SlowGame:
    has_next_level = True

    def __init__(
        self, seed, relaxed, board=None, level=1, cleared=0, pocket=(None, False, False), diagonals=0
    ):
        self.seed, self.relaxed = seed, relaxed
        self.level, self.score, self.cleared, self.diagonals = level, 0, cleared, diagonals
        self.pocket = dict(zip(BONUSES, pocket, strict=True))
        self.used = Counter()
        self.board = "".join(board or self.deal())
        if relaxed and self.over():
            self.board = self.deal()

    @property
    def goal(self):
        return {1: 500, 2: 450, 3: 400, 4: 350, 5: 300}.get(self.level, 50 * (self.level + 1))

    @property
    def kinds(self):
        return {1: 6, 2: 7, 3: 8, 4: 9}.get(self.level, 10)

    def swaps(self):
        return slow_board.swaps(self.board, diagonal=self.diagonals > 0)

    def over(self):
        return slow_board.rescue_length(self.board, *self.pocket.values(), self.diagonals) is None

    def play(self, intent):
        """Plays an intent that is known to be legal, and gives its events."""
        events = [self.act(dict(intent))]
        while combinations := slow_board.combinations(self.board):
            events += self.wave(combinations)
        if self.has_next_level and self.cleared >= self.goal:
            self.level += 1
            self.cleared = 0
            self.board = self.deal()
            events.append({"type": "level", "level": self.level, "board": rows_of(self.board)})
        elif self.relaxed and self.over():
            self.board = self.deal()
            events.append({"type": "deal", "board": rows_of(self.board)})
        return events

    def act(self, event):
        if event["type"] == "swap":
            self.board = slow_board.swapped(self.board, event["a"], event["b"])
            if tuple(sorted((event["a"], event["b"]))) in BY_CORNER:
                self.diagonals -= 1
        elif event["type"] == "warp":
            self.pocket["warp"], self.diagonals = False, 3
        elif event["bonus"] == "key":
            self.board, self.pocket["key"] = put(self.board, event["at"], KEY), False
        else:
            event["glyph"], self.pocket["free"] = self.pocket["free"], None
            self.board = put(self.board, event["at"], str(event["glyph"]))
        return event

    def wave(self, combinations):
        level = self.level
        combos = []
        for glyph, cells in combinations:
            points = min(level + (level + 1) ** (len(cells) - 3), 20 * level * len(cells))
            combos.append({"glyph": glyph, "cells": cells, "points": points})
            self.score += points
        vanished = {cell for _, cells in combinations for cell in cells}
        events = [{"type": "clear", "combos": combos, "refill": self.fall(vanished)}]

        before, self.cleared = self.cleared, self.cleared + len(vanished)
        for bonus, (from_level, size, marks) in BONUSES.items():
            big = any(len(cells) >= size for _, cells in combinations)
            marked = any(before * n < k * self.goal <= self.cleared * n for k, n in marks)
            held = self.pocket["free"] is not None if bonus == "free" else self.pocket[bonus]
            if level >= from_level and (big or marked) and not held:
                events.append({"type": "award", "bonus": bonus})
                self.pocket[bonus] = True
                if bonus == "free":
                    events[-1]["glyph"] = self.pocket["free"] = self.next_glyph(stream=2, lane=0)
        return events

    def fall(self, vanished):
        refill = []
        for column in range(8):
            upwards = range(56 + column, -1, -8)
            kept = [self.board[cell] for cell in upwards if cell not in vanished]
            for cell in upwards:
                if kept:
                    self.board = put(self.board, cell, kept.pop(0))
                else:
                    refill.append((cell, self.next_glyph(stream=0, lane=column)))
                    self.board = put(self.board, cell, str(refill[-1][1]))
        return sorted(refill)

    def draw(self, stream, lane, index):
        label = bytes([stream]) + b"".join(part.to_bytes(8, "little") for part in (self.level, lane, index))
        return int.from_bytes(blake2b(label, key=self.seed, digest_size=64).digest(), "little")

    def take(self, *counter):
        self.used[self.level, *counter] += 1
        return self.used[self.level, *counter] - 1

    def next_glyph(self, stream, lane):
        return self.draw(stream, lane, self.take(stream, lane)) % self.kinds

    def deal(self):
        number = self.take("deal")
        while True:
            bits, board = self.draw(1, number, self.take("attempt", number)), ""
            for cell in range(64):
                left, above = board[cell - cell % 8 :], board[cell % 8 :: 8]
                signs = [str(glyph) for glyph in range(self.kinds)]
                allowed = [sign for sign in signs if sign * 2 not in (left[-2:], above[-2:])]
                bits, choice = divmod(bits, len(allowed))
                board += allowed[choice]
            if slow_board.swaps(board, diagonal=False):
                return board
