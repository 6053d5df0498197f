"""What a person has set in their browser, and what their hands need."""

import io

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.fitting.screens.replay import MISPLAYED
from tests.browser.fitting.shapes import Shape
from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TAUGHT, TWO_SWAPS, practice
from tests.browser.support.visitor import PHONE
from tests.support.waiting import wait_until

FINGER = 44


def picture(locator):
    return Image.open(io.BytesIO(locator.screenshot(animations="disabled"))).convert("RGB")


def changed_share(before, after):
    """How much of a picture has clearly changed."""
    shades = ImageChops.difference(before, after).convert("L").histogram()
    return sum(shades[40:]) / sum(shades)


def test_text_follows_the_browsers_font_size_as_far_as_the_window_allows(start_tour):
    tour = start_tour()
    GamePage.open(tour.visitor).choose("Settings")
    sizes = {Shape(390, 844, font=12): 12, Shape(390, 844, font=24): 24, Shape(320, 568, font=32): 20}
    for shape, size in {**sizes, Shape(1024, 768, font=32): 32}.items():
        tour.faults_in(shape)
        expect(tour.page.locator(".setting").first).to_have_css("font-size", f"{size}px")


def test_in_forced_colours_the_selection_the_hint_and_the_bar_are_seen(visit):
    visitor = visit(forced_colors="active", preferences={**TAUGHT, "idleHints": False})
    game = GamePage.start(visitor, **practice(TWO_SWAPS, level=4))
    bar = game.page.get_by_role("progressbar")
    plain, empty = picture(game.cell(0)), picture(bar)
    game.click(0)
    assert changed_share(plain, picture(game.cell(0))) > 0.1
    game.page.keyboard.press("Escape")

    plain = picture(game.grid)
    game.button("Hint").click()
    expect(game.page.locator(".is-marked")).to_have_count(2)
    assert changed_share(plain, picture(game.grid)) > 0.1 * 2 / 64

    GamePage.start(visitor, **practice(TWO_SWAPS, level=4, cleared=game.on_server()["state"]["goal"] - 1))
    assert changed_share(empty, picture(bar)) > 0.3
    GamePage(visitor).choose("Settings")
    expect(visitor.page.locator("dialog:has(.setting)")).to_have_css("background-image", "none")


def test_keys_scroll_the_help_as_soon_as_it_opens(visit):
    game = GamePage.open(visit())
    game.choose("How to play")
    body = game.page.locator(".dialog-body:has(.keys)")
    body.wait_for()
    game.page.keyboard.press("ArrowDown")
    wait_until(lambda: body.evaluate("(body) => body.scrollTop") > 0)


def test_a_finger_can_hit_a_replays_pins(start_tour):
    tour = start_tour(**{**PHONE, "viewport": {"width": 320, "height": 568}})
    game = tour.sign_up("Imhotep").played_game(99, **MISPLAYED)
    page = tour.visitor.goto(f"g/{game['id']}/replay")
    points, pins = page.locator(".point"), page.locator(".chart .pin")
    points.first.wait_for()
    boxes = [point.bounding_box() for point in page.locator(".point:visible").all()]
    assert min(box[side] for box in boxes for side in ("width", "height")) >= FINGER

    # Beside and below the pin, where the slider alone would choose the move before.
    pin = pins.last.bounding_box()
    page.touchscreen.tap(pin["x"] - 8, pin["y"] + pin["height"] + 8)
    expect(points.last).to_have_attribute("aria-pressed", "true")
