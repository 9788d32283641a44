"""Read a board from a screenshot: find the grid, name the colours, match the letters."""

from dataclasses import replace

from wordsieve import host
from wordsieve.errors import NoBoardError
from wordsieve.readers.limits import MAX_PIXELS, check_limit
from wordsieve.readers.reading import Reading
from wordsieve.readers.screenshot.board import Board, read_letters
from wordsieve.readers.screenshot.grid import Grid, find_grids
from wordsieve.readers.screenshot.picture import Picture, size_of
from wordsieve.readers.screenshot.played import played_boards
from wordsieve.readers.screenshot.squares import find_squares
from wordsieve.readers.screenshot.together import together
from wordsieve.words.games import NamedGame
from wordsieve.words.wordlist import WordList

__all__ = ["read_pixels", "read_screenshot"]

_MOST_GRIDS = 32
"""Enough for eight boards, each of which a taller row may part into three grids."""


def read_screenshot(data: bytes, words: WordList | None, game: NamedGame | None = None) -> Reading:
    """The played rows in an image file."""
    if decode := host.current().decode_image:
        return read_pixels(decode(data), words, game)
    from wordsieve.readers.screenshot.imagefile import load

    return read_pixels(load(data), words, game)


def read_pixels(image: Picture, words: WordList | None, game: NamedGame | None = None) -> Reading:
    """The played rows in a picture. The list gives the alphabet and settles doubtful letters.

    A fourth channel, as a browser's canvas has, is ignored.
    """
    check_limit(image.shape[0] * image.shape[1], MAX_PIXELS, "pixels", "The image")
    found = _boards(image[..., :3], words, like_wordle=game is None or game.look == "wordle")
    if not found:
        raise NoBoardError(
            "No board was found in the image. Use a screenshot that shows the tiles in the "
            "game's usual colours, or type the clues."
        )
    played = [board for board in found if board.rows]
    if not played:
        raise NoBoardError("No board with a guess was found in the image. Enter a guess first.")
    reading = together(played)
    notes = _unlike_game(played[0], len(reading.boards), game)
    return replace(reading, notes=(*reading.notes, *notes))


def _boards(image: Picture, words: WordList | None, like_wordle: bool) -> list[Board]:
    """The likeliest board, and each other one that has tiles of the same size."""
    found: list[Board] = []
    for grid in find_grids(find_squares(image), size_of(image))[:_MOST_GRIDS]:
        if all(_same_size(board.played.grid, grid) for board in found[:1]):
            boards = played_boards(image, grid, like_wordle)
            found += filter(None, (read_letters(played, words) for played in boards))
    return _distinct(found)


def _distinct(boards: list[Board]) -> list[Board]:
    """The boards, less any that is a poorer view of another, or a stray part of its page."""
    kept: list[Board] = []
    for board in sorted(boards, key=lambda board: (-board.sure_tiles, -len(board.rows))):
        stray = kept and _is_stray(board, kept[0])
        if not stray and not any(board.played.grid.overlaps(b.played.grid) for b in kept):
            kept.append(board)
    return [board for board in boards if board in kept]


def _is_stray(board: Board, best: Board) -> bool:
    """Whether something that passed for a board is too unlike the best one to be another."""
    if best.played.palette and best.rows:
        return board.played.palette is not best.played.palette
    return not board.sure_tiles and board.played.grid.columns != best.played.grid.columns


def _same_size(grid: Grid, other: Grid) -> bool:
    return bool(abs(other.tile[0] / grid.tile[0] - 1) < 0.1)


def _unlike_game(board: Board, count: int, game: NamedGame | None) -> list[str]:
    """A note if the picture is not all that the chosen game shows."""
    palette = board.played.palette
    if game and palette and palette.look != game.look:
        return [f"The picture has the colours of {palette.game.title}, not those of {game.title}."]
    if not game and palette:
        game = palette.game
    if game and count < game.boards:
        return [f"{game.title} has {game.boards} boards, and the picture shows {count}."]
    return []
