"""The position that a command line describes."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wordsieve.cli import console
from wordsieve.cli.options import PuzzleOptions
from wordsieve.engine.position import Position
from wordsieve.games import absurd_list
from wordsieve.readers.clues import parse_clues
from wordsieve.readers.reading import Reading
from wordsieve.rules.feedback import Clue
from wordsieve.words.history import past_date
from wordsieve.words.shipped import DEFAULT_LIST
from wordsieve.words.wordlist import WordList


def given_position(
    options: PuzzleOptions,
    clues: Sequence[str] | None = None,
    source: Path | None = None,
    *,
    boards: int | None = None,
    absurd: bool = False,
) -> Position:
    """The rows of --from, then the typed ones, on the list that suits this kind of game."""
    words = options.words(quiet=True)
    reading = _reading(source, words) if source else Reading(((),))
    rows = parse_clues([*typed_rows(reading.clues()), *(clues or ())], words, boards)
    # Only `nyt` is loaded again, for a file may be a pipe that gives its words just once.
    if words.name == DEFAULT_LIST:
        words = options.words(quiet=True, **_puzzle(reading, nyt=len(rows) == 1 and not absurd))
    console.notice(*words.notes)
    words = absurd_list(words) if absurd else words
    return options.position(words, *rows, absurd=absurd, hard=reading.hard and len(rows) == 1)


def _reading(source: Path, words: WordList) -> Reading:
    from wordsieve.readers.board import read_board
    from wordsieve.readers.files import display_name, read_bytes

    reading = read_board(read_bytes(source), words, display_name(source))
    console.notice(*reading.notes)
    return reading


def typed_rows(boards: Sequence[Sequence[Clue]]) -> list[str]:
    """The boards as a player would type them, a row at a time."""
    longest = max(boards, key=len)
    return [
        f"{clue.word}:{','.join(clues[row].pattern if clues[row:] else '-' for clues in boards)}"
        for row, clue in enumerate(longest)
    ]


def _puzzle(reading: Reading, *, nyt: bool) -> dict[str, Any]:
    """Which past answers bear on the game: none but in NYT's, and there only the earlier ones."""
    if not nyt:
        return {"history": False}
    return {"date": past_date(reading.number)}
