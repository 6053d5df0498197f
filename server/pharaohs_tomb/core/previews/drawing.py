"""Draws a picture on the empty chamber that scripts/draw-pictures takes from the real page."""

import io
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from ...rules.board import KEY, SIDE, SIGNS
from .pictures import Entry, Picture, Podium, SealedDoor, Table, Tiles

ART = Path(__file__).with_name("art")
TILES = SIGNS[: KEY + 1]
# Where things are on the chamber, in pixels. The script that takes it fails if the page has moved them.
DOOR = (352, 89)
CELL = 62
_MIDDLE, _WING_WIDTH, _LEFT_WING, _RIGHT_WING = 600, 270, 160, 1040
_BAR = (356, 598, 846, 606)
_GOLD, _IVORY, _MUTED, _INK, _NIGHT, _TURQUOISE = (
    "#f5cd6a",
    "#fff1c4",
    "#d6bd92",
    "#2e1705",
    "#1b110a",
    "#35d3c6",
)
_MEDALS = {1: "#f3c557", 2: "#cfd6dd", 3: "#e39a5c"}
_STEP_HEIGHTS = {1: 230, 2: 170, 3: 120}
_DAYS = {"won": _GOLD, "played": _TURQUOISE, "missed": "#4d331c"}
_STROKED = str.maketrans("ŁłĐđĦħ", "LlDdHh")
_NOT_IN_ANY_FONT = "\U0010ffff"


@cache
def _art(name: str) -> Image.Image:
    with Image.open(ART / name) as image:
        return image.copy()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(ART / "philosopher.ttf", size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _has_letter(letter: str) -> bool:
    return bytes(_font(20).getmask(letter)) != bytes(_font(20).getmask(_NOT_IN_ANY_FONT))


def _stand_in(letter: str) -> str:
    """What to draw for a letter: itself, or itself without accents, or nothing if the font has neither."""
    if unicodedata.combining(letter):
        return ""
    bare = unicodedata.normalize("NFKD", letter)[0].translate(_STROKED)
    return next((each for each in (letter, bare) if each.isspace() or _has_letter(each)), "")


def legible(text: str) -> str:
    """The text with only what the font can draw, which is Latin and Cyrillic.

    The link's title has the rest.
    """
    return " ".join("".join(map(_stand_in, text)).split()) or "…"


class _Canvas:
    def __init__(self) -> None:
        self.image = _art("chamber.png").convert("RGB")
        self.pen = ImageDraw.Draw(self.image, "RGBA")

    def write(
        self, x: float, y: float, text: str, size: int, colour: str, width: float, anchor: str = "mm"
    ) -> None:
        """Draws text, shrunk by up to a third to fit the width, and cut if that is not enough."""
        text = legible(text)
        fonts = [_font(smaller) for smaller in range(size, size * 2 // 3, -1)]
        font = next((font for font in fonts if font.getlength(text) <= width), fonts[-1])
        while font.getlength(text) > width and len(text) > 2:
            text = f"{text[:-2].rstrip()}…"
        if colour != _INK:
            self.pen.text((x, y + 2), text, "#000000c0", font, anchor)
        self.pen.text((x, y), text, colour, font, anchor)

    def tile(self, sign: str, left: int, top: int, size: int = CELL) -> None:
        sheet = _art("tiles.png")
        start = TILES.index(sign) * sheet.height
        tile = sheet.crop((start, 0, start + sheet.height, sheet.height)).resize(
            (size, size), Image.Resampling.LANCZOS
        )
        self.image.paste(tile, (left, top), tile)

    def shade_door(self) -> None:
        self.pen.rectangle((*DOOR, DOOR[0] + SIDE * CELL - 1, DOOR[1] + SIDE * CELL - 1), "#150c05e0")

    def medal(self, x: int, y: int, place: int, radius: int) -> None:
        if place in _MEDALS:
            self.pen.circle((x, y), radius, _MEDALS[place], _NIGHT, 2)
        if place:
            self.write(x, y, str(place), radius * 4 // 3, _INK if place in _MEDALS else _GOLD, 2 * radius)


def _tiles(canvas: _Canvas, tiles: Tiles) -> None:
    for cell, sign in enumerate("".join(tiles.rows)):
        if sign in TILES:
            canvas.tile(sign, DOOR[0] + cell % SIDE * CELL, DOOR[1] + cell // SIDE * CELL)
    left, top, right, bottom = _BAR
    if tiles.cleared:
        canvas.pen.rounded_rectangle(
            (left, top, left + (right - left) * min(tiles.cleared, 1), bottom), 4, _TURQUOISE
        )


def _sealed(canvas: _Canvas, door: SealedDoor) -> None:
    """Draws a sealed door: a cord across its two leaves, with a clay seal."""
    canvas.pen.rectangle((DOOR[0], 287, DOOR[0] + SIDE * CELL - 1, 303), "#b98a4a", _INK, 2)
    canvas.pen.circle((_MIDDLE, 295), 84, "#8f2412", "#4d0f06", 6)
    canvas.pen.circle((_MIDDLE, 295), 66, None, _GOLD, 3)
    canvas.write(_MIDDLE, 295, "?", 100, _GOLD, 100)
    canvas.write(_MIDDLE, 440, door.words, 36, _IVORY, 460)


def _podium(canvas: _Canvas, podium: Podium) -> None:
    canvas.shade_door()
    floor = DOOR[1] + SIDE * CELL - 1
    for (place, name, score, _), x in zip(
        podium.entries, (_MIDDLE, _MIDDLE - 160, _MIDDLE + 160), strict=False
    ):
        top = floor - _STEP_HEIGHTS[place]
        canvas.pen.rectangle((x - 77, top, x + 77, floor), "#d9ad70", "#7a4c1e", 2)
        canvas.pen.rectangle((x - 77, top, x + 77, top + 10), "#fbe6b6")
        canvas.medal(x, top + 62, place, 34)
        canvas.write(x, top - 78, name, 30, _GOLD, 152)
        canvas.write(x, top - 34, score, 44, _IVORY, 152)
        if place == 1:
            canvas.tile("3", x - 52, top - 212, 104)


def _row(canvas: _Canvas, entry: Entry, y: int) -> None:
    left, right = DOOR[0] + 14, DOOR[0] + SIDE * CELL - 14
    canvas.pen.rounded_rectangle((left, y - 29, right, y + 29), 10, "#35210f", "#6b4a22")
    canvas.medal(left + 30, y, entry.place, 19)
    if not entry.days:
        canvas.write(_MIDDLE, y, entry.name, 32, _GOLD, 430)
        return
    canvas.write(left + 58, y, entry.name, 28, _GOLD, 170, "lm")
    for number, day in enumerate(entry.days):
        canvas.pen.regular_polygon((left + 246 + number * 18, y, 8), 4, 45, _DAYS[day])
    canvas.write(right - 12, y, entry.score, 30, _IVORY, 86, "rm")


def _table(canvas: _Canvas, table: Table) -> None:
    canvas.shade_door()
    first = DOOR[1] + SIDE * CELL // 2 - 33 * (len(table.entries) - 1)
    for number, entry in enumerate(table.entries):
        _row(canvas, entry, first + 66 * number)


def draw(picture: Picture) -> bytes:
    """Draws a picture as a PNG. It has 256 colours, since some chats skip a picture of over 300 KB."""
    canvas = _Canvas()
    match picture.door:
        case Tiles():
            _tiles(canvas, picture.door)
        case SealedDoor():
            _sealed(canvas, picture.door)
        case Podium():
            _podium(canvas, picture.door)
        case Table():
            _table(canvas, picture.door)
    for number, word in enumerate(picture.title.upper().split(maxsplit=1)):
        canvas.write(_LEFT_WING, 322 + 50 * number, word, 44, _GOLD, _WING_WIDTH)
    canvas.write(_MIDDLE, 75, picture.lintel, 21, _INK, 480)
    canvas.write(_RIGHT_WING, 318, picture.name, 38, _GOLD, _WING_WIDTH)
    canvas.write(_RIGHT_WING, 384, picture.figure, 80, _IVORY, _WING_WIDTH)
    canvas.write(_RIGHT_WING, 444, picture.caption, 28, _MUTED, _WING_WIDTH)
    file = io.BytesIO()
    canvas.image.quantize(palette=_art("chamber.png"), dither=Image.Dither.NONE).save(
        file, "PNG", compress_level=4
    )
    return file.getvalue()
