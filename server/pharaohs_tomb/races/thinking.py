"""The process in which bots think: positions come in on stdin, and actions go out, each after its length."""

import os
import pickle
import sys
from contextlib import suppress

from ..common.side_process import give_way
from ..engine.strengths import chosen_action


def main() -> None:
    give_way()
    with suppress(EOFError, BrokenPipeError):  # the server is gone
        while True:
            position, strength, effort = pickle.load(sys.stdin.buffer)
            answer = pickle.dumps(chosen_action(position, strength, relaxed=True, effort=effort))
            os.write(sys.stdout.fileno(), bytes([len(answer)]) + answer)


if __name__ == "__main__":
    main()
