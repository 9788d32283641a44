"""The boards in screenshots and share text."""

import datetime
from dataclasses import dataclass

from wordsieve.errors import ReadError
from wordsieve.readers.board import read_board
from wordsieve.readers.reading import NYT_GAME, Reading, Row
from wordsieve.readers.uploads import Upload
from wordsieve.request.options import WORDS, takes
from wordsieve.request.resolve import Values, chosen_game, resolve
from wordsieve.settings import setting
from wordsieve.words.games import UNNAMED, stored_game
from wordsieve.words.past_answers import day_of_puzzle

__all__ = ["Reading", "Row"]


def read(file: Upload, values: Values) -> Reading:
    """The boards in a screenshot or in share text. The list helps with doubtful letters."""
    game = chosen_game(values)
    named = None if game is UNNAMED else game
    choice = {name: values[name] for name in WORDS}
    if game.gives_first_letter:
        # Its length and its first letter change every day, so the file must show which list it is.
        found = read_board(file.data, None, file.name, named)
        if not (word := _first_word(found)):
            return found
        choice["guesses"] = [word]
    return read_board(file.data, resolve(choice).puzzle.words, file.name, named)


def check_fits(found: Reading, values: Values) -> None:
    """Refuse the rows of another game or length than the one that these options choose."""
    chosen, shown = chosen_game(values), stored_game(found.game or "")
    if chosen.gives_first_letter and not values["length"]:
        lengths, lang = chosen.lengths, chosen.lang
    else:
        listed = {name: values[name] for name in WORDS} | {"game": None}
        words = resolve(listed | {"list": values["list"] or chosen.list}).puzzle.words
        lengths, lang = (words.length,), words.alphabet.lang or shown.lang
    # Many sites in other languages head their shares "Wordle" too.
    foreign = shown.name != NYT_GAME and not lang.startswith(shown.lang)
    if shown is not UNNAMED and shown is not chosen and (foreign or chosen is not UNNAMED):
        raise ReadError(
            f"That is a game of {shown.title}. To use it, choose {setting('game', shown.name)}.",
            game=shown.name,
        )
    if (length := len(found.boards[0][0].pattern)) not in lengths:
        raise ReadError(
            f"Its rows have {length} tiles, which this game's words do not. "
            f"Choose its game with {setting('game')}, or another {setting('length')}."
        )


def _first_word(found: Reading) -> str | None:
    return next((row.word for rows in found.boards for row in rows if row.word), None)


@dataclass(frozen=True)
class BoardsRead:
    """What a picture or a text shows. `date` is set if an NYT puzzle's number is there."""

    boards: tuple[tuple[Row, ...], ...]
    game: str | None
    number: int | None
    date: datetime.date | None
    hard: bool
    notes: tuple[str, ...]
    lasting_notes: tuple[str, ...]
    """The notes that still hold once the player has given the words of covered rows."""


@takes(*WORDS)
def read_content(values: Values, content: bytes) -> BoardsRead:
    """The rows of a screenshot or of share text, sent as the body.

    Where a game or a list is named, the rows of another game or length are refused.
    """
    found = read(Upload(content, "The input"), values)
    if any(values.values()):
        check_fits(found, values)
    day = day_of_puzzle(found.nyt_number)
    covered = {row.covered_note(n) for rows in found.boards for n, row in enumerate(rows, 1)}
    lasting = tuple(note for note in found.notes if note not in covered)
    return BoardsRead(found.boards, found.game, found.number, day, found.hard, found.notes, lasting)
