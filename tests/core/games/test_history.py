from statistics import median

from pharaohs_tomb.core.games.history import PAGE
from tests.support.client import ok
from tests.support.scenes import finished_race, game_in, link, refusal, today


def test_every_game_of_every_mode_is_found_newest_first(any_server, ann):
    made = [ann.played_game(1, mode)["id"] for mode in ("classic", "relaxed", "practice", "sprint") * 13]
    ann.new_game()
    made += [
        ann.played_game(1, "daily", date=today())["id"],
        game_in(finished_race(any_server, ann, moves=[1]), ann),
    ]
    first = ok(ann.get("/api/me/history"))
    ann.played_game(1)
    second = ok(ann.get("/api/me/history", params={"from": first["next"]}))
    assert (len(first["games"]), second["next"]) == (PAGE, None)
    assert [row["id"] for row in first["games"] + second["games"]] == made[::-1]
    assert first["games"][1] in ok(ann.get("/api/me/games"))["best_dailies"]
    for bad in (-1, 2**63, "x"):
        assert refusal(ann.get("/api/me/history", params={"from": bad})) == (422, None)


def news(player):
    waiting = ok(player.get("/api/waiting", params={"date": today()}))["waiting"]
    return [item for item in waiting if item["kind"] == "beaten"]


def test_a_beaten_score_is_news_until_it_is_seen(ann, bob, visitor):
    game = ann.end(ann.played_game(3)["id"])["id"]
    bob.played_game(3, "challenge", of=game), ann.played_game(9, "challenge", of=game)
    assert news(ann) == []
    better = bob.played_game(7, "challenge", of=game)
    by = {"name": "Bob", "score": better["state"]["score"], "game": better["id"]}
    link(ann, phone := visitor().sign_up())
    assert [(item["by"], item["game"]["beaten_by"]) for item in news(phone)] == [(by, by | {"new": True})]
    assert news(bob) == []
    phone.post("/api/waiting/seen", json={"date": today(), "ids": [game]})
    assert news(ann) == []
    assert ok(ann.get("/api/me/history"))["games"][-1]["beaten_by"] == by | {"new": False}

    visitor().sign_up("Cy").played_game(5, "challenge", of=game)
    assert [(item["by"]["name"], item["game"]["beaten_by"]["name"]) for item in news(ann)] == [("Cy", "Bob")]


def test_the_owner_hears_at_the_move_that_passes_their_score(ann, bob):
    game = ann.end(ann.played_game(2)["id"])["id"]
    challenge = bob.played_game(2, "challenge", of=game)["id"]
    with ann.raw_socket("/api/waiting/ws") as waiting, bob.socket(challenge) as socket:
        assert waiting.receive() == {"type": "changed"}
        socket.play(1)
        assert waiting.receive() == {"type": "changed"}
    assert [item["by"]["game"] for item in news(ann)] == [challenge]


def test_a_beaten_daily_is_no_news_while_the_challenge_is_hidden_from_its_owner(ann, bob):
    daily = ann.played_game(1, "daily", date=today())["id"]
    bob.end(bob.played_game(1, "daily", date=today())["id"])
    bob.played_game(4, "challenge", of=daily)
    assert (news(ann), ok(ann.get("/api/me/history"))["games"][0]["beaten_by"]) == ([], None)
    ann.end(daily)
    assert [item["by"]["name"] for item in news(ann)] == ["Bob"]


def test_stats_cover_finished_classic_games(ann):
    assert ok(ann.get("/api/me/stats")) == {"games": 0, "best": 0, "median": 0, "deepest": 0, "latest": []}
    scores = [ann.end(ann.played_game(moves)["id"])["state"]["score"] for moves in (9, 1, 4)]
    ann.played_game(1), ann.end(ann.played_game(1, "practice", position={"level": 9})["id"])
    stats = ok(ann.get("/api/me/stats"))
    assert [game["score"] for game in stats.pop("latest")] == scores
    assert stats == {"games": 3, "best": max(scores), "median": median(scores), "deepest": 1}
    scores.append(ann.end(ann.played_game(2)["id"])["state"]["score"])
    assert ok(ann.get("/api/me/stats"))["median"] == round(median(scores))
    best = [row["score"] for row in ok(ann.get("/api/me/games"))["best"]]
    assert (len(best), best[0], best) == (5, max(scores), sorted(best, reverse=True))


def test_stats_count_a_daily_that_its_day_cut_off_and_none_that_was_set_aside(site):
    ann, laptop = site.person("Ann"), site.person("Laptop")
    counted, _ = (player.played_game(2, "daily", date="2027-03-01") for player in (laptop, ann))
    link(laptop, ann)
    site.clock.advance(3 * 86400)
    assert [game["id"] for game in ok(ann.get("/api/me/stats?dailies_only=true"))["latest"]] == [
        counted["id"]
    ]
