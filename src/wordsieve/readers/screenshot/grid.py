"""Find the regular grids among a picture's squares."""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from wordsieve.readers.screenshot.picture import Floats, Ints, Mask
from wordsieve.readers.screenshot.squares import components
from wordsieve.rules.feedback import LENGTHS
from wordsieve.rules.game import MAX_GUESSES

ASPECTS = (0.6, 3.2)
"""A tile's width over its height."""
KEY_ASPECT = 0.8
"""Tiles are seldom narrower than this, and keys seldom wider."""
WIDE_ASPECT = 1.1
WIDEST_NARROW = 6
"""A longer row of narrow tiles is a keyboard."""
MOST_SEEDS = 250
SLACK = 0.12
"""How far from its place in a grid a tile may be, in steps."""


@dataclass(frozen=True)
class Grid:
    """Evenly spaced tiles. Each pair is (x, y)."""

    origin: Floats
    """The centre of the top left tile."""
    pitch: Floats
    tile: Floats
    columns: int
    rows: int

    @property
    def area(self) -> float:
        """How much of the picture the tiles fill."""
        return float(self.tile.prod()) * self.columns * self.rows

    @property
    def aspect(self) -> float:
        """A tile's width over its height."""
        return float(self.tile[0] / self.tile[1])

    @property
    def window(self) -> Floats:
        """The size of the part of a tile that is looked at. A wide tile's sides are bare."""
        return np.asarray(np.minimum(self.tile, 1.25 * self.tile[1]))

    @property
    def ruled(self) -> bool:
        """Whether only thin lines part the tiles, as in a table."""
        return bool((self.pitch - self.tile)[0] < 1.5 + 0.06 * self.pitch[0])

    @property
    def narrow(self) -> bool:
        """Whether the tiles are shaped like the keys of a keyboard."""
        return self.aspect < KEY_ASPECT and not self.ruled

    def overlaps(self, other: "Grid") -> bool:
        """Whether two grids share more than an edge."""
        (low, high), (other_low, other_high) = (
            (grid.centre(-0.3, -0.3), grid.centre(grid.columns - 0.7, grid.rows - 0.7))
            for grid in (self, other)
        )
        return bool(((low < other_high) & (other_low < high)).all())

    def centre(self, column: float, row: float) -> Floats:
        """The middle of a tile; a half step lands in a gap."""
        return np.asarray(self.origin + self.pitch * (column, row))

    def part(self, columns: range, rows: range) -> "Grid":
        """The grid of these columns and rows, which may lie beyond this grid."""
        origin = self.centre(columns.start, rows.start)
        return replace(self, origin=origin, columns=len(columns), rows=len(rows))


def find_grids(squares: Floats, size: tuple[int, int]) -> list[Grid]:
    """The grids that are as wide as a word, likeliest first, in a picture of this size."""
    grids = []
    unused = np.ones(len(squares), bool)
    seeds = deque(_rows(squares)[:MOST_SEEDS])
    while seeds:
        row = seeds.popleft()
        seed = row[unused[row]]
        if len(seed) < 2:
            continue
        grid, members = _grown(squares, seed, size)
        # A row may run on through a second board.
        seeds.appendleft(np.setdiff1d(seed, members))
        # Keys that line up with a few tiles by chance make a sparse grid.
        dense = len(members) > 0.4 * grid.columns * grid.rows
        # What other grids have left of a row may be every second tile.
        dense &= bool(grid.pitch[0] < 1.7 * grid.tile[0])
        if dense and grid.columns >= LENGTHS[0] and unused[members].mean() > 0.5:
            unused[members] = False
            widest = WIDEST_NARROW if grid.narrow else LENGTHS[-1]
            if (
                grid.columns <= widest
                and grid.rows <= MAX_GUESSES
                and not _among_keys(grid, squares)
            ):
                grids.append(grid)
    # No keyboard has four rows in straight columns, however like keys the tiles are.
    return sorted(grids, key=lambda grid: (grid.narrow and grid.rows < 4, -grid.area))


def _among_keys(grid: Grid, squares: Floats) -> bool:
    """Whether a long row has keys like its own above or below it, but out of line with it."""
    if grid.columns <= WIDEST_NARROW or grid.rows > 3:
        return False
    x, y = ((squares[:, :2] - grid.origin) / grid.pitch).T
    alike = (np.abs(np.log(squares[:, 2:] / grid.tile)) < 0.17).all(axis=1)
    near = (x > -2) & (x < grid.columns + 1) & (y > -2.5) & (y < grid.rows + 1.5)
    return bool((alike & near & ~_whole(x)).sum() >= 5)


def _rows(squares: Floats) -> list[Ints]:
    """Each run of like squares side by side, largest first."""
    x, y, width, height = squares.T
    across = (x - x[:, None]) / np.minimum.outer(width, width)
    beside = (across > 0.98) & (across < 1.5) & (np.abs(y - y[:, None]) < 0.15 * height)
    for side in np.log(width), np.log(height):
        beside &= np.abs(side - side[:, None]) < 0.17
    labels = components(len(squares), *beside.nonzero())
    rows = [np.flatnonzero(labels == label) for label in np.unique(labels[beside.any(axis=1)])]
    rows = [row for row in rows if ASPECTS[0] <= np.median(width[row] / height[row]) <= ASPECTS[1]]
    return sorted(rows, key=lambda row: -(width[row] @ height[row]))


def _grown(squares: Floats, seed: Ints, size: tuple[int, int]) -> tuple[Grid, Ints]:
    """The grid that has this row in it, and which squares are its tiles."""
    tile = np.median(squares[seed, 2:], axis=0)
    centres, sizes = _uncropped(squares, tile, size)
    step = max(_typical(np.diff(np.sort(centres[seed, 0]))), tile[0])
    anchor = seed[len(seed) // 2]
    # An empty tile may be seen by its inside, which is smaller both ways. A row that is only
    # taller, as some sites draw the one that is being typed, puts the next rows out of step.
    near = (np.abs(np.log(sizes / tile)) < 0.28).all(axis=1)
    like = np.flatnonzero(near & (np.ptp(sizes - tile, axis=1) < 1.5 + 0.1 * tile[1]))
    # Boards of wide tiles stand only a small part of a tile further apart than their tiles do.
    slack = SLACK * min(1, tile[1] / tile[0])
    in_line = _whole((centres[like, 0] - centres[anchor, 0]) / step, slack)
    like = np.union1d(like[in_line], [anchor])

    across, down = np.moveaxis((centres[like, None] - centres[like]) / tile, 2, 0)
    below = down[(down > 0.98) & (down < 1.8) & (np.abs(across) < 0.15)] * tile[1]
    pitch = np.array([step, _typical(below) if below.size else tile[1] + step - tile[0]])
    steps = (centres[like, None] - centres[like]) / pitch
    # Steps of two leap a tile that a toast or a blur has spoiled.
    joined = (_whole(steps) & (np.abs(steps) < 2.5)).all(axis=2)
    if tile[0] > WIDE_ASPECT * tile[1]:
        # There may be a taller row, and the rows beyond it would pull the grid out of place.
        joined &= _whole(steps[..., 1], SLACK / 2) & (np.abs(steps[..., 1]) < 1.5)
    labels = components(len(like), *joined.nonzero())
    members = like[labels == labels[like == anchor]]

    places = (centres - centres[anchor]) / pitch
    members = _one_board(members, places[members, 0].round())
    members = _without_keys(members, places, np.abs(np.log(sizes[:, 1] / tile[1])) < 0.4)
    cells = places[members].round()
    cells -= cells.min(axis=0)
    origin = np.median(centres[members] - cells * pitch, axis=0)
    columns, rows = (int(last) + 1 for last in cells.max(axis=0))
    return Grid(origin, pitch, np.percentile(sizes[members], 75, axis=0), columns, rows), members


def _uncropped(squares: Floats, tile: Floats, size: tuple[int, int]) -> tuple[Floats, Floats]:
    """The centres and sizes of the squares, with those at the picture's edge made whole tiles."""
    centres, sizes = squares[:, :2], squares[:, 2:]
    outward = (centres + sizes / 2 > np.subtract(size, 1)) * 1 - (centres - sizes / 2 < 1)
    missing = np.maximum(tile - sizes, 0) * np.abs(outward)
    return centres + outward * missing / 2, sizes + missing


def _one_board(members: Ints, columns: Floats) -> Ints:
    """The board at column 0, where a missing column parts two that are each as wide as a word."""
    first, last = int(columns.min()), int(columns.max())
    for gap in range(first + LENGTHS[0], last - LENGTHS[0] + 1):
        if gap not in columns:
            side = columns * np.sign(gap) < abs(gap)
            return _one_board(members[side], columns[side])
    return members


def _without_keys(members: Ints, places: Floats, as_tall: Mask) -> Ints:
    """Drop the lower rows in which a few keys of a keyboard line up with the board by chance."""
    x, y = places.T
    for row in np.unique(y[members].round()):
        in_row = as_tall & (np.abs(y - row) < 0.3) & (np.abs(x) < 5)
        strays = in_row & ~_whole(x) & (x > x[members].min() - 1) & (x < x[members].max() + 1)
        if row > 0 and strays.sum() >= max(2, in_row[members].sum() / 2):
            return np.extract(y[members] < row - 0.5, members)
    return members


def _whole(steps: Floats, slack: float = SLACK) -> Mask:
    return np.asarray(np.abs(steps - steps.round()) < slack)


def _typical(values: Floats) -> float:
    """The mean of the values near the median: finer than a pixel, and deaf to strays."""
    middle = np.sort(values)[(len(values) - 1) // 2]
    return float(values[np.abs(values - middle) <= 1 + 0.03 * middle].mean())
