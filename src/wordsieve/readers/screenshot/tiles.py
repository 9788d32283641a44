"""Cut a grid into tiles, and tell each one's face from its letter and from what covers it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from wordsieve.readers.screenshot.grid import Grid
from wordsieve.readers.screenshot.pen import filled_in, pen_colour, strokes
from wordsieve.readers.screenshot.picture import Floats, Mask, Picture, luma, resampled, size_of

SIDE = 64
"""Every tile is resampled to this many pixels a side."""
RIM = 8
"""How far in a border, a rounded corner or a blurred edge may reach."""
SAME_COLOUR = 9
FAINTEST_INK = 22

_INNER = np.zeros((SIDE, SIDE), bool)
_INNER[RIM:-RIM, RIM:-RIM] = True
_RADIUS = np.hypot(*np.indices((SIDE, SIDE)) - (SIDE - 1) / 2) / SIDE
_MIDDLE = _RADIUS < 0.3
_DISC = _RADIUS < 0.4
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
    painted: Mask = field(default_factory=lambda: np.zeros((SIDE, SIDE), bool))
    """Which pixels a pen has hidden, and are only filled in."""

    @cached_property
    def scribbled(self) -> float:
        """The painted share of the middle."""
        return float(self.painted[_MIDDLE].mean())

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

    @property
    def covered(self) -> bool:
        """Whether a crop, a toast or a pen hides any of the middle."""
        return self.seen < 1 or self.scribbled > 0

    @property
    def dotted(self) -> bool:
        """Whether the tile is in full view, and holds a dot at most."""
        return not self.covered and bool((self.ink > 0.45).any(axis=1).sum() < SIDE / 5)

    def as_disc(self) -> "Tile":
        """The tile with its corners in the colour of its middle, which may be a disc."""
        face = _commonest(self.pixels, self.inside, _DISC & ~_MIDDLE)
        return Tile(np.where(_DISC[..., None], self.pixels, face), self.inside, face)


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


def bare_tiles(image: Picture, grid: Grid) -> list[list[Tile]]:
    """The rows of a grid, as they are in the picture."""
    patches = [
        [_patch(image, grid.centre(x, y), grid.window) for x in range(grid.columns)]
        for y in range(grid.rows)
    ]
    return [[Tile(*patch, _commonest(*patch, _MARGIN)) for patch in row] for row in patches]


def without_pen(image: Picture, grid: Grid, page: Floats) -> list[list[Tile]]:
    """The rows of a grid, with the strokes of a coloured pen lifted from them."""
    tiles = bare_tiles(image, grid)
    if (pen := pen_colour(_gaps(image, grid), page)) is None:
        return tiles
    return [[_without_pen(tile, pen) for tile in row] for row in tiles]


def uncovered(
    image: Picture, grid: Grid, page: Floats, tiles: list[list[Tile]]
) -> list[list[Tile]]:
    """The rows, with neither paint nor a toast mistaken for a tile's face."""
    tiles = list(tiles)
    for row in range(grid.rows):
        if _blotted_out(image, grid, page, row):
            tiles[row] = [replace(tile, painted=tile.inside) for tile in tiles[row]]
    whole = [tile.face for row in tiles for tile in row if tile.visible[_MARGIN].all()]
    return [[_uncovered(tile, whole) for tile in row] for row in tiles]


def under_toast(tiles: Sequence[Tile], page: Floats) -> list[bool]:
    """Which tiles show only paint, or a toast, which stands out from the page more than grey."""
    depths = np.array([abs(luma(tile.face - page)) for tile in tiles])
    plain = np.array([np.ptp(tile.face) < 2 * SAME_COLOUR for tile in tiles])
    usual = min(depths[plain & (depths > SAME_COLOUR)], default=0)
    blotted_out = np.array([tile.painted.all() for tile in tiles])
    return list(blotted_out | plain & (depths > 180) & (depths > 1.3 * usual))


def _gaps(image: Picture, grid: Grid) -> Floats:
    """The pixels down the middle of each gap between columns."""
    top, foot = (int(grid.centre(0, row)[1]) for row in (-0.5, grid.rows - 0.5))
    xs = [int(grid.centre(column + 0.5, 0)[0]) for column in range(grid.columns - 1)]
    return image[max(top, 0) : foot, xs].reshape(-1, 3).astype(np.float32)


def _without_pen(tile: Tile, pen: Floats) -> Tile:
    unlike_pen = np.abs(tile.pixels - pen).max(axis=2) > 4 * SAME_COLOUR
    if not (unlike_pen & _MARGIN).any():
        return tile
    face = _commonest(tile.pixels, tile.inside, unlike_pen & _MARGIN)
    hidden = strokes(tile.pixels, face, pen)
    # One more above and below, for the stroke's soft edge.
    hidden |= np.roll(hidden, 1, axis=0) | np.roll(hidden, -1, axis=0)
    return Tile(filled_in(tile.pixels, hidden), tile.inside, face, hidden)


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


def _blotted_out(image: Picture, grid: Grid, page: Floats, row: int) -> bool:
    """Whether one flat colour lies over a whole row, gaps and all."""
    middle = grid.centre((grid.columns - 1) / 2, row)
    pixels, inside = _patch(
        image, middle, 0.9 * grid.tile + (grid.pitch[0] * (grid.columns - 1), 0)
    )
    flat = inside.all() and np.ptp(luma(pixels)) < 2 * SAME_COLOUR
    return bool(flat) and not alike(pixels[0, 0], page)


def _uncovered(tile: Tile, faces: list[Floats]) -> Tile:
    """The tile with its true face, where a toast hides so much as to pass for the face."""
    if tile.visible[_MARGIN].all() or any(alike(tile.face, face) for face in faces):
        return tile
    for turns in 2, 0, 1, 3:
        side = np.zeros_like(_INNER)
        side[RIM // 2 : RIM, RIM:-RIM] = True
        colour = _commonest(tile.pixels, tile.inside, np.rot90(side, turns))
        if any(alike(colour, face) for face in faces) or np.ptp(colour) > np.ptp(tile.face) + 25:
            return replace(tile, face=colour)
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
