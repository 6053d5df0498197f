"""One person's browser: its own cookies and storage, and a record of what went wrong in it."""

import json
import re

from playwright.sync_api import expect

from tests.support.waiting import wait_until
from tests.support.world import AHEAD, usual_time

from .chromium import ROOT

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)

DESKTOP = {"viewport": {"width": 1000, "height": 640}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
USUAL = {
    **DESKTOP,
    "locale": "en-US",
    "timezone_id": "UTC",
    "reduced_motion": "reduce",
    "service_workers": "block",
}
LANDSCAPE = {**PHONE, "viewport": {"width": 844, "height": 390}}
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"

SEED_PREFERENCES = """
const name = "pharaohs-tomb-preferences";
if (location.protocol.startsWith("http") && !localStorage.getItem(name)) localStorage.setItem(name, %s);
"""
# Unlike Playwright's clock, this leaves timers and animation frames as they are.
# It waits for the document's first node, by when that clock has been installed if a test wants it.
SHIFT_DATE = """
new MutationObserver((_, observer) => {
  observer.disconnect();
  if (Date.isFake) return;
  const real = Date.now;
  const now = () => real() + %d;
  globalThis.Date = new Proxy(Date, {
    construct: (date, given) => new date(...(given.length ? given : [now()])),
    get: (date, name) => (name === "now" ? now : date[name]),
  });
}).observe(document, { childList: true });
"""


class Visitor:
    def __init__(self, browser, url, preferences=None, ahead=AHEAD, **options):
        """`options` are Playwright's for a context. Unless they say otherwise, motion is reduced and no
        service worker runs, since `page.route` does not see what one fetches. `ahead` is how many seconds
        its date is ahead of the real one."""
        self.url = url.rstrip("/")
        self.errors = []
        self._expected_errors = []
        self.context = browser.new_context(**{**USUAL, **options})
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda failure: self.errors.append(str(failure.error)))
        self.context.add_init_script(SHIFT_DATE % (ahead * 1000))
        if preferences:
            self.context.add_init_script(SEED_PREFERENCES % json.dumps(json.dumps(preferences)))
        self.page = self.context.new_page()

    def goto(self, path=""):
        """Opens a path of the site, or a whole address."""
        self.page.goto(path if "://" in path else f"{self.url}/{path.lstrip('/')}")
        return self.page

    def install_clock(self):
        """Lets the test move this browser's time and timers, through the clock that it gives."""
        self.context.clock.install(time=usual_time())
        return self.context.clock

    def api(self, method, path, body=None):
        """Calls the API with this browser's cookie."""
        response = self.context.request.fetch(f"{self.url}/api/{path}", method=method, data=body)
        assert response.ok, f"{method} {path}: {response.status} {response.text()}"
        return response.json() if response.body() else None

    def sign_up(self, name=None):
        self.api("POST", "players", {"name": name} if name else {})
        return self

    def new_game(self, mode="classic", **fields):
        if not self.api("GET", "session")["player"]:
            self.sign_up()
        return self.api("POST", "games", {"mode": mode, **fields})

    def allow_errors(self, pattern):
        """Console errors that match are expected in this test. Any other fails it."""
        self._expected_errors.append(pattern)

    def unexpected_errors(self):
        return [text for text in self.errors if not any(re.search(p, text) for p in self._expected_errors)]

    def assert_accessible(self):
        """axe-core finds no serious or critical fault on the page as it is now."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        # Colours are judged as they are, so nothing may be half faded in.
        self.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
        violations = self.page.evaluate("axe.run({resultTypes: ['violations']}).then((r) => r.violations)")
        faults = [
            (violation["id"], [node["html"] for node in violation["nodes"]])
            for violation in violations
            if violation["impact"] in ("serious", "critical")
        ]
        assert faults == []

    def _on_console(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")


def wait_for_held(page, routes, count=1):
    """Waits until a route handler has put aside so many requests. It runs only during a call to the page."""
    wait_until(lambda: page.evaluate("true") and len(routes) >= count)
