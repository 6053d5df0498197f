"""Days and weeks, on a server whose clock starts on Monday 1 March 2027."""

from tests.support.client import Client, ok
from tests.support.rows import older_tomb
from tests.support.scenes import circle_of, link, noon, refusal
from tests.support.storage import execute

WEEK = [f"2027-03-0{day}" for day in range(1, 8)]


def play_day(site, day, moves):
    site.clock.set(noon(day))
    return [
        player.played_game(count, "daily", date=day)["state"]["score"] if count else None
        for player, count in moves.items()
    ]


def test_a_week_of_long_dailies_counts_the_best_six_scores_and_marks_each_days_winner(site):
    execute(site.database, "INSERT INTO upgrade_day VALUES (?)", "2027-03-08")
    for day in WEEK:
        older_tomb(site.database, day)
    ann, bob, idle, outsider = (site.person(name) for name in ("Ann", "Bob", "Idle", "Outsider"))
    path = f"/api/circles/{circle_of(ann, bob, idle)['id']}"
    moves = zip((3, 3, 1, 3, 3, 3, 3), (5, 3, 0, 2, 2, 2, 2), (9, 0, 0, 0, 0, 0, 0), strict=True)
    by_day = [
        play_day(site, day, dict(zip((ann, bob, outsider), each, strict=True)))
        for day, each in zip(WEEK, moves, strict=True)
    ]
    play_day(site, "2027-03-08", {idle: 1})
    anns, bobs, _ = map(list, zip(*by_day, strict=True))
    totals = {"Ann": sum(anns) - min(anns), "Bob": sum(filter(None, bobs))}

    week = ok(bob.get(f"{path}/week", params={"date": "2027-03-07"}))
    rows = {row["name"]: row for row in week["rows"]}
    assert week["days"] == WEEK and week == ok(bob.get(f"{path}/week", params={"date": WEEK[0]}))
    assert week["open"] == ["2027-03-08", "2027-03-09"]
    assert [(row["scores"], row["total"], row["you"]) for row in map(rows.get, ("Ann", "Bob", "Idle"))] == [
        (anns, totals["Ann"], False),
        (bobs, totals["Bob"], True),
        ([None] * 7, 0, False),
    ]
    assert (rows["Ann"]["won"], rows["Bob"]["won"]) == ([False] + [True] * 6, [True, True] + [False] * 5)
    assert (rows["Ann"]["dropped"], rows["Bob"]["dropped"], rows["Idle"]["place"]) == (
        anns.index(min(anns)),
        None,
        3,
    )
    winner = max(totals, key=totals.get)
    (won,) = ok(ann.get(path))["winners"]
    assert (won["monday"], won["names"], won["total"]) == (WEEK[0], [winner], totals[winner])

    whole_site = ok(bob.get("/api/week", params={"date": WEEK[3]}))
    assert {row["name"]: row["total"] for row in whole_site["rows"]} == totals | {"Outsider": by_day[0][2]}
    assert [row["name"] for row in whole_site["rows"] if row["won"][0]] == ["Outsider"]
    assert whole_site["own"] in whole_site["rows"] and whole_site["own"]["name"] == "Bob"


def test_a_week_follows_joined_and_deleted_players(site):
    phone, laptop, bob = (site.person(name) for name in ("Ann", "Laptop", "Bob"))
    monday, tuesday = play_day(site, WEEK[0], {phone: 2, bob: 1})[0], play_day(site, WEEK[1], {laptop: 2})[0]
    link(laptop, phone)
    bob.delete("/api/me")
    (row,) = ok(phone.get("/api/week", params={"date": WEEK[0]}))["rows"]
    assert (row["place"], row["scores"][:3], row["total"]) == (1, [monday, tuesday, None], monday + tuesday)


def test_today_and_the_calendar_keep_streaks_and_missed_days(site):
    ann, bob = site.person(None), site.person("Bob")

    def today(player, day):
        return ok(player.get("/api/today", params={"date": day}))

    for day in (*WEEK[:3], WEEK[4]):
        play_day(site, day, {ann: 1})
    missed = play_day(site, WEEK[5], {bob: 2})
    seen = today(ann, WEEK[5])
    assert seen == {
        "played": 1,
        "game": None,
        "progress": "new",
        "place": None,
        "streak": 1,
        "best_streak": 3,
        "named": False,
    }
    assert today(Client(site.url), WEEK[5])["played"] == 1 and today(bob, WEEK[5])["named"]

    site.clock.set(noon(WEEK[6]) - 3600)
    assert refusal(ann.post("/api/games", json={"mode": "archive", "date": WEEK[5]})) == (422, None)
    late = ann.played_game(1, "daily", date=WEEK[5])
    assert (today(ann, WEEK[5])["progress"], today(ann, WEEK[5])["place"]) == ("playing", 2)
    old = ann.played_game(2, "archive", date=WEEK[3])
    assert (late["ranked"], old["ranked"], old["leaderboard"]) == (
        True,
        False,
        {"mode": "daily", "date": WEEK[3], "series": "short"},
    )
    assert ok(ann.post("/api/games", json={"mode": "archive", "date": WEEK[3]}))["id"] == old["id"]
    assert ok(ann.get("/api/scores", params={"mode": "daily", "date": WEEK[3]}))["scores"] == []
    assert old["id"] not in str(ok(ann.get("/api/me/games"))["best_dailies"])

    calendar = ok(ann.get("/api/calendar", params={"date": WEEK[6]}))
    assert [(day["date"], day["ranked"]) for day in calendar["days"]] == [
        (day, day != WEEK[3]) for day in WEEK[:6]
    ]
    assert (calendar["open"], calendar["streak"], calendar["best_streak"]) == (
        [*WEEK[5:], "2027-03-08"],
        2,
        3,
    )
    assert ok(ann.get("/api/calendar", params={"date": WEEK[6], "month": "2027-02"}))["days"] == []
    site.clock.advance(86400)
    assert [site.person("Cy").played_game(2, "archive", date=WEEK[5])["state"]["score"]] == missed
