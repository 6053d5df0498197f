"""What two players set out to do. Each errand leads through one feature, from wherever they happen to be."""

from datetime import timedelta

from tests.support.client import Client
from tests.support.puzzles import LESSONS, solution_of


def _play_elsewhere(walk, who, path, moves):
    """Makes moves as another tab would, which the page must follow."""

    def play():
        (cookie,) = who.visitor.context.cookies()
        with Client(walk.server.url, cookie["value"]) as client, client.socket(path[2:]) as socket:
            for _ in range(moves):
                if socket.status.get("turn", {}).get("seat", 0) != socket.snapshot["seat"]:
                    break
                socket.play(1)

    walk.aside(who, f"makes up to {moves} moves in another tab", play)


def _menu(walk, who, *names):
    """Chooses from the menu, after going to a board if there is none."""
    screen = who.look() if who.has_page else None
    if not screen or screen.dialog or not screen.board or not screen.board["id"] or screen.page == "race":
        walk.open(who, "")
    walk.tap(who, "menu|waiting.menuWithNews", names[0])
    if names[0] != "menu.end" and who.look().find("leave.no") is not None:
        walk.tap(who, "leave.yes")
    walk.tap(who, *names[1:])


def _own_game(walk, who, mode):
    def arrived():
        board = who.look().board
        game = board and board["id"] and who.visitor.api("GET", f"games/{board['id']}")
        return game and game["mode"] == mode and game["seat"] is not None and f"g/{game['id']}"

    return walk.expect(arrived, f"{who.name}'s {mode} game")


def classic_and_challenge(walk, one, other):
    _menu(walk, one, "mode.classic")
    game = _own_game(walk, one, "classic")
    walk.open(other, game)
    walk.move(one)
    _menu(walk, one, "menu.end", "end.yes")
    walk.tap(other, "offer.playIt|offer.continue")
    _own_game(walk, other, "challenge")
    walk.move(other)


def daily_and_review(walk, one, other):
    walk.open(one, "daily")
    _play_elsewhere(walk, one, _own_game(walk, one, "daily"), 29)
    walk.move(one)
    _play_elsewhere(walk, one, _own_game(walk, one, "daily"), 30)
    walk.tap(one, "offer.review", "replay.last", ".point", "review.try")
    walk.move(one)
    walk.tap(one, "trial.back")


def missed_day(walk, one, other):
    walk.open(one, f"calendar?date={walk.today - timedelta(days=walk.random.randint(2, 5))}")
    walk.tap(one, ".primary")
    walk.move(one)
    walk.open(
        other, walk.random.choice(["calendar", "puzzles", "scores?mode=daily", "scores?mode=week", "daily"])
    )
    walk.midnight()


def puzzles(walk, one, other):
    puzzle = LESSONS[walk.random.choice(["line", "two_lines", "fall"])]
    walk.open(one, f"p/{puzzle.id}")
    if walk.expect(lambda: one.look().board, "a puzzle")["seq"]:
        walk.tap(one, "puzzle.retry")
    for intent in solution_of(puzzle):
        walk.move(one, intent)
    walk.tap(one, "puzzle.next|puzzle.all")
    walk.open(one, "puzzles")
    walk.tap(one, ".puzzle-niche", "hint")


def sprint(walk, one, other):
    _menu(walk, one, "mode.sprint")
    game = _own_game(walk, one, "sprint")
    walk.move(one)
    _play_elsewhere(walk, one, game, 1)
    walk.wait(121, "Two minutes pass")
    walk.tap(one, "offer.scores")


def practice(walk, one, other):
    _menu(walk, one, *walk.random.choice([["mode.practice", "practice.start"], ["mode.relaxed"]]))
    walk.move(one)
    _menu(walk, one, "history.title")


def race(walk, one, other):
    _menu(walk, one, "mode.race", "race.create")
    walk.open(other, walk.place_of(one, "r"))
    walk.tap(one, "race.start")
    walk.wait(3, "The countdown passes")
    walk.move(other)
    walk.wait(600, "The race runs out")
    walk.tap(other, "race.rematch")
    walk.tap(one, "race.leave")


def circle(walk, one, other):
    _menu(walk, one, "menu.circles")
    walk.expect(lambda: one.look().find("circle.make") is not None, "the circle's form")
    one.page.locator("dialog input").fill("Family")
    walk.tap(one, "circle.make")
    walk.open(other, walk.place_of(one, "c"))
    walk.tap(other, "circle.step.joinAndPlay|circle.step.join")


def duel(walk, one, other):
    _menu(walk, one, "mode.duel", "duel.withFriend")
    walk.expect(lambda: one.look().find("duel.name.next|duel.withdraw") is not None, "the invitation")
    if one.look().find("duel.name.next") is not None:
        walk.tap(one, "duel.name.next")
    game = _own_game(walk, one, "duel")
    walk.open(other, game)
    walk.open(one, "history")
    walk.tap(other, "duel.accept")
    walk.move(other)
    _play_elsewhere(walk, other, game, 4)
    walk.tap(one, ".call")
    walk.open(one, game)
    _menu(walk, one, "resign.yes", "resign.yes")
    walk.tap(other, "duel.rematch")


def merging(walk, one, other):
    _menu(walk, one, "menu.settings", "menu.profile", "profile.addDevice")
    code = one.page.locator("dialog p.code")
    walk.expect(code.count, "a device code")
    walk.open(other, f"link#{code.text_content()}")
    walk.tap(other, "link.signIn", "occupant.join", "missing.play")


ERRANDS = [
    classic_and_challenge,
    daily_and_review,
    missed_day,
    puzzles,
    sprint,
    practice,
    race,
    circle,
    duel,
    merging,
]
