from statistics import median

from pharaohs_tomb.core.games.history import PAGE
from tests.support.client import ok
from tests.support.scenes import finished_race, game_in, link, refusal, today


def test_every_game_of_every_mode_is_found_newest_first(any_server, ann):
    made = [ann.new_game(mode)["id"] for mode in ("classic", "relaxed", "practice", "sprint") * 13]
    made += [
        ann.played_game(1, "daily", date=today())["id"],
        game_in(finished_race(any_server, ann, moves=[1]), ann),
    ]
    first = ok(ann.get("/api/me/history"))
    ann.new_game()
    second = ok(ann.get("/api/me/history", params={"from": first["next"]}))
    assert (len(first["games"]), second["next"]) == (PAGE, None)
    assert [row["id"] for row in first["games"] + second["games"]] == made[::-1]
    assert first["games"][1] in ok(ann.get("/api/me/games"))["best"]
    assert [row["mode"] for row in ok(ann.get("/api/me/history?played=true"))["games"]] == ["race", "daily"]
    for bad in (-1, 2**63, "x"):
        assert refusal(ann.get("/api/me/history", params={"from": bad})) == (422, None)


def test_a_beaten_challenge_is_news_until_it_is_seen(ann, bob, visitor):
    def news(player=ann):
        games = ok(player.get("/api/me/news"))["games"]
        assert ok(player.get("/api/today", params={"date": today()}))["news"] == len(games)
        return [row["beaten_by"] for row in games]

    game = ann.end(ann.played_game(3)["id"])["id"]
    bob.played_game(3, "challenge", of=game), ann.played_game(9, "challenge", of=game)
    assert news() == []
    better = bob.played_game(5, "challenge", of=game)
    beaten = {"name": "Bob", "score": better["state"]["score"], "game": better["id"], "new": True}
    link(ann, phone := visitor().sign_up())
    assert (news(phone), news(bob)) == ([beaten], [])
    phone.post("/api/me/news/seen", json={"games": [game]})
    assert (news(), ok(ann.get("/api/me/history"))["games"][-1]["beaten_by"]) == ([], beaten | {"new": False})
    visitor().sign_up("Cy").played_game(7, "challenge", of=game)
    assert [each["name"] for each in news()] == ["Cy"]


def test_stats_cover_finished_classic_and_daily_games(ann):
    assert ok(ann.get("/api/me/stats")) == {"games": 0, "best": 0, "median": 0, "deepest": 0, "latest": []}
    scores = [ann.end(ann.played_game(moves)["id"])["state"]["score"] for moves in (9, 1, 4)]
    ann.played_game(1), ann.end(ann.played_game(1, "practice", position={"level": 9})["id"])
    stats = ok(ann.get("/api/me/stats"))
    assert [game["score"] for game in stats.pop("latest")] == scores
    assert stats == {"games": 3, "best": max(scores), "median": median(scores), "deepest": 1}
