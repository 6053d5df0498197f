import pytest
from playwright.sync_api import expect

from pharaohs_tomb.rules.levels import points_for
from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import FOUR_IN_A_ROW, TAUGHT, TWO_SWAPS, practice


def marked(game):
    expect(game.page.locator(".is-marked")).to_have_count(2)
    flags = game.page.get_by_role("gridcell").evaluate_all("(all) => all.map((c) => c.matches('.is-marked'))")
    return [cell for cell, flag in enumerate(flags) if flag]


def test_the_first_swap_is_shown_on_the_board_until_it_is_made(visit):
    game = GamePage.open(visit(preferences={"idleHints": False}))
    expect(game.message).to_contain_text("Swap the two glowing tiles")
    game.drag(*marked(game))
    game.settle(1)
    game.page.reload()
    game.settle(1)
    expect(game.page.locator(".is-marked")).to_have_count(0)
    expect(game.message).to_be_empty()


@pytest.mark.thorough
def test_a_bonus_is_explained_when_first_earned_and_never_again(visit):
    visitor = visit(preferences={"taught.swap": True})
    for lesson in ("A free hieroglyph! Take it from the pocket and put it on any tile.", ""):
        visitor.install_clock()
        game = GamePage.start(visitor, **practice(FOUR_IN_A_ROW))
        game.act({"type": "swap", "a": 29, "b": 37})
        expect(game.slot("free")).to_have_attribute("data-state", "held")
        assert game.message.inner_text() == lesson
        game.act({"type": "place", "bonus": "free", "at": 7})
        assert game.message.inner_text() == ""


def test_a_full_pocket_is_taught_bonus_by_bonus_after_the_first_swap(visit):
    visitor = visit(preferences={"idleHints": False})
    visitor.install_clock()
    game = GamePage.start(visitor, "sprint")
    expect(game.message).to_contain_text("Swap the two glowing tiles")
    game.play()
    game.page.clock.fast_forward(10_000)
    expect(game.message).to_contain_text("A free hieroglyph!")
    # Those that were still waiting their turn are taught in the next game.
    game = GamePage.start(visitor, "practice", full_pocket=True)
    for bonus, lesson in (("key", "A universal key!"), ("warp", "A space warp!")):
        expect(game.message).to_contain_text(lesson)
        expect(game.page.locator(".is-taught")).to_have_attribute("data-bonus", bonus)
        game.page.clock.fast_forward(10_000)
    expect(game.message).to_be_empty()


def test_a_locked_slot_and_the_bar_say_when_bonuses_come(visit):
    game = GamePage.start(visit(preferences=TAUGHT), **practice(TWO_SWAPS))
    expect(game.slot("warp")).to_have_accessible_name("Space warp: opens at level 4")
    game.slot("warp").click()
    expect(game.message).to_have_text("Space warp: from level 4, for a combination of 6 or more.")
    for bonus, count in (("free", 4), ("key", 3), ("warp", 0)):
        expect(game.page.locator(f".progress .mark.{bonus}")).to_have_count(count)


def test_each_request_for_a_hint_shows_another_legal_swap(visit):
    game = GamePage.start(visit(preferences=TAUGHT), **practice(TWO_SWAPS))
    swaps, hints = game.on_server()["state"]["swaps"], []
    for _ in swaps:
        game.button("Hint").click()
        hints.append(marked(game))
    assert sorted(hints) == swaps


def test_a_hint_comes_after_idling_unless_turned_off(visit):
    visitor = visit(preferences=TAUGHT)
    visitor.install_clock()
    game = GamePage.start(visitor, **practice(TWO_SWAPS))
    game.page.clock.fast_forward(13_000)
    assert marked(game) in game.on_server()["state"]["swaps"]

    game.choose("Settings")
    game.page.get_by_role("switch", name="Hint when I'm stuck").uncheck()
    game.page.clock.fast_forward(60_000)
    expect(game.page.locator(".is-marked")).to_have_count(0)


def test_the_help_has_pictures_each_bonus_and_the_true_points(visit):
    game = GamePage.open(visit())
    game.choose("How to play")
    for bonus in ("Free hieroglyph", "Universal key", "Space warp"):
        topic = game.page.locator(".topic", has=game.page.get_by_role("heading", name=bonus))
        expect(topic.locator("canvas").first).to_be_visible()
    points = [str(points_for(level, size)) for level in range(1, 6) for size in range(3, 9)]
    expect(game.page.locator(".points-table td")).to_have_text(points)
