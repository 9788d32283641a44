"""Typed clues, in every spelling that players use."""

import re
from collections.abc import Sequence

from wordsieve.errors import InvalidClueError
from wordsieve.readers.squares import SQUARE, SQUARES, plain_squares
from wordsieve.rules.feedback import GREEN, GREY, YELLOW, Clue, Pattern
from wordsieve.words.alphabet import SYMBOLS
from wordsieve.words.games import UNNAMED, NamedGame
from wordsieve.words.wordlist import WordList

_SOLVED = "-"
_EXAMPLE = "like crane:bybbg"
_COLOURS = (
    SQUARES
    | dict.fromkeys("g2", GREEN)
    | dict.fromkeys("y1", YELLOW)
    | dict.fromkeys("b0.-x_", GREY)
)
# Phones and word processors "correct" dots and dashes.
_AS_TYPED = str.maketrans({"…": "...", "—": "--", "–": "-"})
_TOKEN = re.compile(r"([^\s,;:=]+)(\s*[:=])?")
_BEFORE_SQUARES = re.compile(rf"(?<=[^\W\d_])(?={SQUARE})")


def parse_pattern(text: str) -> Pattern:
    """Typed colours as `g`, `y` and `b`."""
    tiles = "".join(_plain(text).lower().split())
    if not tiles:
        raise InvalidClueError(f"The colours are missing. Write them after the word, {_EXAMPLE}.")
    for tile in tiles:
        if tile not in _COLOURS:
            raise InvalidClueError(
                f"'{tile}' in '{text.strip()}' is not a colour. "
                "Use g (green), y (yellow) and b (grey), or 2, 1 and 0."
            )
    return "".join(_COLOURS[tile] for tile in tiles)


def is_colours(text: str, words: WordList) -> bool:
    """Whether typed text is colours, for one board or several, and not a word of the list."""
    tiles = set("".join(_plain(text).lower().split())) - {","}
    return bool(tiles) and tiles <= _COLOURS.keys() and words.alphabet.fold(text) not in words


def parse_row(
    text: str, words: WordList, game: NamedGame = UNNAMED
) -> tuple[str, tuple[Pattern | None, ...]]:
    """One typed row: its word, and a pattern for each board, None for a solved one."""
    rows = _split_rows(text, words)
    if not rows:
        raise InvalidClueError(f"Write a word and its colours, {_EXAMPLE}.")
    parsed = [_row(tokens, words, game) for tokens in rows]
    if len(parsed) > 1:
        raise InvalidClueError(f"Write one word and its colours at a time, {_EXAMPLE}.")
    return parsed[0]


def parse_clues(
    args: Sequence[str],
    words: WordList,
    count: int | None = None,
    game: NamedGame = UNNAMED,
    after: Sequence[Sequence[Clue]] = (),
) -> tuple[tuple[Clue, ...], ...]:
    """Each board's clues, from any number of typed rows.

    `count` is how many boards to expect. The rows follow those of the boards in `after`.
    """
    rows = [_row(tokens, words, game) for tokens in _split_rows(" ".join(args), words)]
    boards = [list(clues) for clues in after]
    boards = boards or [[] for _ in range(len(rows[0][1]) if rows else count or 1)]
    if count not in (None, len(boards)):
        raise InvalidClueError(
            f"The number of boards is {count}, but the clues have colours for {len(boards)}. "
            "Give one pattern for each board, like crane:bybbg,bbbbb."
        )
    for number, (word, patterns) in enumerate(rows, 1 + max(map(len, boards))):
        unsolved = [clues for clues in boards if not (clues and clues[-1].solved)]
        meant = unsolved if len(patterns) == len(unsolved) else boards
        if len(patterns) != len(meant):
            raise InvalidClueError(
                f"Rows 1 and {number} differ in their number of boards ({len(boards)} and "
                f"{len(patterns)}). Give colours for each board, and - for a solved one."
            )
        for clues, pattern in zip(meant, patterns, strict=True):
            if pattern is not None:
                clues.append(Clue(word, pattern))
            elif not (clues and clues[-1].solved):
                clues.append(_solving_clue(word, clues, number))
    return tuple(map(tuple, boards))


def _solving_clue(word: str, earlier: Sequence[Clue], number: int) -> Clue:
    """What `-` means on a board that was still open: this word solved it."""
    if not all(clue.fits(word) for clue in earlier):
        raise InvalidClueError(
            f"Row {number} has - for a board that no row has solved. Give that board's colours."
        )
    return Clue(word, GREEN * len(word))


def _plain(text: str) -> str:
    return plain_squares(text).translate(_AS_TYPED)


def _split_rows(text: str, words: WordList) -> list[list[str]]:
    """The tokens of each row: a word, then whatever stands for its colours."""
    if words.alphabet.lang == SYMBOLS:
        return _split_symbol_rows(_plain(text), words.length)
    rows: list[list[str]] = []
    for token, joiner in _TOKEN.findall(_BEFORE_SQUARES.sub(" ", _plain(text))):
        listed = words.alphabet.fold(token) in words
        colours = set(token.lower()) <= _COLOURS.keys()
        if not rows or joiner:
            starts_row = True
        elif len(rows[-1]) == 1:
            starts_row = listed and not colours
        else:
            starts_row = listed or (not colours and len(token) > 1)
        if starts_row:
            rows.append([])
        rows[-1].append(token)
    return rows


def _split_symbol_rows(text: str, length: int) -> list[list[str]]:
    """A word may hold `=`, or look like colours, so only its length and its place tell it."""
    rows: list[list[str]] = []
    for token in re.sub(r"(?<=[bgy])\s*,\s+(?=[bgy-])", ",", text).split():
        if rows and len(rows[-1]) == 1:
            colours = token.lstrip(":=")
        else:
            joined = re.fullmatch(rf"(.{{{length}}})(?:[:=]|(?={SQUARE}))(.*)|(.+):(.*)", token)
            word, colours = [x for x in joined.groups() if x is not None] if joined else (token, "")
            rows.append([word])
        rows[-1] += filter(None, re.split("[,;]", colours))
    return rows


def _row(
    tokens: list[str], words: WordList, game: NamedGame
) -> tuple[str, tuple[Pattern | None, ...]]:
    word, colours = words.word(tokens[0]), tokens[1:]
    if not colours:
        raise InvalidClueError(f"'{word}' needs its colours: write them after it, {_EXAMPLE}.")

    def checked(text: str) -> Pattern:
        return Clue(word, game.as_meant(word, parse_pattern(text))).pattern

    if all(len(token) == 1 for token in colours):
        return word, (checked("".join(colours)),)
    return word, tuple(None if token == _SOLVED else checked(token) for token in colours)
