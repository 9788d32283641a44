"""A review on the screen."""

from collections.abc import Iterator
from textwrap import fill, indent

from rich.text import Text

from wordsieve.cli.render import console, tiles
from wordsieve.engine.results import Quality
from wordsieve.features.review.grading import Review, ReviewRow
from wordsieve.rules.feedback import GREEN
from wordsieve.service import wording
from wordsieve.words.alphabet import Alphabet


def show_review(
    graded: Review, alphabet: Alphabet | None = None, *, contrast: bool = False
) -> None:
    """Print each row's grades, the solver's game, and the summary to share."""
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
    console.show(graded.summary)


def _details(row: ReviewRow) -> Iterator[str]:
    if row.before == 1:
        yield "Only one word was left."
    else:
        outcome = "solved" if set(row.pattern) == {GREEN} else f"{row.after:,} left"
        split = f"{wording.count(len(row.groups), 'group')}, the largest of {row.groups[0].size:,}"
        split = "a group for each" if len(row.groups) == row.before else split
        yield f"{row.before:,} words, {outcome}. It made {split}."
    estimate = " (estimate)" if row.quality is Quality.ESTIMATE else ""
    if row.best != row.guess:
        yours = f"{row.cost:+.3f}" if round(row.cost, 3) else "about as many"
        expected = f"{row.best_expected_guesses:.3f} guesses expected"
        yield f"Best was '{row.best}': {expected}. Yours: {yours}{estimate}."
    elif row.before > 1:
        yield f"No guess was better: {row.expected_guesses:.3f} guesses expected{estimate}."
    risk = row.loss_chance - row.best_loss_chance
    if risk >= 0.001:
        yours, best = map(wording.risk, (row.loss_chance, row.best_loss_chance))
        yield f"Risk of losing: {yours}, against {best}."
    elif risk > 0 and round(row.cost, 3) <= 0:
        yield "Yours was a little more likely to lose."
    yield from row.remarks
