"""A circle's week in points, and how it is settled. The clock starts on Monday 1 March 2027."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from pharaohs_tomb.core.tables import UNUSED_DAYS
from tests.store.record_format import FORMATS
from tests.support.client import Client, ok
from tests.support.rows import older_tomb
from tests.support.scenes import circle_of, link, noon
from tests.support.storage import transact
from tests.support.waiting import wait_until

MONDAY, TUESDAY, SUNDAY, NEXT_MONDAY = "2027-03-01", "2027-03-02", "2027-03-07", "2027-03-08"
SERIES = ("long", "short")


def play(site, day, moves, series=SERIES):
    """Gives the scores in the last of the series."""
    site.clock.reach(noon(day))
    if "long" in series:
        older_tomb(site.database, day)
    for each in series:
        games = [player.played_game(count, "daily", date=day, series=each) for player, count in moves.items()]
    return [game["state"]["score"] for game in games]


def first_week(viewer, circle):
    """Its table and winners in both series, less the ids and what changes with the date."""
    path, found = f"/api/circles/{circle['id']}", {}
    for series in SERIES:
        week = ok(viewer.get(f"{path}/week", params={"date": MONDAY, "series": series}))
        page = ok(viewer.get(path, params={"date": NEXT_MONDAY}))
        won = [
            (each["names"], each["total"], each["settled"])
            for each in page["winners"]
            if each["series"] == series
        ]
        rows = [{**row, "id": None} for row in week["rows"]]
        found[series] = {"rows": rows, "settled": week["settled"], "won": won}
    return found


def test_the_short_week_is_in_points_and_a_long_one_comes_beside_it(site):
    ann, bob, cy, idle = map(site.person, ("Ann", "Bob", "Cy", "Idle"))
    path = f"/api/circles/{circle_of(ann, bob, cy, idle)['id']}"
    older_tomb(site.database, MONDAY)
    long = idle.played_game(1, "daily", date=MONDAY, series="long")
    monday = play(site, MONDAY, {ann: 9, bob: 2, cy: 1}, ["short"])
    tuesday = play(site, TUESDAY, {bob: 2, cy: 1}, ["short"])

    page = ok(ann.get(path, params={"date": MONDAY, "series": "Short"}))
    assert page["week"] == ok(ann.get(f"{path}/week", params={"series": "short"}))
    assert [(row["place"], row["name"], row["points"][:3], row["total"]) for row in page["week"]["rows"]] == [
        (1, "Bob", [2, 2, None], 4),
        (2, "Ann", [3, None, None], 3),
        (3, "Cy", [1, 1, None], 2),
        (4, "Idle", [None] * 3, 0),
    ]
    assert page["week"]["rows"][0]["scores"][:2] == [monday[1], tuesday[0]]
    assert [row["score"] for row in page["day"]["results"]] == monday
    assert page["best"] == []
    own = ok(ann.get("/api/me/circles", params={"date": MONDAY, "series": "short"}))
    assert own["circles"][0]["day"] == page["day"]

    usual, old = (ok(ann.get(path, params={"date": MONDAY, **asked})) for asked in ({}, {"series": "long"}))
    assert usual["week"]["rows"] == page["week"]["rows"] and usual["week"]["dig"] is None
    assert [row["game"] for row in old["day"]["results"]] == [long["id"]]
    assert usual["week"]["long_week"]["rows"] == old["week"]["rows"]
    top = old["week"]["rows"][0]
    assert (top["name"], top["total"], "points" in top) == ("Idle", long["state"]["score"], False)
    for bad in ({"series": "medium"}, {"series": "long", "date": NEXT_MONDAY}):
        assert ann.get(path, params=bad).status_code == 422


def test_the_first_thing_to_happen_after_a_week_cannot_change_it(site):
    """Each circle has the same week. Nobody looks, and no server runs, until something has happened to it."""
    viewer, star = site.person("Viewer"), site.person("Star")

    def join(circle, ann, bob):
        ok(star.post(f"/api/circles/{circle['id']}/join"))

    def leave(circle, ann, bob):
        assert ann.delete(f"/api/circles/{circle['id']}/members/{ann.id}").status_code == 204

    def remove(circle, ann, bob):
        assert ann.delete(f"/api/circles/{circle['id']}/members/{bob.id}").status_code == 204

    def merge(circle, ann, bob):
        link(twin, bob)

    def delete(circle, ann, bob):
        assert ann.delete("/api/me").status_code == 204

    twin, scenes = site.person("Twin"), {}
    for event in (None, join, leave, remove, merge, delete):
        ann, bob = site.person("Ann"), site.person("Bob")
        scenes[event] = circle_of(ann, bob), ann, bob
        play(site, MONDAY, {ann: 2, bob: 1})
    play(site, SUNDAY, {star: 6, twin: 6})
    site.stop()
    site.clock.set(noon(NEXT_MONDAY))
    site.start()

    expected = first_week(viewer, scenes.pop(None)[0])
    assert expected["short"]["won"] == [(["Ann"], 2, True)] and expected["long"]["won"][0][0] == ["Ann"]
    for event, (circle, ann, bob) in scenes.items():
        event(circle, ann, bob)
        if event is delete:
            expected = {key: week | {"rows": week["rows"][1:], "won": []} for key, week in expected.items()}
        assert first_week(viewer, circle) == expected, event.__name__


def test_a_week_is_open_until_noon_on_monday_and_then_only_its_names_change(site):
    ann, bob, late, idle, viewer = map(site.person, ("Ann", "Bob", "Late", "Idle", "Viewer"))
    circle = circle_of(ann, bob, idle)
    path = f"/api/circles/{circle['id']}"
    play(site, SUNDAY, {ann: 3, bob: 3})
    with site.clock.stopped():
        site.clock.set(noon(NEXT_MONDAY) - 1)
        assert first_week(viewer, circle)["short"]["won"] == [(["Ann", "Bob"], 1, False)]
        ok(late.post(f"{path}/join"))
        late.played_game(1, "daily", date=SUNDAY, series="short")
        site.clock.advance(1)
        settled = first_week(viewer, circle)
    assert settled["short"]["won"] == [(["Ann", "Bob"], 2, True)] and settled["long"]["settled"]

    text = viewer.get(f"/c/{circle['id']}").text
    assert "Ann and Bob shared last week&#x27;s win." in text

    # A former member with no game has nothing else to keep them from being pruned.
    idle.delete(f"{path}/members/{idle.id}")
    site.clock.advance((UNUSED_DAYS + 1) * 86400)
    kept = "SELECT 1 FROM players WHERE id = ?"
    wait_until(lambda: not transact(site.database, lambda tx: tx.row(kept, viewer.id)), 30, "pruning")
    assert first_week(site.person("Viewer"), circle) == settled

    link(bob, ann)
    ok(ann.patch("/api/me", json={"name": "Anna"}))
    after = first_week(late, circle)["short"]
    assert after["won"] == [(["Anna"], 2, True)]
    assert [(row["place"], row["name"]) for row in after["rows"]] == [
        (1, "Anna"),
        (1, "Anna"),
        (3, "Late"),
        (4, "Idle"),
    ]


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_nobody_wins_a_week_that_was_over_before_the_circle_was_made(site):
    ann = site.person("Ann")
    (score,) = play(site, MONDAY, {ann: 1}, ["long"])
    site.clock.set(noon("2027-03-09"))
    circle = circle_of(ann)
    site.clock.set(noon("2027-03-23"))
    week = first_week(ann, circle)["long"]
    assert (week["rows"][0]["total"], week["settled"], week["won"]) == (score, False, [])


def test_weeks_from_before_the_upgrade_are_settled_with_the_members_of_that_time(start_server, tmp_path):
    """In the sample only Ann has played a daily. Bob is in two circles, and Ann in the first."""
    recorded = json.loads((FORMATS / "2.json").read_text(encoding="utf-8"))
    daily = next(answer for answer in recorded["answers"].values() if answer.get("mode") == "daily")
    both, bobs = "a" * 12, "b" * 12
    with closing(sqlite3.connect(file := shutil.copy(FORMATS / "2.db", tmp_path))) as old, old:
        made = noon(daily["date"])
        old.execute(
            "INSERT INTO circles VALUES (1, ?, 'A', 1, ?), (2, ?, 'B', 1, ?)", (both, made, bobs, made)
        )
        old.execute("INSERT INTO members (circle, player, barred) VALUES (1, 1, 0), (1, 2, 0), (2, 1, 0)")
    server = start_server(database=file)
    server.clock.set(made + 30 * 86400)
    with Client(server.url, *recorded["cookies"].values()) as ann:
        ok(ann.post(f"/api/circles/{bobs}/join"))
        assert ann.delete(f"/api/circles/{both}/members/{daily['player']['id']}").status_code == 204
        (won,) = ok(ann.get(f"/api/circles/{both}"))["winners"]
        assert (won["names"], won["total"], won["settled"]) == (["Ann"], daily["state"]["score"], True)
        assert ok(ann.get(f"/api/circles/{bobs}"))["winners"] == []


def test_weeks_that_format_3_settled_still_show_and_set_the_next_goal(start_server, tmp_path):
    """Both members of the sample's circle played in the short table, and the long one is all blanks."""
    blank = [None] * 7
    with closing(sqlite3.connect(file := shutil.copy(FORMATS / "3.db", tmp_path))) as old, old:
        (circle,) = old.execute("UPDATE circles SET settled_until = '2027-03-15' RETURNING id").fetchone()
        for number, (player,) in enumerate(old.execute("SELECT player FROM members").fetchall()):
            scored = [[90 - number, *blank[1:]], [2 - number, *blank[1:]], [False] * 7, None]
            idle = json.dumps([blank, None, [False] * 7, None], separators=",:")
            rows = [
                ("short", MONDAY, number, player, number + 1, 2 - number, json.dumps(scored)),
                ("long", MONDAY, number, player, 1, 0, idle),
                ("short", NEXT_MONDAY, number, player, 1, 0, idle),
            ]
            old.executemany("INSERT INTO circle_weeks VALUES (1, ?, ?, ?, ?, ?, ?, ?)", rows)
    server = start_server(database=file)
    server.clock.set(noon("2027-03-16"))
    with Client(server.url) as anyone:
        first, second, third = (
            ok(anyone.get(f"/api/circles/{circle}", params={"date": day}))
            for day in (MONDAY, NEXT_MONDAY, "2027-03-15")
        )
    assert [(row["scores"][0], row["total"]) for row in first["week"]["rows"]] == [(90, 2), (89, 1)]
    assert [(won["monday"], won["total"], won["settled"]) for won in third["winners"]] == [(MONDAY, 2, True)]
    assert [page["week"]["dig"]["goal"] for page in (second, third)] == [8, 5]
