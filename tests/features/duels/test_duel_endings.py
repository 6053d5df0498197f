"""Nobody is held hostage: deadlines, deleting, merging, and bots that always move."""

from tests.support.client import Client, next_intent, ok
from tests.support.duels import DAY, join, play_turn, rematch, started_duel
from tests.support.scenes import circle_of, link, refusal
from tests.support.waiting import wait_until


def outcome(player, duel):
    game = player.game(duel["id"])
    return game["ended"], game["winner"]


def history(player):
    return [row["id"] for row in ok(player.get("/api/me/history"))["games"]]


def test_the_seat_to_move_loses_seven_days_after_its_turn_began_and_an_invitation_lapses(site):
    ann, bob = site.person("Ann"), site.person("Bob")
    duel, invitation = bob.new_game("duel"), bob.new_game("duel")
    site.clock.advance(6 * DAY)
    join(ann, duel)
    site.clock.advance(6 * DAY)
    assert refusal(join(ann, invitation)) == (409, "game_over")
    assert outcome(bob, invitation) == ("time", None)
    play_turn(ann, duel)
    site.clock.advance(6.9 * DAY)
    with bob.socket(duel["id"]) as socket:
        assert socket.play(1)  # a move within the turn buys no time
        site.clock.advance(0.2 * DAY)
        assert socket.receive()["state"]["over"]
    assert outcome(ann, duel) == ("time", 0)

    site.clock.advance(40 * DAY)
    wait_until(lambda: site.clock.advance(DAY) or history(bob) == [duel["id"]])
    assert history(ann) == [duel["id"]]


def test_deleting_ones_data_resigns_and_the_other_keeps_the_game_without_that_name(ann, bob, visitor, nobody):
    circle_of(ann, bob)
    duel, call_out, own_link = (
        started_duel(ann, bob),
        ann.new_game("duel", rival=bob.id),
        bob.new_game("duel"),
    )
    diffs = play_turn(ann, duel)
    with ann.socket(duel["id"]) as socket:
        assert bob.delete("/api/me").status_code == 204
        assert socket.receive()["state"]["over"]
    kept = ann.game(duel["id"])
    assert (kept["winner"], kept["players"][1], kept["player"]["id"]) == (0, None, ann.id)
    assert ok(ann.get(f"/api/games/{duel['id']}/replay"))["diffs"] == diffs
    for path in (f"/api/games/{duel['id']}", f"/g/{duel['id']}", "/api/me/history"):
        assert "Bob" not in ann.get(path).text
    assert refusal(join(cat := visitor().sign_up(), duel)) == (409, "duel_full")
    assert refusal(join(cat, call_out)) == (409, "game_over")
    assert refusal(rematch(ann, duel)) == (409, "no_rival")
    assert nobody.get(f"/api/games/{own_link['id']}").status_code == 404
    ann.delete("/api/me")
    assert nobody.get(f"/api/games/{duel['id']}").status_code == 404


def test_two_who_turn_out_to_be_one_player_end_their_duel_with_no_winner(ann, bob, visitor):
    circle_of(ann, bob)
    finished, unfinished = started_duel(ann, bob), started_duel(bob, ann)
    call_out, other = ann.new_game("duel", rival=bob.id), started_duel(bob, visitor().sign_up())
    ann.end(finished["id"])
    with bob.socket(other["id"]) as socket:
        socket.play(1)
    link(bob, ann)
    assert [outcome(ann, duel) for duel in (finished, unfinished, call_out, other)] == [
        ("by_player", 1),
        ("cancelled", None),
        ("cancelled", None),
        (None, None),
    ]
    assert history(ann) == [duel["id"] for duel in (other, call_out, unfinished, finished)]
    assert refusal(rematch(ann, finished)) == (409, "no_rival")
    assert play_turn(ann, other)


def test_a_bot_takes_its_seat_at_once_and_plays_its_turn_with_nobody_there_even_after_a_restart(site):
    def answered(duel, round_):
        return site.clock.advance(2) or ann.game(duel["id"])["state"]["turn"] == {"seat": 0, "round": round_}

    ann = site.person("Ann")
    duel = ann.new_game("duel", bot=" Hard ")
    assert (duel["seat"], duel["players"][1]["bot"], duel["duel"]["strength"]) == (0, True, "hard")
    play_turn(ann, duel)
    wait_until(lambda: answered(duel, 2))
    with site.clock.stopped():
        play_turn(ann, duel)
        site.kill()
    site.start()
    wait_until(lambda: answered(duel, 3))

    ann.end(duel["id"])
    again = ok(rematch(ann, duel), 201)
    assert (again["players"], again["duel"]["tally"]["wins"]) == (duel["players"][::-1], [1, 0])
    wait_until(lambda: site.clock.advance(2) or ann.game(again["id"])["state"]["turn"]["seat"] == 1)
    ann.delete("/api/me")
    with Client(site.url) as anyone:
        assert anyone.get(f"/api/games/{again['id']}").status_code == 404


def test_two_players_on_two_servers_see_each_others_moves(postgres, start_server):
    url = postgres.new_database()
    one, other = start_server(database=url), start_server(database=url)
    with Client(one.url) as ann, Client(other.url) as bob:
        duel = ann.sign_up().new_game("duel")
        with bob.sign_up().socket(duel["id"]) as guest, ann.socket(duel["id"]) as maker:
            with Client(one.url, bob.token) as elsewhere:
                join(elsewhere, duel)
            assert (guest.receive()["seat"], maker.receive()["seat"]) == (0, 1)
            while maker.status["turn"]["round"] < 2:
                mover, watcher = (maker, guest) if maker.status["turn"]["seat"] else (guest, maker)
                assert mover.act(next_intent(mover.status)) == watcher.receive()
            with ann.raw_socket(f"/api/games/{duel['id']}/ws?presence=1") as socket:
                socket.receive_until(lambda message: message.get("seats") == [True, True])
