import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TWO_SWAPS, practice
from tests.browser.support.senses import assert_drawn
from tests.browser.support.visitor import PHONE
from tests.support.waiting import wait_until

FULL_POCKET = practice(TWO_SWAPS, level=5, score=123_456, pocket={"free": 7, "key": True, "warp": True})
SIZES = [
    (360, 640),
    (390, 844),
    (844, 390),
    (640, 360),
    (360, 570),
    (320, 568),
    (768, 1024),
    (1024, 768),
    (1440, 900),
]
BLUR = """() => {
  const canvas = document.querySelector(".board > canvas");
  return Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio);
}"""


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] and other[start] < one[start] + one[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("locale", ["en-US", "ru-RU"])
def test_everything_fits_at_every_size(visit, locale):
    game = GamePage.start(visit(**PHONE, locale=locale), **FULL_POCKET)
    page = game.page
    expect(page.locator(".badge.mode")).to_be_visible()
    parts = page.locator(".board, .progress, .slot, .tools > *, .score").all()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        boxes = [part.bounding_box() for part in parts]
        for index, box in enumerate(boxes):
            assert 0 <= box["x"] <= width - box["width"], (width, height, index)
            assert 0 <= box["y"] <= height - box["height"], (width, height, index)
            assert not any(overlap(box, other) for other in boxes[:index]), (width, height, index)
        assert page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [width, height]
        if min(width, height) >= 360 and (width, height) != (640, 360):
            assert game.cell(0).bounding_box()["width"] >= 42


def test_no_gesture_scrolls_zooms_selects_or_refreshes(visit):
    game = GamePage.start(visit(**PHONE), **practice(TWO_SWAPS))
    page = game.page
    game.swipe((180, 20), (180, 400))
    game.swipe((180, 620), (180, 200))
    pinch = {"x": 180, "y": 300, "scaleFactor": 2, "relativeSpeed": 2000, "gestureSourceType": "touch"}
    page.context.new_cdp_session(page).send("Input.synthesizePinchGesture", pinch)
    page.locator(".frieze").dblclick()
    assert page.evaluate("[scrollY, visualViewport.scale, String(getSelection())]") == [0, 1, ""]
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", "none")


def test_after_a_rotation_or_a_zoom_the_canvas_is_sharp_and_touches_land(visit):
    game = GamePage.start(visit(**PHONE, device_scale_factor=3), **practice(TWO_SWAPS))
    page = game.page
    assert page.evaluate(BLUR) == 0

    page.set_viewport_size({"width": 844, "height": 390})
    wait_until(lambda: page.evaluate(BLUR) == 0)
    game.swipe(game.centre(36), game.centre(37))
    game.settle(1)

    zoomed = {"width": 500, "height": 700, "deviceScaleFactor": 1.25, "mobile": True}
    page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", zoomed)
    wait_until(lambda: page.evaluate("devicePixelRatio") == 1.25 and page.evaluate(BLUR) == 0)
    for cell in (58, 59):
        page.touchscreen.tap(*game.centre(cell))
    game.settle(2)
    assert_drawn(game)
    assert game.grid.bounding_box() == page.locator(".board > canvas").bounding_box()


def test_a_bonus_can_be_dragged_from_the_pocket(visit):
    game = GamePage.start(visit(**PHONE), **FULL_POCKET)
    slot = game.slot("key").bounding_box()
    game.swipe((slot["x"] + 20, slot["y"] + 20), game.centre(7))
    game.settle(1)
    expect(game.cell(7)).to_have_accessible_name("Universal key")


def test_it_can_be_installed_to_the_home_screen(visit):
    visitor = visit(**PHONE)
    page = GamePage.open(visitor).page
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = found["manifest"]
    assert (manifest["display"], manifest["startUrl"]) == ("kStandalone", f"{visitor.url}/")
    for icon in manifest["icons"]:
        width, height = Image.open(io.BytesIO(page.request.get(icon["url"]).body())).size
        assert icon["sizes"] == f"{width}x{height}"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
