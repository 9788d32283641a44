"""A review on the screen."""

from collections.abc import Iterator
from textwrap import fill, indent

from rich.text import Text

from wordsieve.cli.render import console, tiles
from wordsieve.features.review.results import Review, ReviewRow
from wordsieve.features.sharing import CONTRAST_SQUARES, LETTERS, SQUARES
from wordsieve.rules.feedback import GREEN
from wordsieve.wording import count
from wordsieve.words.alphabet import Alphabet

_WORDS_SHOWN = 6


def show_review(
    graded: Review, alphabet: Alphabet | None = None, *, contrast: bool = False
) -> None:
    """Print the verdict, each row with its reason, the solver's game, and the grid to share."""
    console.show(graded.verdict, style="bold")
    console.show(f"Skill {graded.skill} and luck {graded.luck}, out of 99.", "")
    for number, row in enumerate(graded.rows, 1):
        guess = tiles.row(row.guess, row.pattern, alphabet, contrast=contrast)
        grades = f"  skill {row.skill:>2}  luck {row.luck:>2}"
        console.show(Text.assemble((f"{number:>2} ", "dim"), guess, (grades, "bold")))
        for detail in _details(row):
            console.show(indent(fill(detail, max(console.terminal().width - 3, 10)), "   "))
    console.show()
    if graded.solver:
        result = "played" if graded.solver[-1].solved else "would have lost"
        console.show(f"The answer was '{graded.answer}'. The solver {result}:")
        for number, clue in enumerate(graded.solver, 1):
            guess = tiles.row(clue.word, clue.pattern, alphabet, contrast=contrast)
            console.show(Text.assemble((f"{number:>2} ", "dim"), guess))
        console.show()
    console.notice(*graded.notes)
    if graded.finished:
        console.show(_in_marks(graded.share, contrast))


def _details(row: ReviewRow) -> Iterator[str]:
    if set(row.pattern) != {GREEN}:
        named = row.left[:_WORDS_SHOWN]
        more = ", ..." if len(named) < row.after else "."
        examples = f": {', '.join(named)}{more}" if named else "."
        yield f"{count(row.before, 'word')}, {row.after:,} left{examples}"
    yield row.reason or ("Only one word was left." if row.before == 1 else "No guess was better.")
    yield from (remark for remark in row.remarks if remark != row.reason)


def _in_marks(share: str, contrast: bool) -> str:
    """The grid in the player's colours, or in letters where the console has no squares."""
    marks = CONTRAST_SQUARES if contrast else SQUARES
    if not console.can_show(share):
        marks, share = LETTERS, share.replace("·", "-")
    return share.translate({ord(SQUARES[colour]): mark for colour, mark in marks.items()})
