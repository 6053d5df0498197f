"""What a link unfurls into."""

import html
import io
import re

import pytest
from PIL import Image, ImageChops, ImageStat

from pharaohs_tomb.common.words import words_for
from pharaohs_tomb.core.mode import MODES
from pharaohs_tomb.core.previews import drawing
from tests.support.client import ok
from tests.support.scenes import circle_of, finished_race, lobby, today


def unfurl(client, path):
    response = client.get(path)
    assert response.status_code == 200
    tags = re.findall(r'property="og:(\w+)" content="(.*?)"', response.text)
    return {name: html.unescape(value) for name, value in tags}


def picture_of(client, path):
    response = client.get(unfurl(client, path)["image"])
    assert response.headers["content-type"] == "image/png" and len(response.content) < 300_000
    image = Image.open(io.BytesIO(response.content)).convert("RGB")
    assert image.size == (1200, 630)
    return image


def tiles_in(image):
    """Each cell's sign, told by which tile its middle looks like, or "?" if it looks like none."""
    sheet = Image.open(drawing.ART / "tiles.png").convert("RGB").reduce(2)
    size = drawing.CELL

    def middle(source, left, top):
        return source.crop((left + 19, top + 19, left + size - 19, top + size - 19))

    def sign_at(cell):
        seen = middle(image, drawing.DOOR[0] + cell % 8 * size, drawing.DOOR[1] + cell // 8 * size)
        unlikeness = {
            sign: sum(ImageStat.Stat(ImageChops.difference(seen, middle(sheet, place * size, 0))).mean)
            for place, sign in enumerate(drawing.TILES)
        }
        return min(unlikeness, key=unlikeness.get) if min(unlikeness.values()) < 45 else "?"

    return "".join(map(sign_at, range(64)))


def test_a_game_shows_its_own_board_and_a_title_in_the_sharers_language(any_server, ann, nobody):
    game = ann.played_game(1, "practice", seed="preview", position={"level": 5, "score": 1000})
    path, score = f"/g/{game['id']}", game["state"]["score"]
    english, russian = unfurl(nobody, f"{path.upper()}/?from=chat"), unfurl(nobody, f"{path}?lang=ru).")
    assert (english["title"], english["url"]) == (
        f"Ann has {score:,} points · Pharaoh's Tomb",
        any_server.url + path,
    )
    assert re.fullmatch(rf"Ann: уже 1\s{score % 1000:03} очк\w+ · Гробница фараона", russian["title"])
    assert russian["url"] == f"{any_server.url}{path}?lang=ru"
    assert tiles_in(picture_of(nobody, path)) == "".join(game["state"]["board"])
    with ann.socket(game["id"]) as socket:
        socket.play(1)
    assert unfurl(nobody, path)["image"] != english["image"]


def test_a_hidden_daily_shows_no_tile_even_to_its_owner_until_its_day_is_over(site):
    ann = site.person("Ann")
    daily = ann.end(ann.played_game(1, "daily", date="2027-03-01")["id"])
    rerun = ann.new_game("challenge", of=daily["id"])
    for game in (daily, rerun):
        assert tiles_in(picture_of(ann, f"/g/{game['id']}")) == "?" * 64
    site.clock.advance(2 * 86400)
    assert tiles_in(picture_of(ann, f"/g/{daily['id']}/replay")) == "".join(daily["state"]["board"])


def test_a_race_names_every_winner_and_has_its_own_picture(any_server, ann, bob, visitor, nobody):
    tie = finished_race(any_server, ann, bob, visitor().sign_up("李 🐪"), moves=(2, 2))
    title = unfurl(nobody, f"/r/{tie['id']}")["title"]
    assert title.startswith(f"Ann and Bob share first place with {tie['players'][0]['score']}")
    idle = finished_race(any_server, ann, bob)
    assert unfurl(nobody, f"/r/{idle['id']}")["title"].startswith("Nobody scored in the race")
    waiting = lobby(ann)
    assert unfurl(nobody, f"/r/{waiting['id']}")["title"].startswith("Join the race")
    assert picture_of(nobody, f"/r/{tie['id']}") != picture_of(nobody, f"/r/{waiting['id']}")


def test_a_circle_shows_its_table_but_not_by_a_replaced_link(ann, bob, nobody):
    old = circle_of(ann, bob, name='"Nile" <crew>')
    path = f"/c/{old['id']}"
    assert unfurl(nobody, path)["title"].startswith('"Nile" <crew>: ')
    before, image = picture_of(nobody, path), unfurl(nobody, path)["image"]
    bob.played_game(2, "daily", date=today(), series="short")
    assert picture_of(nobody, path) != before
    new = ok(ann.post(f"/api/circles/{old['id']}/link"))
    assert nobody.get(path).status_code == nobody.get(image).status_code == 404
    assert unfurl(bob, path)["url"].endswith(f"/c/{new['id']}")


def test_a_circles_leader_is_named_in_the_text_whatever_the_script(ann):
    path = f"/c/{circle_of(ann, name='משפחה')['id']}"
    link = unfurl(ann, path)
    assert link["title"].startswith("\u2068משפחה\u2069: ") and "leads" not in link["description"]
    ann.played_game(2, "daily", date=today(), series="short")
    for name, written in [("🌵", "🌵"), ("太郎", "太郎"), ("דנה", "\u2068דנה\u2069")]:
        ok(ann.patch("/api/me", json={"name": name}))
        assert unfurl(ann, path)["description"].startswith(f"{written} leads this week. ")


def test_a_puzzle_shows_its_tiles_and_gaps(ann):
    puzzle = ok(ann.get("/api/puzzles"))["puzzles"][0]["id"]
    board = "".join(ann.new_game("puzzle", puzzle=puzzle)["state"]["board"])
    assert tiles_in(picture_of(ann, f"/p/{puzzle}")) == board.replace(".", "?")


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("José Łukasz", "José Lukasz"), ("Олексій 🐪", "Олексій"), ("李", "…"), ("a\u0336" * 9, "a" * 9)],
)
def test_letters_that_the_font_lacks_are_left_out(name, drawn):
    assert drawing.legible(name) == drawn


def test_every_mode_has_a_name_to_draw():
    assert [mode for mode in MODES if f"mode.{mode}" not in words_for("en").strings] == []
