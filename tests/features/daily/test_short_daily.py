"""The week's chambers, their bots, and the long dailies that earlier versions stored."""

import json
import shutil

from pharaohs_tomb.common import days
from pharaohs_tomb.core.games import moves
from pharaohs_tomb.core.games.codec import game_at
from pharaohs_tomb.engine.strengths import chosen_action
from pharaohs_tomb.features.daily import bots as daily_bots
from pharaohs_tomb.features.daily.bots import play_all
from pharaohs_tomb.rules.actions import Place
from pharaohs_tomb.rules.view import position_from
from tests.store.record_format import FORMATS
from tests.support.client import ok
from tests.support.rows import add_day_tomb, add_game, first_move, older_tomb
from tests.support.scenes import link, noon, refusal
from tests.support.server import clock_of, run_command
from tests.support.storage import execute, query, transact
from tests.support.waiting import wait_until

MONDAY, TUESDAY = "2027-03-01", "2027-03-02"


def bots_of(player, game):
    return wait_until(lambda: player.game(game["id"])["bots"], 60, "the bots")


def test_each_weekday_has_its_chamber_and_a_stored_day_keeps_its_tomb(site):
    ann = site.person("Ann")
    older_tomb(site.database, "2027-02-15", "short")
    states = [ann.new_game("archive", date=day)["state"] for day in days.days_of_week("2027-02-22")[:6]]
    states.append(ann.new_game("archive", date="2027-02-21")["state"])
    assert [(each["chamber"], each["level"], each["goal"], each["moves_left"]) for each in states] == [
        (number, level, goal, 30)
        for number, level, goal in zip(
            range(1, 8), (1, 2, 2, 3, 3, 4, 4), (120, 110, 110, *[100] * 4), strict=True
        )
    ]
    older = ann.new_game("archive", date="2027-02-15")["state"]
    assert (older["level"], older["goal"], "chamber" in older) == (4, 350, False)


def test_the_seal_breaks_with_the_move_that_fills_the_bar(site):
    ann, seen = site.person("Ann"), set()
    game = ann.new_game("daily", date=MONDAY)
    with ann.socket(game["id"]) as socket:
        state = game["state"]
        while not state["over"]:
            socket.act(chosen_action(position_from(state), "medium", relaxed=True).as_event())
            state = ann.game(game["id"])["state"]
            stored = query(site.database, "SELECT unsealed FROM games WHERE id = ?", game["id"])
            assert stored == [(int(state["cleared"] >= 120),)]
            seen.add((*stored[0], state["over"], state["level"]))
    assert seen == {(0, False, 1), (1, False, 1), (1, True, 1)}
    again = ann.new_game("practice", position={name: state[name] for name in ("board", "cleared", "chamber")})
    assert (again["state"]["goal"], again["state"]["cleared"]) == (120, state["cleared"])
    wrong = {"mode": "practice", "position": {"chamber": 7}}
    assert "chamber 7 is on level 4" in ok(ann.post("/api/games", json=wrong), 422)["detail"]


def test_a_personal_best_beats_an_earlier_ranked_chamber_of_its_level(site):
    ann, laptop = site.person("Ann"), site.person("Laptop")

    def play(player, day, moves, mode="daily"):
        site.clock.set(max(site.clock.now(), noon(day)))
        return player.end(player.played_game(moves, mode, date=day)["id"])

    monday, tuesday = play(ann, MONDAY, 1), play(ann, TUESDAY, 2)
    wednesday, lower = play(laptop, "2027-03-03", 12), play(ann, "2027-03-09", 1)
    past = play(ann, TUESDAY, 25, "archive")
    assert not any(game["personal_best"] for game in (monday, tuesday, wednesday, lower, past))
    link(laptop, ann)
    assert ann.game(wednesday["id"])["personal_best"]
    assert ok(ann.get("/api/today", params={"date": "2027-03-03"}))["streak"] == 3
    assert play(ann, "2027-03-10", 25)["personal_best"] and not ann.game(wednesday["id"])["personal_best"]


def test_a_streak_runs_across_months_waits_for_today_and_breaks_on_a_gap(site):
    ann = site.person("Ann")
    for day in ("2027-03-28", "2027-03-30", "2027-03-31", "2027-04-01"):
        site.clock.set(noon(day))
        ann.played_game(1, "daily", date=day)
    asked = ("2027-01-05", "2027-03-29", "2027-04-01", "2027-04-02", "2027-04-03", "2031-01-01")
    told = [ok(ann.get("/api/today", params={"date": day})) for day in asked]
    assert [(each["streak"], each["best_streak"]) for each in told] == [(n, 3) for n in (0, 1, 3, 3, 0, 0)]


def test_the_bare_address_opens_todays_daily_after_a_daily(site):
    ann = site.person("Ann")

    def opened(day):
        return ok(ann.post("/api/visits", json={"date": day}))["game"]

    assert opened(MONDAY)["mode"] == "classic"
    monday = ann.played_game(1, "daily", date=MONDAY)["id"]
    assert opened(MONDAY)["id"] == monday == ann.end(monday)["id"] == opened(MONDAY)["id"]
    for day in (TUESDAY, "2027-03-03"):
        site.clock.set(noon(day))
        assert [opened(day)[name] for name in ("mode", "date", "seq")] == ["daily", day, 0]
    assert opened("2006-01-01")["mode"] == "classic"
    classic = ann.played_game(1)["id"]
    site.clock.set(noon("2027-03-04"))
    ann.end(ann.played_game(1, "daily", date="2027-03-04")["id"])
    assert opened("2027-03-04")["id"] == classic
    site.clock.set(noon("2027-03-05"))
    assert opened("2027-03-05")["date"] == "2027-03-05"


def test_a_long_tomb_is_played_only_where_one_is_stored(site):
    ann, sunday = site.person("Ann"), "2027-02-28"
    execute(site.database, "INSERT INTO upgrade_day VALUES (?)", MONDAY)
    for day in ("2027-02-20", MONDAY):
        older_tomb(site.database, day)
    asked = [("archive", "2027-02-20"), ("archive", "2027-02-21"), ("daily", MONDAY)]
    assert [ann.new_game(mode, date=day)["series"] for mode, day in asked] == ["long", "short", "short"]
    missing = {"mode": "archive", "date": sunday, "series": "long"}
    for refused in (ann.post("/api/games", json=missing), ann.get("/api/today", params=missing)):
        assert "no long tomb" in ok(refused, 422)["detail"]


def test_each_series_has_its_own_tables_and_they_share_a_streak(site):
    ann = site.person("Ann")
    for day in (MONDAY, TUESDAY):
        older_tomb(site.database, day)
    long = ann.end(ann.played_game(2, "daily", date=MONDAY, series="long")["id"])
    site.clock.set(noon(TUESDAY))
    short = ann.played_game(40, "daily", date=TUESDAY)
    score = short["state"]["score"]

    def get(path, **params):
        return ok(ann.get(f"/api/{path}", params={"date": TUESDAY, **params}))

    def both(path, **params):
        return [get(path, series=" Long", **params), get(path, **params)]

    assert [
        (day["game"], day["streak"], day["played"], day["progress"], day["place"]) for day in both("today")
    ] == [
        (None, 2, 0, "new", None),
        (short["id"], 2, 1, "finished", 1),
    ]
    assert [
        (board["series"], board["best"], board["long_scores"]) for board in both("scores", mode="daily")
    ] == [
        ("long", None, None),
        ("short", {"game": short["id"], "score": score}, None),
    ]
    assert get("scores", mode="daily", date=MONDAY)["long_scores"]["best"]["game"] == long["id"]
    long_week, week = both("week")
    assert [(each["own"]["scores"][:2], each["own"]["won"][:2]) for each in (long_week, week)] == [
        ([long["state"]["score"], None], [True, False]),
        ([None, score], [False, True]),
    ]
    assert long_week == {**week["long_week"], "long_week": None}
    each_alone = [[long["id"]], [short["id"]]]
    assert [[day["game"] for day in month["days"]] for month in both("calendar")] == [
        [long["id"]],
        [long["id"], short["id"]],
    ]
    charts = [get("me/stats", dailies_only=only) for only in (False, True)]
    assert [[game["id"] for game in stats["latest"]] for stats in charts] == each_alone
    assert [[game["id"] for game in get("me/games")[name]] for name in ("best", "best_dailies")] == each_alone
    assert charts[1]["best"] == score
    assert "series" in ok(ann.get("/api/today", params={"date": TUESDAY, "series": "medium"}), 422)["detail"]
    assert "<title>The tomb of March 2 ·" in ann.get(f"/daily?date={TUESDAY}").text


def test_the_bots_play_each_day_and_count_nowhere(site):
    ann = site.person("Ann")
    game = ann.played_game(1, "daily", date=MONDAY)
    bots = bots_of(ann, game)
    assert [bot["strength"] for bot in bots] == ["easy", "medium", "hard"]
    hard = f"/api/games/{bots[2]['game']}"
    assert refusal(ann.get(f"{hard}/replay")) == (403, "daily_hidden")

    ann.end(game["id"])
    for bot in bots:
        played = ann.game(bot["game"])
        replay = ok(ann.get(f"/api/games/{bot['game']}/replay"))
        assert (played["ended"], played["ranked"], played["player"]["bot"]) == ("out_of_moves", False, True)
        assert replay["diffs"][-1]["status"]["score"] == played["state"]["score"] == bot["score"]
        assert (replay["start"]["moves_left"], replay["diffs"][-1]["status"]["moves_left"]) == (30, 0)
    for point in ok(ann.post(f"/api/games/{bots[0]['game']}/review"))["turning_points"]:
        assert point["move"] <= min(point["seq"] + 1, 30)

    ann.played_game(1, "challenge", of=bots[2]["game"])
    short = {"date": MONDAY, "mode": "daily"}
    tables = ok(ann.get(f"{hard}/standings"))["standings"], ok(ann.get("/api/scores", params=short))["scores"]
    for rows in (*tables, ok(ann.get("/api/week", params=short))["rows"]):
        assert [row["name"] for row in rows] == ["Ann"]
    assert ok(ann.get("/api/today", params=short))["played"] == 1

    site.clock.advance(40 * 86400)
    site.restart()
    # The bots take the latest day first, so they have passed this one over when they play the other.
    unmoved, past = (
        ann.new_game("archive", date="2027-02-02"),
        ann.played_game(1, "archive", date="2027-02-01"),
    )
    assert ann.game(bots_of(ann, past)[2]["game"])["player"] == ok(ann.get(hard))["player"]
    assert ann.game(game["id"])["bots"] == bots
    assert ann.game(unmoved["id"])["bots"] == []
    assert "bot" not in run_command("players", "--database", site.database).stdout


def test_a_tomb_left_by_a_server_that_died_is_played_once(start_server, database):
    def move_in_a_tomb(tx):
        game = add_game(tx, mode="archive", tomb=add_day_tomb(tx, "2020-01-04", "short"))
        moves.add_all(tx, [first_move(game)])
        return game.tomb

    tomb = transact(database, move_in_a_tomb)
    start_server(database=database)
    wait_until(lambda: query(database, "SELECT 1 FROM daily_bots"), 60, "the bots")
    # Another server has had them play it meanwhile.
    played = play_all(game_at(tomb, tomb.start))
    transact(database, lambda tx: daily_bots.store_games(tx, tomb, played))
    stored = query(database, "SELECT score FROM seats WHERE strength IS NOT NULL ORDER BY game")
    assert stored == [(game.end.position.score,) for game in played]
    for _, actions, _ in played[1:]:
        assert {action.bonus for action in actions if isinstance(action, Place)} == {"free", "key"}


def test_the_upgrade_stores_a_day_that_nothing_moves(start_server, server, postgres, tmp_path):
    def upgrade_day(site):
        return next((day for (day,) in query(site.database, "SELECT day FROM upgrade_day")), None)

    assert upgrade_day(server) is None
    answers = json.loads((FORMATS / "2.json").read_text(encoding="utf-8"))["answers"].values()
    played = next(answer["date"] for answer in answers if answer.get("mode") == "daily")
    # In the second case its player lives in the east, where it was tomorrow already.
    for days_later, expected in ((3, days.added(played, 3)), (-1, played)):
        database = str(shutil.copy(FORMATS / "2.db", tmp_path / f"{days_later}.db"))
        clock_of(database).set(noon(days.added(played, days_later)))
        upgraded = start_server(database=database)
        assert upgrade_day(upgraded) == expected

    copy, backup, restored = postgres.new_database(), tmp_path / "backup.db", str(tmp_path / "restored.db")
    for command in (("copy-to", copy, "--database", database), ("backup", backup, "--database", copy)):
        assert run_command(*command).returncode == 0
    assert run_command("restore", backup, "--database", restored).returncode == 0
    clock_of(restored).set(noon(days.added(played, 30)))
    assert upgrade_day(start_server(database=restored)) == played
