"""How long a returning player waits for each thing, on a slow phone far from a new site or an old one."""

import statistics
import time

from pharaohs_tomb.common.ids import hash_of
from tests.bench.aged_site import aged_site
from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TAUGHT
from tests.browser.tools.openings import BOARD, LOBBY, USUAL_SECONDS
from tests.browser.tools.relay import relay
from tests.browser.tools.studio import SLOWDOWN, TALL_PHONE
from tests.support.client import Client

YEARS, FAMILY = 3, 16
TRIES = 3
MOST_GROWTH = 1.5

# What is awaited is kept in the tab, since it may appear on the next page.
NOTE_WHEN_AWAITED = """
new MutationObserver(() => {
  if (!sessionStorage.awaited || !document.querySelector(sessionStorage.awaited)) return;
  console.debug(`shown at ${Date.now()}`);
  delete sessionStorage.awaited;
}).observe(document, { childList: true, subtree: true, attributes: true });
"""
BEGIN = """([awaited, control, address]) => {
  sessionStorage.awaited = awaited;
  const begun = Date.now();
  if (control) document.querySelector(control).click();
  if (address) setTimeout(() => location.assign(address));
  return begun;
}"""


class Stopwatch:
    """Times are taken inside the page, so that they leave out Playwright's own work."""

    def __init__(self, visitor):
        self.visitor, self.page, self.seconds = visitor, visitor.page, {}

    def time(self, name, awaited, *, press=None, path=None, act=None):
        self.page.wait_for_load_state("networkidle")
        if press:
            self.page.locator(press).first.wait_for()
        if path is not None:
            # Otherwise the page that is being left might pass for the one awaited.
            self.page.evaluate("document.body.replaceChildren()")
        address = None if path is None else f"{self.visitor.url}/{path}"
        with self.page.expect_console_message(lambda message: message.text.startswith("shown at ")) as shown:
            begun = self.page.evaluate(BEGIN, [awaited, press, address])
            if act:
                begun = act()
        self.seconds.setdefault(name, []).append((int(shown.value.text.split()[-1]) - begun) / 1000)


def swap(game):
    a, b = game.on_server()["state"]["swaps"][0]
    start, end = game.centre(a), game.centre(b)
    game.page.mouse.move(*start)
    game.page.mouse.down()
    begun = time.time() * 1000
    game.page.mouse.move(*end)
    game.page.mouse.up()
    return begun


def go_round(watch, player, circle):
    """Each thing that a player waits for, once."""
    game_id = player.new_game()["id"]
    watch.time("the bare address", BOARD, path="")
    game = GamePage(watch.visitor)
    watch.time("a swap's first points", ".progress-fill:not([style*='--done: 0;'])", act=lambda: swap(game))
    game.settle(1)
    watch.time("the menu", "dialog.menu .mode-card", press=".tools button")
    watch.page.locator("dialog .entry.is-end").click()
    watch.time("the last card", ".ending", press="dialog .danger")
    watch.time("a new game", f".game:not([data-id='{game_id}']) [role=gridcell]", press=".ending .primary")
    watch.time("a replay", ".is-replay .transport", path=f"g/{game_id}/replay")
    played = player.end(player.played_game(20, "relaxed")["id"])["id"]
    race = player.post("/api/races", json={"seconds": 60}).json()["id"]
    pages = {
        "a review of 20 moves": (f"g/{played}/replay", ".review h2"),
        "a race's lobby": (f"r/{race}", LOBBY),
        "today's chamber": ("daily", BOARD),
        "a duel": (f"g/{player.new_game('duel')['id']}", ".invitation"),
        "a circle": (f"c/{circle}", ".week"),
        "the history": ("history", ".past-game"),
        "the calendar": ("calendar", ".month .date"),
        "the leaderboard": ("scores", ".ranking"),
        "the puzzles": ("puzzles", ".puzzle-niche"),
        "the treasury": ("treasury", ".shelf"),
    }
    for name, (path, awaited) in pages.items():
        watch.time(name, awaited, path=path)


def sign_in(visitor, token):
    (cookie,) = visitor.sign_up().context.cookies()
    visitor.context.clear_cookies()
    mark = hash_of(token).hex()[:6]
    visitor.context.add_cookies([{**cookie, "name": cookie["name"][: -len(mark)] + mark, "value": token}])


def waits_on(visit, weeks):
    with (
        aged_site(weeks, size=FAMILY) as site,
        relay(site.target.port(), USUAL_SECONDS) as port,
        Client(site.target.servers[0].url, site.tokens[0]) as player,
    ):
        visitor = visit(url=f"http://127.0.0.1:{port}", preferences=TAUGHT, ahead=0, **TALL_PHONE)
        sign_in(visitor, site.tokens[0])
        visitor.context.add_init_script(NOTE_WHEN_AWAITED)
        visitor.goto("scores")
        session = visitor.context.new_cdp_session(visitor.page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        watch = Stopwatch(visitor)
        for _ in range(TRIES):
            go_round(watch, player, site.circle)
        visitor.context.close()
    return {name: statistics.median(seconds) for name, seconds in watch.seconds.items()}


def wait_rows(visit):
    new, old = waits_on(visit, 1), waits_on(visit, 52 * YEARS)
    for name in new:
        figure = f"{new[name]:.2f} s on a new site, {old[name]:.2f} s after {YEARS} years"
        yield (
            f"waiting for {name}",
            figure,
            f"at most {MOST_GROWTH}× as long",
            old[name] <= MOST_GROWTH * new[name],
        )
