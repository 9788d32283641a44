"""Join the boards of one game, which share their guesses and so check each other's letters."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from wordsieve.readers.reading import Reading, Row
from wordsieve.readers.screenshot.board import Board
from wordsieve.readers.screenshot.colours import UNKNOWN
from wordsieve.rules.feedback import GREEN, Pattern


def together(boards: list[Board]) -> Reading:
    """Boards that share their guesses are one game; of any others, only the first is read."""
    notes = []
    widths = {board.played.grid.columns for board in boards}
    if len(widths) > 1 or not all(map(_agree, _guesses(boards))):
        boards = boards[:1]
        notes.append("The image has more than one board. Crop it if the wrong one was read.")
    elif len(boards) > 1 and not any(_guesses(boards)):
        notes.append(
            f"These {len(boards)} grids may be {len(boards)} players' games, and not the "
            "boards of one game. If so, crop the image to one of them."
        )

    def reading_order(board: Board) -> tuple[int, float]:
        grid = board.played.grid
        above = [other.played.grid.origin[1] < grid.centre(0, -1)[1] for other in boards]
        return sum(above), grid.origin[0]

    entered = max(len(board.rows) - board.played.last_unsure for board in boards)
    guesses = _guesses(boards)
    read = []
    for board in sorted(boards, key=reading_order):
        rows = list(map(_checked, board.rows, board.played.patterns, guesses))
        notes += board.notes
        if len(rows) < entered and set(rows[-1].pattern) != {GREEN}:
            notes.append("A board has fewer rows than another. Check that none is missing.")
        if len(rows) > entered:
            rows[-1] = replace(rows[-1], doubtful=tuple(range(board.played.grid.columns)))
            notes.append(f"Row {len(rows)} has no colour, so it may be typed but not entered.")
        read.append(tuple(rows))
    return Reading(tuple(read), notes=tuple(dict.fromkeys(notes)))


def _guesses(boards: Sequence[Board]) -> list[list[Row]]:
    """For each guess, the rows that spell it."""
    across = zip_longest(*(board.rows for board in boards))
    return [[row for row in rows if row and row.word] for rows in across]


def _sure_letters(rows: Sequence[Row], place: int) -> set[str]:
    return {row.word[place] for row in rows if row.word and place not in row.doubtful}


def _agree(rows: Sequence[Row]) -> bool:
    """Whether the rows spell one word, but for doubtful letters."""
    places = range(len(rows[0].pattern) if rows else 0)
    return all(len(_sure_letters(rows, place)) <= 1 for place in places)


def _checked(row: Row, seen: Pattern, same_guess: Sequence[Row]) -> Row:
    """The row, with each doubtful letter as another board shows it. `seen` has its raw colours."""
    if row.word is None:
        return row
    letters, doubtful = [], []
    for place, colour in enumerate(seen):
        sure = _sure_letters(same_guess, place)
        if not sure or colour == UNKNOWN:
            doubtful.append(place)
        letters.append(min(sure, default=(same_guess[0].word or row.word)[place]))
    return Row("".join(letters), row.pattern, tuple(doubtful))
