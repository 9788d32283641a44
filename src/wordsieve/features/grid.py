"""A grid of tiles as the page holds it: a word in each row, and colours on every board.

The page knows no rule, so it keeps colours even where a board is solved, and asks what counts.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from wordsieve.engine.results import Repair
from wordsieve.errors import InvalidClueError
from wordsieve.readers.clues import parse_pattern
from wordsieve.request.options import (
    RULES,
    VARIANT,
    WORDS,
    takes,
)
from wordsieve.request.puzzle import Puzzle
from wordsieve.request.rows import typed_rows
from wordsieve.rules.feedback import GREY, Clue, Pattern, groups
from wordsieve.rules.game import Variant
from wordsieve.rules.modes import Mode
from wordsieve.words.wordlist import WordList

_REPAIRS = 3


@dataclass(frozen=True)
class GridRow:
    """A word, or nothing yet, and its colours on each board."""

    word: str
    patterns: tuple[Pattern, ...]


@dataclass(frozen=True)
class Impossible:
    """Colours that no word could give. Rows and boards count from 1."""

    row: int
    board: int
    reason: str
    repairs: tuple[Repair, ...]


@dataclass(frozen=True)
class CheckedGrid:
    """What a grid amounts to."""

    rows: tuple[GridRow, ...]
    clues: tuple[str, ...]
    """For other requests: the rows up to one that lacks its word or is impossible."""
    solved_rows: tuple[int | None, ...]
    """The row that solved each board. Its later rows do not count."""
    impossible: Impossible | None
    mode: Mode
    max_guesses: int
    unlimited: bool
    """Whether the game has no limit to speak of, as the absurd game has not."""
    list: str
    """This and `length` are what the options and the first row came to, as Sutom's vary."""
    length: int


@takes(*WORDS, *RULES, *VARIANT)
def check(puzzle: Puzzle, *, rows: Sequence[str] = ()) -> CheckedGrid:
    """Which `rows` count, in their usual spelling. A row may still lack its word."""
    words = puzzle.words
    read = tuple(_row(text, words, puzzle.boards) for text in rows)
    boards: list[list[Clue]] = [[] for _ in range(puzzle.boards)]
    impossible = None
    for number, row in enumerate(read, 1):
        if not row.word or (impossible := _add(row, number, boards, puzzle)):
            break
    if puzzle.variant is Variant.SEVERAL:
        puzzle = replace(puzzle, mode=Mode.NORMAL)
    position = puzzle.position(*boards)
    return CheckedGrid(
        read,
        tuple(typed_rows(boards)),
        tuple(len(clues) if _solved(clues) else None for clues in boards),
        impossible,
        position.mode,
        position.max_guesses,
        position.unlimited,
        words.name,
        words.length,
    )


def _row(text: str, words: WordList, boards: int) -> GridRow:
    word, _, colours = text.rpartition(":") if ":" in text else (text, "", "")
    grey = GREY * words.length
    patterns = [grey if part in ("", "-") else parse_pattern(part) for part in colours.split(",")]
    if len(patterns) > boards or any(len(pattern) != words.length for pattern in patterns):
        raise InvalidClueError(f"'{text}' needs a colour for each letter, on each board.")
    return GridRow(word and words.word(word), (*patterns, *[grey] * (boards - len(patterns))))


def _add(row: GridRow, number: int, boards: list[list[Clue]], puzzle: Puzzle) -> Impossible | None:
    """Put a row on every open board, or on none."""
    made = []
    for board, (clues, pattern) in enumerate(zip(boards, row.patterns, strict=True), 1):
        try:
            meant = puzzle.game.as_meant(row.word, pattern)
            made += [] if _solved(clues) else [(clues, Clue(row.word, meant))]
        except InvalidClueError as error:
            return Impossible(
                number,
                board,
                str(error.details["reason"]),
                _repairs(row.word, pattern, clues, puzzle),
            )
    for clues, clue in made:
        clues.append(clue)
    return None


def _repairs(word: str, pattern: Pattern, above: list[Clue], puzzle: Puzzle) -> tuple[Repair, ...]:
    """Likely corrections: a colour moved to another copy of its letter, or one tile changed."""

    def changes(other: Pattern) -> int:
        moved = sorted(zip(word, other, strict=True)) == sorted(zip(word, pattern, strict=True))
        return 0 if moved else sum(map(str.__ne__, other, pattern))

    words = puzzle.words
    left = sorted(words.trie.pruned(above), key=words.weight, reverse=True)
    split = {puzzle.game.as_shown(word, p): group for p, group in groups(word, left).items()}
    near = sorted((changes(p), -len(fitting), p) for p, fitting in split.items())[:_REPAIRS]
    row = len(above) + 1
    return tuple(Repair(row, word, p, tuple(words.decent(split[p]))) for n, _, p in near if n <= 1)


def _solved(clues: Sequence[Clue]) -> bool:
    return bool(clues) and clues[-1].solved
