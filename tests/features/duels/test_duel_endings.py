"""Nobody is held hostage: deadlines, deleting, merging, and bots that always move."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.store.record_format import FORMATS
from tests.support.client import Client, next_intent, ok
from tests.support.duels import DAY, join, play_turn, rematch, started_duel
from tests.support.notices import items, see
from tests.support.scenes import circle_of, link, refusal
from tests.support.storage import query
from tests.support.waiting import wait_until


def outcome(player, duel):
    game = player.game(duel["id"])
    return game["ended"], game["winner"]


def history(player):
    return [row["id"] for row in ok(player.get("/api/me/history"))["games"]]


def claim(player, duel, **body):
    return player.post(f"/api/games/{duel['id']}/claim", json=body)


def end_as(player, duel, word):
    return player.post(f"/api/games/{duel['id']}/end", json={"as": word})


def test_an_invitation_lapses_and_a_turn_can_be_claimed_seven_days_after_it_began(site):
    ann, bob = site.person("Ann"), site.person("Bob")
    duel, invitation = bob.new_game("duel"), bob.new_game("duel")
    site.clock.advance(6 * DAY)
    join(ann, duel)
    site.clock.advance(6 * DAY)
    assert refusal(join(ann, invitation)) == (409, "game_over")
    assert outcome(bob, invitation) == ("time", None)
    play_turn(ann, duel)

    def warnings():
        (turn,) = items(bob, "turn")
        return ann.game(duel["id"])["duel"]["claim"], turn["claim"]

    assert warnings() == (None, None)
    site.clock.advance(6.9 * DAY)
    assert warnings() == ("soon", "soon")
    assert refusal(claim(ann, duel)) == (409, "too_early")
    with bob.socket(duel["id"]) as socket:
        assert socket.play(1)  # a move within the turn buys no time
        site.clock.reach(ann.game(duel["id"])["duel"]["deadline"])
        assert (warnings(), outcome(ann, duel)) == (("now", "now"), (None, None))
        assert refusal(claim(bob, duel)) == (409, "too_early")
        assert refusal(claim(site.person("Cat"), duel)) == (403, None)
        assert ok(claim(ann, duel))["ending"].items() >= {"why": "claimed", "winner": 0, "by": 1}.items()
        assert socket.receive()["state"]["over"]
    assert (outcome(ann, duel), ok(claim(ann, duel))["duel"]["tally"]["wins"]) == (("time", 0), [1, 0])
    assert refusal(claim(ann, duel, win=False)) == refusal(claim(bob, duel)) == (409, "game_over")

    site.clock.advance(40 * DAY)
    wait_until(lambda: site.clock.advance(DAY) or history(bob) == [duel["id"]])
    assert history(ann) == [duel["id"]]


def test_a_late_player_can_move_until_the_rival_claims_or_calls_the_duel_off(site):
    ann, bob = site.person("Ann"), site.person("Bob")
    duel, bots = started_duel(ann, bob), ann.new_game("duel", bot="easy")
    site.kill()
    site.clock.advance(20 * DAY)
    site.start()
    assert (outcome(ann, bots), ann.game(bots["id"])["duel"]["deadline"]) == ((None, None), None)
    assert refusal(claim(ann, bots)) == (409, "too_early")
    assert play_turn(ann, duel)
    assert refusal(claim(bob, duel)) == refusal(claim(ann, duel)) == (409, "too_early")

    site.clock.advance(7 * DAY)
    off = ok(claim(ann, duel, win=False))
    assert (off["ended"], off["winner"], off["ending"]["why"]) == ("cancelled", None, "overdue")
    assert off["duel"]["tally"] == {"wins": [0, 0], "draws": 0}
    assert [item["id"] for item in items(bob, "result")] == [duel["id"]]
    assert ok(rematch(bob, duel), 201)


@pytest.mark.parametrize(("deadline", "expected"), [(1, ("time", 0)), (2**33, (None, None))])
def test_a_duel_that_was_overdue_at_the_upgrade_keeps_that_result(tmp_path, deadline, expected):
    file = shutil.copy(FORMATS / "3.db", tmp_path)
    with closing(sqlite3.connect(file)) as old, old:
        sql = "UPDATE games SET ended = NULL, winner = NULL, to_move = 1, ends_at = ? WHERE mode = 'duel'"
        old.execute(sql, (deadline,))
    assert query(file, "SELECT ended, winner FROM games WHERE mode = 'duel'") == [expected]


def test_withdrawing_just_as_the_rival_accepts_resigns_nothing(ann, bob):
    circle_of(ann, bob)
    duel = ann.new_game("duel", rival=bob.id)
    for player, word in ((ann, "resign"), (ann, "decline"), (bob, "withdraw"), (bob, "resign")):
        assert refusal(end_as(player, duel, word)) == (409, "wrong_ending")
    assert refusal(end_as(ann, ann.new_game(), "withdraw")) == (409, "wrong_ending")
    assert refusal(end_as(ann, duel, "quit")) == (422, None)
    join(bob, duel)
    assert (
        refusal(end_as(ann, duel, "withdraw")) == refusal(end_as(bob, duel, "decline")) == (409, "duel_begun")
    )
    assert outcome(ann, duel) == (None, None)
    assert ok(end_as(ann, duel, " Resign"))["winner"] == 0
    for player, word, why, by in ((ann, "withdraw", "withdrawn", 1), (bob, "decline", "declined", 0)):
        ending = ok(end_as(player, ann.new_game("duel", rival=bob.id), word))["ending"]
        assert (ending["why"], ending["by"]) == (why, by)


def test_the_maker_is_told_once_of_a_call_out_that_was_declined_or_lapsed(site):
    ann, bob = site.person("Ann"), site.person("Bob")
    circle_of(ann, bob)
    for player in (ann, bob):
        player.end(ann.new_game("duel", rival=bob.id)["id"])
    ann.new_game("duel", rival=bob.id)
    site.clock.advance(7 * DAY)
    told = [item["game"] for item in items(ann, "result")]
    assert [(row["ending"]["why"], row["duel"]["invited"]) for row in told] == [
        ("lapsed", "Bob"),
        ("declined", "Bob"),
    ]
    see(ann, *(row["id"] for row in told))
    assert items(ann, "result", "unfinished") == items(bob, "result", "call_out") == []


def test_a_bar_ends_the_invitations_that_only_that_circle_allowed(ann, bob, visitor):
    cat, dan = visitor().sign_up("Cat"), visitor().sign_up("Dan")
    circle = circle_of(ann, bob, cat, dan)
    circle_of(dan, bob, ann)
    played = started_duel(ann, bob)
    ann.end(played["id"])
    offers = [ok(rematch(bob, played), 201), cat.new_game("duel", rival=bob.id)]
    standing = [bob.new_game("duel", rival=dan.id), bob.new_game("duel"), cat.new_game("duel", rival=dan.id)]
    assert ann.delete(f"/api/circles/{circle['id']}/members/{bob.id}?bar=true").status_code == 204
    assert [ann.game(duel["id"])["ending"]["why"] for duel in offers] == ["barred"] * 2
    assert [ann.game(duel["id"])["ended"] for duel in standing] == [None] * 3
    assert items(ann, "rematch") == items(bob, "call_out") == []
    assert refusal(rematch(bob, played)) == (409, "rematch_refused")


def test_a_bots_duel_resigned_before_the_first_move_is_lost_everywhere_and_for_good(site):
    ann = site.person("Ann")
    duel, untouched = (ann.new_game("duel", bot="hard") for _ in range(2))
    assert ann.end(duel["id"])["duel"]["tally"]["wins"] == [0, 1]
    wait_until(lambda: site.clock.advance(8 * DAY) or ann.get(f"/api/games/{untouched['id']}").is_error)
    (row,) = ok(ann.get("/api/me/history"))["games"]
    assert (row["duel"]["result"], row["duel"]["strength"]) == ("lost", "hard")
    page = ann.get(f"/g/{duel['id']}?lang=de").text
    assert "Schwerer Bot" in page and duel["players"][1]["name"] not in page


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
    assert history(ann) == [duel["id"] for duel in (other, unfinished, finished)]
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
            with ann.raw_socket(f"/api/games/{duel['id']}/ws") as socket:
                socket.receive_until(lambda message: message.get("seats") == [True, True])
