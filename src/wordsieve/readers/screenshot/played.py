"""Tell the rows that were entered from those that are empty or only typed, and name colours."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from wordsieve.errors import NoBoardError
from wordsieve.readers.screenshot.colours import UNKNOWN, name_colours
from wordsieve.readers.screenshot.extent import grown, whole_grid, without_margins
from wordsieve.readers.screenshot.grid import Grid
from wordsieve.readers.screenshot.palettes import Palette, recognise
from wordsieve.readers.screenshot.picture import Floats, Picture
from wordsieve.readers.screenshot.tiles import (
    SAME_COLOUR,
    Tile,
    alike,
    bare_tiles,
    page_colour,
    uncovered,
    under_toast,
    without_pen,
)
from wordsieve.rules.feedback import GREEN, GREY, YELLOW, Pattern


@dataclass(frozen=True)
class Played:
    """The entered rows of one board, before their letters are read."""

    grid: Grid
    page: Floats
    rows: list[list[Tile]]
    patterns: list[Pattern]
    """The colours of each row, which may be UNKNOWN."""
    typed: bool = False
    """Whether a row that was typed but not entered is left out."""
    last_unsure: bool = False
    """Whether the last row may be only typed, in a theme that does not mark absent letters."""
    palette: Palette | None = None

    @property
    def tiles(self) -> list[Tile]:
        """The tiles of all the rows."""
        return [tile for row in self.rows for tile in row]


def played_boards(image: Picture, grid: Grid, like_wordle: bool) -> list[Played]:
    """The boards on a grid. `like_wordle` says that orange and blue mean what they do there."""
    page = page_colour(image, grid)
    bare = bare_tiles(image, grid)
    palette = recognise(grid, [tile for row in bare for tile in row], page)
    if palette is None:
        grid = whole_grid(image, without_margins(grid, bare, page))
        rows = uncovered(image, grid, page, without_pen(image, grid, page))
        return _by_hue(grid, rows, page, like_wordle)
    grid = grown(image, grid, page, palette)
    if palette.ruled:
        rows = [[tile.as_disc() for tile in row] for row in bare_tiles(image, grid)]
    else:
        grid = grid if palette.wide else whole_grid(image, grid)
        # JPEG spills these sites' bright colours into their gaps, where they pass for a pen.
        rows = uncovered(image, grid, page, bare_tiles(image, grid))
    return _by_palette(grid, rows, page, palette)


def is_written(rows: list[list[Tile]]) -> bool:
    """Whether there are letters, or something that hides them. A shared grid has neither."""
    return any(has_word(row) or any(tile.scribbled for tile in row) for row in rows)


def has_word(row: list[Tile]) -> bool:
    """Whether most tiles of a row have letters."""
    return sum(tile.lettered for tile in row) > len(row) / 2


def _by_palette(grid: Grid, rows: list[list[Tile]], page: Floats, palette: Palette) -> list[Played]:
    """Each run of entered rows is a board, since a site may stack its boards in one grid."""
    patterns = ["".join(_colour(tile, palette) for tile in row) for row in rows]
    entered = [_was_entered(*row, palette) for row in zip(rows, patterns, strict=True)]
    if palette.game.boards == 1 and any(entered):
        first, end = entered.index(True), len(entered) - entered[::-1].index(True)
        entered[first:end] = [True] * (end - first)
    boards = []
    for is_board, run in groupby(range(grid.rows), entered.__getitem__):
        numbers = list(run)
        first, end = numbers[0], numbers[-1] + 1
        if is_board:
            board = Played(
                grid.part(range(grid.columns), range(first, end)),
                page,
                rows[first:end],
                patterns[first:end],
                typed=any(_is_full(row) for row in rows[end : end + 1]),
                last_unsure=not palette.marks_absent and set(patterns[end - 1]) == {GREY},
                palette=palette,
            )
            boards.append(board)
    first_column = {pattern[0] for board in boards for pattern in board.patterns}
    if palette.game.gives_first_letter and first_column & {GREY, YELLOW}:
        raise NoBoardError("The board's first column is cut off. Use a wider screenshot.")
    if not boards:
        return [Played(grid, page, [], [])]
    return [board for board in boards if not _are_strange(board.tiles, "".join(board.patterns))]


def _colour(tile: Tile, palette: Palette) -> str:
    meaning = palette.meaning(tile.face)
    return meaning if meaning in (GREEN, YELLOW, GREY) and not tile.painted.all() else UNKNOWN


def _was_entered(row: list[Tile], pattern: Pattern, palette: Palette) -> bool:
    coloured = GREEN in pattern or YELLOW in pattern
    if palette.game.gives_first_letter:
        # An entered row has its first letter in place. The next row has dots for its blanks.
        dots = any(t.dotted for t, colour in zip(row, pattern, strict=True) if colour == GREY)
        return (coloured or (pattern[0] == UNKNOWN and has_word(row))) and not dots
    # A vivid colour that the theme lacks may be a clue in a theme that we do not know.
    if coloured or (has_word(row) and not all(map(_is_grey, row))):
        return True
    return GREY in pattern and (palette.marks_absent or _is_full(row))


def _is_full(row: list[Tile]) -> bool:
    """Whether a row has a letter on every tile that can be seen."""
    return has_word(row) and not any(tile.dotted for tile in row)


def _by_hue(grid: Grid, rows: list[list[Tile]], page: Floats, like_wordle: bool) -> list[Played]:
    """The grid as one board, which has no rows before the first guess; none if it is no board."""
    rows, typed = _entered_rows(rows, page)
    if not rows:
        return [Played(grid, page, [], [])] if grid.rows > 3 else []
    tiles = [tile for row in rows for tile in row]
    colours = name_colours(tiles, page, like_wordle)
    if _are_strange(tiles, colours):
        return []
    if is_written(rows):
        # A tile of the page's colour is still turning over.
        hidden = zip(tiles, under_toast(tiles, page), strict=True)
        unseen = [gone or alike(tile.face, page) for tile, gone in hidden]
        colours = [UNKNOWN if gone else c for c, gone in zip(colours, unseen, strict=True)]
    patterns = [
        "".join(colours[at : at + grid.columns]) for at in range(0, len(tiles), grid.columns)
    ]
    return [Played(grid, page, rows, patterns, typed)]


def _are_strange(tiles: Sequence[Tile], colours: Sequence[str]) -> bool:
    """Whether so many colours cannot be placed that the others are not to be trusted."""
    strange = [c == UNKNOWN and not t.painted.all() for c, t in zip(colours, tiles, strict=True)]
    return sum(strange) > len(tiles) / 5


def _entered_rows(rows: list[list[Tile]], page: Floats) -> tuple[list[list[Tile]], bool]:
    """The rows that have been entered, and whether a later row has letters."""
    if not is_written(rows):
        return [row for row in rows if not all(alike(tile.face, page) for tile in row)], False
    # Some sites fill their empty tiles, or the row that is being typed, in a colour that no
    # letter above them stands on.
    empty, used = [page], list[Tile]()
    for row in rows:
        new = used and not any(alike(row[0].face, tile.face) for tile in used)
        second_grey = _is_even(row) and _is_grey(row[0]) and any(map(_is_grey, used))
        if new and (_is_blank(row) or second_grey):
            empty.append(row[0].face)
        used += [tile for tile in row if has_word(row) and tile.lettered]

    def entered(row: list[Tile]) -> bool:
        filled = [not any(alike(tile.face, colour) for colour in empty) for tile in row]
        return any(filled) and not (_is_blank(row) and _is_grey(row[0]))

    # Whatever stands above an entered row was entered too, however little of it shows.
    places = [number for number, row in enumerate(rows) if entered(row)]
    first, end = (places[0], places[-1] + 1) if places else (0, 0)
    while first and has_word(rows[first - 1]):
        first -= 1
    typed = any(tile.lettered and tile.seen == 1 for row in rows[end:] for tile in row)
    return rows[first:end], typed


def _is_even(row: list[Tile]) -> bool:
    """Whether a row is of one colour, and nothing covers it."""
    return all(alike(tile.face, row[-1].face) and not tile.covered for tile in row)


def _is_blank(row: list[Tile]) -> bool:
    """Whether a row is bare, but for a letter or two that are being typed."""
    return _is_even(row) and not has_word(row)


def _is_grey(tile: Tile) -> bool:
    return bool(np.ptp(tile.face) < 5 * SAME_COLOUR)
