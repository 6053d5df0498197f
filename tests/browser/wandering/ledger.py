"""Nothing is spent or started unasked: the database is compared with what the players have asked for."""

import sqlite3
from collections import Counter
from contextlib import closing
from urllib.parse import urlsplit

_PEOPLES_GAMES = """games JOIN seats ON seats.game = games.key
    JOIN players ON players.key = seats.player AND NOT players.bot"""
# Each row is a deed: its kind, then whatever tells it from others of that kind.
_DEEDS = [
    # A merge turns a second try at a daily into a challenge of no game, which is no new game.
    f"SELECT mode, games.id FROM {_PEOPLES_GAMES} WHERE mode <> 'challenge' OR challenged IS NOT NULL",
    f"""SELECT 'move', games.id, moves.seq FROM {_PEOPLES_GAMES}
        JOIN moves ON moves.game = games.key WHERE bot_seat IS NULL""",
    # A bot moves when it likes, so against one a player's move is known by their score.
    f"SELECT 'move', games.id, score FROM {_PEOPLES_GAMES} WHERE bot_seat IS NOT NULL AND score > 0",
    "SELECT 'ending', id FROM games WHERE ended IN ('by_player', 'cancelled')",
    "SELECT 'help', id FROM games WHERE helped_at IS NOT NULL",
    "SELECT 'acceptance', id FROM games WHERE mode = 'duel' AND to_move IS NOT NULL",
    "SELECT 'circle', id FROM circles",
    "SELECT 'membership', key FROM members WHERE NOT barred",
    "SELECT 'lobby', id FROM races",
    "SELECT 'seat', key FROM racers WHERE strength IS NULL",
    "SELECT 'start', id FROM races WHERE starts_at IS NOT NULL",
    "SELECT 'code', hash FROM device_codes",
    "SELECT 'recovery', hash FROM recovery_codes",
]
_BOTS = "race.strength.easy race.strength.medium race.strength.hard"
# The controls that ask for one deed of each kind, by their labels' keys. Any other asks for nothing.
_ONE = {
    "classic": "mode.classic newGame scores.play.classic race.leave circle.leave.yes",
    "relaxed": "mode.relaxed another.relaxed",
    "sprint": "mode.sprint another.sprint scores.play.sprint",
    "practice": "practice.start another.practice review.try trial.again",
    "challenge": "offer.playIt offer.again",
    "daily": "circle.step.joinAndPlay",
    "archive": "offer.again",
    "puzzle": "puzzle.retry puzzle.next puzzle.skip",
    "duel": f"duel.withFriend duel.name.next circle.callOut duel.rematch duel.acceptRematch {_BOTS}",
    "acceptance": f"duel.accept duel.name.next circle.callOut duel.rematch duel.acceptRematch {_BOTS}",
    "move": "lastPlacement.yes",
    "ending": "end.yes resign.yes duel.withdraw duel.decline duel.claim duel.callOff",
    "help": "hint puzzle.solution",
    "circle": "circle.make circle.replace.yes",
    "membership": "circle.make circle.step.join circle.step.joinAndPlay namesake.another",
    "lobby": "race.create race.rematch",
    "seat": "race.create race.join",
    "start": "race.start",
    "code": "profile.addDevice profile.code.renew",
    "recovery": "recovery.make recovery.replace.yes",
}
_SEVERAL = {
    "puzzle": "puzzle.back",
    "move": "puzzle.back",
    "race": "race.start",
    "seat": "race.rematch",
    "ending": "link.signIn occupant.join profile.delete.yes",
}
# What following a link asks for, by the first part of its path.
_BY_PAGE = {"": ["classic"], "daily": ["daily", "archive"], "p": ["puzzle"], "r": ["seat"]}


def asked_by_link(address):
    return Counter(_BY_PAGE.get(urlsplit(address).path.split("/")[1], []))


def asked_by_control(control, screen):
    if control["href"]:
        return asked_by_link(control["href"])
    # A tap on the warp applies it.
    asked = Counter(move=1) if "slot" in control["classes"] else Counter()
    if "duel-member" in control["classes"]:
        asked.update(duel=1, acceptance=1)
    for table, count in ((_ONE, 1), (_SEVERAL, 99)):
        for kind, keys in table.items():
            if any(screen.says(key, control["label"]) for key in keys.split()):
                asked[kind] = count
    return asked


class Ledger:
    def __init__(self, database):
        self._database = database
        self._known = set()

    def new_deeds(self):
        """The kinds of all that was done since the last call."""
        with closing(sqlite3.connect(self._database)) as connection:
            deeds = set().union(*(connection.execute(query) for query in _DEEDS))
        new, self._known = deeds - self._known, deeds | self._known
        return [deed[0] for deed in new]

    def settle(self, wishes):
        """Takes each new deed off one of these counters, and fails if none has it."""
        for kind in self.new_deeds():
            wish = next((wish for wish in wishes if wish[kind] > 0), None)
            assert wish is not None, f"Nobody asked for this: {kind}"
            wish[kind] -= 1
