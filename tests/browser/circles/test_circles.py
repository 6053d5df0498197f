import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.visitor import PHONE
from tests.support.client import ok
from tests.support.rows import older_tomb
from tests.support.scenes import circle_of, new_code
from tests.support.storage import execute
from tests.support.waiting import wait_until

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
    page.get_by_role("button", name="Join and play today's tomb").click()
    assert GamePage(guest).on_server()["series"] == "short"
    field = guest.goto(link).get_by_label("What do they call you here?")
    guest.allow_errors("409")
    field.fill("ann")
    field.press("Enter")
    press(page, "I'm someone else")
    expect(page.locator(".waiting li")).to_have_text(["Ann", "ann"])
    field.fill("Bob")
    field.press("Enter")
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
    expect(stranger.goto(link).get_by_role("heading", name="Ask for a new link")).to_be_visible()

    press(home, "Leave the circle")
    press(home, "Leave")
    home.get_by_role("button", name="Join and play today's tomb").click()
    GamePage(maker).play()
    maker.goto(f"c/{page.url.split('/')[-1]}")
    page.reload()
    page.get_by_role("button", name="Link and members").click()
    expect(page.locator(".members li").last).to_contain_text("played today")
    press(page, "Remove Ann")
    page.get_by_label("Bar them from joining again").check()
    press(page, "Remove")
    expect(page.locator(".members .name")).to_have_text(["Bob"])
    home.evaluate(COME_BACK)
    expect(home.get_by_text("You have been removed from this circle.")).to_be_visible()
    press(page, "Lift the bar")
    expect(page.locator(".barred")).to_have_count(0)
    home.evaluate(COME_BACK)
    expect(home.get_by_role("button", name="Join and play")).to_be_visible()


def test_a_member_in_a_second_browser_signs_in_and_does_not_join_twice(visit, sign_up):
    ann = sign_up("Ann")
    path = f"c/{circle_of(ann)['id']}"
    page = visit().sign_up("ANN").goto(path)
    before = page.get_by_role("link", name="Played before?").get_attribute("href")
    page.get_by_role("button", name="Join and play").click()
    expect(page.get_by_role("link", name="That's me")).to_have_attribute("href", before)
    page.get_by_role("link", name="That's me").click()
    page.get_by_role("textbox").fill(new_code(ann))
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Both are me").click()
    page.get_by_role("link", name="Back to the circle").click()
    expect(page.get_by_role("link", name="Play today's tomb")).to_be_visible()
    assert len(ok(ann.get(f"/api/circles/{path[2:]}"))["members"]) == 1


def test_a_family_digs_to_the_burial_chamber_and_each_sees_it_open_once(days, axe):
    ann, bob = days.player("Ann"), days.player("Bob")
    circle = circle_of(ann, bob)["id"]
    visitor = days.visitor(**PHONE)
    visitor.api("POST", "devices", {"code": new_code(ann)})

    def dig(day, *players):
        days.turn_to(day)
        for player in players:
            game = player.played_game(1, "daily", date=day)["id"]
            execute(days.server.database, f"UPDATE games SET unsealed = 1 WHERE id = '{game}'")

    dig("2027-03-01", ann, bob)
    dig("2027-03-02", bob)
    page = visitor.goto(f"c/{circle}")
    expect(page.locator(".sheet-body h2").first).to_have_text("2 doors to the burial chamber")
    expect(page.locator(".dig .diggers li")).to_have_text(["Bob2", "Ann1"])
    expect(page.locator(".week [aria-current]")).to_have_text("Tue")
    dig("2027-03-03", ann, bob)
    visitor.goto("scores").get_by_role("link", name="Family opened the burial chamber").click()
    expect(page.locator("dialog .diggers li")).to_have_text(["Bob3", "Ann2"])
    visitor.assert_accessible()
    press(page, "Keep the seal")
    wait_until(lambda: not ok(ann.get(f"/api/circles/{circle}"))["opening"])

    dig("2027-03-09", ann)
    page.reload()
    expect(page.locator(".dig h2")).to_have_text("7 doors to the burial chamber")
    expect(page.locator("dialog")).to_have_count(0)
    page.locator(".seals").get_by_role("button").click()
    expect(page.locator(".past-dig")).to_have_text("The burial chamber opened")
    visitor.assert_accessible()
    page.get_by_role("button", name="Call Bob out to a duel").click()
    expect(page).to_have_url(re.compile("/g/"))
    assert ok(bob.get("/api/waiting?date=2027-03-09"))["waiting"][0]["kind"] == "call_out"


@pytest.mark.thorough
def test_a_posts_link_leads_a_member_on_and_anyone_else_through_joining(days):
    link = f"c/{circle_of(days.player('Ann'))['id']}?daily=2027-03-01"
    visitor = days.visitor()
    visitor.goto(link).get_by_role("button", name="Join and play").click()
    game = GamePage(visitor).on_server()
    visitor.goto(link)
    assert (game["date"], GamePage(visitor).id) == ("2027-03-01", game["id"])

    days.turn_to("2027-03-02")
    expect(days.visitor().goto(link).locator(".sheet-foot .primary")).to_have_text("Join the circle")


def test_a_leader_is_final_on_a_named_day(days):
    ann = days.player("Ann")
    circle = circle_of(ann, days.player("Bob"))["id"]
    days.turn_to("2027-03-07")
    ann.played_game(1, "daily", date="2027-03-07")
    days.server.clock.advance(13 * 3600)
    crown = days.visitor().goto(f"c/{circle}").locator(".crown")
    expect(crown).to_contain_text(re.compile(r"Ann leads last week.*final on Monday,? 12:00\sPM"))


@pytest.mark.thorough
def test_the_weeks_of_an_upgraded_site_keep_their_tables_and_monday_leads_with_the_winner(days, axe):
    execute(days.server.database, "INSERT INTO upgrade_day (day) VALUES ('2027-03-10')")
    days.server.restart()
    ann, bob = days.player("Аня"), days.player("Боб")
    circle = circle_of(ann, bob)["id"]

    def play(day, series, *moves):
        days.turn_to(day)
        if series == "long":
            older_tomb(days.server.database, day)
        games = (
            player.played_game(count, "daily", date=day, series=series)
            for player, count in zip((ann, bob), moves, strict=False)
        )
        return [game["state"]["score"] for game in games]

    (first,), (few, many) = play("2027-03-02", "long", 2), play("2027-03-08", "long", 1, 3)
    latest, _ = play("2027-03-10", "short", 4, 1)
    visitor = days.visitor(locale="ru-RU", **PHONE)
    page = visitor.goto(f"c/{circle}")
    cells = page.get_by_role("row", name="Аня").get_by_role("cell")
    short = ["–", "–", f"2, Очки {latest}, лидер, день ещё идёт", *[""] * 4, "2"]
    expect(cells).to_have_text([*short, str(few), "–", "–", *[""] * 4, str(few)])
    expect(page.get_by_role("cell", name="победа в этот день")).to_have_text(f"{many}, победа в этот день")
    visitor.assert_accessible()

    page.locator(".winners").get_by_role("button", name="Аня").click()
    expect(cells.last).to_have_text(str(first))
    page.get_by_role("button", name="Поделиться таблицей").click()
    expect(page.locator(".quotation")).to_have_text(
        re.compile(rf"^Family · 1.+7 марта\s+🥇 Аня — {first}\s+Вт\s{first}👑")
    )
    expect(page.get_by_role("textbox")).to_have_value(re.compile(rf"/c/{circle}\?lang=ru$"))

    days.turn_to("2027-03-15")
    expect(page.locator(".crown h2")).to_have_count(2)
    page.reload()
    expect(page.locator(".crown h2")).to_have_text(
        [re.compile("Победитель.*Аня"), re.compile("Победитель.*Боб")]
    )
    expect(page.locator(".week td.total")).to_have_text(["2", "1", str(many), str(few)])

    visitor.goto("scores").get_by_role("button", name="Неделя").click()
    page.get_by_role("button", name="Предыдущая неделя").click()
    expect(cells.last).to_have_text(str(few))
    page.get_by_role("button", name="Предыдущая неделя").click()
    expect(cells.last).to_have_text(str(first))
    sprint = bob.played_game(1, "sprint")["state"]["score"]
    page.get_by_role("button", name="Спринт", exact=True).click()
    expect(page.locator(".ranking .tally")).to_have_text([f"Очки {sprint}"])
