"""The one account of how a game ended, in the game and in its players' rows."""

from pharaohs_tomb.common.days import closing_time
from tests.support.client import ok
from tests.support.scenes import DEAD_BOARD, link


def ending(player, game):
    """Its `why`, `winner`, `by` and `at`, which the player's row must repeat."""
    told = ok(player.get(f"/api/games/{game['id']}"))["ending"]
    rows = ok(player.get("/api/me/history"))["games"]
    assert [row["ending"] for row in rows if row["id"] == game["id"]] == [told]
    return told and (told["why"], told["winner"], told["by"], told["at"])


def test_a_solo_game_says_why_and_when(site):
    ann = site.person("Ann")
    with site.clock.stopped() as clock:
        classic, sprint = ann.played_game(1), ann.played_game(1, "sprint")
        daily = ann.played_game(1, "daily", date="2027-03-01")
        assert [ending(ann, game) for game in (classic, sprint, daily)] == [None] * 3
        clock.advance(3 * 24 * 3600)
        ann.end(classic["id"])
        assert ending(ann, classic) == ("by_player", None, None, clock.now())
        assert ending(ann, sprint) == ("time", None, None, sprint["ends_at"])
        assert ending(ann, daily) == ("day_closed", None, None, closing_time("2027-03-01"))
        dead = ann.new_game("practice", position={"board": DEAD_BOARD})
        assert ok(ann.get(f"/api/games/{dead['id']}"))["ending"]["why"] == "no_moves"


def test_a_try_that_a_merge_ends_was_not_given_up(site):
    ann, twin = site.person("Ann"), site.person("Twin")
    ann.played_game(1, "daily", date="2027-03-01")
    second = twin.played_game(1, "daily", date="2027-03-01")
    link(twin, ann)
    assert ending(ann, second)[:3] == ("merged", None, None)


def test_a_duel_names_the_seat_that_resigned_or_left(site):
    ann, bob = site.person("Ann"), site.person("Bob")
    resigned, deserted = (ok(bob.post(f"/api/games/{ann.new_game('duel')['id']}/join")) for _ in range(2))
    ann.end(resigned["id"])
    assert ending(ann, resigned) == ending(bob, resigned)
    assert ending(bob, resigned)[:3] == ("resigned", 0, 1)
    bob.delete("/api/me")
    assert ending(ann, deserted)[:3] == ("left", 1, 0)
