"""A circle's dig: its members' doors of one week, and the burial chamber that enough of them open.

A chamber can open only in the first week that is not settled, since its goal rests on the week before. Doors
are lost only with a member, so `keep_open` stores an opening just before that, and nothing else has to.
"""

from ...common import days
from ...common.records import Player
from ...core.players import store as players
from ...db.database import Tx
from ...rules.rulesets.chamber import Chamber
from . import store
from .messages import Dig, Digger
from .store import Circle, Membership

DOORS_EACH, FEWEST_DOORS = 4, 5
"""The goal: so many for each member who played the week before, and never fewer than that in all."""

_DAILIES = """FROM members JOIN seats ON seats.player = members.player JOIN games ON games.key = game
    WHERE circle = ? AND barred = 0"""


def doors_by_player(tx: Tx, circle: Circle | Membership, monday: str) -> dict[int, int]:
    """The doors that the present members opened in that week's ranked dailies."""
    sql = f"SELECT members.player, COUNT(*) {_DAILIES} AND week = ? AND unsealed = 1 GROUP BY members.player"
    return dict(tx.rows(sql, circle.key, days.week_of(monday, "short")))


def _players_in(tx: Tx, circle: Circle | Membership, monday: str) -> int:
    sql = f"SELECT COUNT(DISTINCT members.player) {_DAILIES} AND week IN (?, ?) AND begun_at IS NOT NULL"
    return int(tx.value(sql, circle.key, days.week_of(monday, "short"), days.week_of(monday, "long")))


def _stored(tx: Tx, circle: Circle | Membership, monday: str) -> tuple[int, ...]:
    sql = "SELECT players, doors, opened FROM circle_digs WHERE circle = ? AND monday = ?"
    return tx.row(sql, circle.key, monday) or (0, 0, 0)


def dig_of(tx: Tx, circle: Circle | Membership, day: str) -> Dig | None:
    """The dig of the week that holds the day. None before the circle was made, or with an older tomb."""
    monday, *_, sunday = days.days_of_week(day)
    older = "SELECT 1 FROM tombs WHERE day >= ? AND day <= ? AND ruleset <> ?"
    if monday < store.first_unfinished(circle.created_at) or tx.row(older, monday, sunday, Chamber.name):
        return None
    before, is_fixed = days.added(monday, -7), monday <= circle.unsettled_from
    played = _stored(tx, circle, before)[0] if is_fixed else _players_in(tx, circle, before)
    goal = max(FEWEST_DOORS, DOORS_EACH * played)
    _, doors, opened = _stored(tx, circle, monday)
    if monday >= circle.unsettled_from:
        doors = sum(doors_by_player(tx, circle, monday).values())
    return {"doors": doors, "goal": goal, "opened": bool(opened) or (is_fixed and doors >= goal)}


def diggers(tx: Tx, circle: Circle, day: str) -> list[Digger]:
    """Who opened doors in the week that holds the day, those with the most first."""
    monday = days.days_of_week(day)[0]
    found: list[tuple[Player, int]]
    if store.is_settled(circle, monday):
        sql = f"""SELECT SUM(doors), {players.COLUMNS} FROM circle_weeks JOIN players ON players.key = player
            WHERE circle = ? AND series = 'short' AND monday = ? AND doors > 0 GROUP BY players.key"""
        found = [(players.player_from(row[1:]), row[0]) for row in tx.rows(sql, circle.key, monday)]
    else:
        doors = doors_by_player(tx, circle, monday)
        found = [(member, doors[member.key]) for member in circle.members if member.key in doors]
    found.sort(key=lambda each: (-each[1], each[0].name, each[0].key))
    return [{"id": player.id, "name": player.name, "doors": count} for player, count in found]


def keep(tx: Tx, circle: Circle | Membership, monday: str) -> None:
    """Stores the first unsettled week's dig as it stands, if anyone has played in it."""
    dig, played = dig_of(tx, circle, monday), _players_in(tx, circle, monday)
    if played or (dig and dig["opened"]):
        tx.run(
            """INSERT INTO circle_digs VALUES (?, ?, ?, ?, ?) ON CONFLICT (circle, monday)
            DO UPDATE SET players = excluded.players, doors = excluded.doors, opened = excluded.opened""",
            *(circle.key, monday, played, *((dig["doors"], int(dig["opened"])) if dig else (0, 0))),
        )


def _is_open(tx: Tx, circle: Circle | Membership) -> bool:
    dig = dig_of(tx, circle, circle.unsettled_from)
    return dig is not None and dig["opened"]


def keep_open(tx: Tx, circle: Circle | Membership) -> None:
    """Call it before a member goes. The week's figures are filled in when it is settled."""
    if _is_open(tx, circle):
        sql = "INSERT INTO circle_digs VALUES (?, ?, 0, 0, 1) ON CONFLICT DO NOTHING"
        tx.run(sql, circle.key, circle.unsettled_from)


def seals(tx: Tx, circle: Circle | Membership, after: str = "") -> list[str]:
    """The Mondays of the weeks whose chamber opened, the latest first."""
    sql = """SELECT monday FROM circle_digs WHERE circle = ? AND monday > ? AND monday < ? AND opened = 1
        ORDER BY monday DESC"""
    settled = [monday for (monday,) in tx.rows(sql, circle.key, after, circle.unsettled_from)]
    return (
        [circle.unsettled_from, *settled]
        if after < circle.unsettled_from and _is_open(tx, circle)
        else settled
    )
