import re

from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TAUGHT
from tests.support.client import Client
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
    expect(page.locator(".frieze")).to_have_text("Today's tomb March 1")
    expect(page.locator(".badge.bots [role=img]")).to_have_count(3, timeout=60_000)
    game.act({"type": "warp"})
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
    score = played["state"]["score"]
    stars = sum(score > bot["score"] for bot in played["bots"])
    expect(page.locator(".daily-card h2")).to_have_text(f"{score} points")
    expect(page.locator(".daily-card .introduction")).to_be_visible()
    expect(page.locator(".stars a")).to_have_count(3)
    expect(page.locator(".stars .is-earned")).to_have_count(stars)
    expect(page.locator(".what-next")).to_contain_text("The next tomb opens in 12 hours")
    expect(game.button("Copy")).to_be_enabled()
    assert page.locator(".panels").evaluate("(panels) => panels.scrollHeight - panels.clientHeight") == 0
    visitor.assert_accessible()

    game.button("Copy").click()
    expect(page.get_by_role("dialog")).to_contain_text("This link opens only on this computer.")
    page.get_by_role("dialog").get_by_role("button", name="Copy").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    title, result, shape, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert (title, result) == ("Pharaoh's Tomb · March 1", f"{score} points {'⭐' * stars}".strip())
    assert re.fullmatch("[🟫🟨🟧🟥]{10}", shape)
    assert link == f"{visitor.url}/daily?date={MONDAY}"
    game.button("Close").click()

    days.turn_to(TUESDAY)
    expect(page.locator(".frieze")).to_have_text("Daily tomb March 1")
    expect(page.locator(".what-next .today-chip")).to_be_visible()
    page.get_by_role("link", name=re.compile("Hard bot")).click()
    expect(page).to_have_title(re.compile("Replay: Hard bot"))


def test_an_upgraded_site_keeps_its_long_dailies_in_view(days):
    execute(days.server.database, "INSERT INTO upgrade_day VALUES (?)", TUESDAY)
    days.server.restart()
    days.turn_to(TUESDAY)
    days.server.clock.advance(-3600)  # Monday has an hour left in the last time zone
    visitor = days.visitor()
    monday = GamePage.open(visitor, f"daily?date={MONDAY}")
    monday.play()
    assert monday.on_server()["series"] == "long"
    GamePage.open(visitor, f"daily?date={TUESDAY}&series=long").play()
    days.player("Ann").played_game(2, "daily", date=TUESDAY, series="short")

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
