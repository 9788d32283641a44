"""Read the played rows of one grid."""

import textwrap
from dataclasses import replace
from difflib import get_close_matches

import numpy as np

from wordsieve.errors import NoBoardError
from wordsieve.readers.reading import Reading, Row
from wordsieve.readers.screenshot.colours import UNKNOWN, name_colours
from wordsieve.readers.screenshot.glyphs import distances
from wordsieve.readers.screenshot.grid import Grid
from wordsieve.readers.screenshot.picture import Floats, Picture, luma
from wordsieve.readers.screenshot.spelling import POOR_MATCH, Letters, spell
from wordsieve.readers.screenshot.tiles import (
    SAME_COLOUR,
    Tile,
    alike,
    cut_tiles,
    page_colour,
    under_toast,
)
from wordsieve.rules.feedback import GREY, Pattern
from wordsieve.words.wordlist import WordList

_KEY_ROWS = ("qwertyuiop", "azertyuiop", "asdfghjkl", "qsdfghjklm", "zxcvbnm", "qwertzuiop")


def read_grid(image: Picture, grid: Grid, words: WordList | None) -> Reading | None:
    """The grid as one board, which has no rows before the first guess; None if it is no board."""
    page = page_colour(image, grid)
    rows, notes = _played(cut_tiles(image, grid, page), page)
    if not rows:
        return Reading(((),)) if grid.rows > 3 else None
    letters = Letters(words)
    if letters.right_to_left:
        rows = [row[::-1] for row in rows]

    tiles = [tile for row in rows for tile in row]
    colours = name_colours(tiles, page)
    if colours.count(UNKNOWN) > len(tiles) / 5:
        return None
    if not _written(rows):
        read = _plain(tiles, colours, grid)
    elif letters.places:
        read = _lettered(rows, colours, grid, page, letters)
    else:
        read = [Row(None, p.replace(UNKNOWN, GREY)) for p in _patterns(colours, grid)]
        notes.append("Screenshots cannot be read in this list's alphabet, apart from the colours.")
    if read and read[0].word and words and words.length != grid.columns:
        notes.append(
            f"The board is {grid.columns} tiles wide, "
            f"but the words of this list have {words.length} letters."
        )
    return Reading((tuple(read),), notes=tuple(notes)) if read else None


def _written(rows: list[list[Tile]]) -> bool:
    return any(_has_word(row) for row in rows)


def _has_word(row: list[Tile]) -> bool:
    return sum(tile.lettered for tile in row) > len(row) / 2


def _played(rows: list[list[Tile]], page: Floats) -> tuple[list[list[Tile]], list[str]]:
    """The rows that have been entered, and a note on each other row that is not empty."""
    if not _written(rows):
        return [row for row in rows if not all(alike(tile.face, page) for tile in row)], []
    last = max(number for number, row in enumerate(rows) if _has_word(row))
    # Some sites fill their empty tiles.
    empty = [page, *(row[-1].face for row in rows[last + 1 :] if row[-1].seen == 1)]
    played, notes = [], []
    for number, row in enumerate(rows):
        blank = [any(alike(tile.face, colour) for colour in empty) for tile in row]
        if all(alike(tile.face, page) for tile in row) or (number >= last and all(blank)):
            if any(tile.lettered for tile in row):
                notes.append("A row that was typed but not entered is left out.")
        elif _has_word(row) and np.mean([tile.seen for tile in row]) > 0.4:
            played.append(row)
        else:
            notes.append("A row that is cut off or covered is left out.")
    return played, list(dict.fromkeys(notes))


def _patterns(colours: list[str], grid: Grid) -> list[Pattern]:
    return textwrap.wrap("".join(colours), grid.columns)


def _plain(tiles: list[Tile], colours: list[str], grid: Grid) -> list[Row]:
    """The rows of a shared grid; none unless it has some colour, and one shade of each."""
    shades = {colour: tile.face for colour, tile in zip(colours, tiles, strict=True)}
    even = all(
        np.abs(tile.face - shades[colour]).max() < 40
        for colour, tile in zip(colours, tiles, strict=True)
    )
    if not even or UNKNOWN in shades or set(shades) == {GREY}:
        return []
    return [Row(None, pattern) for pattern in _patterns(colours, grid)]


def _lettered(
    rows: list[list[Tile]], colours: list[str], grid: Grid, page: Floats, letters: Letters
) -> list[Row]:
    """The rows with their words; none if the tiles hold keys, digits or icons instead."""
    tiles = [tile for row in rows for tile in row]
    found = distances(rows, float(grid.tile[0] / grid.tile[1]))
    if np.median(found.min(axis=1)) > 2 * POOR_MATCH:
        return []
    hidden = under_toast(tiles, page)
    sightings = [
        letters.sighting(far, 0 if gone else tile.seen)
        for far, tile, gone in zip(found, tiles, hidden, strict=True)
    ]
    # A tile of the page's colour is still turning over.
    colours = [
        UNKNOWN if gone or alike(tile.face, page) else colour
        for colour, tile, gone in zip(colours, tiles, hidden, strict=True)
    ]
    poor = sum(s.poor and tile.seen == 1 for s, tile in zip(sightings, tiles, strict=True))
    if poor > len(tiles) / 4:
        if set(colours) <= {GREY, UNKNOWN}:
            return []
        # In so strange a type, the letters that seem to match may do so by chance.
        sightings = [replace(sighting, poor=True) for sighting in sightings]

    board = [sightings[at : at + grid.columns] for at in range(0, len(tiles), grid.columns)]
    read = spell(board, _patterns(colours, grid), letters.words)
    if _are_keys([row.word or "" for row in read]):
        return []
    if set(colours) <= {GREY, UNKNOWN}:
        _refuse_shades([t for t, gone in zip(tiles, hidden, strict=True) if not gone], page, grid)
    return read


def _are_keys(rows: list[str]) -> bool:
    """Whether these letters run as those of a keyboard do."""
    if len(rows[0]) > 5 and any(get_close_matches(row, _KEY_ROWS, cutoff=0.8) for row in rows):
        return True
    runs = {keys[at : at + 4] for keys in _KEY_ROWS for at in range(len(keys) - 3)}
    return 2 * sum(any(run in row for run in runs) for row in rows) > len(rows)


def _refuse_shades(tiles: list[Tile], page: Floats, grid: Grid) -> None:
    """Screens without colour give clues in shades of grey, and no two agree on which is which."""
    whole = [tile for tile in tiles if tile.seen == 1 and tile.lettered]
    # The last tiles of a row may still be turning over.
    for _ in range(grid.columns):
        if whole and alike(whole[-1].face, page):
            whole.pop()
    if whole and np.ptp([luma(tile.face) for tile in whole]) > 2 * SAME_COLOUR:
        raise NoBoardError(
            "The board has shades of grey in place of colours, so its clues cannot be told "
            "apart. Type them, like crane:bybbg."
        )
