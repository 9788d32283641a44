"""Share text: a grid of squares, perhaps with its words, amid any amount of chat."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from wordsieve.errors import NoBoardError, ReadError
from wordsieve.readers.headings import (
    Heading,
    game_of,
    scored_headings,
    unscored_heading,
    without_headings,
)
from wordsieve.readers.limits import MAX_SHARE_CHARACTERS, check_limit
from wordsieve.readers.reading import Reading, Row
from wordsieve.readers.savedgame import read_saved_game
from wordsieve.readers.squares import COLOUR_OF, HEARTS, SQUARE, meanings, plain_squares
from wordsieve.rules.feedback import GREEN, GREY, LENGTHS, YELLOW, Pattern, feedback
from wordsieve.rules.game import MAX_BOARDS, MAX_GUESSES
from wordsieve.settings import setting
from wordsieve.wording import count
from wordsieve.words.alphabet import SYMBOLS, Alphabet

_RUN = re.compile(f"{SQUARE}+")
_SPACED_SQUARES = re.compile(f"(?<!{SQUARE}){SQUARE}(?: {SQUARE}(?!{SQUARE})){{2,}}")
_LETTER_TILE = re.compile(r":([^\W\d_])_?(green|yellow|gr[ae]y):", re.I)
_LETTER_TILES = re.compile(f"(?:{_LETTER_TILE.pattern} ?)+", re.I)
_KEYCAP = re.compile(r"\d\u20e3|[🔟🕐-🕛]")
_SPOILER = re.compile(r"\|\||>!|!<|&gt;!|!&lt;|</?spoiler>")

_Boards = tuple[tuple[Row, ...], ...]


@dataclass(frozen=True)
class _Line:
    """A line of the grid: a pattern for each board, and the words beside them."""

    number: int
    runs: list[Pattern]
    words: list[str]


def read_share(text: str, alphabet: Alphabet, name: str = "The text") -> Reading:
    """The boards in pasted text, with the puzzle's number and whether it was in hard mode."""
    check_limit(len(text), MAX_SHARE_CHARACTERS, "characters", name)
    if saved := read_saved_game(text, alphabet, name):
        return saved
    text = _plain(text)
    texts = text.split("\n")
    lines = _grid_lines(texts, alphabet)
    if not lines:
        if scored_headings(text) or (unscored_heading(text) and _KEYCAP.search(text)):
            raise NoBoardError(
                f"{name} holds a score but no board. Share the game with its rows of squares, "
                "or use a screenshot."
            )
        raise NoBoardError(f"{name} holds no board. Paste the coloured squares that a game shares.")
    headings = _headings(texts, lines)
    if len(headings) > 1:
        raise ReadError(
            f"{name} holds {len(headings)} games. Paste just one, or rank a chat's players "
            f"with {setting('group FILE')}."
        )
    heading = headings[0] if headings else unscored_heading(text) or Heading(None, None)
    boards = _boards(_unjoined(lines, heading.boards), heading.boards)
    check_limit(len(boards), MAX_BOARDS, "boards", name)
    check_limit(max(map(len, boards)), MAX_GUESSES, "rows", name)
    for rows in boards:
        if any(_solved(row) for row in rows[:-1]):
            raise ReadError(f"{name} has rows after a solved one. Paste just one game.")
    boards, notes = _with_words_apart(boards, texts, lines, alphabet)
    rows_shown = max(map(len, boards))
    if heading.guesses is not None and heading.guesses != rows_shown:
        said = count(heading.guesses, "guess")
        notes += (f"The score says {said}, but the grid shows {rows_shown}.",)
    return Reading(boards, heading.number, heading.hard, notes, game_of(heading, text))


def _plain(text: str) -> str:
    text = re.sub(r"[^\S\n]", " ", _SPOILER.sub(" ", plain_squares(text)))
    text = _LETTER_TILES.sub(_letter_tiles, text)
    # Beside squares, hearts are only decoration.
    if len(re.findall(SQUARE, text)) < LENGTHS[0]:
        text = text.translate(HEARTS)
    return _SPACED_SQUARES.sub(lambda squares: squares[0].replace(" ", ""), text)


def _letter_tiles(run: re.Match[str]) -> str:
    """Tiles such as `:cgreen:`, which carry their letters, as squares and a word."""
    letters, colours = zip(*_LETTER_TILE.findall(run[0]), strict=True)
    squares = "".join({"green": "🟩", "yellow": "🟨"}.get(x.lower(), "⬜") for x in colours)
    return f"{squares} {''.join(letters)} "


def _grid_lines(texts: Sequence[str], alphabet: Alphabet) -> list[_Line]:
    runs = [run for text in texts for run in _RUN.findall(text) if len(run) in LENGTHS]
    if not runs:
        return []
    sizes = [len(run) for run in runs]
    length = max(set(sizes), key=lambda size: (sizes.count(size), size))
    colours = meanings([run for run in runs if len(run) == length])
    lines = []
    for number, text in enumerate(texts):
        if rows := [run for run in _RUN.findall(text) if len(run) == length]:
            if strange := [square for row in rows for square in row if square not in colours]:
                raise ReadError(
                    f"Line {number + 1} has a {COLOUR_OF[strange[0]]} square, which has no known "
                    "meaning beside the grid's other colours. Type the clues, like crane:bybbg."
                )
            patterns = [row.translate(str.maketrans(colours)) for row in rows]
            words = _words_beside(_RUN.sub(" ", without_headings(text)), length, alphabet)
            lines.append(_Line(number, patterns, words))
    _refuse_broken_rows(texts, {line.number for line in lines}, length)
    # One word beside a whole grid is a remark.
    if 2 * sum(bool(line.words) for line in lines) < len(lines):
        return [replace(line, words=[]) for line in lines]
    return lines


def _refuse_broken_rows(texts: Sequence[str], whole: set[int], length: int) -> None:
    for number, text in enumerate(texts):
        squares = sum(map(len, _RUN.findall(text)))
        if number not in whole and whole & {number - 1, number + 1} and 2 * squares > length:
            raise ReadError(
                f"Line {number + 1} has {squares} squares in the game's colours, but a row has "
                f"{length} side by side. Copy the whole grid again."
            )


def _words_beside(text: str, length: int, alphabet: Alphabet) -> list[str]:
    """A guess stands alone beside its squares, or in capitals among other words."""
    marks = "`" if alphabet.lang == SYMBOLS else "*_`~()[]<>:,.-–\"'"
    tokens = [token.strip(marks) for token in text.split()]
    tokens = [token for token in tokens if alphabet.is_word(alphabet.fold(token))]
    if len({len(alphabet.fold(token)) for token in tokens}) > 1 and alphabet.lang != SYMBOLS:
        tokens = [token for token in tokens if token.isupper()]
    return [word for word in map(alphabet.fold, tokens) if len(word) == length]


def _with_words_apart(
    boards: _Boards, texts: Sequence[str], lines: Sequence[_Line], alphabet: Alphabet
) -> tuple[_Boards, tuple[str, ...]]:
    """The boards with the guesses that were typed on other lines than their squares."""
    if any(line.words for line in lines):
        return boards, ()
    longest = max(boards, key=len)
    grid = {line.number for line in lines}
    # The words follow the grid or each of its rows; failing that, they come first.
    for start in (lines[0].number, 0):
        others = [text for n, text in enumerate(texts) if n >= start and n not in grid]
        typed = [_words_alone(text, len(longest[0].pattern), alphabet) for text in others]
        words = [word for found in typed for word in found]
        if _solved(longest[-1]) and _could_be(words[: len(longest)], longest):
            del words[len(longest) :]
        # "Great start" is no pair of guesses, and "lucky" no guess.
        listed = len(words) > 1 and max(map(len, typed)) == 1
        if len(words) == len(longest) and (listed or _could_be(words, longest)):
            rows = (zip(words, rows, strict=False) for rows in boards)
            return tuple(tuple(Row(word, row.pattern) for word, row in r) for r in rows), ()
    if len(words) > 2 or listed:
        note = f"The {len(words)} words typed do not fit the grid's {count(len(longest), 'row')}."
        return boards, (f"{note} Write each beside its squares.",)
    return boards, ()


def _words_alone(text: str, length: int, alphabet: Alphabet) -> list[str]:
    """The words of a line that holds nothing else, but for a label, numbers and marks."""
    text = re.sub(r"^[^\W\d][\w ]{0,20}:(?=.*\w)|\(.{0,40}?\)", "", without_headings(text))
    tokens = text.split() if alphabet.lang == SYMBOLS else re.findall(r"[^\W\d_]+", text)
    words = list(map(alphabet.fold, tokens))
    return words if all(len(word) == length for word in words) else []


def _could_be(words: Sequence[str], rows: Sequence[Row]) -> bool:
    """Whether these guesses give these rows, as far as the last shows the answer."""
    if len(words) != len(rows) or not _solved(rows[-1]):
        return len(words) == len(rows) and len(words) > 2
    pairs = zip(words, rows, strict=True)
    return len(words) > 1 and all(feedback(word, words[-1]) == row.pattern for word, row in pairs)


def _headings(texts: Sequence[str], lines: Sequence[_Line]) -> list[Heading]:
    """The score line of each game: the best one above each stretch of the grid."""
    headings, start = [], 0
    for line in lines:
        above = [*texts[start : line.number], _RUN.split(texts[line.number])[0]]
        scores = [score for text in above for score in scored_headings(text)]
        # Within a grid only a numbered line starts a game.
        numbered = [score for score in scores if score.number is not None]
        named = [score for score in scores if score.game]
        if choices := numbered or ((named or scores) if start == 0 else []):
            headings.append(choices[-1])
        start = line.number + 1
    return headings


def _unjoined(lines: list[_Line], boards: int) -> list[_Line]:
    """The lines of boards that stood side by side, before a site dropped the line breaks."""
    first = lines[0]
    if len(lines) > 1 or boards == 1 or len(first.runs) % 2:
        return lines
    pairs = [first.runs[at : at + 2] for at in range(0, len(first.runs), 2)]
    unjoined, number, solved = [], first.number, set[int]()
    for pair in pairs:
        unjoined.append(_Line(number, pair, []))
        solved |= {place for place, run in enumerate(pair) if set(run) == {GREEN}}
        number += 1
        if len(solved) == 2:  # The next two boards stood below, after a gap.
            number, solved = number + 1, set()
    return unjoined


def _boards(lines: Sequence[_Line], expected: int) -> _Boards:
    across = max(len(line.runs) for line in lines)
    one_column = across == 1 and expected == 1
    # Some sites drop line breaks, which leaves every row of one board on one line.
    if one_column or (len(lines) == 1 and not _several_solved(lines[0])):
        return (tuple(_row(line, place) for line in lines for place in range(len(line.runs))),)
    return tuple(board for block in _blocks(lines) for board in _columns(block))


def _several_solved(line: _Line) -> bool:
    return any(set(run) == {GREEN} for run in line.runs[:-1])


def _blocks(lines: Sequence[_Line]) -> list[list[_Line]]:
    """The lines in stretches. A paste may double every line break, so the least gap is none."""
    step = min((b.number - a.number for a, b in pairwise(lines)), default=1)
    stretches = groupby(enumerate(lines), lambda pair: pair[1].number - step * pair[0])
    return [[line for _, line in stretch] for _, stretch in stretches]


def _columns(block: Sequence[_Line]) -> list[tuple[Row, ...]]:
    """The boards that stand side by side. Below a solved one is grey padding, or nothing."""
    boards: list[list[Row]] = [[] for _ in range(max(len(line.runs) for line in block))]
    for line in block:
        unsolved = [rows for rows in boards if not (rows and _solved(rows[-1]))]
        shown = unsolved if len(line.runs) == len(unsolved) else boards
        for place, (rows, run) in enumerate(zip(shown, line.runs, strict=False)):
            padding = bool(rows) and _solved(rows[-1]) and set(run) == {GREY}
            if not padding:
                rows.append(_row(line, place))
    return list(map(tuple, boards))


def _row(line: _Line, place: int) -> Row:
    words = line.words * len(line.runs) if len(line.words) == 1 else line.words
    word = words[place] if len(words) == len(line.runs) else None
    return Row(word, line.runs[place])


def _solved(row: Row) -> bool:
    return not {YELLOW, GREY} & set(row.pattern)
