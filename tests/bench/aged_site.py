"""A site on which one full circle has used every feature, week after week.

Each week the circle's maker plays through the real features, and SQL copies those games to the other members.
Races, duels and changes of members all go through the features. The games have scores, but no moves.
Only the maker has a streak and statistics.
"""

import random
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from pharaohs_tomb.common import days
from pharaohs_tomb.common.limits import MOST_MEMBERS
from pharaohs_tomb.core import tables
from pharaohs_tomb.core.games import leaderboards, lifecycle
from pharaohs_tomb.core.games import store as games
from pharaohs_tomb.core.games.lifecycle import NewGame
from pharaohs_tomb.core.players import profiles
from pharaohs_tomb.core.players import store as players
from pharaohs_tomb.db.opening import open_database
from pharaohs_tomb.features.circles import membership
from pharaohs_tomb.features.daily import bots as daily_bots
from pharaohs_tomb.features.duels import invitations
from pharaohs_tomb.features.puzzles import catalogue
from pharaohs_tomb.features.races import lobby
from pharaohs_tomb.features.races.messages import NewRace
from tests.support.rows import first_move
from tests.support.scenes import noon

from . import targets

RACES, RACERS, DUELS = 3, 4, 10
"""In each week."""
RECENT = 12
"""How many of the members come and go. The rest stay from the first week."""

# A copy's id is the start of its original's, and then its player's number.
_ID_OF_COPY = "substr(games.id, 1, 8) || CAST(1000 + members.player AS TEXT)"
_OTHER_MEMBERS = "members.player <> ? AND barred = 0"
_GAME_COLUMNS = """tomb, mode, challenged, challenged_score, ends_at,
    begun_at, played_at, seq, level, unsealed, ended, state"""
_SEAT_COLUMNS = "tomb, puzzle, only_try, in_standings, leaderboard, week, all_days"


class AgedSite(NamedTuple):
    target: targets.Game
    circle: str
    tokens: list[str]
    """Of the circle's present members, its maker's first."""


class _Life:
    def __init__(self, tx, size):
        self._chance = random.Random(19)
        self.tokens = {}
        self.members = [self._newcomer(tx) for _ in range(size)]
        self.circle = membership.create(tx, self.members[0], "Family")["id"]
        for member in self.members[1:]:
            membership.join(tx, self.circle, member)

    def _newcomer(self, tx):
        player, token = targets.enrol(tx)
        self.tokens[player.key] = token
        return players.rename(tx, player, f"Member {player.key}")

    def _start(self, tx, player, mode, **fields):
        request = NewGame.model_validate({"mode": mode, **fields}).root
        return lifecycle.start(tx, player, request, self._chance.randbytes(16))[0]["id"]

    def _played(self, tx, mode, ending, **fields):
        game = self._start(tx, self.members[0], mode, **fields)
        tx.run("UPDATE games SET begun_at = played_at, ended = ? WHERE id = ?", ending, game)
        return game

    def _come_and_go(self, tx):
        """Of the newest members one leaves, one is barred, one is merged, and one is deleted."""
        maker = self.members[0]
        left, barred, double, deleted = gone = self._chance.sample(self.members[1:][-RECENT:], 4)
        self.members = [member for member in self.members if member not in gone]
        membership.remove_member(tx, self.circle, left, left.id, bar=False)
        membership.remove_member(tx, self.circle, maker, barred.id, bar=True)
        profiles.merge(tx, self._newcomer(tx), double)
        self.members += players.find(tx, "ORDER BY key DESC LIMIT 1")
        tables.delete_player(tx, deleted)
        for _ in range(3):
            self.members.append(self._newcomer(tx))
            membership.join(tx, self.circle, self.members[-1])

    def _play_day(self, tx, day):
        short = games.with_id(tx, self._played(tx, "daily", "out_of_moves", date=day))
        tx.run("UPDATE games SET unsealed = 1 WHERE key = ?", short.key)
        move = first_move(short)
        bots = [daily_bots.PlayedGame(each, [move.action], move.after) for each in daily_bots.STRENGTHS]
        daily_bots.store_games(tx, short.tomb, bots)
        easy, medium, hard = catalogue.of_day(day)
        for puzzle, ending in ((easy, "solved"), (medium, "solved"), (hard, "failed"), (hard, "solved")):
            tx.now += 60
            self._played(tx, "puzzle", ending, puzzle=puzzle.id)

    def _copy_games(self, tx, after):
        maker = self.members[0].key
        originals = "seats.player = ? AND seats.game > ?"
        source = f"seats JOIN games ON games.key = seats.game JOIN members ON {_OTHER_MEMBERS}"
        tx.run(
            f"""INSERT INTO games (id, {_GAME_COLUMNS})
            SELECT {_ID_OF_COPY}, games.{_GAME_COLUMNS} FROM {source}
            WHERE {originals} ORDER BY seats.game""",
            *(maker, maker, after),
        )
        tx.run(
            f"""INSERT INTO seats (game, number, player, score, {_SEAT_COLUMNS})
            SELECT (SELECT key FROM games AS copied WHERE copied.id = {_ID_OF_COPY}), 0, members.player, 0,
                seats.{_SEAT_COLUMNS} FROM {source} WHERE {originals}""",
            *(maker, maker, after),
        )

    def _race_and_duel(self, tx):
        for _ in range(RACES):
            host, *guests = self._chance.sample(self.members, RACERS)
            race = lobby.create(tx, host, NewRace(seconds=60))["id"]
            for guest in guests:
                lobby.join(tx, race, guest)
            lobby.start(tx, race, host, self._chance.randbytes(16))
        for _ in range(DUELS):
            maker, rival = self._chance.sample(self.members, 2)
            duel = self._start(tx, maker, "duel", rival=rival.id)
            invitations.join(tx, duel, rival, duel.encode)
            games.end(tx, games.with_id(tx, duel), "out_of_moves", winner=0)

    def live_week(self, tx, monday, *, is_first):
        tx.run_alone()  # merging would otherwise start the transaction again, halfway through the week
        tx.now = noon(monday)
        if not is_first:
            self._come_and_go(tx)
        after = tx.value("SELECT COALESCE(MAX(key), 0) FROM games")
        self._played(tx, "challenge", "no_moves", of=self._played(tx, "classic", "no_moves"))
        for day in days.days_of_week(monday):
            tx.now = noon(day)
            self._play_day(tx, day)
        self._copy_games(tx, after)
        tx.now = noon(monday)
        self._race_and_duel(tx)
        finish = "UPDATE games SET begun_at = played_at, ended = COALESCE(ended, 'time')"
        tx.run(f"{finish} WHERE key > ? AND mode IN ('race', 'duel')", after)
        # Setting a score has the triggers enter it on its leaderboards.
        scored = "game > ? AND puzzle IS NULL AND strength IS NULL"
        tx.run(f"UPDATE seats SET score = 30 + game * 7919 % 997 WHERE {scored}", after)
        score = "(SELECT score FROM seats WHERE seats.game = charted.game)"
        tx.run(f"UPDATE charted SET score = {score} WHERE game > ?", after)


def age(location, weeks, size=MOST_MEMBERS, now=time.time):
    """Fills a new database with whole weeks, up to this one. Gives the circle and its members' tokens."""
    this_monday = days.days_of_week(days.utc_day(now()))[0]
    mondays = [days.added(this_monday, -7 * back) for back in reversed(range(weeks))]

    def begin(tx):
        tx.now = noon(mondays[0])
        return _Life(tx, size)

    with closing(open_database(str(location), timeouts=False)) as database:
        life = database.transact(begin, write=True)
        for number, monday in enumerate(mondays, 1):
            database.transact(lambda tx: life.live_week(tx, monday, is_first=number == 1), write=True)  # noqa: B023
            if database.shared:
                database.transact(leaderboards.fold_tally_changes, write=True)
                # PostgreSQL would get round to this by itself, if the weeks were real.
                if number.bit_count() == 1 or number == weeks:
                    database.transact(lambda tx: tx.run("ANALYZE"), write=True)
    return life.circle, [life.tokens[member.key] for member in life.members]


@contextmanager
def aged_site(weeks, database=None, size=MOST_MEMBERS):
    """A running server on such a site, in a new SQLite file unless given a database."""
    with tempfile.TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as folder:
        database = database or Path(folder, "tomb.db")
        circle, tokens = age(database, weeks, size)
        with targets.game(database) as target:
            yield AgedSite(target, circle, tokens)
