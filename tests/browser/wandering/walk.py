"""Two players take steps, meet with mishaps, and have everything checked after each step."""

import time
from collections import Counter
from contextlib import nullcontext, suppress
from datetime import UTC, datetime
from random import Random

from playwright.sync_api import Error

from tests.browser.support.game_page import first_intent
from tests.support.waiting import wait_until
from tests.support.world import choose_seed

from .figures import check_figures
from .ledger import Ledger, asked_by_control, asked_by_link
from .screen import check_exits, check_words
from .wanderer import PATIENCE

DAY = 86_400
# The page repeats a change once by itself, so it takes two losses in a row for the player to notice.
LOSSES = [[True], [True, True], [False, True], [False, True, True], [False, False, True, True]]
# How long a player who has met with a mishap looks for the way that they meant to take.
GLANCE = 2


class Astray(Exception):
    """A mishap has led the player off their errand."""


class Walk:
    def __init__(self, seed, server, wanderers, pictures=None):
        self.random, self.server, self.wanderers = Random(seed), server, wanderers
        self.steps, self._first_seed = 0, Random(seed).getrandbits(16)
        choose_seed(server.clock, self._first_seed)
        self._ledger = Ledger(server.database)
        self._pictures = pictures
        self._calm = self._shaken = False

    @property
    def today(self):
        return datetime.fromtimestamp(self.server.clock.now(), UTC).date()

    def run(self, errand):
        """An errand that a mishap has spoilt is run again without any, and must then get to its end."""
        for self._calm in (False, True):
            self._shaken = False
            players = self.random.sample(self.wanderers, 2)
            self._tell_apart()
            with suppress(Astray):
                return errand(self, *players)
        return None

    def roam(self, taps):
        """One of the players taps whatever there is."""
        who = self.random.choice([who for who in self.wanderers if who.has_page])
        self._calm, self._shaken = False, True
        for _ in range(taps):
            screen = who.look()
            with suppress(Astray):
                if (
                    screen.board
                    and screen.board["playable"]
                    and not screen.dialog
                    and self.random.random() < 0.3
                ):
                    self.move(who)
                elif screen.controls:
                    self._press(who, screen, self.random.randrange(len(screen.controls)))

    # Steps

    def open(self, who, path):
        address = f"{self.server.url}/{path}"
        manner = self._manner() if who.has_page else ""
        self._step(who, f"opens /{path}", asked_by_link(address), lambda: who.page.goto(address), manner)
        self._stumble(who)

    def tap(self, who, *names):
        """Taps controls in turn, each named by its string's key or its `.class`."""
        for name in names:

            def pressed(name=name):
                screen = who.look()
                place = screen.find(name)
                return place is not None and self._press(who, screen, place)

            self.expect(pressed, f"{who.name} to find {name}")

    def move(self, who, intent=None):
        """Plays a move by tapping two tiles. A game with a clock may have run out by then."""

        def playable():
            board = who.look().board
            game = board and board["id"] and who.visitor.api("GET", f"games/{board['id']}")
            return game and (board["playable"] or game["ended"]) and game

        game = self.expect(playable, f"{who.name}'s board to take a move")
        if game["ended"] or not (intent or game["state"]["swaps"]):
            return
        intent = intent or first_intent({**game["state"], "rescue": None})
        cells = who.page.locator(".game [role=gridcell]")

        def swap():
            for box in [cells.nth(intent[end]).bounding_box() for end in "ab"]:
                who.tap((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

        self._step(who, f"swaps {intent['a']} and {intent['b']}", Counter(move=1), swap, self._manner())
        self._stumble(who)

    def aside(self, who, words, action):
        """A step that skips the page, to get somewhere quickly. Whatever it does is asked for."""
        self._tell(f"{who.name} {words}")
        result = action()
        self._ledger.new_deeds()
        self._check()
        return result

    def wait(self, seconds, words):
        self._tell(words)
        self.server.clock.advance(seconds)
        for who in self.wanderers:
            who.page.clock.fast_forward(round(seconds * 1000))
        self._check()

    def midnight(self):
        """It stops in the morning, so that no slow machine meets another by itself."""
        self.wait(DAY - self.server.clock.now() % DAY + 8 * 3600, "Midnight passes")

    def expect(self, condition, what):
        """Gives the condition's first true result. After a mishap it may never come, and the errand ends."""
        if not self._shaken:
            return wait_until(condition, PATIENCE, what)
        deadline = time.monotonic() + GLANCE
        while not (result := condition()):
            if time.monotonic() > deadline:
                raise Astray
        return result

    def place_of(self, who, kind):
        """The path of the game, race or circle that the player has come to."""
        return self.expect(
            lambda: (path := who.look().path)[0] == kind and "/".join(path[:2]), f"a page in /{kind}"
        )

    # Mishaps

    def _manner(self):
        return "" if self._calm else self.random.choices(["", "twice", "lost"], [5, 2, 2])[0]

    def _press(self, who, screen, place):
        control, manner = screen.controls[place], self._manner()
        if not (point := who.aim(place, control["label"])):
            return False
        words, wish = f"taps {control['label']!r}", asked_by_control(control, screen)
        if manner == "twice":
            slow = self.random.random() < 0.7
            words += " twice, slowly" if slow else " twice"
            self._step(who, words, wish, lambda: who.double_tap(point, slow), manner)
        else:
            self._step(who, words, wish, lambda: who.tap(point), manner)
        after = who.look()
        failed = manner == "lost" and after.mentions("error.unreachable") and after.loaded == screen.loaded
        if (
            failed
            and control in after.controls
            and (point := who.aim(after.controls.index(control), control["label"]))
        ):
            # It is the same wish, so nothing more is asked for.
            self._step(who, f"{words} again", who.wishes[0], lambda: who.tap(point), "")
        self._stumble(who)
        return True

    def _stumble(self, who):
        mishap = "" if self._calm else self.random.choices(["", "reload", "back"], [10, 1, 1])[0]
        # An errand can't go on without the dialog that it has opened.
        if not mishap or who.look().dialog:
            return
        self._shaken = True
        if mishap == "reload":
            self._step(who, "reloads", Counter(), who.page.reload, self._manner())
        elif who.page.evaluate("navigation.canGoBack"):
            self._step(who, "goes Back", Counter(), who.page.go_back, "")
            if self.random.random() < 0.8:
                self._step(who, "goes Forward", Counter(), who.page.go_forward, "")

    def _tell_apart(self):
        """After a merge or a deletion, a browser begins again as a new player."""
        known = []
        for who in self.wanderers:
            player = who.visitor.api("GET", "session")["player"]
            if not player or player["id"] in known:
                who.page.goto("about:blank")
                who.visitor.context.clear_cookies()
                player = who.visitor.api(
                    "POST", "players", {"name": f"{who.name} {self.steps or ''}".strip()}
                )
            known.append(player["id"])

    # Checking

    def _tell(self, words):
        """pytest shows what was printed if the test fails."""
        self.steps += 1
        choose_seed(self.server.clock, self._first_seed + self.steps)
        print(f"{self.steps:4} {words}")

    def _step(self, who, words, wish, gesture, manner):
        losses = self.random.choice(LOSSES) if manner == "lost" else None
        note = f", losing answers {[n + 1 for n, lost in enumerate(losses) if lost]}" if losses else ""
        self._tell(f"{who.name} {words}{note}")
        self._shaken |= bool(manner)
        who.wishes = [wish, Counter() if wish is who.wishes[0] else who.wishes[0]]
        with who.losing(losses) if losses else nullcontext():
            try:
                gesture()
            except Error as error:
                # The page went on to another before this one had loaded.
                if (
                    "interrupted by another navigation" not in error.message
                    and "ERR_ABORTED" not in error.message
                ):
                    raise
        who.rest()
        self._check()
        print(f"       at {who.page.url.removeprefix(self.server.url)}")
        if self._pictures:
            who.page.screenshot(path=f"{self._pictures}/{self.steps:04}.png")

    def _check(self):
        for who in self.wanderers:
            if who.has_page:
                self._check_screen(who)
            assert not (errors := who.visitor.unexpected_errors()), (
                f"{who.name}'s page has an error: {errors}"
            )
        self._ledger.settle([wish for who in self.wanderers for wish in who.wishes])

    def _check_screen(self, who):
        """A page may be catching up, so a fault counts only if it stays."""
        deadline = time.monotonic() + PATIENCE
        while True:
            who.rest()
            screen = who.look()
            fresh = who.compared != (screen.loaded, screen.url)
            try:
                check_words(screen)
                check_exits(screen, who.api, who.tried_links)
                check_figures(screen, who.api, self.today, fresh)
            except (AssertionError, KeyError) as fault:
                if time.monotonic() > deadline:
                    raise AssertionError(
                        f"On {who.name}'s page {screen.url}: {fault}\n{screen.text}"
                    ) from fault
                time.sleep(0.05)
            else:
                who.compared = (screen.loaded, screen.url)
                return
