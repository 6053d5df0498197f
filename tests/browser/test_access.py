"""Keyboard and screen reader."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage, strings
from tests.browser.support.positions import DIAGONAL, ONLY_A_BONUS, TAUGHT, TWO_SWAPS, practice
from tests.browser.support.visitor import DESKTOP, PHONE


def press(game, *keys):
    for key in keys:
        game.page.keyboard.press(key)


def walk_to(game, cell):
    press(game, "Home", *["ArrowUp"] * 7, *["ArrowDown"] * (cell // 8), *["ArrowRight"] * (cell % 8))
    expect(game.cell(cell)).to_be_focused()


def test_the_whole_game_by_keyboard_in_a_russian_layout(visit):
    game = GamePage.start(visit(), **practice(DIAGONAL, pocket={"free": 7, "key": True, "warp": True}))
    keyboard = game.page.context.new_cdp_session(game.page)
    press(game, "ArrowDown")
    expect(game.cell(0)).to_have_css("outline-style", "solid")

    press(game, "Digit3")
    game.settle(1)
    walk_to(game, 27)
    press(game, "Space")
    expect(game.cell(27)).to_have_attribute("aria-selected", "true")
    keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "code": "KeyC", "key": "с"})
    game.settle(2)
    walk_to(game, 58)
    press(game, "Enter", "ArrowRight")
    game.settle(3)

    for seq, (key, cell) in enumerate([("Digit2", 7), ("Digit1", 63)], start=4):
        press(game, key)
        walk_to(game, cell)
        press(game, "Enter")
        game.settle(seq)
    diffs = game.visitor.api("GET", f"games/{game.id}/replay")["diffs"]
    assert [list(diff["events"][0].values())[1:3] for diff in diffs] == [
        [], [27, 36], [58, 59], ["key", 7], ["free", 63],
    ]  # fmt: skip


def test_escape_puts_back_and_the_menu_opens_and_closes_by_key(visit):
    game = GamePage.start(visit(), **practice(TWO_SWAPS))
    press(game, "ArrowDown", "Enter", "Escape", "ArrowRight", "KeyN")
    expect(game.page.get_by_role("dialog", name="Menu")).to_be_visible()
    press(game, "Escape")
    expect(game.cell(1)).to_be_focused()


def test_a_polite_live_region_tells_each_hint_and_each_result(visit):
    game = GamePage.start(visit(preferences=TAUGHT), **practice(TWO_SWAPS))
    expect(game.announcer).to_have_attribute("aria-live", "polite")
    press(game, "KeyH")
    expect(game.announcer).to_have_text("Hint: swap Ankh, row 5, column 5, with Star, row 5, column 6.")
    # A screen reader clicks with no pointer.
    game.cell(36).dispatch_event("click")
    expect(game.announcer).to_have_text("Ankh picked up.")
    game.cell(37).dispatch_event("click")
    game.settle(1)
    state = game.assert_agrees()
    result = f"{state['cleared']} tiles cleared. {state['score']} points, {state['score']} in all."
    expect(game.announcer).to_have_text(re.compile(f"^{result}"))


@pytest.mark.usefixtures("axe")
@pytest.mark.parametrize(("language", "device"), [("en", DESKTOP), ("ru", PHONE)], ids=["desktop", "phone"])
@pytest.mark.thorough
def test_axe_finds_no_serious_fault_on_any_screen(visit, language, device):
    words = strings(language)
    visitor, friend = (visit(**device, locale=language) for _ in range(2))

    def check(someone, selector):
        expect(someone.page.locator(selector).first).to_be_visible()
        someone.assert_accessible()
        someone.page.keyboard.press("Escape")

    game = GamePage.start(visitor, **practice(ONLY_A_BONUS, pocket={"free": 6}))
    check(visitor, ".badge.mode")
    game.button(words["menu"]).click()
    check(visitor, ".choices")
    dialogs = {
        "mode.practice": ".stepper",
        "menu.help": ".topic",
        "menu.settings": ".setting",
    }
    for entry, selector in dialogs.items():
        game.choose(words[entry], menu=words["menu"])
        check(visitor, selector)
    game.button(words["share"]).click()
    check(visitor, ".way")

    watching = GamePage.open(friend, f"g/{game.id}")
    check(friend, ".watching")
    watching.follow(watching.button(words["offer.playIt"]))
    watching.slot("free").click()
    watching.click(0)
    check(friend, "dialog .danger")
    friend.api("POST", f"games/{watching.id}/end")
    check(friend, ".ending .seed-standings")

    friend.allow_errors("404")
    friend.goto("nowhere")
    check(friend, ".notice")
