"""A review on the screen."""

from collections.abc import Iterator
from textwrap import fill, indent

from rich.text import Text

from wordsieve.cli.render import console, tiles
from wordsieve.features.outcome import Outcome
from wordsieve.features.review.results import Review, ReviewRow
from wordsieve.features.sharing import CONTRAST_SQUARES, LETTERS, SQUARES
from wordsieve.rules.feedback import GREEN
from wordsieve.wording import some, words_left
from wordsieve.words.wordlist import WordList

_WORDS_SHOWN = 6


def show_outcome(outcome: Outcome) -> None:
    """Print the score beside par, and what the answer means."""
    console.show(outcome.headline, style="bold")
    console.show(*filter(None, [outcome.difficulty, outcome.definition or outcome.link]), "")


def show_grades(
    graded: Review, words: WordList, *, contrast: bool = False, every_word: bool = False
) -> None:
    """Print each row with its reason, the solver's game, and the grid to share."""

    def show_row(label: str, row: ReviewRow) -> None:
        guess = tiles.row(row.guess, row.pattern, words.alphabet, contrast=contrast)
        grades = f"  skill {row.skill:>2}  luck {row.luck:>2}"
        console.show(Text.assemble((label, "dim"), guess, (grades, "bold")))
        for detail in _details(row, words, every_word):
            console.show(indent(fill(detail, max(console.terminal().width - 3, 10)), "   "))

    console.show(graded.takeaway, f"Skill {graded.skill} and luck {graded.luck}, out of 99.", "")
    for number, row in enumerate(graded.rows, 1):
        show_row(f"{number:>2} ", row)
    console.show()
    if graded.what_if:
        console.show("If you had played:")
        show_row("   ", graded.what_if)
        console.show()
    if graded.solver:
        result = "played" if graded.solver[-1].solved else "would have lost, with"
        console.show(
            f"The solver {result} {', '.join(words.written(c.word) for c in graded.solver)}.", ""
        )
    console.notice(*graded.notes, *filter(None, [graded.par_note]))
    if graded.finished:
        console.show(_in_marks(graded.share, contrast))


def _details(row: ReviewRow, words: WordList, every_word: bool) -> Iterator[str]:
    yield row.reason or row.praise or ""
    yield from row.remarks
    if set(row.pattern) == {GREEN}:
        return
    likely, rare = (list(map(words.written, left)) for left in (row.likely_left, row.rare_left))
    most = len(likely) if every_word else _WORDS_SHOWN
    named = f": {some(likely, most, row.likely_after)}" if likely else ""
    yield f"It left {words_left(row.likely_after, row.after)}{named}."
    if every_word and rare:
        yield f"The rare ones: {', '.join(rare)}."


def _in_marks(share: str, contrast: bool) -> str:
    """The grid in the player's colours, or in letters where the console has no squares."""
    marks = CONTRAST_SQUARES if contrast else SQUARES
    if not console.can_show(share):
        marks, share = LETTERS, share.replace("·", "-")
    return share.translate({ord(SQUARES[colour]): mark for colour, mark in marks.items()})
