import re

from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.visitor import PHONE
from tests.support.client import ok
from tests.support.scenes import circle_of

MARKUP = "<b>Us</b> & co"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


def press(page, name):
    page.locator("dialog[open]").last.get_by_role("button", name=name, exact=True).click()


def test_a_circle_is_made_joined_and_kept(visit, sign_up, server, axe):
    maker, guest, stranger = visit().sign_up("Ann"), visit(**PHONE), visit()
    GamePage.open(maker).choose("Circles")
    home = maker.page
    home.get_by_label("Name a new circle").fill(MARKUP)
    home.keyboard.press("Enter")
    expect(home.get_by_role("heading", level=1)).to_have_text(MARKUP)
    link = home.url
    expect(home.get_by_role("textbox", name="Link")).to_have_value(re.compile(f"/c/{link.split('/')[-1]}$"))

    page = guest.goto(link)
    expect(page.locator(".waiting li")).to_have_text(["Ann"])
    assert guest.context.cookies() == []
    page.get_by_role("button", name="Join the circle").click()
    expect(page.get_by_label("What do they call you here?")).to_be_focused()
    page.keyboard.type("Bob\n")
    expect(page.locator(".waiting li")).to_have_text(["Ann", "Bob"])
    guest.assert_accessible()

    ok(sign_up("Cy").post(f"/api/circles/{link.split('/')[-1]}/join"))
    page.get_by_role("button", name="Start a race").click()
    page.locator(".new-race .primary").click()
    page.locator(".lobby").wait_for()
    home.evaluate(COME_BACK)
    expect(home.locator(".races").get_by_role("link", name="Join")).to_have_attribute("href", page.url)

    home.get_by_role("button", name="Link and members").click()
    home.get_by_label("The circle's name").fill("Family")
    press(home, "Save")
    press(home, "Remove Cy")
    press(home, "Remove")
    expect(home.locator(".members .name")).to_have_text(["Ann", "Bob"])
    maker.assert_accessible()
    press(home, "Replace the link")
    press(home, "Replace")
    expect(home).not_to_have_url(link)
    expect(guest.goto(link)).to_have_url(home.url)
    expect(page.get_by_role("heading", level=1)).to_have_text("Family")
    stranger.allow_errors("404")
    expect(stranger.goto(link).get_by_role("heading", name="Nothing but sand")).to_be_visible()

    press(home, "Leave the circle")
    press(home, "Leave")
    home.get_by_role("button", name="Join the circle").click()
    expect(home.get_by_text("A circle of 2")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Link and members").click()
    press(page, "Remove Ann")
    press(page, "Remove")
    expect(page.locator(".members .name")).to_have_text(["Bob"])
    home.evaluate(COME_BACK)
    expect(home.get_by_text("You have been removed from this circle.")).to_be_visible()


def test_the_week_is_a_table_that_crowns_only_closed_days_and_pastes_as_text(days, axe):
    ann, bob = days.player("Аня"), days.player("Боб")
    circle = circle_of(ann, bob)["id"]

    def play(day, *moves):
        days.turn_to(day)
        games = (
            player.played_game(count, "daily", date=day)
            for player, count in zip((ann, bob), moves, strict=False)
        )
        return [game["state"]["score"] for game in games]

    (first,), (few, many), (latest,) = play("2027-03-02", 2), play("2027-03-08", 1, 3), play("2027-03-10", 1)
    visitor = days.visitor(locale="ru-RU", **PHONE)
    page = visitor.goto(f"c/{circle}")
    cells = page.get_by_role("row", name="Аня").get_by_role("cell")
    expect(cells).to_have_text(
        [str(few), "–", f"{latest}, лидер, день ещё идёт", *[""] * 4, str(few + latest)]
    )
    expect(page.get_by_role("row", name="Боб").get_by_role("cell").first).to_have_text(
        f"{many}, победа в этот день"
    )
    expect(page.get_by_role("columnheader")).to_have_count(9)
    visitor.assert_accessible()

    page.locator(".winners").get_by_role("button", name="Аня").click()
    expect(cells.last).to_have_text(str(first))
    page.get_by_role("button", name="Поделиться таблицей").click()
    expect(page.locator(".quotation")).to_have_text(
        re.compile(rf"^Family · 1.+7 марта\s+🥇 Аня — {first}\s+Вт\s{first}👑")
    )
    expect(page.get_by_role("textbox")).to_have_value(re.compile(rf"/c/{circle}\?lang=ru$"))

    visitor.goto("scores").get_by_role("button", name="Неделя").click()
    expect(cells.last).to_have_text(str(few + latest))
    page.get_by_role("button", name="Предыдущая неделя").click()
    expect(cells.last).to_have_text(str(first))
    sprint = bob.played_game(1, "sprint")["state"]["score"]
    page.get_by_role("button", name="Спринт", exact=True).click()
    expect(page.locator(".ranking .tally")).to_have_text([f"Очки {sprint}"])
