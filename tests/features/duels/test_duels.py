"""Playing a duel: seats, turns, the end and the rematch."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.client import next_intent, ok
from tests.support.duels import finished_duel, join, play_turn, rematch, started_duel
from tests.support.notices import items
from tests.support.scenes import circle_of, refusal


def author(player):
    return {"id": player.id, "name": player.name, "bot": False}


def test_whoever_accepts_first_takes_the_first_turn_and_others_watch(ann, bob, visitor, nobody):
    duel, cat = ann.new_game("duel"), visitor().sign_up("Cat")
    assert (duel["players"], duel["seat"], duel["duel"]["phase"]) == ([None, author(ann)], 1, "invited")
    assert nobody.get(f"/g/{duel['id']}").status_code == 200
    assert ok(join(ann, duel))["players"] == bob.game(duel["id"])["players"] == duel["players"]

    with ann.socket(duel["id"]) as maker, bob.socket(duel["id"]) as guest, cat.socket(duel["id"]) as late:
        intent = next_intent(maker.status)
        assert [socket.act(intent)["code"] for socket in (maker, guest)] == ["not_your_turn", "not_yours"]
        joined = ok(join(bob, duel))
        assert (joined["players"], joined["player"]) == ([author(bob), author(ann)], author(ann))
        seated = [socket.receive() for socket in (guest, maker, late)]
        assert [(each["seat"], each["role"]) for each in seated] == [
            (0, "player"),
            (1, "player"),
            (None, "spectator"),
        ]
        assert guest.status == maker.status == joined["state"]
        assert joined["state"]["board"] != duel["state"]["board"]
        assert guest.act(next_intent(guest.status)) == maker.receive() == late.receive()
        assert [socket.act(intent)["code"] for socket in (maker, late)] == ["not_your_turn", "not_yours"]

    assert ok(join(bob, duel))["seq"] == 1
    assert refusal(join(cat, duel)) == (409, "duel_full")
    assert refusal(cat.post(f"/api/games/{duel['id']}/end")) == (403, None)
    assert refusal(join(cat, ann.new_game())) == (409, "not_a_duel")


def test_of_several_who_accept_at_once_one_is_seated(ann, visitor):
    duel, guests = ann.new_game("duel"), [visitor() for _ in range(4)]
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda guest: guest.post("/api/visits", json={"join": duel["id"]}), guests))
    (seated,) = (answer.json() for answer in answers if answer.status_code == 200)
    assert [refusal(answer) for answer in answers if answer.status_code != 200] == [(409, "duel_full")] * 3
    assert (seated["game"]["seat"], seated["game"]["players"][0]["id"]) == (0, seated["player"]["id"])


def test_a_duel_is_played_out_and_stays_in_both_histories_and_on_no_leaderboard(ann, bob):
    solo, duel = ann.new_game(), started_duel(ann, bob)
    path = f"/api/games/{duel['id']}"
    diffs = play_turn(ann, duel)
    assert bob.game(duel["id"])["duel"]["last_turn"] == {"seat": 0, "from": 0, "to": len(diffs)}
    assert refusal(ann.post(f"{path}/review")) == (409, "unfinished")
    assert [row["duel"]["your_turn"] for row in ok(bob.get("/api/me/games"))["unfinished"]] == [True]
    assert ok(ann.post("/api/visits", json={}))["game"]["id"] == solo["id"]
    for player in (bob, *(ann, bob) * 4):
        diffs += play_turn(player, duel)

    over = ann.game(duel["id"])
    scores = [seat["score"] for seat in over["state"]["seats"]]
    winner = None if len(set(scores)) == 1 else scores.index(max(scores))
    assert (over["ended"], over["winner"], over["ranked"]) == ("out_of_moves", winner, False)
    assert over["duel"]["tally"] == {"wins": [winner == 0, winner == 1], "draws": winner is None}
    assert ok(bob.get(f"{path}/replay"))["diffs"] == diffs
    assert len(ok(bob.post(f"{path}/review"))["scores"]) == len(diffs) + 1
    assert refusal(bob.post("/api/games", json={"mode": "challenge", "of": duel["id"]})) == (409, "duel")
    assert ok(bob.get(f"{path}/standings")) == {"standings": []}
    for seat, (player, rival) in enumerate([(ann, bob), (bob, ann)]):
        (row,) = ok(player.get("/api/me/history"))["games"]
        assert (row["score"], row["duel"]["rival"], row["duel"]["rival_score"]) == (
            scores[seat],
            rival.name,
            scores[1 - seat],
        )
        assert ok(player.get("/api/scores?mode=classic"))["rank"] is None


def test_two_rematches_at_once_make_one_with_the_seats_swapped(ann, bob, visitor):
    duel = started_duel(ann, bob)
    assert refusal(rematch(ann, duel)) == (409, "unfinished")
    assert (ann.end(duel["id"])["winner"], ann.end(duel["id"])["ended"]) == (1, "by_player")
    assert refusal(rematch(visitor().sign_up(), duel)) == (403, None)
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda player: rematch(player, duel), (ann, bob)))
    assert sorted(answer.status_code for answer in answers) == [200, 201]
    (next_id,) = {answer.json()["id"] for answer in answers}
    second = ann.game(next_id)
    assert (second["players"], second["duel"]["phase"]) == ([author(bob), author(ann)], "playing")
    assert second["duel"]["tally"] == {"wins": [1, 0], "draws": 0}
    assert second["state"]["board"] != duel["state"]["board"]


def test_a_rematch_is_an_invitation_that_can_be_declined_and_then_made_only_by_whoever_did(ann, bob, visitor):
    duel = started_duel(ann, bob)
    bob.end(duel["id"])
    with ann.socket(duel["id"]) as socket:
        offer = ok(rematch(bob, duel), 201)
        assert socket.receive()["type"] == "snapshot"
    assert ann.game(duel["id"])["duel"]["rematch"] == ok(rematch(bob, duel))["id"] == offer["id"]
    assert (ann.game(duel["id"])["duel"]["rematch_by"], offer["duel"]["is_rematch"]) == (1, True)
    with bob.socket(offer["id"]) as socket:
        assert socket.act(next_intent(socket.status))["code"] == "not_started"
    assert refusal(join(visitor().sign_up(), offer)) == (409, "duel_full")
    declined = ann.end(offer["id"])
    assert (declined["ended"], declined["winner"]) == ("cancelled", None)
    assert refusal(join(ann, offer)) == (409, "game_over")
    assert refusal(rematch(bob, duel)) == (409, "rematch_refused")
    ann.end(withdrawn := ok(rematch(ann, duel), 201)["id"])
    assert refusal(rematch(bob, duel)) == (409, "rematch_refused")
    again = ok(rematch(ann, duel), 201)["id"]
    assert again not in (offer["id"], withdrawn)
    assert ok(rematch(bob, duel))["id"] == again
    assert bob.game(duel["id"])["duel"].items() >= {"rematch": again, "rematch_by": None}.items()


def test_only_a_member_of_ones_circle_is_called_out_and_the_seat_is_kept_for_them(ann, bob, visitor):
    def call_out(rival):
        return ann.post("/api/games", json={"mode": "duel", "rival": rival.id})

    assert refusal(call_out(bob)) == (403, "not_in_circle")
    circle_of(ann, bob, cat := visitor().sign_up("Cat"))
    assert refusal(call_out(ann)) == (403, "not_in_circle")
    duel = ok(call_out(bob), 201)
    assert (duel["duel"]["invited"], ok(call_out(bob))["id"]) == ({"id": bob.id, "name": "Bob"}, duel["id"])
    assert refusal(join(cat, duel)) == (409, "duel_full")
    assert ok(join(bob, duel))["seat"] == 0


def test_two_members_who_call_each_other_out_at_once_get_one_duel(ann, bob, visitor):
    circle_of(ann, bob, cat := visitor().sign_up("Cat"))
    circle_of(bob, ann)
    assert ok(ann.get("/api/me/rivals"))["rivals"] == [
        {"id": each.id, "name": each.name} for each in (bob, cat)
    ]
    with ThreadPoolExecutor() as pool:
        calls = [
            pool.submit(player.post, "/api/games", json={"mode": "duel", "rival": rival.id})
            for player, rival in ((ann, bob), (bob, ann))
        ]
    assert sorted(call.result().status_code for call in calls) == [200, 201]
    (duel,) = {call.result().json()["id"] for call in calls}
    assert ann.game(duel)["duel"]["phase"] == "playing"


def test_a_turn_still_waits_after_fifty_duels_with_bots(ann, bob):
    duel = started_duel(ann, bob)
    for _ in range(50):
        ann.new_game("duel", bot="easy")
    assert [item["id"] for item in items(ann, "turn", "unfinished")] == [duel["id"]]


def test_each_player_hears_whether_the_other_is_there(ann, bob):
    duel = started_duel(ann, bob)
    with ann.raw_socket(f"/api/games/{duel['id']}/ws") as socket:

        def present():
            return socket.receive_until(lambda message: message["type"] == "presence")["seats"]

        assert present() == [True, False]
        with bob.socket(duel["id"]):
            assert present() == [True, True]
        assert present() == [True, False]


def test_the_preview_names_the_score_and_whose_turn_it_is(ann, bob, nobody):
    def page():
        return nobody.get(f"/g/{duel['id']}").text.replace("\u2068", "").replace("\u2069", "")

    duel = bob.new_game("duel")
    assert "Bob challenges you to a duel" in page()
    join(ann, duel)
    score = play_turn(ann, duel)[-1]["status"]["seats"][0]["score"]
    assert f"Bob to move against Ann (0 : {score})" in page()
    ann.end(duel["id"])
    assert f"Bob won the duel with Ann (0 : {score}). Ann resigned." in page()
    assert nobody.get(f"/preview/g/{duel['id']}.png").headers["content-type"] == "image/png"


def test_a_tally_counts_only_the_duels_between_those_two(ann, bob, visitor):
    ann.end(started_duel(ann, visitor().sign_up())["id"])
    ann.end(started_duel(bob, ann)["id"])
    last = finished_duel(ann, bob)
    wins = [last["winner"] == 0, 1 + (last["winner"] == 1)]
    assert last["duel"]["tally"] == {"wins": wins, "draws": last["winner"] is None}
