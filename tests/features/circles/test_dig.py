"""A circle's dig, and the news of its weeks. The clock starts on Monday 1 March 2027."""

import pytest

from pharaohs_tomb.common.days import added, days_of_week
from tests.support.client import ok
from tests.support.scenes import circle_of, link, noon
from tests.support.storage import execute, transact

WEEK, NEXT_WEEK = days_of_week("2027-03-01"), days_of_week("2027-03-08")


def dig(site, day, *players):
    """Each plays that day's tomb, and is taken to have opened its door."""
    site.clock.reach(noon(day))
    for player in players:
        game = player.played_game(1, "daily", date=day, series="short")["id"]
        execute(site.database, f"UPDATE games SET unsealed = 1 WHERE id = '{game}'")


def page(viewer, circle, day):
    return ok(viewer.get(f"/api/circles/{circle['id']}", params={"date": day}))


def state(viewer, circle, day):
    found = ok(viewer.get(f"/api/circles/{circle['id']}/week", params={"date": day}))["dig"]
    return found and (found["doors"], found["goal"], found["opened"])


def diggers(found):
    return [(each["name"], each["doors"]) for each in found["diggers"]]


def news(player, day, kind):
    waiting = ok(player.get("/api/waiting", params={"date": day}))["waiting"]
    return [item for item in waiting if item["kind"] == kind]


def dismiss(player, circle, day):
    assert player.post("/api/waiting/seen", json={"date": day, "ids": [circle["id"]]}).status_code == 204


def test_only_a_ranked_door_counts_and_it_counts_in_each_circle(site):
    ann, bob = site.person("Ann"), site.person("Bob")
    family, work = circle_of(ann, bob), circle_of(ann)
    site.clock.reach(noon(WEEK[3]))
    bob.end(bob.played_game(1, "daily", date=WEEK[3], series="short")["id"])
    for mode, day in (("archive", WEEK[0]), ("daily", WEEK[3])):
        played = ann.game(ann.played_game(30, mode, date=day, series="short")["id"])["state"]
        assert played["cleared"] >= played["goal"]
    week = page(bob, family, WEEK[3])["week"]
    assert (week["dig"], diggers(week)) == ({"doors": 1, "goal": 5, "opened": False}, [("Ann", 1)])
    own = ok(ann.get("/api/me/circles", params={"date": WEEK[3]}))["circles"]
    assert [each["dig"] for each in own] == [week["dig"]] * 2
    assert state(ann, work, added(WEEK[0], -1)) is None, "that week was over before the circle was made"


def test_the_goal_is_fixed_when_the_week_before_settles_and_nothing_opens_before(site):
    people = [site.person(name) for name in ("Ann", "Bob", "Cy", "Di", "Ed")]
    ann, bob, cy, *_ = people
    circle = circle_of(*people)
    dig(site, WEEK[5], ann)
    with site.clock.stopped():
        site.clock.set(noon(NEXT_WEEK[0]) - 3600)
        for player in people:
            game = player.played_game(1, "daily", date=NEXT_WEEK[0], series="short")["id"]
            execute(site.database, f"UPDATE games SET unsealed = 1 WHERE id = '{game}'")
        assert state(ann, circle, NEXT_WEEK[0]) == (5, 5, False)
        assert page(ann, circle, NEXT_WEEK[0])["seals"] == []
        bob.played_game(1, "daily", date=WEEK[6], series="short")
        site.clock.advance(3600)
    assert bob.delete("/api/me").status_code == 204
    assert state(ann, circle, NEXT_WEEK[0]) == (4, 8, False)
    dig(site, NEXT_WEEK[1], ann, cy)
    dig(site, NEXT_WEEK[2], ann, cy)
    assert state(ann, circle, NEXT_WEEK[0]) == (8, 8, True)
    assert state(ann, circle, WEEK[0]) == (1, 5, False)
    site.clock.reach(noon("2027-03-23"))
    assert [state(ann, circle, day) for day in ("2027-03-15", "2027-03-22")] == [
        (0, 16, False),
        (0, 5, False),
    ]


@pytest.mark.parametrize("event", ["leave", "remove", "merge", "delete"])
def test_a_chamber_that_nobody_has_seen_open_stays_open_when_a_digger_goes(site, event):
    ann, bob, cy = map(site.person, ("Ann", "Bob", "Cy"))
    circle = circle_of(ann, bob, cy)
    dig(site, WEEK[0], ann, bob, cy)
    dig(site, WEEK[1], ann, bob)
    member = f"/api/circles/{circle['id']}/members/{bob.id}"
    match event:
        case "merge":
            link(bob, ann)
        case "delete":
            bob.delete("/api/me")
        case _:
            (bob if event == "leave" else ann).delete(member)
    for day in (WEEK[1], NEXT_WEEK[1]):
        site.clock.reach(noon(day))
        assert state(cy, circle, WEEK[0]) == (3, 5, True)
        assert page(cy, circle, day)["seals"] == [WEEK[0]]


def test_each_member_sees_the_opening_once_and_the_seal_is_settled_with_the_week(site):
    ann, bob, away, late = map(site.person, ("Ann", "Bob", "Away", "Late"))
    circle = circle_of(ann, bob, away)
    path = f"/api/circles/{circle['id']}"
    for day in WEEK[:2]:
        dig(site, day, ann, bob)
    assert (page(ann, circle, WEEK[1])["opening"], news(ann, WEEK[1], "chamber")) == (None, [])
    assert ann.post(f"{path}/seen", json={"date": "2099-01-01"}).status_code == 204
    dig(site, WEEK[2], bob)
    assert news(ann, WEEK[2], "chamber") == [{"kind": "chamber", "id": circle["id"], "name": "Family"}]
    dismiss(ann, circle, WEEK[2])
    assert news(ann, WEEK[2], "chamber") == []
    for member in (ann, bob):
        opening = page(member, circle, WEEK[2])["opening"]
        assert (opening["monday"], diggers(opening)) == (WEEK[0], [("Bob", 3), ("Ann", 2)])
        assert member.post(f"{path}/seen", json={"date": WEEK[0]}).status_code == 204
        assert (page(member, circle, WEEK[2])["opening"], news(member, WEEK[2], "chamber")) == (None, [])
    assert page(late, circle, WEEK[2])["opening"] is None

    dig(site, WEEK[6], late)
    site.clock.reach(noon(NEXT_WEEK[1]))
    ok(late.post(f"{path}/join"))
    bob.delete("/api/me")
    assert state(ann, circle, WEEK[0]) == (5, 5, True)
    assert diggers(page(away, circle, NEXT_WEEK[1])["opening"]) == [("Ann", 2)]
    assert [page(late, circle, NEXT_WEEK[1])[field] for field in ("seals", "opening")] == [[WEEK[0]], None]


def test_a_week_with_a_tomb_of_the_older_rules_has_no_dig_but_sets_the_next_goal(site):
    ann, bob = site.person("Ann"), site.person("Bob")
    circle = circle_of(ann, bob)
    for day in WEEK[:3]:
        dig(site, day, ann, bob)
    execute(site.database, f"UPDATE tombs SET ruleset = 'counted' WHERE day = '{WEEK[0]}'")
    for day in (WEEK[3], NEXT_WEEK[1]):
        site.clock.reach(noon(day))
        assert (state(ann, circle, WEEK[0]), page(ann, circle, day)["seals"]) == (None, [])
    assert state(ann, circle, NEXT_WEEK[0]) == (0, 8, False)


def test_a_winner_who_overtook_mondays_leader_is_told_once(site):
    ann, bob, cy = map(site.person, ("Ann", "Bob", "Cy"))
    overtaken, held, monday = circle_of(ann, bob), circle_of(ann, cy, name="Held"), NEXT_WEEK[0]
    dig(site, WEEK[6], ann)
    site.clock.reach(noon(monday) - 3600)
    assert [(item["winners"], item["settled"]) for item in news(ann, monday, "week")] == [
        (["Ann"], False)
    ] * 2
    for circle in (overtaken, held):
        dismiss(ann, circle, monday)
    dismiss(cy, held, monday)
    bob.played_game(6, "daily", date=WEEK[6], series="short")
    assert news(ann, monday, "week") == []
    site.clock.reach(noon(monday))
    told = {item["id"]: (item["winners"], item["settled"]) for item in news(ann, monday, "week")}
    assert told == {overtaken["id"]: (["Bob"], True), held["id"]: (["Ann"], True)}
    for circle in (overtaken, held):
        dismiss(ann, circle, monday)
    assert news(ann, monday, "week") == news(cy, monday, "week") == []


@pytest.mark.parametrize("event", ["read", "merge", "delete"])
def test_a_year_unread_stores_only_the_weeks_that_were_played(site, event):
    ann, bob = site.person("Ann"), site.person("Bob")
    circles, played = (
        [circle_of(ann, bob) for _ in range(3)],
        [added(WEEK[0], 7 * n) for n in (0, 1, 2, 9, 30)],
    )
    for day in played:
        dig(site, day, bob)
    site.clock.reach(noon(today := added(WEEK[1], 364)))
    match event:
        case "read":
            news(ann, today, "week")
        case "merge":
            link(site.person("Twin"), ann)
        case "delete":
            assert ann.delete("/api/me").status_code == 204

    def stored(tx):
        weeks = tx.rows("SELECT DISTINCT circle, series, monday FROM circle_weeks ORDER BY 1, 3")
        return weeks, tx.rows("SELECT circle, 'short', monday FROM circle_digs ORDER BY 1, 3")

    weeks, digs = transact(site.database, stored)
    assert weeks == digs and [row[1:] for row in weeks] == [("short", day) for day in played] * len(circles)
    idle = page(bob, circles[0], added(WEEK[0], 21))["week"]
    assert (idle["rows"], idle["settled"]) == ([], True)
