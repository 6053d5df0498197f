"""The process that reviews one game: its start and actions come in on stdin, and JSON goes out."""

import os
import pickle
import sys

import orjson

from ..engine.review import review_of
from ..rules.turn import play


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    game, actions = pickle.load(sys.stdin.buffer)
    positions = [game.position]
    for action in actions:
        game, _ = play(game, action)
        positions.append(game.position)
    sys.stdout.buffer.write(orjson.dumps(review_of(positions, actions, relaxed=game.relaxed)))


if __name__ == "__main__":
    main()
