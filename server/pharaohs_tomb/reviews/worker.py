"""The process that reviews one game: its start and actions come in on stdin, and JSON goes out."""

import pickle
import sys

import msgspec

from ..common.side_process import give_way
from ..engine.review import review_of
from ..rules.turn import play

# The engine bounds its own work, but every move must be played again, and a relaxed game may have any number.
_MOST_CPU_SECONDS = 60


def main() -> None:
    give_way()
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CPU, (_MOST_CPU_SECONDS, _MOST_CPU_SECONDS))
    game, actions = pickle.load(sys.stdin.buffer)
    positions = [game.position]
    for action in actions:
        game, _ = play(game, action)
        positions.append(game.position)
    review = review_of(positions, actions, relaxed=game.relaxed)
    sys.stdout.buffer.write(msgspec.json.encode(review))


if __name__ == "__main__":
    main()
