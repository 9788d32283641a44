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
    strange = [c == UNKNOWN and not t.painted.all() for c, t in zip(colours, tiles, strict=True)]
    if sum(strange) > len(tiles) / 5:
        return None
    if not _written(rows):
        read = _plain(tiles, colours, grid)
    elif letters.places:
        read = _lettered(rows, colours, grid, page, letters)
    else:
        read = [Row(None, p.replace(UNKNOWN, GREY)) for p in _patterns(colours, grid)]
        notes.append("Screenshots cannot be read in this list's alphabet, apart from the colours.")
    covered = any(_is_covered(tile) for tile in tiles)
    if letters.places and (_written(rows) or covered):
        notes += [_covered(n, row) for n, row in enumerate(read, 1) if row.word is None]
    if any(row.word for row in read) and words and words.length != grid.columns:
        notes.append(
            f"The board is {grid.columns} tiles wide, "
            f"but the words of this list have {words.length} letters."
        )
    return Reading((tuple(read),), notes=tuple(notes)) if read else None


def _covered(number: int, row: Row) -> str:
    if row.doubtful:
        return f"Row {number} is covered, so neither its word nor all its colours could be read."
    return f"The letters of row {number} are covered or cut off, so only its colours were read."


def _written(rows: list[list[Tile]]) -> bool:
    """Whether there are letters, or something that hides them. A shared grid has neither."""
    return any(_has_word(row) or any(tile.scribbled for tile in row) for row in rows)


def _has_word(row: list[Tile]) -> bool:
    return sum(tile.lettered for tile in row) > len(row) / 2


def _played(rows: list[list[Tile]], page: Floats) -> tuple[list[list[Tile]], list[str]]:
    """The rows that have been entered, and a note on each other row that is not empty."""
    if not _written(rows):
        return [row for row in rows if not all(alike(tile.face, page) for tile in row)], []
    # Some sites fill their empty tiles, in a colour that no letter above them stands on.
    empty, used = [page], list[Floats]()
    for row in rows:
        if used and _is_blank(row) and not any(alike(row[0].face, face) for face in used):
            empty.append(row[0].face)
        used += [tile.face for tile in row if _has_word(row) and tile.lettered]

    def entered(row: list[Tile]) -> bool:
        filled = [not any(alike(tile.face, colour) for colour in empty) for tile in row]
        return any(filled) and not (_is_blank(row) and _is_grey(row[0]))

    # Whatever stands above an entered row was entered too, however little of it shows.
    places = [number for number, row in enumerate(rows) if entered(row)]
    first, end = (places[0], places[-1] + 1) if places else (0, 0)
    typed = any(tile.lettered and tile.seen == 1 for row in rows[end:] for tile in row)
    return rows[first:end], ["A row that was typed but not entered is left out."] if typed else []


def _is_blank(row: list[Tile]) -> bool:
    """Whether a row is of one colour and bare, but for a letter or two that are being typed."""
    even = all(alike(tile.face, row[-1].face) for tile in row)
    return even and not _has_word(row) and not any(map(_is_covered, row))


def _is_grey(tile: Tile) -> bool:
    return bool(np.ptp(tile.face) < 5 * SAME_COLOUR)


def _is_covered(tile: Tile) -> bool:
    return tile.seen < 1 or tile.scribbled > 0


def _is_legible(row: list[Tile]) -> bool:
    shown = np.mean([tile.seen * (1 - tile.scribbled) for tile in row])
    return _has_word(row) and bool(shown > 0.4)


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
    """The rows, with the words that can be read; none if the tiles hold keys, digits or icons."""
    tiles = [tile for row in rows for tile in row]
    hidden = under_toast(tiles, page)
    # A tile of the page's colour is still turning over.
    colours = [
        UNKNOWN if gone or alike(tile.face, page) else colour
        for colour, tile, gone in zip(colours, tiles, hidden, strict=True)
    ]
    colourless = set(colours) <= {GREY, UNKNOWN}
    found = distances(rows, float(grid.tile[0] / grid.tile[1]))
    sightings = [
        letters.sighting(far, 0 if gone else tile.seen * (1 - tile.scribbled))
        for far, tile, gone in zip(found, tiles, hidden, strict=True)
    ]
    clear = [at for at, tile in enumerate(tiles) if not _is_covered(tile)]
    if len(clear) > len(tiles) / 2 and np.median(found[clear].min(axis=1)) > 2 * POOR_MATCH:
        return []
    if sum(sightings[at].poor for at in clear) > len(tiles) / 4:
        if colourless:
            return []
        # In so strange a type, the letters that seem to match may do so by chance.
        sightings = [replace(sighting, poor=True) for sighting in sightings]

    board = [sightings[at : at + grid.columns] for at in range(0, len(tiles), grid.columns)]
    patterns = _patterns(colours, grid)
    legible = [number for number, row in enumerate(rows) if _is_legible(row)]
    spelled = spell([board[n] for n in legible], [patterns[n] for n in legible], letters.words)
    if spelled and _are_keys([row.word or "" for row in spelled]):
        return []
    if colourless:
        _refuse_shades([t for t, gone in zip(tiles, hidden, strict=True) if not gone], page, grid)
    read = [_colours_alone(pattern) for pattern in patterns]
    for number, row in zip(legible, spelled, strict=True):
        if not _is_guesswork(row, rows[number], letters.words):
            read[number] = row
    # With no word to show for it, a chart in the game's colours could pass for a covered board.
    as_wide_as_a_word = grid.columns == (letters.words.length if letters.words else 5)
    return read if any(row.word for row in read) or (as_wide_as_a_word and not colourless) else []


def _colours_alone(pattern: Pattern) -> Row:
    unseen = tuple(place for place, colour in enumerate(pattern) if colour == UNKNOWN)
    return Row(None, pattern.replace(UNKNOWN, GREY), unseen)


def _is_guesswork(row: Row, tiles: list[Tile], words: WordList | None) -> bool:
    """Whether so much of a row is covered that the player had better say its word."""
    if sum(map(_is_covered, tiles)) <= len(tiles) / 2:
        return False
    unlisted = words is not None and words.length == len(tiles) and row.word not in words
    return unlisted or len(row.doubtful) > len(tiles) / 2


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
