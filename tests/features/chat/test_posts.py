"""What the morning post says of feats, duels and the dig, and the post on the burial chamber."""

import pytest

from tests.features.chat.test_announce import SITE, announce
from tests.support.chat import Chat
from tests.support.client import Client, ok
from tests.support.duels import join, play_turn, started_duel
from tests.support.scenes import circle_of, noon
from tests.support.storage import execute

HOUR = 3600


@pytest.fixture
def site(start_server, database):
    """Ann and Bob share a circle, on Monday 1 March."""
    site = start_server("--public-url", SITE, database=database)
    site.clock.set(noon("2027-03-01"))
    with Client(site.url) as site.ann, Client(site.url) as site.bob, Chat() as site.chat:
        site.circle = circle_of(site.ann.sign_up("Ann"), site.bob.sign_up("Bob"))["id"]
        yield site


def connect(site, chat):
    assert announce(site, site.circle, chat.address).returncode == 0
    chat.next_post()


def play(site, day, player, moves=1, opens_door=False):
    site.clock.reach(noon(day))
    game = player.played_game(moves, "daily", date=day)
    player.end(game["id"])
    execute(site.database, "UPDATE games SET unsealed = ? WHERE id = ?", int(opens_door), game["id"])
    return game["state"]["score"]


def test_the_morning_post_praises_feats_and_names_waiting_duels_the_doors_left_and_the_chamber(site):
    ann, bob = site.ann, site.bob
    for day in ("02-25", "02-26", "02-27", "02-28"):
        site.clock.set(noon(f"2027-{day}"))
        play(site, f"2027-{day}", ann)
    for day in ("2027-03-01", "2027-03-02"):
        play(site, day, ann, opens_door=True)
    with Client(site.url) as stranger:
        started_duel(ann, stranger.sign_up("Eve"))
    play_turn(ann, started_duel(ann, bob))
    best, first = play(site, "2027-03-03", ann, moves=12), play(site, "2027-03-03", bob)
    fresh = bob.new_game("duel", rival=ann.id)
    connect(site, site.chat)

    site.clock.set(noon("2027-03-04") - 2 * HOUR)
    assert site.chat.next_post().splitlines() == [
        "🏺 Family: results of March 3",
        f"🥇 Ann — {best:,}",
        f"🥈 Bob — {first:,}",
        "🎉 A personal best for Ann!",
        "🔥 Ann has played 7 days in a row!",
        "⚔️ Bob, it's your move in the duel with Ann",
        "",
        "⛏️ 3 doors to the burial chamber",
        "☀️ The chamber of March 4: Shrine of Sekhmet",
        f"{SITE}/c/{site.circle}?daily=2027-03-04&member=1",
    ]
    site.clock.set(noon("2027-03-05"))
    assert site.chat.next_post().startswith("⚔️ Ann, it's your move in the duel with Bob\n⚔️ Bob, it's")
    ok(join(ann, fresh))
    site.clock.set(noon("2027-03-06") - 2 * HOUR)
    assert site.chat.next_post().count("⚔️") == 1


def test_the_burial_chambers_opening_is_posted_once_and_not_to_a_chat_that_came_later(site):
    for day in ("2027-03-01", "2027-03-02"):
        for player in (site.ann, site.bob):
            play(site, day, player, opens_door=True)
    site.clock.set(noon("2027-03-03"))
    connect(site, site.chat)
    play(site, "2027-03-03", site.bob, opens_door=True)
    site.clock.advance(10)
    assert site.chat.next_post().splitlines() == [
        "🏺 Family: the burial chamber is open!",
        "⛏️ Bob — 3 doors",
        "⛏️ Ann — 2 doors",
        f"{SITE}/c/{site.circle}?member=1",
    ]
    with Chat() as later:
        connect(site, later)
        site.restart()
        for day in ("2027-03-04", "2027-03-05"):
            site.clock.set(noon(day))
            for chat in (site.chat, later):
                post = chat.next_post()
                assert f"daily={day}" in post and "burial" not in post
