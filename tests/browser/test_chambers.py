"""The chambers, the seal and the door, and what weak eyes and other keyboards need."""

import io
import itertools

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from tests.browser.support.duel_page import DuelPage
from tests.browser.support.game_page import GamePage, first_intent
from tests.browser.support.positions import TAUGHT, TWO_SWAPS, late_in_a_chamber, practice
from tests.browser.support.senses import Wire
from tests.browser.support.visitor import PHONE

FIRST_SWAP = {"type": "swap", "a": 36, "b": 37}
MOVING_TILES = "document.getAnimations().filter(({ animationName }) => animationName === 'nudge').length"


@pytest.mark.thorough
def test_on_a_phone_no_two_chambers_look_alike_in_grey_even_with_the_board_covered(visit):
    visitor, pictures = visit(preferences=TAUGHT, **PHONE), {}
    for level in range(1, 8):
        page = GamePage.start(visitor, "practice", position={"level": level}).page
        page.wait_for_load_state("networkidle")
        shot = page.screenshot(mask=[page.locator(".board")], animations="disabled")
        pictures[level] = Image.open(io.BytesIO(shot)).convert("L")
    for one, other in itertools.combinations(pictures, 2):
        difference = ImageStat.Stat(ImageChops.difference(pictures[one], pictures[other])).mean[0]
        assert difference > 5, (one, other)


def test_a_board_fetches_only_its_own_chambers_scenery(visit):
    page = GamePage.start(visit(), "practice", seed="scenery", position={"level": 9}).page
    expect(page.locator(".frieze")).to_contain_text("Hall of the Nile 2")
    page.wait_for_load_state("networkidle")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    scenery = {name.rpartition("/")[2] for name in fetched if name.endswith(".svg")}
    assert {name for name in scenery if not name.startswith("nile-")} <= {
        "torch.svg",
        "flame.svg",
        "icon.svg",
    }
    assert {"nile-wall.svg", "nile-floor.svg", "nile-lintel.svg"} <= scenery


def test_the_seal_cracks_at_each_quarter_and_at_no_other_time(visit):
    visitor, looks = visit(preferences=TAUGHT), []
    for cleared in (0, 124, 125, 249, 250, 375, 499):
        page = GamePage.start(visitor, "practice", position={"level": 1, "cleared": cleared}).page
        looks.append(page.locator(".door-seal").evaluate("(seal) => seal.toDataURL()"))
    assert [looks.index(look) for look in looks] == [0, 0, 2, 2, 4, 5, 5]


def test_a_days_seal_breaks_while_play_goes_on_and_its_door_opens_after_the_last_move(visit, server):
    visitor = visit(preferences=TAUGHT)
    game = GamePage.open(visitor, late_in_a_chamber(server, visitor, cleared=99, moves=2))
    game.act(FIRST_SWAP)
    expect(game.announcer).to_contain_text("The seal is broken")
    expect(game.page.locator(".passage, .progress .mark")).to_have_count(0)
    game.act({"type": "swap", "a": 58, "b": 59})
    expect(game.page.locator(".passage")).to_have_attribute("data-chamber", "4")
    game.page.reload()
    expect(game.page.locator(".passage")).to_be_visible()


def test_the_idle_hint_moves_two_tiles_unless_motion_is_reduced_and_gives_way_to_a_finger(visit):
    for motion, moving in (("no-preference", 2), ("reduce", 0)):
        visitor = visit(preferences=TAUGHT, reduced_motion=motion)
        visitor.page.clock.install()
        visitor.context.new_cdp_session(visitor.page).send("Animation.setPlaybackRate", {"playbackRate": 0})
        game = GamePage.start(visitor, **practice(TWO_SWAPS))
        game.settle(0)
        game.page.wait_for_load_state("networkidle")
        game.page.clock.fast_forward(13_000)
        expect(game.page.locator(".is-marked .nudge")).to_have_count(2)
        assert game.page.evaluate(MOVING_TILES) == moving
        game.click(0)
        expect(game.page.locator(".nudge")).to_have_count(0)


def test_an_upright_tablet_gives_the_board_nine_tenths_of_its_width(visit):
    game = GamePage.open(visit())
    for width, height in ((600, 960), (768, 1024), (768, 954), (820, 1180), (1024, 1366)):
        game.page.set_viewport_size({"width": width, "height": height})
        assert game.grid.bounding_box()["width"] >= 0.9 * width


def test_a_swap_made_offline_outlives_a_reload_and_is_sent_once(visit, proxy):
    visitor = visit(preferences=TAUGHT)
    path = f"g/{visitor.new_game(**practice(TWO_SWAPS))['id']}"
    game = GamePage.open(visitor, f"{proxy.url}/{path}")
    visitor.allow_errors("WebSocket|ERR_INTERNET_DISCONNECTED")
    visitor.context.set_offline(True)
    game.page.locator(".connection:not(:empty)").wait_for()
    game.drag(36, 37)
    game.page.goto("about:blank")
    visitor.context.set_offline(False)
    assert visitor.api("GET", path.replace("g/", "games/", 1))["seq"] == 0

    wire = Wire(visitor.page)
    for _ in range(2):
        GamePage.open(visitor, f"{proxy.url}/{path}").settle(1)
    assert wire.sent == [{**FIRST_SWAP, "seq": 0}]


def test_a_quick_newcomer_is_taught_every_bonus_within_one_duel(visit, sign_up):
    visitor, rival = visit(), sign_up("Ann")
    duel = rival.new_game("duel")["id"]
    visitor.sign_up().api("POST", f"games/{duel}/join")
    visitor.page.clock.set_fixed_time(visitor.api("GET", f"games/{duel}")["now"])
    game, taught = DuelPage.open(visitor, f"g/{duel}"), set()
    while len(taught) < 3 and not (now := game.on_server())["state"]["over"]:
        intent = first_intent(now["state"])
        if now["state"]["turn"]["seat"] == now["seat"]:
            game.settle(now["seq"])
            expect(game.grid).to_have_attribute("aria-readonly", "false")
            # One that is needed to go on is explained then, and may be spent before its own lesson.
            explained = game.page.locator(".is-taught, .is-needed").all()
            taught |= {slot.get_attribute("data-bonus") for slot in explained}
            game.act(intent)
        else:
            with rival.socket(duel) as socket:
                socket.send({**intent, "seq": now["seq"]})
                socket.receive_until(lambda message: message["type"] == "diff")
    assert taught == {"free", "key", "warp"}


def test_the_french_help_names_the_keys_that_work_on_an_azerty_keyboard(visit):
    game = GamePage.start(visit(locale="fr-FR", preferences=TAUGHT), **practice(TWO_SWAPS))
    session = game.page.context.new_cdp_session(game.page)
    places = {"A": "KeyQ", "E": "KeyE", "W": "KeyZ", "C": "KeyC", "M": "Semicolon"}

    def press(letter):
        session.send(
            "Input.dispatchKeyEvent", {"type": "keyDown", "key": letter.lower(), "code": places[letter]}
        )

    for letter, cell in zip("AEWC", (18, 20, 34, 36), strict=True):
        game.cell(27).focus()
        press(letter)
        expect(game.cell(cell)).to_be_focused()
    press("M")
    expect(game.button("Son")).to_have_attribute("aria-pressed", "false")
    game.choose("Comment jouer")
    expect(game.page.locator(".keys dt").nth(2).locator("kbd")).to_have_text(list("AEWC"))
