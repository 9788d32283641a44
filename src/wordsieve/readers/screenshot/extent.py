"""Correct a grid's rows and columns, since the search for squares misses some and adds others."""

import numpy as np

from wordsieve.readers.screenshot.colours import UNKNOWN
from wordsieve.readers.screenshot.grid import Grid
from wordsieve.readers.screenshot.palettes import Palette
from wordsieve.readers.screenshot.picture import Floats, Picture, luma, size_of
from wordsieve.readers.screenshot.tiles import SAME_COLOUR, Tile, alike, page_colour
from wordsieve.rules.feedback import GREEN, LENGTHS, YELLOW
from wordsieve.rules.game import MAX_GUESSES


def without_margins(grid: Grid, rows: list[list[Tile]], page: Floats) -> Grid:
    """The grid less the page at its sides, which a tight crop of one row cuts into squares."""
    shown = [tile.lettered or (tile.seen and not alike(tile.face, page)) for tile in rows[0]]
    tiles = np.flatnonzero(shown)
    if grid.rows > 1 or len(tiles) < LENGTHS[0]:
        return grid
    return grid.part(range(tiles[0], tiles[-1] + 1), range(grid.rows))


def whole_grid(image: Picture, grid: Grid) -> Grid:
    """The grid with the rows that a toast, a crop or a pen has left only an edge of."""
    page = page_colour(image, grid)

    def is_row(row: int, outward: int) -> bool:
        # Two lines near its foot or its top, since one could be the outline of an empty tile.
        edges = [row + 0.33, row + 0.41], [row - 0.33, row - 0.41]
        shown = max(min(_tiles_along(image, grid, page, y) for y in edge) for edge in edges)
        # A taller row runs on through the place where the gap beyond it should be.
        gap = row + outward / 2 + np.array([-1, 0, 1]) / grid.pitch[1]
        return min(_tiles_along(image, grid, page, y) for y in gap) < 0.85 * shown

    first, end = 0, grid.rows
    while end - first < MAX_GUESSES and is_row(first - 1, -1):
        first -= 1
    while end - first < MAX_GUESSES and is_row(end, 1):
        end += 1
    return grid.part(range(grid.columns), range(first, end))


def grown(image: Picture, grid: Grid, page: Floats, palette: Palette) -> Grid:
    """The grid with the tiles around it that have a site's colours, but are round or covered."""

    def meanings(spots: list[Floats]) -> list[str]:
        colours = [_colour_at(image, spot) for spot in spots if _is_within(image, spot)]
        bare = [not palette.ruled and alike(colour, page) for colour in colours]
        return [UNKNOWN if b else palette.meaning(c) for c, b in zip(colours, bare, strict=True)]

    # Each spot is near the edge that a new tile shares with the grid, and clear of its letter.
    def is_column(x: float) -> bool:
        found = meanings([grid.centre(x, row) for row in range(grid.rows)])
        return found.count(UNKNOWN) < len(found) / 2

    def is_row(y: float) -> bool:
        found = meanings([grid.centre(x, y) for x in range(left, right)])
        if palette.ruled:
            return found.count(UNKNOWN) < len(found) / 2
        return GREEN in found or YELLOW in found

    left, right, top, end = 0, grid.columns, 0, grid.rows
    widest = max(palette.game.lengths)
    while right - left < widest and is_column(left - 0.64):
        left -= 1
    while right - left < widest and is_column(right - 0.36):
        right += 1
    # Above a row that is taller than the others, the rows would be out of step.
    while end - top < MAX_GUESSES and not palette.wide and is_row(top - 0.64):
        top -= 1
    while end - top < MAX_GUESSES and is_row(end - 0.36):
        end += 1
    return grid.part(range(left, right), range(top, end))


def _tiles_along(image: Picture, grid: Grid, page: Floats, row: float) -> float:
    """How far the tiles on a level line stand out from the page.

    It is 0 unless the line meets a filled tile in each column, and the page between them.
    """
    spots = [grid.centre(half / 2, row) for half in range(2 * grid.columns - 1)]
    if not all(_is_within(image, spot) for spot in spots):
        return 0
    apart = np.abs(luma(np.array([_colour_at(image, spot) for spot in spots]) - page))
    tiles, gaps = apart[::2], apart[1::2]
    return (
        float(tiles.mean()) if (tiles > SAME_COLOUR).all() and (gaps < 0.7 * tiles[1:]).all() else 0
    )


def _is_within(image: Picture, spot: Floats) -> bool:
    return bool((spot >= 0).all() and (spot < size_of(image)).all())


def _colour_at(image: Picture, spot: Floats) -> Floats:
    return np.asarray(image[int(spot[1]), int(spot[0])], np.float32)
