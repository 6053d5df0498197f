"""The client's benchmark. It exits with 1 if a target is missed."""

import itertools
import statistics
import sys

from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TAUGHT
from tests.browser.support.senses import COUNT_FRAMES
from tests.browser.support.weight import BUDGET, PAGE_BUDGET, first_visit
from tests.browser.tools.openings import new_race, opening_rows
from tests.browser.tools.studio import SLOWDOWN, TALL_PHONE, WIDE_SCREEN, studio
from tests.browser.tools.waits import wait_rows

DEVICES = {"phone": TALL_PHONE, "desktop": WIDE_SCREEN}
MOVES = 40
IDLE_MS = 15_000
TARGET_RATE = 59

# The gap after each frame that asked for another: that is, whenever something was moving.
RECORD_GAPS = """
window.gaps = [];
let current = null;
const original = requestAnimationFrame;
window.requestAnimationFrame = (callback) => {
  const previous = current;
  return original((now) => {
    if (previous !== null) gaps.push(now - previous);
    current = now;
    callback(now);
    current = null;
  });
};
"""
SHOWN = """new Promise((resolve) => {
  const game = document.querySelector(".game");
  const check = () => game.dataset.seq === "%d" && resolve(observer.disconnect());
  const observer = new MutationObserver(check);
  observer.observe(game, { attributes: true });
  check();
})"""


def weight_rows(visit):
    friend = visit().sign_up()
    pages = {
        "a game": "",
        "a duel": f"g/{friend.new_game('duel')['id']}",
        "a race": f"r/{new_race(friend)}",
        "a circle": f"c/{friend.api('POST', 'circles', {'name': 'Family'})['id']}",
    }
    for (page, path), (device, locale) in itertools.product(
        pages.items(), [("phone", "en"), ("desktop", "ru")]
    ):
        visitor = visit(**DEVICES[device], locale=locale, service_workers="allow")
        sizes = [size for _, size in first_visit(visitor, path) if size]
        visitor.context.close()
        budget = PAGE_BUDGET if page == "a circle" else BUDGET
        figure = f"{sum(sizes) / 1000:.1f} KB in {len(sizes)} responses"
        yield (
            f"first visit to {page}, {device}, {locale}",
            figure,
            f"at most {budget // 1000} KB",
            sum(sizes) <= budget,
        )


def play_slowed(game):
    """Plays by mouse. Playwright's locators would run in the slowed page, and be measured with it."""
    game_id, centres = game.id, [game.centre(cell) for cell in range(64)]
    session = game.page.context.new_cdp_session(game.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for seq in range(1, MOVES + 1):
        a, b = game.visitor.api("GET", f"games/{game_id}")["state"]["swaps"][0]
        game.stroke(centres[a], centres[b])
        session.send("Runtime.evaluate", {"expression": SHOWN % seq, "awaitPromise": True})


def motion_rows(visit, device):
    visitor = visit(**DEVICES[device], preferences=TAUGHT)
    visitor.context.add_init_script(f"{{{COUNT_FRAMES}}} {{{RECORD_GAPS}}}")
    game = GamePage.start(visitor, "practice", seed="benchmark")
    page = game.page
    play_slowed(game)
    page.wait_for_timeout(2000)
    gaps, before = page.evaluate("[gaps, framesRequested]")
    rate = round(1000 / statistics.mean(gaps), 1)
    slow = statistics.quantiles(gaps, n=100)[94]
    figure = f"{rate:.1f} frames/s over {len(gaps)} frames; 95% within {slow:.1f} ms"
    yield (
        f"cascades, {device}, CPU slowed {SLOWDOWN}×",
        figure,
        f"{TARGET_RATE} frames/s",
        rate >= TARGET_RATE,
    )

    page.wait_for_timeout(IDLE_MS)
    idle = page.evaluate("framesRequested") - before
    yield f"idle for {IDLE_MS // 1000} s, {device}", f"{idle} frames requested", "none", idle == 0
    visitor.context.close()


PARTS = {
    "weight": weight_rows,
    "opening": opening_rows,
    "waits": wait_rows,
    "motion": lambda visit: (row for device in DEVICES for row in motion_rows(visit, device)),
}


def main():
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    with studio() as visit:
        rows = [row for part in sys.argv[1:] or PARTS for row in PARTS[part](visit)]
    print("| figure | measured | target | met |\n|---|---|---|---|")
    for name, figure, target, met in rows:
        print(f"| {name} | {figure} | {target} | {'yes' if met else 'NO'} |")
    sys.exit(not all(met for *_, met in rows))


if __name__ == "__main__":
    main()
