import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import ONLY_A_BONUS, TAUGHT, TWO_SWAPS, practice
from tests.browser.support.visitor import PHONE

FLAME_HEIGHT = """(heading) => {
  const { content, backgroundSize } = getComputedStyle(heading, "::before");
  return content === "none" ? null : parseFloat(backgroundSize.split(" ").at(-1));
}"""


def flame(game):
    return game.page.locator(".heading").evaluate(FLAME_HEIGHT)


def test_few_swaps_are_counted_and_announced_and_sink_the_torches(visit, axe):
    visitor = visit(preferences=TAUGHT, **PHONE)
    game = GamePage.start(visitor, **practice(TWO_SWAPS, cleared=399) | {"seed": "plenty"})
    frieze = game.page.locator(".frieze")
    assert len(game.on_server()["state"]["swaps"]) == 2
    expect(frieze).to_have_text("Level 3 Only 2 swaps on the board")
    expect(game.announcer).to_have_text("Only 2 swaps on the board.")
    visitor.assert_accessible()
    board, sunk = game.grid.bounding_box(), flame(game)

    game.play()
    swaps = len(game.on_server()["state"]["swaps"])
    expect(game.announcer).to_contain_text(f"{swaps} swaps on the board now.")
    expect(frieze).not_to_contain_text("swap")
    assert sunk < flame(game) == 100
    assert game.grid.bounding_box() == board

    game = GamePage.start(visitor, **practice(ONLY_A_BONUS, pocket={"free": 6}))
    expect(frieze).to_have_text("Level 3 No swaps: use a bonus")
    expect(game.announcer).to_have_text("No swaps left, but your free hieroglyph can save you.")
    assert flame(game) < sunk


@pytest.mark.thorough
def test_practice_with_a_full_pocket_leads_to_another(visit):
    game = GamePage.open(visit())
    game.choose("Practice")
    game.page.get_by_role("switch", name="Start with a full pocket").check()
    first = game.follow(game.button("Start"))
    held = game.page.locator(".slot[data-state=held]")
    expect(held).to_have_count(3)
    game.act({"type": "warp"})
    game.visitor.api("POST", f"games/{first['id']}/end")
    another = game.follow(game.button("Another at level 4"))
    assert (another["mode"], another["state"]["level"]) == ("practice", 4)
    expect(held).to_have_count(3)


def test_the_first_warning_says_what_is_at_stake(visit):
    visitor = visit(preferences=TAUGHT | {"taught.tip.fewSwaps": False})
    game = GamePage.start(visitor, **practice(TWO_SWAPS))
    expect(game.message).to_contain_text("the game ends when no swap is left")
    game = GamePage.start(visitor, **practice(TWO_SWAPS))
    expect(game.announcer).to_have_text("Only 2 swaps on the board.")
    expect(game.message).to_be_empty()
