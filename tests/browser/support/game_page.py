"""A game on a page, played as a person would play it and read as a screen reader would read it."""

import re

from playwright.sync_api import expect

from pharaohs_tomb.common.words import words_for

READ_SCREEN = """() => {
  const bar = document.querySelector(".game [role=progressbar]");
  const all = (selector) => [...document.querySelectorAll(selector)];
  const moves = document.querySelector(".count.is-moves b");
  const frieze = document.querySelector(".frieze b").textContent;
  return {
    tiles: all(".game [role=gridcell]").map((cell) => cell.ariaLabel),
    score: Number(document.querySelector(".score-value").textContent.replace(/\\D/g, "")),
    // A short daily counts moves, and has its name in place of the level.
    ...(moves ? { moves_left: Number(moves.textContent) } : { level: Number(frieze.replace(/\\D/g, "")) }),
    cleared: Number(bar.ariaValueNow),
    goal: Number(bar.ariaValueMax),
    held: all(".slot[data-state=held]").map((slot) => slot.dataset.bonus),
    diagonals: Number(document.querySelector(".diagonals")?.textContent.slice(1) ?? 0),
  };
}"""
# A board that has just come under the pointer takes no tap for a moment.
BOX_ONCE_UNGUARDED = """async (grid) => {
  const guards = grid.getAnimations().filter(({ id }) => id === "tap-guard");
  await Promise.all(guards.map(({ finished }) => finished));
  return grid.getBoundingClientRect().toJSON();
}"""


def strings(language):
    return words_for(language).strings


class GamePage:
    def __init__(self, visitor, page=None):
        """Waits until the page, by default the visitor's own, shows a board and is connected."""
        self.visitor = visitor
        self.page = page or visitor.page
        self.grid = self.page.locator(".game [role=grid]")
        self.message = self.page.locator(".game .message")
        self.announcer = self.page.locator("#announcer")
        expect(self.grid).to_be_visible()
        expect(self.page.locator(".game:is([data-online], .is-replay)")).to_be_attached()

    @classmethod
    def open(cls, visitor, path=""):
        visitor.goto(path)
        return cls(visitor)

    @classmethod
    def start(cls, visitor, mode="classic", **fields):
        return cls.open(visitor, f"g/{visitor.new_game(mode, **fields)['id']}")

    @property
    def id(self):
        return self.page.locator(".game").get_attribute("data-id")

    @property
    def seq(self):
        return int(self.page.locator(".game").get_attribute("data-seq"))

    def on_server(self):
        return self.visitor.api("GET", f"games/{self.id}")

    def cell(self, cell):
        return self.grid.locator("[role=gridcell]").nth(cell)

    def slot(self, bonus):
        return self.page.locator(f".slot[data-bonus={bonus}]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def choose(self, entry, menu="Menu"):
        """Opens the menu and clicks one of its entries."""
        expect(self.page.locator("dialog")).to_have_count(0)
        self.page.get_by_role("button", name=menu).click()
        self.page.locator("dialog.menu").locator(".mode-card, .entry").filter(has_text=entry).click()

    def open_profile(self):
        self.choose("Settings")
        self.button("Name and devices").click()

    def centre(self, cell):
        box = self.grid.evaluate(BOX_ONCE_UNGUARDED)
        return box["x"] + (cell % 8 + 0.5) * box["width"] / 8, box["y"] + (cell // 8 + 0.5) * box[
            "height"
        ] / 8

    def click(self, cell):
        self.page.mouse.click(*self.centre(cell))

    def drag(self, a, b):
        self.stroke(self.centre(a), self.centre(b))

    def stroke(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)
        self.page.mouse.up()

    def swipe(self, start, end):
        """Draws a finger from one point to another."""
        session = self.page.context.new_cdp_session(self.page)
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            x, y = (here + (there - here) * share for here, there in zip(start, end, strict=True))
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def settle(self, seq):
        """Waits until that many moves have been shown and the board is at rest."""
        self.page.locator(f'.game[data-seq="{seq}"] [role=grid][aria-busy=false]').wait_for()

    def act(self, intent):
        """Plays one intent by mouse, and waits for its outcome."""
        seq = self.seq
        self.begin(intent)
        self.settle(seq + 1)

    def begin(self, intent):
        if intent["type"] == "swap":
            self.drag(intent["a"], intent["b"])
        else:
            self.slot(intent.get("bonus", "warp")).click()
            if intent["type"] == "place":
                self.click(intent["at"])

    def play(self, moves=1):
        """Plays the first legal move, so many times."""
        for _ in range(moves):
            self.act(first_intent(self.on_server()["state"]))

    def assert_agrees(self):
        """The page shows exactly the server's state, which is returned."""
        game = self.on_server()
        self.settle(game["seq"])
        state, pocket = game["state"], game["state"]["pocket"]
        names = strings(self.page.evaluate("document.documentElement.lang"))
        progress = "moves_left" if game["series"] == "short" else "level"
        assert self.page.evaluate(READ_SCREEN) == {
            "tiles": [
                names["bonus.key" if kind == "*" else f"tile.{kind}"] for kind in "".join(state["board"])
            ],
            **{field: state[field] for field in ("score", progress, "goal", "diagonals")},
            "cleared": min(state["cleared"], state["goal"]),
            "held": [bonus for bonus, held in pocket.items() if held is not None and held is not False],
        }
        return state

    def follow(self, control):
        """Clicks something that leads to another game, and returns that game as the server has it."""
        old = self.id
        control.click()
        expect(self.page.locator(".game")).to_have_attribute("data-id", re.compile(f"^(?!{old})."))
        return self.on_server()


def first_intent(status):
    if status["rescue"]:
        return status["rescue"][0]
    a, b = status["swaps"][0]
    return {"type": "swap", "a": a, "b": b}
