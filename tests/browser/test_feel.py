"""Motion and gestures. The page's clock is stopped and stepped, so nothing here depends on real time."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import DIAGONAL, FOUR_IN_A_ROW, TAUGHT, TWO_SWAPS, practice
from tests.browser.support.senses import Wire, assert_drawn, drawn, set_hidden, stop_time


@pytest.fixture
def stopped(visit):
    def start(fields, *, url=None, motion="no-preference", **preferences):
        visitor = visit(reduced_motion=motion, preferences={**TAUGHT, "idleHints": False, **preferences})
        visitor.install_clock()
        wire = Wire(visitor.page)
        game = GamePage.open(visitor, f"{url or visitor.url}/g/{visitor.new_game(**fields)['id']}")
        assert_drawn(game)
        stop_time(game.page)
        return game, wire

    return start


def time_to_show(game, seq):
    """Steps the page's clock until a move has been shown, and returns the milliseconds that took."""
    for elapsed in range(0, 10_000, 50):
        if game.seq >= seq:
            return elapsed
        game.page.clock.run_for(50)
    raise AssertionError(f"move {seq} was never shown")


def test_a_swap_starts_in_the_next_frame_and_is_done_in_150_ms_with_no_answer(stopped, proxy):
    game, _ = stopped(practice(TWO_SWAPS), url=proxy.url)
    before = drawn(game.page)
    proxy.drop("up", "down")
    game.drag(36, 37)
    game.page.clock.run_for(17)
    assert drawn(game.page)[37] != before[37]
    game.page.clock.run_for(133)
    assert drawn(game.page)[36:38] == [before[37], before[36]]


def test_a_swap_that_makes_no_line_springs_back_and_is_not_sent(stopped):
    game, wire = stopped(practice(TWO_SWAPS))
    before = drawn(game.page)
    game.drag(0, 1)
    game.page.clock.run_for(50)
    assert drawn(game.page) != before
    game.page.clock.run_for(400)
    assert (drawn(game.page), wire.sent) == (before, [])


def test_a_swap_that_the_server_refuses_goes_back_without_fuss(visit):
    visitor = visit()

    def garble(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: server.send(json.dumps({**json.loads(text), "a": 0, "b": 1})))

    visitor.page.route_web_socket("**/ws*", garble)
    game = GamePage.start(visitor, **practice(TWO_SWAPS))
    game.drag(36, 37)
    game.settle(0)
    assert_drawn(game)
    expect(game.page.locator("dialog, .toast")).to_have_count(0)


def test_a_gesture_during_a_move_hurries_it_and_follows_its_tiles_as_they_fall(stopped):
    falling_line = practice({**TWO_SWAPS, 0: "01237501", 1: "23770123"})
    durations = []
    for impatient in (False, True):
        game, wire = stopped(falling_line)
        game.drag(36, 37)
        wire.await_diff(1)
        if impatient:
            game.drag(4, 12)
        durations.append(time_to_show(game, 1))
    assert durations[1] < durations[0] / 2

    wire.await_diff(2)
    assert wire.sent[1] == {"type": "swap", "a": 12, "b": 20, "seq": 1}


def test_a_gesture_whose_tiles_have_parted_is_refused_though_its_cells_would_match(stopped):
    game, wire = stopped(practice({**TWO_SWAPS, 1: "23457123", 2: "45012377"}))
    game.drag(36, 37)
    wire.await_diff(1)
    game.drag(20, 21)
    # The flash is a CSS animation, which would pass in real time.
    game.page.evaluate("addEventListener('animationend', (event) => event.stopPropagation(), true)")
    time_to_show(game, 1)
    assert [20, 21] in game.on_server()["state"]["swaps"]
    expect(game.page.locator(".refusal")).to_have_count(2)
    assert len(wire.sent) == 1


def test_a_gesture_on_the_opening_door_never_reaches_the_board_behind_it(stopped):
    game, wire = stopped(practice(FOUR_IN_A_ROW, cleared=399))
    game.drag(29, 37)
    wire.await_diff(1)
    while "Level 4" not in game.page.locator(".frieze").inner_text():
        game.page.clock.run_for(50)
    game.drag(*game.on_server()["state"]["swaps"][0])
    time_to_show(game, 1)
    expect(game.announcer).to_contain_text("Those tiles have moved on.")
    assert len(wire.sent) == 1


@pytest.mark.thorough
def test_the_speed_setting_and_reduced_motion_shorten_a_move(stopped):
    durations = []
    for options in ({"speed": 0.6}, {"speed": 1.8}, {"speed": 0.6, "motion": "reduce"}):
        game, wire = stopped(practice(TWO_SWAPS), **options)
        game.drag(36, 37)
        wire.await_diff(1)
        durations.append(time_to_show(game, 1))
    slow, fast, still = durations
    assert max(fast, still) < slow / 2


def test_a_tab_back_from_the_background_shows_the_present_with_no_frame(stopped):
    game, wire = stopped(practice(TWO_SWAPS))
    game.drag(36, 37)
    wire.await_diff(1)
    assert game.seq == 0
    set_hidden(game.page, True)
    set_hidden(game.page, False)
    game.assert_agrees()


def test_a_diagonal_drag_applies_the_warp_only_if_it_makes_a_line(visit):
    game = GamePage.start(visit(), **practice(DIAGONAL, pocket={"warp": True}))
    game.drag(0, 9)
    expect(game.announcer).to_have_text("That swap makes no combination.")
    assert game.assert_agrees()["pocket"]["warp"]

    game.drag(27, 36)
    game.settle(2)
    state = game.assert_agrees()
    assert (state["pocket"]["warp"], state["diagonals"]) == (False, 2)
