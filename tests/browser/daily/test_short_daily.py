import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TAUGHT
from tests.support.client import Client
from tests.support.rows import older_tomb
from tests.support.scenes import circle_of
from tests.support.storage import execute

MONDAY, TUESDAY = "2027-03-01", "2027-03-02"


def test_a_short_daily_counts_its_moves_and_ends_in_stars_and_a_result_to_copy(days, axe):
    ann = days.player("Ann")
    visitor = days.visitor(
        viewport={"width": 390, "height": 700},
        permissions=["clipboard-read", "clipboard-write"],
        preferences=TAUGHT,
    )
    game = GamePage.open(visitor, "daily")
    page = game.page
    expect(page).to_have_title("Today's tomb · Pharaoh's Tomb")
    expect(page.locator(".frieze")).to_have_text("Today's tomb The Antechamber")
    expect(page.locator(".badge.bots [role=img]")).to_have_count(2, timeout=60_000)
    expect(page.locator(".count")).to_have_text("30 moves left")
    game.play()
    expect(page.locator(".count")).to_have_text("29 moves left")
    visitor.assert_accessible()

    # Two circles and the question of a name make the tallest card there is.
    for name in ("Family", "Work"):
        visitor.api("POST", f"circles/{circle_of(ann, name=name)['id']}/join")
    cookie = {"Cookie": "; ".join(f"{each['name']}={each['value']}" for each in visitor.context.cookies())}
    with Client(days.server.url).socket(game.id, cookie) as socket:
        socket.play(40)
    played = game.on_server()
    score, short = played["state"]["score"], 120 - played["state"]["cleared"]
    stars = sum(score > bot["score"] for bot in played["bots"][:2]) + (short <= 0)
    tiles = "1 tile" if short == 1 else f"{short} tiles"
    door = "The Antechamber: the door " + ("opened" if short <= 0 else f"stayed shut, {tiles} short")
    expect(page.locator(".door-line")).to_have_text(door, timeout=60_000)
    expect(page.locator(".daily-card h2")).to_have_text(f"{score} points")
    expect(page.locator(".daily-card .introduction")).to_be_visible()
    expect(page.locator(".stars .star")).to_have_count(3)
    expect(page.locator(".stars .is-earned")).to_have_count(stars)
    expect(page.locator(".what-next")).to_contain_text("The next tomb opens in 12 hours")
    expect(game.button("Copy")).to_be_enabled()
    assert page.locator(".panels").evaluate("(panels) => panels.scrollHeight - panels.clientHeight") == 0
    visitor.assert_accessible()

    game.button("Copy").click()
    expect(page.get_by_role("dialog")).to_contain_text("This link opens only on this computer.")
    page.get_by_role("dialog").get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    title, told, result, shape, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert (title, result) == ("Pharaoh's Tomb · March 1", f"{score} points {'⭐' * stars}".strip())
    assert told[2:] == door
    assert re.fullmatch("[🟫🟨🟧🟥]{10}", shape)
    assert link == f"{visitor.url}/daily?date={MONDAY}"
    game.button("Close").click()

    days.turn_to(TUESDAY)
    expect(page.locator(".frieze")).to_have_text("March 1 The Antechamber")
    expect(page.locator(".what-next .today-chip")).to_be_visible()
    page.get_by_role("link", name="Watch the hard bot").click()
    expect(page).to_have_title(re.compile("Replay: Hard bot"))


def test_a_card_tells_of_a_shut_door_a_closed_day_and_a_personal_best(days):
    ann = days.player("Ann")
    visitor = days.visitor(extra_http_headers={"Authorization": f"Bearer {ann.token}"})
    days.turn_to(TUESDAY)
    first = ann.played_game(1, "daily", date=TUESDAY)
    days.turn_to("2027-03-03")
    ann.end(ann.played_game(9, "daily", date="2027-03-03")["id"])
    header = visitor.goto(f"g/{first['id']}").locator(".daily-card header")
    short = 110 - first["state"]["cleared"]
    expect(header).to_contain_text(f"Hall of the Nile: the door stayed shut, {short} tiles short")
    expect(header).to_contain_text("The day closed before this game was finished.")
    expect(header).not_to_contain_text("Personal best")
    visitor.goto("")
    expect(header).to_contain_text(re.compile("Gallery of Stars.*Personal best on level 2.*2 days in a row"))


def test_an_older_daily_keeps_its_three_bots_as_stars(days):
    older_tomb(days.server.database, MONDAY, "short")
    game = GamePage.open(days.visitor(), "daily")
    expect(game.page.locator(".frieze")).to_have_text("Today's tomb March 1")
    game.play()
    game.visitor.api("POST", f"games/{game.id}/end")
    expect(game.page.locator(".stars > * small")).to_have_text(
        ["Easy bot", "Medium bot", "Hard bot"], timeout=60_000
    )
    expect(game.page.locator(".door-line")).to_have_count(0)


@pytest.mark.thorough
def test_an_upgraded_site_keeps_its_long_dailies_in_view(days):
    execute(days.server.database, "INSERT INTO upgrade_day VALUES (?)", TUESDAY)
    for day in (MONDAY, TUESDAY):
        older_tomb(days.server.database, day)
    days.turn_to(TUESDAY)
    days.server.clock.advance(-3600)  # Monday has an hour left in the last time zone
    visitor = days.visitor()
    monday = GamePage.open(visitor, f"daily?date={MONDAY}")
    monday.play()
    assert monday.on_server()["series"] == "long"
    GamePage.open(visitor, f"daily?date={TUESDAY}&series=long").play()
    days.player("Ann").played_game(2, "daily", date=TUESDAY)

    page = visitor.goto("calendar")
    for day in ("March 1", "March 2"):
        expect(page.get_by_role("button", name=f"{day}, unfinished")).to_be_visible()
    page.get_by_role("link", name="Play, ranked").click()
    assert GamePage(visitor).on_server()["series"] == "short"
    for address, table in (("week", ".week"), ("daily", ".ranking")):
        visitor.goto(f"scores?mode={address}")
        expect(page.locator(".leaderboard h3")).to_have_text(["30 moves", "The earlier, long tomb"])
        expect(page.locator(table).first.locator(".name")).to_have_text(["Ann"])
        expect(page.locator(table).last.locator(".is-you .name")).to_have_count(1)
    expect(page.locator(".ranking .details")).to_have_text(["", "Level 1you"])


def test_a_try_from_a_chambers_review_has_the_days_goal(days):
    ann = days.player("Ann")
    game = ann.played_game(40, "archive", date="2027-02-27")
    visitor = days.visitor(extra_http_headers={"Authorization": f"Bearer {ann.token}"})
    page = visitor.goto(f"g/{game['id']}/replay")
    page.locator(".point").last.click()
    page.get_by_role("button", name="Try from here").click()
    expect(page.locator(".trial")).to_be_visible()
    state = ann.game(re.search(r"try=(\w+)", page.url)[1])["state"]
    assert (state["chamber"], state["goal"]) == (6, 100)


def test_a_past_days_note_makes_way_for_the_button_to_todays_tomb(days):
    days.turn_to(TUESDAY)
    visitor = days.visitor(viewport={"width": 320, "height": 568})
    visitor.allow_errors("422")
    visitor.page.clock.pause_at(days.server.clock.now() + 60)
    page = visitor.goto(f"daily?date={MONDAY}")
    expect(page.locator(".day-note")).to_contain_text("That day is over")
    page.clock.run_for(5000)
    expect(page.locator(".day-note")).to_have_count(0)
    expect(page.locator(".today-chip:visible")).to_be_in_viewport(ratio=1)
