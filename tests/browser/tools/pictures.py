"""Draws the pictures that are kept in the repository, so that they always show the real game."""

import io
import subprocess

from PIL import Image

from tests.browser.support.chromium import ROOT
from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TAUGHT
from tests.browser.tools.studio import TALL_PHONE, WIDE_SCREEN, studio

ART = ROOT / "static" / "art"
SCREENSHOTS = ROOT / "docs" / "images"
FULL_POCKET = {"free": 3, "key": True, "warp": True}

# The stone stays inside the circle that a launcher's mask may cut out.
ICON = """() => {
  const stone = sprites.sprite("1", 400);
  stone.style.cssText = "position: fixed; inset: 56px";
  document.body.style.cssText = "height: 100vh; background: radial-gradient(#a8651f, #3d2109 55%, #1b110a)";
  document.body.replaceChildren(stone);
}"""
PREVIEW_STYLE = """
.tools, .score, .badges, .caption { display: none !important; }
.wing { padding-top: 46vh !important; width: 320px !important; }
.title { font-size: 42px !important; }
.game { --slot: 76px !important; }
.door .lintel::before, .door .lintel::after { width: 34vh !important; margin: 0 53px !important; }
.scene::before, .scene::after { --aisle: -100px !important; }
"""


def save(page, path, size=None):
    page.wait_for_timeout(800)
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    image = image.resize(size or image.size, Image.Resampling.LANCZOS)
    palette = image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=4)
    image.quantize(palette=palette).save(path, optimize=True)


def pose(visit, level, **options):
    visitor = visit(preferences={**TAUGHT, "idleHints": False}, **options)
    position = {"level": level, "score": 940 * level, "cleared": 170, "pocket": FULL_POCKET}
    return GamePage.start(visitor, "practice", seed="portrait", position=position).page


def main():
    with studio() as visit:
        save(pose(visit, 4, **TALL_PHONE), SCREENSHOTS / "phone.png", (468, 1013))
        save(pose(visit, 6, **WIDE_SCREEN), SCREENSHOTS / "desktop.png", (1120, 700))

        page = pose(visit, 1, viewport={"width": 1200, "height": 630}, bypass_csp=True)
        page.add_style_tag(content=PREVIEW_STYLE)
        save(page, ART / "preview.png")

        page.set_viewport_size({"width": 512, "height": 512})
        bundle = ["npx", "esbuild", "static/js/art/sprites.js", "--bundle", "--global-name=sprites"]
        page.add_script_tag(content=subprocess.check_output(bundle, cwd=ROOT, text=True))
        page.evaluate(ICON)
        for side in (192, 512):
            save(page, ART / f"icon-{side}.png", (side, side))


if __name__ == "__main__":
    main()
