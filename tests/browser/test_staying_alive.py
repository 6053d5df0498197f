"""What a browser may do to a page in mid-game."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import launch
from tests.browser.support.game_page import GamePage, strings
from tests.browser.support.positions import TWO_SWAPS, practice
from tests.browser.support.senses import assert_drawn
from tests.browser.support.visitor import Visitor
from tests.support.waiting import wait_until

WITH_GPU = ["--use-angle=swiftshader", "--enable-gpu", "--ignore-gpu-blocklist", "--enable-gpu-rasterization"]
WATCH_LOSS = """() => {
  window.restored = new Promise((resolve) =>
    document.querySelector(".board > canvas").addEventListener("contextrestored", () => resolve()));
}"""
# Read from a copy, since a canvas that is read often is taken off the graphics processor.
KEY_IS_PAINTED = """() => {
  const key = document.querySelector(".slot[data-bonus=key] canvas");
  const copy = new OffscreenCanvas(key.width, key.height).getContext("2d");
  copy.drawImage(key, 0, 0);
  return copy.getImageData(0, 0, key.width, key.height).data.some(Boolean);
}"""
# As Chrome's translator does it, heeding no wish to be left alone.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    const font = document.createElement("font");
    font.append(node.data);
    node.replaceWith(font);
  }
}"""


@pytest.mark.thorough
def test_canvases_are_painted_again_after_the_graphics_process_crashes(browser, server):
    with launch(SimpleNamespace(chromium=browser.browser_type), *WITH_GPU) as own:
        game = GamePage.start(Visitor(own, server.url), **practice(TWO_SWAPS, pocket={"key": True}))
        game.page.screenshot()
        game.page.evaluate(WATCH_LOSS)
        own.new_browser_cdp_session().send("Browser.crashGpuProcess")
        game.page.evaluate("Promise.race([restored, new Promise((_, fail) => setTimeout(fail, 30000))])")
        assert_drawn(game)
        wait_until(lambda: game.page.evaluate(KEY_IS_PAINTED))


def test_a_translated_view_is_still_drawn_again(visit):
    game = GamePage.open(visit())
    game.choose("Practice")
    room, level = game.page.locator(".room-preview"), game.page.get_by_role("spinbutton")
    for typed, words in (("2", strings("en")["chamber.2"]), ("0", "Enter a level from 1 to 99.")):
        expect(room).not_to_be_empty()
        game.page.evaluate(TRANSLATE)
        level.fill(typed)
        expect(room).to_have_text(words)


def test_a_translated_page_goes_on_counting(visit):
    game = GamePage.start(visit(), **practice(TWO_SWAPS))
    game.page.evaluate(TRANSLATE)
    game.play()
    state = game.assert_agrees()
    expect(game.page.locator(".count")).to_have_text(
        f"{state['cleared']} / {state['goal']} {state['goal'] - state['cleared']} to go"
    )
