"""The one list of features. Each is a folder, whose `feature.py` says what it adds to the core."""

from functools import cache
from importlib import import_module

# A feature may import those before it. They are named, so that a worker process need not import them all.
NAMES = (
    "daily",
    "finds",
    "puzzles",
    "reviews",
    "circles",
    "chat",
    "push",
    "duels",
    "races",
)


@cache
def install() -> None:
    """Gives the core its modes and features. Call it before anything reads a game or changes a player."""
    from ..core.feature import FEATURES
    from ..core.mode import MODES
    from ..core.modes import BASIC_MODES

    FEATURES.extend(import_module(f".{name}.feature", __name__).FEATURE for name in NAMES)
    modes = [*BASIC_MODES, *(mode for feature in FEATURES for mode in feature.modes)]
    MODES.update((mode.name, mode) for mode in sorted(modes, key=lambda mode: mode.name))
