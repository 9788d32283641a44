"""Read the words on a board's entered rows."""

from dataclasses import dataclass, replace
from difflib import get_close_matches

import numpy as np

from wordsieve.errors import NoBoardError
from wordsieve.readers.reading import Row
from wordsieve.readers.screenshot.colours import UNKNOWN
from wordsieve.readers.screenshot.glyphs import distances
from wordsieve.readers.screenshot.picture import luma
from wordsieve.readers.screenshot.played import Played, has_word, is_written
from wordsieve.readers.screenshot.spelling import POOR_MATCH, Letters, spell
from wordsieve.readers.screenshot.tiles import SAME_COLOUR, Tile, alike, under_toast
from wordsieve.rules.feedback import GREY, Pattern
from wordsieve.words.wordlist import WordList

_KEY_ROWS = ("qwertyuiop", "azertyuiop", "asdfghjkl", "qsdfghjklm", "zxcvbnm", "qwertzuiop")


@dataclass(frozen=True, eq=False)
class Board:
    """What one board says, and where it was seen."""

    played: Played
    rows: list[Row]
    notes: list[str]

    @property
    def sure_tiles(self) -> int:
        """How many tiles had both their letter and their colour read beyond doubt."""
        return sum(len(row.word) - len(row.doubtful) for row in self.rows if row.word)


def read_letters(played: Played, words: WordList | None) -> Board | None:
    """The board with its words; None if what is on the tiles shows that it is no board."""
    if not played.rows:
        return Board(played, [], [])
    letters = Letters(words)
    if letters.right_to_left:
        patterns = [pattern[::-1] for pattern in played.patterns]
        played = replace(played, rows=[row[::-1] for row in played.rows], patterns=patterns)

    rows, grid = played.rows, played.grid
    notes = ["A row that was typed but not entered is left out."] if played.typed else []
    if not is_written(rows):
        read = _plain(played)
    elif letters.places:
        read = _lettered(played, letters)
    else:
        read = [_colours_alone(pattern) for pattern in played.patterns]
        notes.append("Screenshots cannot be read in this list's alphabet, apart from the colours.")
    covered = any(tile.covered for tile in played.tiles)
    if letters.places and (is_written(rows) or covered):
        notes += [row.covered_note(n) for n, row in enumerate(read, 1) if row.word is None]
    if any(row.word for row in read) and words and words.length != grid.columns:
        notes.append(
            f"The board is {grid.columns} tiles wide, "
            f"but the words of this list have {words.length} letters."
        )
    elif words and _may_lack_a_column(played, read, words):
        notes.append("Not every row is a word. Check that the last column is in the picture.")
    return Board(played, read, notes) if read else None


def _may_lack_a_column(played: Played, rows: list[Row], words: WordList) -> bool:
    """In a game of any length, only its broken words show that a board has been cropped."""
    any_length = played.palette is not None and len(played.palette.game.lengths) > 1
    return any_length and 2 * sum(row.word not in words for row in rows if row.word) >= len(rows)


def _is_legible(row: list[Tile]) -> bool:
    shown = np.mean([tile.seen * (1 - tile.scribbled) for tile in row])
    return has_word(row) and bool(shown > 0.4)


def _plain(played: Played) -> list[Row]:
    """The rows of a shared grid; none unless it has some colour, and one shade of each."""
    tiles, colours = played.tiles, "".join(played.patterns)
    shades = {colour: tile.face for colour, tile in zip(colours, tiles, strict=True)}
    even = all(
        np.abs(tile.face - shades[colour]).max() < 40
        for colour, tile in zip(colours, tiles, strict=True)
    )
    # The empty tiles of some sites have a faint tint.
    vivid = any(np.ptp(face) > 3 * SAME_COLOUR for colour, face in shades.items() if colour != GREY)
    if not even or not vivid or UNKNOWN in shades:
        return []
    return [Row(None, pattern) for pattern in played.patterns]


def _lettered(played: Played, letters: Letters) -> list[Row]:
    """The rows, with the words that can be read; none if the tiles hold keys, digits or icons."""
    rows, tiles, patterns, grid = played.rows, played.tiles, played.patterns, played.grid
    hidden = [bool(tile.painted.all()) for tile in tiles]
    if not played.palette:
        hidden = under_toast(tiles, played.page)
    colourless = set("".join(patterns)) <= {GREY, UNKNOWN}
    found = distances(rows, float(grid.window[0] / grid.window[1]))
    sightings = [
        letters.sighting(far, 0 if gone else tile.seen * (1 - tile.scribbled))
        for far, tile, gone in zip(found, tiles, hidden, strict=True)
    ]
    clear = [at for at, tile in enumerate(tiles) if not tile.covered]
    if len(clear) > len(tiles) / 2 and np.median(found[clear].min(axis=1)) > 2 * POOR_MATCH:
        return []
    if sum(sightings[at].poor for at in clear) > len(tiles) / 4:
        if colourless:
            return []
        # In so strange a type, the letters that seem to match may do so by chance.
        sightings = [replace(sighting, poor=True) for sighting in sightings]

    board = [sightings[at : at + grid.columns] for at in range(0, len(tiles), grid.columns)]
    legible = [number for number, row in enumerate(rows) if _is_legible(row)]
    spelled = spell([board[n] for n in legible], [patterns[n] for n in legible], letters.words)
    if spelled and _are_keys([row.word or "" for row in spelled]):
        return []
    if colourless and not played.palette:
        _refuse_shades([t for t, gone in zip(tiles, hidden, strict=True) if not gone], played)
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
    if sum(tile.covered for tile in tiles) <= len(tiles) / 2:
        return False
    unlisted = words is not None and words.length == len(tiles) and row.word not in words
    return unlisted or len(row.doubtful) > len(tiles) / 2


def _are_keys(rows: list[str]) -> bool:
    """Whether these letters run as those of a keyboard do."""
    if len(rows[0]) > 5 and any(get_close_matches(row, _KEY_ROWS, cutoff=0.8) for row in rows):
        return True
    runs = {keys[at : at + 4] for keys in _KEY_ROWS for at in range(len(keys) - 3)}
    return 2 * sum(any(run in row for run in runs) for row in rows) > len(rows)


def _refuse_shades(tiles: list[Tile], played: Played) -> None:
    """Screens without colour give clues in shades of grey, and no two agree on which is which."""
    whole = [tile for tile in tiles if tile.seen == 1 and tile.lettered]
    # The last tiles of a row may still be turning over.
    for _ in range(played.grid.columns):
        if whole and alike(whole[-1].face, played.page):
            whole.pop()
    if whole and np.ptp([luma(tile.face) for tile in whole]) > 2 * SAME_COLOUR:
        raise NoBoardError(
            "The board has shades of grey in place of colours, so its clues cannot be told "
            "apart. Type them, like crane:bybbg."
        )
