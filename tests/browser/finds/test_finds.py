"""The find behind a door, and the treasury."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.finds import HOLD_THE_FIND, at_the_door, with_doors
from tests.browser.support.game_page import GamePage
from tests.support.doors import is_over
from tests.support.scenes import today

COLOURED_PIXELS = """(canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let blue = 0;
  for (let at = 0; at < data.length; at += 4) blue += data[at + 3] === 255 && data[at + 2] > 2 * data[at];
  return blue / (canvas.width * canvas.height);
}"""


def test_a_door_opens_on_the_find_which_flies_to_a_link_to_the_treasury(visit, server, axe):
    visitor = with_doors(visit(reduced_motion="no-preference"), server, 12)
    game, open_door = at_the_door(visitor, server, "classic")
    page = game.page
    page.evaluate("""new MutationObserver(() => (window.flew ||= !!document.querySelector(".is-flying")))
        .observe(document.body, { childList: true })""")
    open_door()
    expect(page.locator(".found")).to_have_text(
        "FalconThis bird of prey writes the name of Horus.Birds: 1 of 12"
    )
    page.wait_for_function("() => window.flew")
    expect(page.locator(".found, .is-flying")).to_have_count(0)
    assert game.assert_agrees()["level"] == 2

    page.get_by_role("link", name="In your treasury: Falcon").click()
    expect(page.locator(".showcase h2")).to_have_text("Falcon")
    expect(page.locator(".shelf h2")).to_have_text(["Birds 1 / 12", "Charms 12 / 12"])
    expect(page.locator(".hoard")).to_have_text("13 doors")
    expect(page.locator(".is-next canvas")).to_have_count(1)
    visitor.assert_accessible()
    page.get_by_role("button", name="Scarab").locator("canvas").click()
    expect(page.locator("dialog")).to_contain_text("A dung beetle.")
    assert page.locator("dialog .amulet").evaluate(COLOURED_PIXELS) > 0.05
    visitor.assert_accessible()


@pytest.mark.parametrize("tapped", ["the find", pytest.param("its link", marks=pytest.mark.thorough)])
def test_a_tap_skips_the_find_and_one_on_its_link_opens_the_treasury(visit, server, tapped):
    game, open_door = at_the_door(visit().sign_up(), server, "relaxed")
    page = game.page
    page.evaluate(HOLD_THE_FIND)
    open_door()
    page.locator(".found").wait_for()
    if tapped == "its link":
        page.get_by_role("link", name="Charms: 1 of 12").click()
        expect(page.locator(".showcase h2")).to_have_text("Scarab")
    else:
        game.click(27)
        expect(page.locator(".found")).to_have_count(0)
        expect(page.get_by_role("link", name="In your treasury: Scarab")).to_be_visible()
        game.assert_agrees()
        game.play()


@pytest.mark.thorough
def test_the_dailys_door_opens_on_its_find_after_the_last_move(visit, server):
    game, open_door = at_the_door(visit().sign_up(), server, "daily", is_over, date=today())
    expect(game.page.locator(".keepsake")).to_have_count(0)
    open_door()
    expect(game.page.locator(".found .find-name")).to_have_text("Scarab")
    game.page.locator(".panels .card").wait_for()
    expect(game.page.locator(".is-resting .find-name")).to_have_text("Scarab")
    game.page.get_by_role("link", name="In your treasury: Scarab").click()
    expect(game.page.locator(".hoard .streak")).to_have_text("1 day in a row")
    expect(game.page.locator(".hoard .stars")).to_be_visible()

    game.visitor.goto("daily").get_by_role("link", name="Door Amulet").click()
    game.page.locator(".treasury .primary").click()
    assert GamePage(game.visitor).on_server()["mode"] == "relaxed"


@pytest.mark.thorough
def test_a_door_opens_though_its_find_does_not_come(visit, server):
    visitor = visit().sign_up()
    visitor.allow_errors("ERR_FAILED")
    visitor.page.route("**/api/me/finds", lambda route: route.abort())
    game, open_door = at_the_door(visitor, server, "relaxed")
    seq = game.seq
    open_door()
    game.settle(seq + 1)
    assert game.assert_agrees()["level"] == 2
    expect(game.page.locator(".found, .keepsake")).to_have_count(0)


def test_no_amulet_is_fetched_for_a_new_board(visit):
    game = GamePage.open(visit())
    game.play()
    assert not game.page.evaluate("performance.getEntries().some(({ name }) => name.includes('amulets'))")


def test_a_stranger_sees_what_the_first_door_holds_and_stays_a_stranger(visit):
    visitor = visit()
    page = visitor.goto("treasury")
    expect(page.locator(".showcase")).to_contain_text("Behind the next door")
    expect(page.locator(".is-outline")).to_have_count(2)
    expect(page.locator(".hoard, .shelf button")).to_have_count(0)
    assert visitor.api("GET", "session")["player"] is None


@pytest.mark.thorough
def test_later_rounds_are_finer_and_then_only_the_count_grows(visit, server):
    game, open_door = at_the_door(with_doors(visit(), server, 360), server, "relaxed")
    open_door()
    expect(game.page.locator(".found")).to_contain_text("361Doors opened")
    page = game.visitor.goto("treasury")
    expect(page.locator(".shelf button")).to_have_count(120)
    expect(page.locator(".is-next")).to_have_count(0)
    page.get_by_role("button", name="Red crown").locator("canvas").click()
    expect(page.locator("dialog .muted")).to_have_text("Beaded gold and jewels")
    page.get_by_role("radio", name="Gold and stone").check()
    expect(page.locator("dialog .muted")).to_have_text("Gold and stone")
