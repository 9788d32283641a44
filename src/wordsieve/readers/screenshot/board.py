"""Read the played rows of one grid."""

from dataclasses import replace
from difflib import get_close_matches

import numpy as np
from PIL import Image

from wordsieve.readers.reading import Reading, Row
from wordsieve.readers.screenshot.colours import name_colours
from wordsieve.readers.screenshot.glyphs import distances
from wordsieve.readers.screenshot.grid import Grid
from wordsieve.readers.screenshot.picture import Floats
from wordsieve.readers.screenshot.spelling import POOR_MATCH, Letters, spell
from wordsieve.readers.screenshot.tiles import Tile, alike, cut_tiles, page_colour
from wordsieve.rules.feedback import GREY, Pattern
from wordsieve.words.wordlist import WordList

_KEY_ROWS = ("qwertyuiop", "azertyuiop", "asdfghjkl", "qsdfghjklm", "zxcvbnm")


def read_grid(image: Image.Image, grid: Grid, words: WordList | None) -> Reading | None:
    """The grid as one board, which has no rows before the first guess; None if it is no board."""
    page = page_colour(image, grid)
    rows, notes = _played(cut_tiles(image, grid, page), page)
    if not rows:
        return Reading(((),)) if grid.rows > 3 else None
    letters = Letters(words)
    if letters.places and letters.right_to_left:
        rows = [row[::-1] for row in rows]

    colours = np.reshape(
        name_colours([tile for row in rows for tile in row], page), (len(rows), -1)
    )
    odd = np.equal(colours, None)
    patterns = ["".join(colour or GREY for colour in row) for row in colours]
    if odd.mean() > 0.2:
        return None
    if not _written(rows):
        # Plain squares are common; only colours make them a shared grid.
        if odd.any() or set("".join(patterns)) == {GREY}:
            return None
        return Reading((tuple(Row(None, pattern) for pattern in patterns),), notes=tuple(notes))

    read = _spelled(rows, patterns, grid, letters)
    if read is None:
        return None
    for number, (row, tiles) in enumerate(zip(read, rows, strict=True)):
        unsure = {i for i, t in enumerate(tiles) if odd[number, i] or alike(t.face, page)}
        read[number] = replace(row, doubtful=tuple(sorted({*row.doubtful, *unsure})))
    return Reading((tuple(read),), notes=tuple(notes))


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


def _spelled(
    rows: list[list[Tile]], patterns: list[Pattern], grid: Grid, letters: Letters
) -> list[Row] | None:
    """The rows with their words; None if the tiles hold keys, digits or icons instead."""
    if not letters.places:
        return [Row(None, pattern) for pattern in patterns]
    found = distances(rows, float(grid.tile[0] / grid.tile[1]))
    if np.median(found.min(axis=2)) > POOR_MATCH:
        return None
    sightings = [
        [letters.sighting(far, tile.seen) for far, tile in zip(fars, row, strict=True)]
        for fars, row in zip(found, rows, strict=True)
    ]
    read = spell(sightings, patterns, letters.words)
    words = [row.word for row in read if row.word and len(row.word) > 5]
    return None if any(get_close_matches(word, _KEY_ROWS, cutoff=0.8) for word in words) else read
