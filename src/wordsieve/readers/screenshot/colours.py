"""Name each tile's colour by its hue, which outlasts themes, profiles and dimming."""

import colorsys
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from wordsieve.readers.screenshot.picture import Floats, luma
from wordsieve.readers.screenshot.tiles import Tile, alike
from wordsieve.rules.feedback import GREEN, GREY, YELLOW

UNKNOWN = "."
"""In a pattern, a tile whose colour could not be read. As a regular expression, it fits any."""

# Each name holds up to this many degrees.
_HUES = {8: "other", 34: "orange", 72: "yellow", 180: "green", 250: "blue", 360: "other"}
# The least chroma of a colour, as a share of the board's contrast. Many greys are bluish.
_VIVID = 0.125
_VIVID_BLUE = 0.38
_PALE_BLUE = 0.3


def name_colours(tiles: Sequence[Tile], page: Floats, like_wordle: bool) -> list[str]:
    """Each tile's `g`, `y` or `b`; UNKNOWN for a colour whose meaning is not certain.

    Green and yellow mean the same everywhere. Orange and blue do not, so they are named only on
    a board that is `like_wordle`, and has nothing else to show that it is another site's.
    """
    shades = [luma(page), *(luma(t.face) + ink for t in tiles for ink in (0, t.contrast))]
    contrast = max(float(np.ptp(shades)), 60)
    hues = [_hue(tile.face, contrast) for tile in tiles]
    # A copy that has lost its colour profile has a paler blue, which orange tells from slate.
    if "orange" in hues and "green" not in hues:
        hues = [_hue(tile.face, contrast, _PALE_BLUE) for tile in tiles]
    # A site that leaves its absent tiles unfilled has an orange that passes for yellow.
    unfilled = [tile.lettered and alike(tile.face, page) for tile in tiles]
    if "green" not in hues and any(a and not b for a, b in pairwise(unfilled)):
        return [GREY if hue == "grey" else UNKNOWN for hue in hues]
    meanings = {"grey": GREY, "green": GREEN, "yellow": YELLOW}
    if "green" in hues or hues.count("yellow") > hues.count("orange") + hues.count("blue"):
        # Beside green, orange is a warm yellow.
        meanings |= {"orange": YELLOW}
    elif like_wordle and not _have_third_colour(tiles, hues):
        meanings |= {"orange": GREEN, "blue": YELLOW}
    return [meanings.get(hue, UNKNOWN) for hue in hues]


def _have_third_colour(tiles: Sequence[Tile], hues: Sequence[str]) -> bool:
    """Whether some tile is red, or else blue stands where grey should, beside yellow."""
    shown = {hue for tile, hue in zip(tiles, hues, strict=True) if not tile.painted.all()}
    return "other" in shown or ({"yellow", "blue"} <= shown and "grey" not in shown)


def _hue(colour: Floats, contrast: float, least_blue: float = _VIVID_BLUE) -> str:
    hue, saturation, _ = colorsys.rgb_to_hsv(*colour)
    # The orange emoji is as yellow as some sites' yellow, but far purer.
    degrees = 360 * hue - (6 if saturation > 0.85 else 0)
    name = next(name for end, name in _HUES.items() if degrees <= end)
    vivid = least_blue if name in ("blue", "other") else _VIVID
    return name if np.ptp(colour) > vivid * contrast else "grey"
