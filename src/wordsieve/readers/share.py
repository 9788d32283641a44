"""Share text: a grid of squares, perhaps with its words, amid any amount of chat."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from wordsieve.errors import NoBoardError, ReadError
from wordsieve.readers.limits import MAX_SHARE_CHARACTERS, check_limit
from wordsieve.readers.reading import Reading, Row
from wordsieve.readers.squares import SQUARE, SQUARES, plain_squares
from wordsieve.rules.feedback import GREEN, GREY, LENGTHS, YELLOW, Pattern
from wordsieve.rules.game import MAX_BOARDS, MAX_GUESSES
from wordsieve.words.alphabet import Alphabet

_HEADING = re.compile(
    r"(?:\b[^\W\d_]{2,20}\)?[ :]{1,3}#?"
    r"(?P<number>\d{1,3}(?:[,.'’ ]\d{3})|\d{1,6})[^\w/\n]{1,6}|(?<![\w/]))"
    r"(?P<score>\d\d?|X)/(?P<limit>\d\d?)(?![\d/])(?P<hard>\\?\*(?!\*)|\*{3})?",
    re.I,
)
_NUMBER_ALONE = re.compile(r"\b[a-z]{1,20}dle #?(\d{1,3}[,. ]\d{3}|\d{1,6})\b", re.I)
_RUN = re.compile(f"{SQUARE}+")
_SPACED_SQUARES = re.compile(f"(?<!{SQUARE}){SQUARE}(?: {SQUARE}(?!{SQUARE})){{2,}}")
_LETTER_TILE = re.compile(r":([^\W\d_])_?(green|yellow|gr[ae]y):", re.I)
_LETTER_TILES = re.compile(f"(?:{_LETTER_TILE.pattern} ?)+", re.I)
_SPOILER = re.compile(r"\|\||>!|!<|&gt;!|!&lt;|</?spoiler>")


@dataclass(frozen=True)
class _Line:
    """A line of the grid: a run of squares for each board, and the words beside them."""

    number: int
    runs: list[str]
    words: list[str]


def read_share(text: str, alphabet: Alphabet, name: str = "The text") -> Reading:
    """The boards in pasted text, with the puzzle's number and whether it was in hard mode."""
    check_limit(len(text), MAX_SHARE_CHARACTERS, "characters", name)
    text = _plain(text)
    texts = text.split("\n")
    lines = _grid_lines(texts, alphabet)
    if not lines:
        raise NoBoardError(f"{name} holds no board. Paste the coloured squares that a game shares.")
    headings = _headings(texts, lines)
    if len(headings) > 1:
        raise ReadError(f"{name} holds {len(headings)} games. Paste just one.")
    boards = _boards(lines)
    check_limit(len(boards), MAX_BOARDS, "boards", name)
    check_limit(max(map(len, boards)), MAX_GUESSES, "rows", name)
    for rows in boards:
        if any(_solved(row) for row in rows[:-1]):
            raise ReadError(f"{name} has rows after a solved one. Paste just one game.")
    if not headings:
        alone = _NUMBER_ALONE.search(text)
        return Reading(boards, _number(alone[1]) if alone else None)
    (heading,) = headings
    number = _number(heading["number"]) if heading["number"] else None
    return Reading(boards, number, bool(heading["hard"]), _score_notes(heading, boards))


def _plain(text: str) -> str:
    text = re.sub(r"[^\S\n]", " ", _SPOILER.sub(" ", plain_squares(text)))
    text = _LETTER_TILES.sub(_letter_tiles, text)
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
    lines = []
    for number, text in enumerate(texts):
        if rows := [run for run in _RUN.findall(text) if len(run) == length]:
            lines.append(_Line(number, rows, _words_beside(_RUN.sub(" ", text), length, alphabet)))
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
    tokens = [token.strip("*_`~()[]<>:,.-–\"'") for token in text.split()]
    tokens = [token for token in tokens if alphabet.is_word(alphabet.fold(token))]
    if len({len(alphabet.fold(token)) for token in tokens}) > 1:
        tokens = [token for token in tokens if token.isupper()]
    return [word for word in map(alphabet.fold, tokens) if len(word) == length]


def _headings(texts: Sequence[str], lines: Sequence[_Line]) -> list[re.Match[str]]:
    """The score line of each game: the best one above each stretch of the grid."""
    headings, start = [], 0
    for line in lines:
        above = [texts[n] for n in range(start, line.number)]
        above.append(_RUN.split(texts[line.number])[0])
        scores = [score for text in above for score in _HEADING.finditer(text)]
        # "Skill 90/99" is no score, and within a grid only a numbered line starts a game.
        scores = [s for s in scores if int(s["limit"]) <= MAX_GUESSES]
        numbered = [s for s in scores if s["number"]]
        if choices := numbered or (scores if start == 0 else []):
            headings.append(choices[-1])
        start = line.number + 1
    return headings


def _boards(lines: Sequence[_Line]) -> tuple[tuple[Row, ...], ...]:
    across = max(len(line.runs) for line in lines)
    # Some sites drop line breaks, which leaves every row of one board on one line.
    if across == 1 or (len(lines) == 1 and not _several_solved(lines[0])):
        return (tuple(_row(line, place) for line in lines for place in range(len(line.runs))),)
    boards = []
    for block in _blocks(lines):
        for place in range(max(len(line.runs) for line in block)):
            boards.append(_column(block, place))
    return tuple(boards)


def _several_solved(line: _Line) -> bool:
    return any(set(_pattern(run)) == {GREEN} for run in line.runs[:-1])


def _blocks(lines: Sequence[_Line]) -> list[list[_Line]]:
    """The lines in stretches. A paste may double every line break, so the least gap is none."""
    step = min((b.number - a.number for a, b in pairwise(lines)), default=1)
    stretches = groupby(enumerate(lines), lambda pair: pair[1].number - step * pair[0])
    return [[line for _, line in stretch] for _, stretch in stretches]


def _column(block: Sequence[_Line], place: int) -> tuple[Row, ...]:
    """One of the boards that stand side by side, without the padding below its last row."""
    rows: list[Row] = []
    for line in block:
        if place < len(line.runs):
            padding = bool(rows) and _solved(rows[-1]) and set(_pattern(line.runs[place])) == {GREY}
            if not padding:
                rows.append(_row(line, place))
    return tuple(rows)


def _row(line: _Line, place: int) -> Row:
    words = line.words * len(line.runs) if len(line.words) == 1 else line.words
    word = words[place] if len(words) == len(line.runs) else None
    return Row(word, _pattern(line.runs[place]))


def _pattern(run: str) -> Pattern:
    return "".join(SQUARES[square] for square in run)


def _solved(row: Row) -> bool:
    return not {YELLOW, GREY} & set(row.pattern)


def _number(text: str) -> int:
    return int(re.sub(r"\D", "", text))


def _score_notes(heading: re.Match[str], boards: Sequence[Sequence[Row]]) -> tuple[str, ...]:
    lost = heading["score"].upper() == "X"
    played, rows = int(heading["limit" if lost else "score"]), max(map(len, boards))
    if played == rows:
        return ()
    return (f"The score says {played} guesses, but the grid shows {rows}.",)
