"""A visitor who goes from screen to screen in one language, and tries each in every shape of window."""

import json
import os
import re
from collections import defaultdict
from contextlib import contextmanager, nullcontext
from pathlib import Path

from tests.browser.support.game_page import strings
from tests.browser.support.visitor import DESKTOP
from tests.support.waiting import wait_until

from .shapes import SHAPES, USUAL_FONT, Shape

FIND_FAULTS = (Path(__file__).parent / "faults.js").read_text(encoding="utf-8")
# Painting costs many times more than layout, and moves nothing.
NO_PAINT = """
for (const name of ["fill", "stroke", "fillRect", "drawImage"]) {
  CanvasRenderingContext2D.prototype[name] = () => {};
}
const unpainted = new CSSStyleSheet();
unpainted.replaceSync(`
  *, ::before, ::after, ::backdrop {
    background: none !important; filter: none !important; will-change: auto !important;
    box-shadow: none !important; text-shadow: none !important;
  }
  html { opacity: 0; }
  body:has(dialog[open]) .game { content-visibility: hidden; }`);
document.adoptedStyleSheets.push(unpainted);
"""
# Null until the page has the new size.
MEASURE = "innerWidth === %d && innerHeight === %d ? { faults: findFaults(...%s) } : null"
PATIENCE = 30
PICTURES = os.environ.get("PICTURES")
ONLY = os.environ.get("SHAPES", "").split()

WIDEST_NAME = "Ш" * 32
TOWERING_NAME = "Ш" + "\u030d\u0329" * 75 + "Ш" * 9


class Tour:
    def __init__(self, visitor, language, server, sign_up):
        """`sign_up(name)` makes another player, who acts through the API."""
        self.visitor, self.page = visitor, visitor.page
        self.language, self.server, self.sign_up = language, server, sign_up
        self._strings = strings(language)
        self._faults = defaultdict(list)
        self._font = USUAL_FONT
        self._session = visitor.context.new_cdp_session(self.page)
        visitor.context.add_init_script(FIND_FAULTS + ("" if PICTURES else NO_PAINT))

    def say(self, key):
        return self._strings[key]

    def press(self, key):
        """Presses the first button or link whose name begins with that string, in the top dialog if any."""
        # Any space will do, since French has unbreakable ones.
        name = re.compile("^" + r"\s".join(map(re.escape, self.say(key).split())))
        dialogs = self.page.locator("dialog[open]")
        scope = dialogs.last if dialogs.count() else self.page
        scope.get_by_role("button", name=name).or_(scope.get_by_role("link", name=name)).first.click()

    def show_longest(self, prefix, selector):
        """Where many strings take turns in one place, puts the longest of those with that prefix there."""
        texts = [
            text for key, text in self._strings.items() if key.startswith(prefix) and isinstance(text, str)
        ]
        self.page.locator(selector).evaluate(
            "(place, text) => (place.textContent = text)", max(texts, key=len)
        )

    def on_a_network(self):
        """From now on links come with a QR code and a choice of addresses, whatever this machine has."""
        addresses = ["http://192.0.2.105:8000", "http://192.0.2.106:8000"]
        site = {"public_url": None, "lan_urls": addresses, "container": False}
        self.page.route("**/api/site", lambda route: route.fulfill(json=site))

    @contextmanager
    def offline(self, once):
        """Cuts the link once that selector is on show, and waits until the page says so."""
        self.page.locator(once).first.wait_for()
        self.visitor.allow_errors("WebSocket|ERR_INTERNET_DISCONNECTED")
        self.visitor.context.set_offline(True)
        self.page.locator(".connection:not(:empty)").wait_for()
        yield
        self.visitor.context.set_offline(False)

    def close(self):
        """Closes the top dialog."""
        dialog = self.page.locator("dialog[open]").last.element_handle()
        self.page.keyboard.press("Escape")
        dialog.wait_for_element_state("hidden")

    def check(self, screen, ready, in_view=None, overlays=()):
        """Waits for the selector `ready`, then sweeps.

        `in_view` selects what, besides the main button, must need no scrolling.
        `overlays` lists what may lie over other things.
        """
        self.page.locator(ready).first.wait_for()
        shapes = [shape for shape in SHAPES if not ONLY or str(shape) in ONLY]
        self.page.evaluate("document.fonts.ready.then(() => {})")
        with nullcontext() if PICTURES else self._paused():
            for shape in shapes:
                for fault in self.faults_in(shape, in_view, overlays):
                    self._faults[f"{screen}: {fault}"].append(str(shape))
                if PICTURES:
                    self.page.screenshot(path=f"{PICTURES}/{screen}-{self.language}-{shape}.png")
            self.faults_in(Shape(**DESKTOP["viewport"]))

    def faults_in(self, shape, in_view=None, overlays=()):
        # To a page, a zoom is a smaller window of denser pixels. The density alters no layout.
        size = {"width": round(shape.width / shape.zoom), "height": round(shape.height / shape.zoom)}
        if shape.font != self._font:
            self._font = shape.font
            self._session.send("Page.setFontSizes", {"fontSizes": {"standard": shape.font}})
        if PICTURES:
            self.page.set_viewport_size(size)
        else:
            # Only the layout takes the new size, which spares the browser a new window's worth of pixels.
            metrics = {**size, "deviceScaleFactor": 1, "mobile": False, "dontSetVisibleSize": True}
            self._session.send("Emulation.setDeviceMetricsOverride", metrics)
        measure = MEASURE % (*size.values(), json.dumps([shape.ordinary, in_view, overlays]))
        return wait_until(lambda: self._evaluate(measure), PATIENCE, f"a window of {shape}")["faults"]

    def _evaluate(self, expression):
        answer = self._session.send("Runtime.evaluate", {"expression": expression, "returnByValue": True})
        assert "exceptionDetails" not in answer, answer["result"]
        return answer["result"].get("value")

    @contextmanager
    def _paused(self):
        """Stopped in the debugger, a page is laid out but draws no frame, and can't change in mid-sweep."""
        stops = []
        self._session.once("Debugger.paused", lambda stop: stops.append(stop))
        self._session.send("Debugger.enable")
        self._evaluate("setTimeout(() => { debugger; })")
        # Playwright delivers events only during a call.
        wait_until(lambda: self._evaluate("1") and stops, PATIENCE, "the page to stop")
        yield
        self._session.send("Debugger.disable")

    def report(self):
        return "\n".join(
            f"{fault}  [{'everywhere' if len(shapes) == len(SHAPES) else ' '.join(shapes)}]"
            for fault, shapes in self._faults.items()
        )
