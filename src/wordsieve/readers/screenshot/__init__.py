"""Read a board from a screenshot: find the grid, name the colours, match the letters."""

from wordsieve import host
from wordsieve.errors import NoBoardError
from wordsieve.readers.limits import MAX_PIXELS, check_limit
from wordsieve.readers.reading import Reading
from wordsieve.readers.screenshot.board import read_grid
from wordsieve.readers.screenshot.grid import Grid, find_grids
from wordsieve.readers.screenshot.picture import Picture, size_of
from wordsieve.readers.screenshot.squares import find_squares
from wordsieve.readers.screenshot.tiles import whole_grid
from wordsieve.words.wordlist import WordList

__all__ = ["read_pixels", "read_screenshot"]

_MOST_GRIDS = 12


def read_screenshot(data: bytes, words: WordList | None) -> Reading:
    """The played rows in an image file."""
    if decode := host.current().decode_image:
        return read_pixels(decode(data), words)
    from wordsieve.readers.screenshot.imagefile import load

    return read_pixels(load(data), words)


def read_pixels(image: Picture, words: WordList | None) -> Reading:
    """The played rows in a picture. The list gives the alphabet and settles doubtful letters.

    A fourth channel, as a browser's canvas has, is ignored.
    """
    check_limit(image.shape[0] * image.shape[1], MAX_PIXELS, "pixels", "The image")
    image = image[..., :3]
    found: list[tuple[Grid, Reading]] = []
    for grid in find_grids(find_squares(image), size_of(image))[:_MOST_GRIDS]:
        already_read = any(other.holds(grid.origin) for other, _ in found)
        if already_read or (found and not _twins(found[0][0], grid)):
            continue
        grid = whole_grid(image, grid)
        if reading := read_grid(image, grid, words):
            found.append((grid, reading))
    if not found:
        raise NoBoardError(
            "No board was found in the image. Use a screenshot that shows the tiles, "
            "or type the clues."
        )
    played = [(grid, reading) for grid, reading in found if reading.boards[0]]
    if not played:
        raise NoBoardError("No board with a guess was found in the image. Enter a guess first.")
    return _together(played)


def _twins(grid: Grid, other: Grid) -> bool:
    """Whether two grids could be boards of one game."""
    return grid.columns == other.columns and abs(other.tile[0] / grid.tile[0] - 1) < 0.1


def _together(found: list[tuple[Grid, Reading]]) -> Reading:
    """Boards that share their guesses are one game; of any others, only the largest is read."""
    first, largest = found[0]
    guesses = [[row.word for row in reading.boards[0]] for _, reading in found]
    longest = max(guesses, key=len)
    pairs = (pair for some in guesses for pair in zip(some, longest, strict=False))
    if any(word and other and word != other for word, other in pairs):
        note = "The image has more than one board. Crop it if the wrong one was read."
        return Reading(largest.boards, notes=(*largest.notes, note))

    def reading_order(board: tuple[Grid, Reading]) -> tuple[int, float]:
        x, y = (board[0].origin - first.origin) / first.pitch
        return round(y), x

    readings = [reading for _, reading in sorted(found, key=reading_order)]
    notes = dict.fromkeys(note for reading in readings for note in reading.notes)
    if len(readings) > 1 and not any(longest):
        notes[
            f"These {len(readings)} grids may be {len(readings)} players' games, and not the "
            "boards of one game. If so, crop the image to one of them."
        ] = None
    return Reading(tuple(reading.boards[0] for reading in readings), notes=tuple(notes))
