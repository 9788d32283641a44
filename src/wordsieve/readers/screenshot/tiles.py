"""Cut a grid into tiles, and tell each one's face from its letter and from what covers it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordsieve.readers.screenshot.grid import Grid
from wordsieve.readers.screenshot.picture import Floats, Mask, Picture, luma, resampled, size_of

SIDE = 64
"""Every tile is resampled to this many pixels a side."""
RIM = 8
"""How far in a border, a rounded corner or a blurred edge may reach."""
SAME_COLOUR = 9
FAINTEST_INK = 22

_INNER = np.zeros((SIDE, SIDE), bool)
_INNER[RIM:-RIM, RIM:-RIM] = True
_MIDDLE = np.hypot(*np.indices((SIDE, SIDE)) - (SIDE - 1) / 2) < 0.3 * SIDE
_MARGIN = _INNER.copy()
_MARGIN[RIM + 4 : -RIM - 4, RIM + 4 : -RIM - 4] = False


@dataclass(frozen=True)
class Tile:
    """One cell of a grid."""

    pixels: Floats
    inside: Mask
    """Which pixels the crop has left."""
    face: Floats
    """The colour behind the letter."""

    @cached_property
    def shade(self) -> Floats:
        """How much lighter than the face each pixel is."""
        return luma(self.pixels - self.face) * self.inside

    @cached_property
    def visible(self) -> Mask:
        """Which pixels are neither cropped nor under a toast.

        A toast is a rectangle that crosses the margin, which a letter does not.
        """
        off = np.abs(self.shade) > max(FAINTEST_INK, 0.25 * np.abs(self.shade).max())
        rows, columns = _crossing(off), _crossing(off.T)
        if not rows.any() and not columns.any():
            return self.inside
        covered = np.outer(rows | ~rows.any(), columns | ~columns.any())
        return self.inside & ~covered

    @cached_property
    def contrast(self) -> float:
        """How much lighter than the face the letter is; negative for a dark letter."""
        shades = self.shade[self.visible & _MIDDLE]
        if not shades.size:
            return 0
        return float(max(np.percentile(shades, [1, 99]), key=abs))

    @property
    def lettered(self) -> bool:
        """Whether anything is written on the tile."""
        return abs(self.contrast) > FAINTEST_INK

    @property
    def ink(self) -> Floats:
        """The letter, from 0 to 1. The faintest shades are JPEG's ringing, and are dropped."""
        if not self.lettered:
            return np.zeros((SIDE, SIDE), np.float32)
        return np.clip((self.shade / self.contrast - 0.15) / 0.8, 0, 1) * (self.visible & _INNER)

    @cached_property
    def seen(self) -> float:
        """The visible share of the middle, where the letter is."""
        return float(self.visible[SIDE // 3 : -SIDE // 3, SIDE // 3 : -SIDE // 3].mean())


def alike(colour: Floats, other: Floats) -> bool:
    """Whether two colours differ by no more than compression explains."""
    difference = colour - other
    return bool(abs(luma(difference)) < SAME_COLOUR and np.ptp(difference) < 3 * SAME_COLOUR)


def page_colour(image: Picture, grid: Grid) -> Floats:
    """The commonest colour between the tiles and just around them."""
    gap = np.array([max(1, (grid.pitch - grid.tile)[0] / 2), grid.pitch[1] * grid.rows])
    columns = [-0.6, *np.arange(grid.columns - 1) + 0.5, grid.columns - 0.4]
    strips = [_patch(image, grid.centre(x, (grid.rows - 1) / 2), gap) for x in columns]
    colours = np.concatenate([pixels[inside][::8] for pixels, inside in strips])
    shades = (luma(colours) // 4).astype(int)
    return np.asarray(np.median(colours[shades == np.bincount(shades).argmax()], axis=0))


def cut_tiles(image: Picture, grid: Grid, page: Floats) -> list[list[Tile]]:
    """The rows of a grid, with the one above it if a toast or a crop has left only its foot."""
    rows = range(-1 if _crosses_tiles(image, grid, page, -0.65) else 0, grid.rows)
    patches = [
        [_patch(image, grid.centre(x, y), grid.tile) for x in range(grid.columns)] for y in rows
    ]
    tiles = [[Tile(*patch, _commonest(*patch, _MARGIN)) for patch in row] for row in patches]
    whole = [tile.face for row in tiles for tile in row if tile.visible[_MARGIN].all()]
    return [[_uncovered(tile, whole) for tile in row] for row in tiles]


def under_toast(tiles: Sequence[Tile], page: Floats) -> list[bool]:
    """Which tiles show nothing but a toast, which stands out from the page more than grey does."""
    depths = np.array([abs(luma(tile.face - page)) for tile in tiles])
    plain = np.array([np.ptp(tile.face) < 2 * SAME_COLOUR for tile in tiles])
    usual = min(depths[plain & (depths > SAME_COLOUR)], default=0)
    return list(plain & (depths > 180) & (depths > 1.3 * usual))


def _patch(image: Picture, centre: Floats, size: Floats) -> tuple[Floats, Mask]:
    """A rectangle of the picture at the standard size, and which of its pixels exist."""
    low, high = centre - size / 2, centre + size / 2
    places = np.linspace(low, high, SIDE)
    blur = 1.5 * ((low < -0.5) | (high > np.add(size_of(image), 0.5)))
    x, y = ((places >= blur - 0.5) & (places <= np.add(size_of(image), 0.5) - blur)).T
    return resampled(image, low, high, SIDE), np.outer(y, x)


def _commonest(pixels: Floats, inside: Mask, part: Mask) -> Floats:
    """The commonest colour in a part of a patch. A median could fall between tile and toast."""
    colours = pixels[inside & part] if (inside & part).any() else pixels.reshape(-1, 3)
    shades = luma(colours).astype(int)
    counts = np.convolve(np.bincount(shades, minlength=256), np.ones(SAME_COLOUR), "same")
    return np.asarray(colours[np.abs(shades - counts.argmax()) < SAME_COLOUR].mean(axis=0))


def _crosses_tiles(image: Picture, grid: Grid, page: Floats, row: float) -> bool:
    """Whether a level line meets a filled tile in each column, and the page between them."""
    spots = np.array([grid.centre(half / 2, row) for half in range(2 * grid.columns - 1)])
    if (spots < 0).any() or (spots >= size_of(image)).any():
        return False
    colours = np.array([image[int(y), int(x)] for x, y in spots])
    apart = np.abs(luma(colours - page))
    return bool((apart[::2] > SAME_COLOUR).all() and (apart[1::2] < 0.7 * apart[2::2]).all())


def _uncovered(tile: Tile, faces: list[Floats]) -> Tile:
    """The tile with its true face, where a toast hides so much as to pass for the face."""
    if tile.visible[_MARGIN].all() or any(alike(tile.face, face) for face in faces):
        return tile
    for turns in 2, 0, 1, 3:
        side = np.zeros_like(_INNER)
        side[RIM // 2 : RIM, RIM:-RIM] = True
        colour = _commonest(tile.pixels, tile.inside, np.rot90(side, turns))
        if any(alike(colour, face) for face in faces) or np.ptp(colour) > np.ptp(tile.face) + 25:
            return Tile(tile.pixels, tile.inside, colour)
    return tile


def _crossing(off: Mask) -> Mask:
    """The span of rows in which something crosses the left or the right margin."""
    margins = np.stack([off[:, RIM // 2 : RIM + 2], off[:, -RIM - 2 : -RIM // 2]])
    rows = np.flatnonzero(margins[:, RIM - 1 : 1 - RIM].all(axis=2).any(axis=0)) + RIM - 1
    span = np.zeros(SIDE, bool)
    if len(rows) > 1:
        # Two more on each side, for the toast's soft edge.
        first = 0 if rows[0] < RIM else rows[0] - 2
        last = SIDE if rows[-1] >= SIDE - RIM else rows[-1] + 2
        span[first : last + 1] = True
    return span
