"""The windows that every screen must fit."""

from typing import NamedTuple

USUAL_FONT = 16


class Shape(NamedTuple):
    width: int
    height: int
    zoom: float = 1
    font: int = USUAL_FONT

    @property
    def ordinary(self):
        """Whether what matters most on a screen should need no scrolling."""
        return self.zoom == 1 and self.font == USUAL_FONT and min(self.width, self.height) >= 320

    def __str__(self):
        zoom = f"-zoom{self.zoom:.0%}" if self.zoom != 1 else ""
        return f"{self.width}x{self.height}{zoom}" + (f"-font{self.font}" if self.font != USUAL_FONT else "")


PHONES = [Shape(280, 653), Shape(320, 568), Shape(360, 640), Shape(375, 730), Shape(390, 844)]
PHONES_ON_THEIR_SIDE = [Shape(568, 320), Shape(667, 375), Shape(844, 390)]
# The layout changes at 11:10, and is tightest on either side of that.
NEARLY_SQUARE = [Shape(700, 640), Shape(720, 640), Shape(768, 1024), Shape(1024, 768), Shape(1280, 1024)]
DESKTOPS = [Shape(1440, 900), Shape(2560, 1080)]
ZOOMED = [Shape(1366, 768, zoom=1.25), Shape(1024, 768, zoom=2), Shape(1440, 1080, zoom=3)]
LARGE_TYPE = [
    Shape(320, 568, font=20),
    Shape(390, 844, font=24),
    Shape(844, 390, font=24),
    Shape(1024, 768, font=32),
]
SHAPES = [*PHONES, *PHONES_ON_THEIR_SIDE, *NEARLY_SQUARE, *DESKTOPS, *ZOOMED, *LARGE_TYPE]
