import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.game_page import READ_SCREEN, GamePage, strings
from tests.browser.support.positions import ONLY_A_BONUS, practice
from tests.browser.support.visitor import PHONE, wait_for_held
from tests.rules.samples import DEAD
from tests.support.client import ok


class Replay(GamePage):
    @classmethod
    def of(cls, visitor, game):
        replay = cls.open(visitor, f"g/{game['id']}/replay")
        replay.game = game
        return replay

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def assert_at(self, seq):
        self.settle(seq)
        state = self.visitor.api("GET", f"games/{self.game['id']}/replay?from={seq}")["start"]
        names = strings("en")
        shown = self.page.evaluate(READ_SCREEN)
        assert shown["tiles"] == [
            names.get(f"tile.{kind}", names["bonus.key"]) for kind in "".join(state["board"])
        ]
        assert (shown["score"], shown["level"]) == (state["score"], state["level"])
        expect(self.page.get_by_role("slider")).to_have_value(str(seq))

    def cells_with(self, mark):
        return self.grid.locator("[role=gridcell]").evaluate_all(
            "(cells, mark) => cells.flatMap((cell, index) => (cell.classList.contains(mark) ? [index] : []))",
            mark,
        )


def cells_of(action):
    return sorted(action["intent"][field] for field in ("a", "b", "at") if field in action["intent"])


@pytest.mark.thorough
def test_step_scrub_play_and_pause(visit, sign_up, axe):
    replay = Replay.of(visit(), sign_up("Imhotep").played_game(300, "relaxed"))
    replay.assert_at(0)
    expect(replay.page.get_by_text("Its review comes when it ends")).to_be_visible()
    replay.visitor.assert_accessible()
    for _ in range(3):
        replay.press("Next move")
    replay.assert_at(3)
    replay.page.keyboard.press("ArrowLeft")
    replay.assert_at(2)
    expect(replay.announcer).to_contain_text("After move 2.")
    replay.page.get_by_role("slider").click()
    replay.assert_at(int(replay.page.get_by_role("slider").input_value()))
    assert 140 < replay.seq < 160

    replay.press("To the start")
    replay.press("Play")
    expect(replay.page.get_by_role("slider")).not_to_have_value("0")
    replay.press("Pause")
    replay.assert_at(int(replay.page.get_by_role("slider").input_value()))

    for speed in (1, 2, 4):
        replay.press(f"Speed: {speed}×")
    replay.page.get_by_role("slider").fill("294")
    replay.press("Play")
    replay.assert_at(300)
    expect(replay.page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect(replay.page).to_have_url(re.compile("#300$"))
    replay.page.reload()
    replay.assert_at(300)


def test_a_long_game_fetches_only_the_part_in_view(visit, sign_up):
    visitor = visit()
    fetched = []
    visitor.page.on("request", lambda request: fetched.extend(re.findall(r"replay\?from=(\d+)", request.url)))
    replay = Replay.of(visitor, sign_up("Imhotep").played_game(1500, "relaxed"))
    replay.assert_at(0)
    replay.press("To the end")
    replay.assert_at(1500)
    assert fetched == ["0", "1500"]
    replay.page.get_by_role("slider").fill("498")
    replay.assert_at(498)
    for _ in range(4):
        replay.press("Next move")
    replay.assert_at(502)
    assert fetched == ["0", "1500", "500"]


def test_a_page_that_cannot_be_fetched_leaves_the_replay_usable(visit, sign_up):
    replay = Replay.of(visit(), sign_up("Imhotep").played_game(510, "relaxed"))
    replay.visitor.allow_errors("ERR_FAILED")
    replay.page.route(re.compile("from=500"), lambda route: route.abort(), times=1)
    replay.press("To the end")
    expect(replay.page.get_by_text("The server can't be reached")).to_be_visible()
    replay.assert_at(0)
    replay.press("To the end")
    replay.assert_at(510)


@pytest.fixture
def finished(sign_up):
    owner = sign_up("Imhotep")
    game = owner.played_game(5000, "practice", seed="review", position={"level": 3})
    assert game["ended"] == "no_moves"
    # A review gives way to all other work, so on a busy machine it can outlast a page's patience.
    ok(owner.post(f"/api/games/{game['id']}/review", timeout=None))
    return game


def test_the_review_shows_each_better_move_and_lets_one_try_it(visit, finished, axe):
    replay = Replay.of(visit(**PHONE), finished)
    review = replay.visitor.api("POST", f"games/{finished['id']}/review")
    points = review["turning_points"]
    assert points
    chart = replay.page.get_by_role("img", name=re.compile("^Chart"))
    expect(chart.locator(".pin")).to_have_count(len(points))
    board = replay.grid.bounding_box()

    for point in points:
        replay.page.get_by_role("button", name=f"Move {point['seq'] + 1} ·").click()
        replay.assert_at(point["seq"])
        assert replay.cells_with("is-marked") == cells_of(
            next(step for step in point["plan"] if step["events"][1:])
        )
        assert replay.cells_with("is-played") == cells_of(point["played"])
        expect(replay.page.locator(".legend .swaps")).to_have_text(f"Swaps: {review['swaps'][point['seq']]}")
        expect(replay.announcer).to_contain_text("The better move:")
        assert replay.grid.bounding_box() == board
    replay.visitor.assert_accessible()


@pytest.mark.thorough
def test_a_missed_set_up_is_shown_and_a_try_at_it_is_judged(visit, sign_up, axe):
    owner = sign_up("Imhotep")
    start = {"board": ["00906581", *DEAD[1:]], "level": 5, "pocket": {"free": 0, "key": True}, "diagonals": 1}
    game, played = owner.new_game("practice", position=start), {"type": "swap", "a": 2, "b": 3}
    with owner.socket(game["id"]) as socket:
        socket.act(played)
    owner.end(game["id"])
    replay = Replay.of(visit(**PHONE), game)
    (point,) = replay.visitor.api("POST", f"games/{game['id']}/review")["turning_points"]
    page = replay.page
    expect(page.locator(".review").get_by_text("key → swap: combination of 6 for 221 points")).to_be_visible()
    expect(page.locator(".review").get_by_text("The pocket could fill the gaps")).to_be_visible()
    assert replay.cells_with("is-planned") == [2, 10, 11, 18]
    replay.press("Show the better way")
    page.wait_for_function("() => document.querySelector('.score-value').textContent === '221'")
    expect(replay.cell(10)).to_have_class(re.compile("is-planned"))
    replay.assert_at(0)

    def new_try(button):
        with page.expect_navigation(url=re.compile(r"\?try=")):
            replay.press(button)
        expect(page.get_by_text("Make a combination of 6 within 3 moves.")).to_be_visible()
        return GamePage(replay.visitor)

    def expect_verdict(text):
        expect(page.locator(".trial h2")).to_have_text(text)

    trial = new_try("Try from here")
    assert trial.on_server()["mode"] == "practice"
    assert trial.on_server()["state"].items() >= point["position"].items()
    trial.act(played)
    expect_verdict("That's the move that was played")
    trial = new_try("Try again")
    first, *rest = (step["intent"] for step in point["plan"])
    trial.button("Hint").click()
    expect(trial.cell(first["at"])).to_have_class(re.compile("is-marked"))
    trial.act(first)
    page.reload()
    expect_verdict("Right so far: 2 moves to go")
    for intent in rest:
        GamePage(replay.visitor).act(intent)
    expect_verdict("You found it!")
    replay.visitor.assert_accessible()
    page.get_by_role("link", name="Back to the review").click()
    expect(page.locator(".review").get_by_text("The pocket could fill the gaps")).to_be_visible()


def test_a_try_that_reaches_a_dead_board_says_so(visit, sign_up):
    owner = sign_up("Imhotep")
    game = owner.new_game(**practice(ONLY_A_BONUS, pocket={"free": 6}))
    with owner.socket(game["id"]) as socket:
        socket.act({"type": "place", "bonus": "free", "at": 0})
    replay = Replay.of(visit(viewport={"width": 320, "height": 568}), game)
    expect(replay.button("Try from here")).to_be_in_viewport(ratio=1)
    with replay.page.expect_navigation(url=re.compile(r"\?try=")):
        replay.press("Try from here")
    trial = GamePage(replay.visitor)
    trial.slot("free").click()
    trial.cell(0).click()
    trial.button("Place it anyway").click()
    expect(trial.page.locator(".trial .muted")).to_have_text("No move can make a combination.")
    expect(trial.button("Try again")).to_have_class(re.compile("primary"))


def test_the_replay_does_not_wait_for_its_review(visit, finished):
    visitor = visit()
    visitor.allow_errors("ERR_FAILED")
    held = []
    visitor.page.route(re.compile("/api/.*/review"), lambda route: held.append(route), times=2)
    # Only the test lets time pass, so it decides which failure looks like a timeout.
    visitor.page.clock.install(time="2006-01-01T12:00:00")
    visitor.page.clock.pause_at("2006-01-01T13:00:00")
    replay = Replay.of(visitor, finished)
    replay.press("To the end")
    replay.assert_at(finished["seq"])
    expect(replay.page.get_by_text("Reviewing the game")).to_be_visible()
    wait_for_held(replay.page, held)
    replay.page.clock.fast_forward(9000)
    held[0].abort()
    wait_for_held(replay.page, held, 2)
    expect(replay.page.get_by_text("Reviewing the game")).to_be_visible()
    held[1].abort()
    replay.press("Try again")
    expect(replay.page.get_by_role("img", name=re.compile("^Chart"))).to_be_visible()


@pytest.mark.parametrize("path", ["g/aaaaaaaaaaaa/replay", "r/aaaaaaaaaaaa"])
def test_a_dead_link_gets_a_friendly_page(visit, path):
    visitor = visit()
    visitor.allow_errors("404")
    expect(visitor.goto(path).get_by_role("heading", name="Nothing but sand")).to_be_visible()
