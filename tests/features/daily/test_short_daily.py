"""The short daily beside the long one, its bots, and the day of the upgrade."""

import json
import re
import shutil

from pharaohs_tomb.common import days
from pharaohs_tomb.core.games import store as games
from pharaohs_tomb.core.mode import NewTomb
from pharaohs_tomb.features.daily import bots as daily_bots
from pharaohs_tomb.features.daily.bots import play_all
from pharaohs_tomb.features.daily.mode import start_of
from pharaohs_tomb.rules.actions import Place
from tests.store.record_format import FORMATS
from tests.support.client import Client, ok
from tests.support.scenes import noon, refusal
from tests.support.server import clock_of, run_command
from tests.support.storage import query, transact
from tests.support.waiting import wait_until
from tests.support.world import SAFE_SEEDS

MONDAY, TUESDAY = "2027-03-01", "2027-03-02"


def bots_of(player, game):
    return wait_until(lambda: player.game(game["id"])["bots"], 60, "the bots")


def test_each_series_has_its_own_tables_and_they_share_a_streak(site):
    ann = site.person("Ann")
    long = ann.end(ann.played_game(2, "daily", date=MONDAY)["id"])
    site.clock.set(noon(TUESDAY))
    short = ann.played_game(40, "daily", date=TUESDAY, series="short")
    score = short["state"]["score"]

    def both(path, **params):
        asked = ({}, {"series": " Short"})
        return [ok(ann.get(f"/api/{path}", params={"date": TUESDAY, **params, **each})) for each in asked]

    assert both("me/daily") == [{"game": None, "streak": 2}, {"game": short["id"], "streak": 2}]
    assert [(day["played"], day["progress"], day["place"]) for day in both("today")] == [
        (0, "new", None),
        (1, "finished", 1),
    ]
    assert [board["best"] for board in both("scores", mode="daily")] == [
        None,
        {"game": short["id"], "score": score},
    ]
    assert [(week["own"]["scores"][:2], week["own"]["won"][:2]) for week in both("week")] == [
        ([long["state"]["score"], None], [True, False]),
        ([None, score], [False, True]),
    ]
    each_alone = [[long["id"]], [short["id"]]]
    assert [[day["game"] for day in month["days"]] for month in both("calendar")] == each_alone
    assert [[game["id"] for game in stats["latest"]] for stats in both("me/stats")] == each_alone
    assert [[game["id"] for game in lists["best"]] for lists in both("me/games")] == each_alone
    assert "series" in ok(ann.get("/api/today", params={"date": TUESDAY, "series": "medium"}), 422)["detail"]
    assert "<title>The tomb of March 2 ·" in ann.get(f"/daily?date={TUESDAY}").text


def test_the_bots_play_each_day_and_count_nowhere(site):
    ann = site.person("Ann")
    game = ann.played_game(1, "daily", date=MONDAY, series="short")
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
    short = {"date": MONDAY, "series": "short", "mode": "daily"}
    tables = ok(ann.get(f"{hard}/standings"))["standings"], ok(ann.get("/api/scores", params=short))["scores"]
    for rows in (*tables, ok(ann.get("/api/week", params=short))["rows"]):
        assert [row["name"] for row in rows] == ["Ann"]
    assert ok(ann.get("/api/today", params=short))["played"] == 1

    site.clock.advance(40 * 86400)
    site.restart()
    past = ann.new_game("archive", date="2027-02-01", series="short")
    assert ann.game(bots_of(ann, past)[2]["game"])["player"] == ok(ann.get(hard))["player"]
    assert ann.game(game["id"])["bots"] == bots
    assert ann.new_game("archive", date=MONDAY)["bots"] == []
    assert "bot" not in run_command("players", "--database", site.database).stdout


def test_a_tomb_left_by_a_server_that_died_is_played_once(start_server, database):
    def add_tomb(tx):
        return games.add_tomb(
            tx, "daily", NewTomb(start_of("2020-01-04", "short", SAFE_SEEDS[0]), "2020-01-04", "short")
        )

    tomb = transact(database, add_tomb)
    start_server(database=database)
    wait_until(lambda: query(database, "SELECT 1 FROM daily_bots"), 60, "the bots")
    # Another server has had them play it meanwhile.
    played = play_all(start_of("2020-01-04", "short", SAFE_SEEDS[0]))
    transact(database, lambda tx: daily_bots.store_games(tx, tomb, played))
    stored = query(database, "SELECT score FROM seats ORDER BY game")
    assert stored == [(game.end.position.score,) for game in played]
    for _, actions, _ in played[1:]:
        assert {action.bonus for action in actions if isinstance(action, Place)} == {"free", "key"}


def test_the_upgrade_stores_a_day_that_nothing_moves(start_server, server, postgres, tmp_path):
    def short_from(site):
        with Client(site.url) as anyone:
            day = ok(anyone.get("/api/site"))["short_from"]
            assert re.search(r'data-short-from="(.*?)"', anyone.get("/daily").text)[1] == (day or "")
            return day

    assert short_from(server) is None
    answers = json.loads((FORMATS / "2.json").read_text(encoding="utf-8"))["answers"].values()
    played = next(answer["date"] for answer in answers if answer.get("mode") == "daily")
    # In the second case its player lives in the east, where it was tomorrow already.
    for days_later, expected in ((3, days.added(played, 3)), (-1, played)):
        database = str(shutil.copy(FORMATS / "2.db", tmp_path / f"{days_later}.db"))
        clock_of(database).set(noon(days.added(played, days_later)))
        upgraded = start_server(database=database)
        assert short_from(upgraded) == expected

    copy, backup, restored = postgres.new_database(), tmp_path / "backup.db", str(tmp_path / "restored.db")
    for command in (("copy-to", copy, "--database", database), ("backup", backup, "--database", copy)):
        assert run_command(*command).returncode == 0
    assert run_command("restore", backup, "--database", restored).returncode == 0
    clock_of(restored).set(noon(days.added(played, 30)))
    assert short_from(start_server(database=restored)) == played
