"""Text files: a word a line, many words a line, or a table."""

from collections.abc import Sequence

from wordsieve.readers.table import (
    SEPARATORS,
    TableLine,
    heading_words,
    sample,
    split_lines,
    unquoted,
    usual_width,
)
from wordsieve.readers.wordfile.columns import (
    WEIGHT_HEADINGS,
    WORD_HEADINGS,
    Columns,
    read_column,
    word_columns,
)
from wordsieve.readers.wordfile.entries import TITLE, Entries, only_length
from wordsieve.readers.wordfile.numbers import is_number

# A lone "guess" is likelier a word of the list than its title.
_TITLE_WORDS = (WORD_HEADINGS | {"wordle", "list", "wordlist"}) - {"guess"}
_LONGEST_TITLE = 15


def read_text(text: str, entries: Entries) -> None:
    """Find the entries of a file that is neither JSON nor source code."""
    lines, delimiter = split_lines(text)
    entries.decimal_point |= delimiter == ","
    lone = [line for line in lines if not any(line.cells[1:])]
    table = [line for line in lines if any(line.cells[1:])]
    if _are_two_parts(table, lone):
        _read_two_parts(table, lone, entries)
    else:
        read_lines(lines, entries)


def read_lines(lines: list[TableLine], entries: Entries) -> None:
    """Find the entries among lines of cells."""
    if usual_width(lines) > 1:
        table = Columns(lines)
        columns = word_columns(table, entries)
        if len(columns) == 1:
            read_column(table, columns[0], entries)
            return
        if table.header and table.named(columns, WORD_HEADINGS):
            lines = table.rows
    _read_loose_words(lines, entries)


def _are_two_parts(table: list[TableLine], lone: list[TableLine]) -> bool:
    """Whether a file has words with weights and also a list of words without them."""
    weighted = [line for line in table if any(map(is_number, line.cells))]
    words = [cell for line in sample(weighted) for cell in line.cells if cell.isalpha()]
    # Headings such as "Level 1" and "Level 2" repeat their word.
    if len(set(words)) < max(2, len(words) / 2) or len(weighted) < len(table) - 1:
        return False
    length = only_length(words)
    bare = [
        line for line in lone if line.cells[0].isalpha() and length in (None, len(line.cells[0]))
    ]
    # A few words whose weights were forgotten are no part of their own.
    apart = bool(bare) and bare[0].number > table[-1].number + 1
    return apart or len(bare) >= len(weighted)


def _read_two_parts(table: list[TableLine], lone: list[TableLine], entries: Entries) -> None:
    """The words without a weight get a weight of zero, which makes them guesses only."""
    _read_loose_words(lone, entries)
    guesses, entries.texts = entries.texts, []
    read_lines(table, entries)
    entries.texts += guesses
    if entries.weights is not None:
        entries.weights += [0] * len(guesses)
        entries.remarks.append("The words that have no weight were given a weight of zero.")


def _read_loose_words(lines: list[TableLine], entries: Entries) -> None:
    rows = [_tokens(line.cells) for line in lines]
    if rows and _is_bare_header(rows):
        entries.leave_out(" ".join(rows.pop(0)), TITLE)
    length = only_length(w for tokens in sample(rows[1:]) for w in tokens if w.isalpha())
    one_a_line = 2 * sum(len(tokens) == 1 for tokens in rows) > len(rows)
    for tokens, following in zip(rows, [*rows[1:], []], strict=False):
        at_top = not entries.texts and bool(following)
        if len(tokens) == 1:
            prose = at_top and _is_heading(tokens[0], following[0])
        else:
            prose = (one_a_line or at_top) and _is_prose(tokens, length, one_a_line)
        if prose:
            entries.leave_out(" ".join(tokens), TITLE)
        else:
            entries.texts += tokens


def _tokens(cells: list[str]) -> list[str]:
    if all(map(str.isalpha, cells)):
        return cells
    return [unquoted(token) for cell in cells for token in SEPARATORS.split(cell) if token]


def _is_bare_header(rows: list[list[str]]) -> bool:
    """Whether the first line names the columns of a table that has lost its words."""
    names = {token.lower() for token in rows[0]}
    no_words = all(is_number(token) for tokens in rows[1:] for token in tokens)
    plausible = len(rows) > 1 or only_length(names) is None
    return no_words and plausible and names <= WORD_HEADINGS | WEIGHT_HEADINGS


def _is_heading(word: str, following: str) -> bool:
    """Whether a first word names the list. In its place in a sorted list, `words` is a word."""
    in_place = len(word) == len(following) and word.lower() <= following.lower()
    return word.lower() in _TITLE_WORDS and not in_place


def _is_prose(tokens: Sequence[str], length: int | None, one_a_line: bool) -> bool:
    """Whether a line of several words is a title or a phrase, and not more of the list."""
    if not 0 < len(tokens) <= _LONGEST_TITLE:
        return False
    text = " ".join(tokens)
    titled = bool(heading_words(text) & _TITLE_WORDS)
    if length is None:
        return one_a_line or titled
    alike = all(len(token) == length for token in tokens if token.isalpha())
    one_case = text in (text.lower(), text.upper(), text.title())
    return not (alike and one_case) or (titled and len(tokens) == 2)
