from tests.support.client import Client, ok
from tests.support.scenes import game_in, refusal, started_race, today


def test_only_ranked_games_of_people_count_with_one_row_for_each(start_server, database):
    server = start_server(database=database)
    ann, bob, cy = (Client(server.url).sign_up(name) for name in ("Ann", "Bob", "Cy"))
    games = [ann.played_game(1), ann.played_game(8), bob.played_game(3)]
    Client(server.url).sign_up(bot=True).played_game(3)
    daily = cy.played_game(2, "daily", date=today())
    cy.played_game(2, "relaxed")
    cy.played_game(1, "practice", position={"score": 10**6})
    cy.played_game(9, "challenge", of=ann.end(games[1]["id"])["id"])
    with cy.socket(game_in(started_race(server, cy), cy)) as socket:
        socket.play(1)

    bests = [max(games[:2], key=lambda game: game["state"]["score"]), games[2]]
    board = ok(bob.get("/api/scores?mode=Classic"))
    assert {(row["game"], row["score"]) for row in board["scores"]} == {
        (g["id"], g["state"]["score"]) for g in bests
    }
    assert board["scores"][0]["score"] >= board["scores"][1]["score"]
    assert [row["place"] for row in board["scores"] if row["you"]] == [board["rank"]]
    assert ok(cy.get("/api/scores?mode=classic"))["rank"] is None
    day = ok(cy.get("/api/scores", params={"mode": "daily", "date": daily["date"]}))
    assert ([row["game"] for row in day["scores"]], day["rank"]) == ([daily["id"]], 1)


def test_a_bad_query_names_its_cause(nobody):
    for query in ("mode=relaxed", "mode=daily", "mode=daily&date=yesterday"):
        assert refusal(nobody.get(f"/api/scores?{query}")) == (422, None)
