from tests.support.client import ok
from tests.support.scenes import game_in, refusal, started_race


def challenge(player, of):
    return player.post("/api/games", json={"mode": "challenge", "of": of})


def test_a_classic_game_can_be_challenged_only_once_it_has_ended(ann, bob):
    game = ann.played_game(4)
    assert game["challenge_block"] == "classic_unfinished"
    assert (
        refusal(challenge(bob, game["id"]))
        == refusal(challenge(ann, game["id"]))
        == (409, "classic_unfinished")
    )
    ann.end(game["id"])
    rerun = bob.played_game(
        4, "challenge", of=f" https://example.org/tomb/g/{game['id'].upper()}/?from=chat "
    )
    assert rerun["state"] == game["state"]
    assert rerun["to_beat"] == {"score": game["state"]["score"], "name": "Ann", "game": game["id"]}


def test_a_challenge_keeps_the_mode_and_the_start(ann, bob):
    practice = ann.new_game("practice", position={"level": 5, "pocket": {"key": True}})
    assert bob.new_game("challenge", of=practice["id"])["state"] == practice["state"]
    assert bob.new_game("challenge", of=ann.new_game("relaxed")["id"])["relaxed"]
    assert refusal(challenge(bob, "nothing")) == (404, None)


def test_standings_hold_each_players_best_on_the_seed(ann, bob, visitor):
    game = ann.played_game(5, "relaxed")
    bob.played_game(1, "challenge", of=game["id"])
    tie = bob.played_game(5, "challenge", of=game["id"])
    last = visitor().sign_up("Cy").played_game(2, "challenge", of=tie["id"])
    rows = ok(ann.get(f"/api/games/{last['id']}/standings"))["standings"]
    expected = [(1, game["id"], True), (1, tie["id"], False), (3, last["id"], False)]
    assert [(row["place"], row["game"], row["you"]) for row in rows] == expected


def test_a_race_game_can_be_challenged_after_the_race_against_the_same_clock(any_server, ann, bob):
    race = started_race(any_server, ann, seconds=30)
    ann.end(game_in(race, ann))
    assert refusal(challenge(bob, game_in(race, ann))) == (409, "race_unfinished")
    any_server.clock.reach(race["ends_at"])
    game = ok(challenge(bob, game_in(race, ann)), 201)
    any_server.clock.advance(60)
    assert (game["ends_at"], bob.game(game["id"])["ended"]) == (None, None)
    with bob.socket(game["id"]) as socket:
        socket.play(1)
    game = bob.game(game["id"])
    assert (round(game["ends_at"] - game["starts_at"]), game["relaxed"], game["race"]) == (30, True, None)
