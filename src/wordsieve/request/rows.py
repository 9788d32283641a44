"""Boards written out as rows."""

from collections.abc import Sequence

from wordsieve.rules.feedback import Clue


def typed_rows(boards: Sequence[Sequence[Clue]]) -> list[str]:
    """The boards as a player would type them, a row at a time."""
    longest = max(boards, key=len)
    return [
        f"{clue.word}:{','.join(clues[row].pattern if clues[row:] else '-' for clues in boards)}"
        for row, clue in enumerate(longest)
    ]
