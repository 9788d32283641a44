"""A row as it is typed: on one line, or as a word and then each open board's colours."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from wordsieve.engine.position import Position
from wordsieve.errors import InvalidClueError
from wordsieve.readers.clues import is_colours, parse_clues, parse_row
from wordsieve.request.rows import typed_rows
from wordsieve.rules.feedback import Clue
from wordsieve.settings import setting

__all__ = ["is_colours"]


def split_line(line: str, position: Position) -> tuple[str | None, str]:
    """A line's word and the text of its colours. Either may be missing."""
    words = position.words
    folded = words.alphabet.fold(line)
    if is_colours(line, words):
        return None, line
    # Among symbols, a whole row is made of tiles too.
    if words.alphabet.is_word(folded) and (folded.isalpha() or len(folded) == words.length):
        return words.word(line), ""
    word, patterns = parse_row(line, words, position.game)
    return word, ",".join(pattern or "-" for pattern in patterns)


@dataclass(frozen=True)
class Entry:
    """A row on its way in. It follows the others, or replaces one. Rows count from 0."""

    position: Position
    row: int
    word: str
    patterns: tuple[str, ...] = ()

    @property
    def waiting(self) -> list[int]:
        """The open boards that have no colours yet."""
        above = (clues[: self.row] for clues in self.position.boards)
        solved = (any(clue.solved for clue in clues) for clues in above)
        return [board for board, done in enumerate(solved) if not done][len(self.patterns) :]

    def is_given_up_by(self, line: str) -> bool:
        """Whether this line starts the row again with a word, where colours were asked for."""
        words = self.position.words
        first = words.alphabet.fold(line)[: words.length]
        return first == self.word or first in words

    def with_colours(self, text: str) -> Self:
        """The row with these colours too."""
        _, given = parse_row(f"{self.word}:{text}", self.position.words, self.position.game)
        return replace(self, patterns=(*self.patterns, *(pattern or "-" for pattern in given)))

    def finished(self) -> Sequence[Sequence[Clue]]:
        """The boards with this row in its place."""
        rows = typed_rows(self.position.boards)
        rows[self.row : self.row + 1] = [f"{self.word}:{','.join(self.patterns)}"]
        boards = parse_clues(rows, self.position.words)
        if len(boards) != len(self.position.boards):
            raise InvalidClueError(
                f"That is colours for {len(boards)} boards, but this game has "
                f"{len(self.position.boards)}. To change that, start with "
                f"{setting('boards', str(len(boards)))}."
            )
        return boards
