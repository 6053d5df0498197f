"""Which doors give a find, and what becomes of finds and stars."""

import json
import shutil
import sqlite3
from contextlib import closing

from pharaohs_tomb.common.words import languages
from pharaohs_tomb.features.finds.routes import FINDS
from tests.browser.support.chromium import ROOT
from tests.store.record_format import FORMATS
from tests.support.client import Client, ok
from tests.support.doors import give_doors, is_over, play_through, play_up_to
from tests.support.rows import older_tomb
from tests.support.scenes import link, noon
from tests.support.storage import query, transact
from tests.support.waiting import wait_until

MONDAY, TUESDAY, LONG_AGO = "2027-03-01", "2027-03-02", "2027-02-01"


def doors_of(player):
    return ok(player.get("/api/me/finds"))["doors"]


def stars_of(player):
    return ok(player.get("/api/treasury"))["stars"]


def opened(site, player, mode, **fields):
    game = player.new_game(mode, **fields)
    play_through(site, player, game["id"])
    return game


def test_each_door_of_a_classic_or_relaxed_game_gives_the_next_find(site):
    ann = site.person("Ann")
    classic = ann.new_game()
    last_move = play_up_to(site, ann, classic["id"])
    assert classic["gives_finds"] and ok(ann.get("/api/me/finds")) == {"doors": 0, "finds": []}
    with ann.socket(classic["id"]) as socket:
        socket.act(last_move)
    assert ok(ann.get("/api/me/finds")) == {
        "doors": 1,
        "finds": [{"id": "scarab", "amulet": "scarab", "set": "charms", "round": 1}],
    }
    play_through(site, ann, ann.new_game("relaxed")["id"], lambda state: state["level"] == 3)
    assert [find["id"] for find in ok(ann.get("/api/me/finds"))["finds"]] == ["scarab", "eye", "ankh"]

    ann.end(classic["id"])
    for game in (
        opened(site, ann, "challenge", of=classic["id"]),
        opened(site, ann, "practice", seed="door"),
    ):
        assert not game["gives_finds"]
    assert not ann.new_game("sprint")["gives_finds"] and not ann.new_game("duel")["gives_finds"]
    site.clock.advance(400 * 86400)
    site.restart()
    assert doors_of(ann) == 3


def test_a_date_counts_once_from_the_move_that_fills_its_bar(site):
    ann = site.person("Ann")
    daily = ann.new_game("daily", date=MONDAY)
    play_up_to(site, ann, daily["id"])
    assert doors_of(ann) == 0
    assert not play_through(site, ann, daily["id"])["over"] and doors_of(ann) == 1
    play_through(site, ann, daily["id"], is_over)
    assert doors_of(ann) == 1 and ann.game(daily["id"])["gives_finds"]

    site.clock.set(noon("2027-03-05"))
    assert not opened(site, ann, "archive", date=MONDAY)["gives_finds"] and doors_of(ann) == 1
    missed = opened(site, ann, "archive", date=LONG_AGO)
    assert missed["gives_finds"] and doors_of(ann) == 2

    bob = site.person("Bob")
    assert not opened(site, bob, "challenge", of=daily["id"])["gives_finds"]
    assert (doors_of(bob), stars_of(bob)) == (0, 0)


def test_every_door_of_a_stored_long_daily_counts(site):
    older_tomb(site.database, MONDAY)
    ann = site.person("Ann")
    game = ann.new_game("daily", date=MONDAY, series="long")
    play_through(site, ann, game["id"], lambda state: state["level"] == 3)
    assert (doors_of(ann), stars_of(ann)) == (2, 0)


def test_stars_are_the_door_and_the_two_weaker_bots_whenever_those_finish(site):
    ann = site.person("Ann")
    game = ann.new_game("daily", date=MONDAY)
    score = play_through(site, ann, game["id"], is_over)["score"]
    easy, medium, _ = wait_until(lambda: ann.game(game["id"])["bots"], 60, "the bots")
    assert stars_of(ann) == 1 + (score > easy["score"]) + (score > medium["score"])

    # The bots are stored again, after the game has ended, and now lose to it.
    bots = query(site.database, "SELECT tomb, strength, game FROM daily_bots")

    def store_again(tx):
        tx.run("UPDATE chamber_days SET stars = 0")
        tx.run("UPDATE seats SET score = 1 WHERE strength IS NOT NULL")
        tx.run("DELETE FROM daily_bots")
        tx.run_with_values("INSERT INTO daily_bots {values}", bots)

    transact(site.database, store_again)
    assert stars_of(ann) == 3
    site.clock.set(noon("2027-03-05"))
    ann.played_game(1, "archive", date=MONDAY)
    assert stars_of(ann) == 3


def test_finds_follow_linking_and_go_with_deleting(site):
    phone, tablet = site.person("Ann"), site.person("Anna")
    phone.played_game(1, "daily", date=MONDAY)
    opened(site, tablet, "daily", date=MONDAY)
    site.clock.set(noon(TUESDAY))
    for device in (phone, tablet):
        opened(site, device, "daily", date=TUESDAY)
        opened(site, device, "relaxed")
    assert (doors_of(phone), doors_of(tablet)) == (2, 3)

    link(tablet, phone)
    # Monday's door was opened in the try that is now set aside, and Tuesday's in both.
    assert doors_of(phone) == 4
    assert phone.delete("/api/me").status_code == 204
    assert query(site.database, "SELECT player FROM level_doors UNION SELECT player FROM chamber_days") == []


def test_after_three_rounds_only_the_count_grows(server):
    with Client(server.url) as ann:
        assert ann.get("/api/me/finds").status_code == 401
        assert ok(ann.get("/api/treasury")) == {"doors": 0, "finds": [], "stars": 0}
        give_doors(server, ann.sign_up("Ann").id, 400)
        found = ok(ann.get("/api/me/finds"))
    assert (
        found["doors"] == 400 and len({find["id"] for find in found["finds"]}) == len(found["finds"]) == 360
    )
    assert [(find["amulet"], find["round"]) for find in found["finds"][::120]] == [
        ("scarab", n) for n in (1, 2, 3)
    ]


def test_doors_from_before_the_upgrade_count(start_server, tmp_path):
    """The sample's Ann is on level 2 of a relaxed game, and on level 5 of a practice."""
    (token,) = json.loads((FORMATS / "3.json").read_text(encoding="utf-8"))["cookies"].values()
    doors = []
    for name, levels in (("as-recorded", 0), ("deeper", 2)):
        old = shutil.copy(FORMATS / "3.db", tmp_path / f"{name}.db")
        with closing(sqlite3.connect(old)) as connection, connection:
            connection.execute("UPDATE games SET level = level + ?", [levels])
        with Client(start_server(database=old).url, token) as ann:
            doors.append(doors_of(ann))
    # Two more in the classic game, the relaxed one and the long daily, and one for the short daily's date.
    assert doors == [1, 1 + 3 * 2 + 1]


def test_every_amulet_has_its_shape_its_place_and_its_words():
    sets = {}
    for find in FINDS[:120]:
        sets.setdefault(find["set"], []).append(find["amulet"])
    assert [len(amulets) for amulets in sets.values()] == [12] * 10
    shelves = (ROOT / "static/js/finds/sets.js").read_text(encoding="utf-8")
    assert "".join(f"  {name}: {json.dumps(amulets)},\n" for name, amulets in sets.items()) in shelves
    for name, amulets in sets.items():
        shapes = json.loads((ROOT / f"static/art/amulets/{name}.json").read_text(encoding="utf-8"))["amulets"]
        assert list(shapes) == amulets and all(shape["cells"] for shape in shapes.values())
    for words in languages().by_code.values():
        for part in ("", ".shows"):
            assert len({words.strings[f"amulet.{find['amulet']}{part}"] for find in FINDS}) == 120
