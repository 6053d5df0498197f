"""Draws the pictures that are kept in the repository, so that they always show the real game."""

import base64
import io
import subprocess

from PIL import Image

from pharaohs_tomb.core.previews import drawing
from pharaohs_tomb.engine.strengths import chosen_action
from pharaohs_tomb.rules.view import position_from
from tests.browser.support.chromium import ROOT
from tests.browser.support.duel_page import DuelPage
from tests.browser.support.finds import HOLD_THE_FIND, at_the_door, with_doors
from tests.browser.support.game_page import GamePage
from tests.browser.support.positions import TAUGHT
from tests.browser.tools.studio import TALL_PHONE, WIDE_SCREEN, studio

ART = ROOT / "static" / "art"
SCREENSHOTS = ROOT / "docs" / "images"
PREFERENCES = {**TAUGHT, "idleHints": False}
PHONE_PICTURE = (468, 1013)
FULL_POCKET = {"free": 3, "key": True, "warp": True}

# The stone stays inside the circle that a launcher's mask may cut out.
ICON = """() => {
  const stone = art.sprite("1", 400);
  stone.style.cssText = "position: fixed; inset: 56px";
  document.body.style.cssText = "height: 100vh; background: radial-gradient(#a8651f, #3d2109 55%, #1b110a)";
  document.body.replaceChildren(stone);
}"""
PREVIEW_STYLE = """
.tools, .score, .badges, .caption { display: none !important; }
.wing { width: 320px !important; }
.wing::before { flex-basis: 43.4vh !important; }
.title { font-size: 42px !important; }
.game { --slot: 76px !important; }
.door .lintel::before, .door .lintel::after { width: 34vh !important; margin: 0 53px !important; }
.scene::before, .scene::after { --aisle: -100px !important; }
"""
BARE_STYLE = """
.count { display: none !important; }
.wing, .wing *, .marks, .progress-fill, .frieze * { visibility: hidden; }
"""
BARE_DOOR = """() => {
  const canvas = document.querySelector(".board > canvas");
  canvas.getContext("2d").drawImage(art.paintDoor(canvas.width), 0, 0);
  const { x, y, width } = canvas.getBoundingClientRect();
  return [Math.round(x), Math.round(y), width];
}"""
TILE_SHEET = """([signs, size]) => {
  const sheet = Object.assign(document.createElement("canvas"), { width: signs.length * size, height: size });
  const pen = sheet.getContext("2d");
  [...signs].forEach((sign, place) => pen.drawImage(art.sprite(sign, size), place * size, 0));
  return sheet.toDataURL().split(",")[1];
}"""


def save(page, path, size=None):
    page.wait_for_timeout(800)
    image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    image = image.resize(size or image.size, Image.Resampling.LANCZOS)
    palette = image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=4)
    image.quantize(palette=palette).save(path, optimize=True)


def pose(visit, level, **options):
    visitor = visit(preferences=PREFERENCES, **options)
    position = {"level": level, "score": 940 * level, "cleared": 170, "pocket": FULL_POCKET}
    return GamePage.start(visitor, "practice", seed="portrait", position=position).page


def play_until(game, done):
    """Plays as the medium bot would, until the state is as wanted."""
    while not done(state := game.on_server()["state"]):
        game.act(chosen_action(position_from(state), "medium", relaxed=True).as_event())


def on_phone(visit):
    return visit(preferences=PREFERENCES, **{**TALL_PHONE, "reduced_motion": "reduce"})


def pose_daily(visit):
    game = GamePage.open(on_phone(visit).sign_up("Amber Ibis"), "daily")
    play_until(game, lambda state: state["moves_left"] == 12)
    game.page.locator(".badge.bots").wait_for()
    game.page.locator(".day-note").wait_for(state="hidden")
    return game.page


def pose_find(visit):
    """A door, open on a player's thirteenth find."""
    server = visit.server
    visitor = with_doors(on_phone(visit), server, 12)
    game, open_door = at_the_door(visitor, server, "classic")
    game.page.evaluate(HOLD_THE_FIND)
    open_door()
    game.page.locator(".found").wait_for()
    return game.page


def pose_duel(visit):
    """The first player's view, as their third turn begins."""
    first, second = (on_phone(visit).sign_up(name) for name in ("Amber Ibis", "Swift Heron"))
    duel = first.api("POST", f"games/{second.new_game('duel')['id']}/join")
    games = [DuelPage.open(visitor, f"g/{duel['id']}") for visitor in (first, second)]
    for seat in (0, 1, 0, 1):
        play_until(games[seat], lambda state, seat=seat: state["turn"]["seat"] != seat)
        games[1 - seat].assert_seats()
    return first.page


def save_parts_of_previews(page):
    """The server draws on the empty chamber, in its palette, which must therefore suit the tiles too."""
    full = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    tiles = Image.open(
        io.BytesIO(base64.b64decode(page.evaluate(TILE_SHEET, [drawing.TILES, 2 * drawing.CELL])))
    )
    tiles.save(drawing.ART / "tiles.png", optimize=True)
    page.add_style_tag(content=BARE_STYLE)
    assert page.evaluate(BARE_DOOR) == [*drawing.DOOR, 8 * drawing.CELL], page.evaluate(BARE_DOOR)
    chamber = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    full.paste(sample := tiles.resize((full.width, 110)), (0, 400), sample)
    palette = full.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=4)
    chamber.quantize(palette=palette).save(drawing.ART / "chamber.png", optimize=True)


def main():
    with studio() as visit:
        save(pose_daily(visit), SCREENSHOTS / "daily.png", PHONE_PICTURE)
        save(pose_find(visit), SCREENSHOTS / "find.png", PHONE_PICTURE)
        save(pose_duel(visit), SCREENSHOTS / "duel.png", PHONE_PICTURE)
        save(pose(visit, 5, **WIDE_SCREEN), SCREENSHOTS / "desktop.png", (1120, 700))

        page = pose(visit, 1, viewport={"width": 1200, "height": 630}, bypass_csp=True)
        page.add_style_tag(content=PREVIEW_STYLE)
        save(page, ART / "preview.png")

        bundle = ["npx", "esbuild", "--bundle", "--global-name=art"]
        painters = 'export * from "./sprites.js"; export * from "./paint-door.js";'
        page.add_script_tag(
            content=subprocess.check_output(bundle, cwd=ROOT / "static/js/art", input=painters, text=True)
        )
        save_parts_of_previews(page)

        page.set_viewport_size({"width": 512, "height": 512})
        page.evaluate(ICON)
        for side in (192, 512):
            save(page, ART / f"icon-{side}.png", (side, side))


if __name__ == "__main__":
    main()
