"""Sizes that the server enforces and the client needs to know."""

LAST_LEVEL = 99
"""The deepest level at which a game or a race can start."""
MOST_RACERS = 16
COUNTDOWN_SECONDS = 3
MOST_NAME_LETTERS = 32
REPLAY_PAGE = 500
MOST_MEMBERS = 200
MOST_CIRCLES = 50
"""That one player can be in."""
COUNTED_DAYS = 6
"""Of a week's seven."""
SPRINT_SECONDS = 120
SPRINT_LEVEL = 4
SHORT_DAILY_MOVES = 30
DUEL_LEVEL = 4
DUEL_ROUNDS = 5
DUEL_MOVES = 3
"""In one turn."""
DUEL_EXTRA_MOVE_SIZE = 4
"""Once in a turn, a move with a combination this large costs no move."""
DUEL_DAYS = 7
"""How long a turn or an invitation may wait."""
