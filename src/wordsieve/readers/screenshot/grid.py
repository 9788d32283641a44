"""Find the regular grids among a picture's squares."""

from dataclasses import dataclass

import numpy as np

from wordsieve.readers.screenshot.picture import Floats, Ints, Mask
from wordsieve.readers.screenshot.squares import components
from wordsieve.rules.feedback import LENGTHS
from wordsieve.rules.game import MAX_GUESSES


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

    def centre(self, column: float, row: float) -> Floats:
        """The middle of a tile; a half step lands in a gap."""
        return self.origin + self.pitch * np.array([column, row])


def find_grids(squares: Floats) -> list[Grid]:
    """The grids that are as wide as a word, largest first."""
    grids: list[Grid] = []
    sizes = np.log(squares[:, 2:])
    alike = (np.abs(sizes[:, None] - sizes) < 0.17).all(axis=2)
    unused = np.ones(len(squares), bool)
    while unused.any():
        commonest = np.argmax(alike[:, unused].sum(axis=1) * unused)
        grids += _grids(squares[alike[commonest] & unused])
        unused &= ~alike[commonest]
    return sorted(grids, key=lambda grid: -grid.area)


def _grids(squares: Floats) -> list[Grid]:
    """The grids among squares of one size."""
    centres, tile = squares[:, :2], np.median(squares[:, 2:], axis=0)
    offsets = centres[:, None] - centres
    across, down = np.moveaxis(offsets / tile, 2, 0)
    beside = (across > 0.98) & (across < 1.5) & (np.abs(down) < 0.15)
    below = (down > 0.98) & (down < 1.8) & (np.abs(across) < 0.15)
    if not beside.any():
        return []
    step = _typical(offsets[beside, 0])
    rise = _typical(offsets[below, 1]) if below.any() else tile[1] + step - tile[0]
    pitch = np.array([step, rise])

    # Steps of two leap a tile that a toast or a blur has spoiled.
    steps = offsets / pitch
    linked: Mask = ((np.abs(steps - steps.round()) < 0.12) & (np.abs(steps) < 2.5)).all(axis=2)
    labels = components(len(squares), *linked.nonzero())
    grids = [
        _fitted(squares[labels == label], pitch) for label in np.unique(labels[beside.any(axis=1)])
    ]
    return [grid for grid in grids if grid.columns in LENGTHS and grid.rows <= MAX_GUESSES]


def _typical(values: Floats) -> float:
    """The mean of the values near the median: finer than a pixel, and deaf to strays."""
    middle = np.sort(values)[(len(values) - 1) // 2]
    return float(values[np.abs(values - middle) <= 1 + 0.03 * middle].mean())


def _fitted(squares: Floats, pitch: Floats) -> Grid:
    centres = squares[:, :2]
    places: Ints = ((centres - centres.min(axis=0)) / pitch).round().astype(int)
    origin = np.median(centres - places * pitch, axis=0)
    columns, rows = places.max(axis=0) + 1
    return Grid(origin, pitch, np.median(squares[:, 2:], axis=0), int(columns), int(rows))
