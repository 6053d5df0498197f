"""The game itself: pure functions on immutable values, with no I/O and no clock."""
