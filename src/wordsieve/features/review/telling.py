"""A graded game in words: its verdict, and the texts to share, which name no word of the game."""

from collections import Counter
from collections.abc import Sequence

from wordsieve.features.review import grades
from wordsieve.features.review.reasons import Cause
from wordsieve.features.review.results import Review, ReviewRow
from wordsieve.features.sharing import SQUARES
from wordsieve.rules.feedback import GREEN, Clue
from wordsieve.rules.game import MAX_GUESSES
from wordsieve.rules.modes import Mode

WEAK = 70
"""A row with less skill than this is mentioned in the verdict."""
LUCKY, UNLUCKY = 65, 35
# For one guess, and for several.
_FAULTS = {
    Cause.BET: ("took a risk", "took risks"),
    Cause.PAST_ANSWER: ("was a past answer", "were past answers"),
    Cause.IGNORED_CLUE: ("ignored a clue", "ignored clues"),
    Cause.TRAP: ("walked into a trap", "walked into a trap"),
    Cause.RARE_WORD: ("was a long shot", "were long shots"),
    Cause.SPLIT: ("left too many words", "left too many words"),
    Cause.OTHER: ("fell short", "fell short"),
}


def verdict(graded: Review) -> str:
    """The result beside the solver's, what cost the most, and the luck if it was marked."""
    said = [_result(graded), _solver(graded), _skill(graded.rows)]
    if graded.luck >= LUCKY:
        said.append("You had good luck.")
    elif graded.luck <= UNLUCKY:
        said.append("You had bad luck.")
    return " ".join(filter(None, said))


def share(graded: Review, title: str) -> str:
    """The squares, the words left after each row, and the two scores."""
    star = "" if graded.mode is Mode.NORMAL else "*"
    heading = f"{title} {_score(graded.rows, graded)}{star}" if graded.finished else title
    lines = [heading]
    for row in graded.rows:
        squares = "".join(SQUARES[colour] for colour in row.pattern)
        lines.append(squares if set(row.pattern) == {GREEN} else f"{squares} {row.after:,}")
    return "\n".join([*lines, f"Skill {graded.skill} · Luck {graded.luck} · wordsieve"])


def summary(graded: Review) -> str:
    """The scores of every row."""
    mode = "" if graded.mode is Mode.NORMAL else f", {graded.mode} mode"
    solver = f" (solver {_score(graded.solver, graded)})" if graded.solver else ""
    rows = graded.rows
    result = _score(rows, graded) if graded.finished else f"after {len(rows)}, unfinished"
    return (
        f"wordsieve review {result}{mode}{solver}\n"
        f"Skill {graded.skill}/{grades.TOP}: {' '.join(str(row.skill) for row in rows)}\n"
        f"Luck {graded.luck}/{grades.TOP}: {' '.join(str(row.luck) for row in rows)}"
    )


def _score(rows: Sequence[Clue | ReviewRow], graded: Review) -> str:
    guesses = str(len(rows)) if set(rows[-1].pattern) == {GREEN} else "X"
    return guesses if graded.max_guesses == MAX_GUESSES else f"{guesses}/{graded.max_guesses}"


def _result(graded: Review) -> str:
    guesses = len(graded.rows)
    if graded.assumed:
        return f"Solved in {guesses}, if your last guess was the answer."
    if graded.won:
        return f"Solved in {guesses}."
    if not graded.finished:
        return f"Still going after {guesses}."
    return "Lost." if guesses == graded.max_guesses else f"Lost: you gave up after {guesses}."


def _solver(graded: Review) -> str:
    if not graded.solver:
        return ""
    if not graded.solver[-1].solved:
        return "The solver would have lost."
    tie = graded.won and len(graded.solver) == len(graded.rows)
    return f"The solver {'also ' if tie else ''}took {len(graded.solver)}."


def _skill(rows: Sequence[ReviewRow]) -> str:
    weak = {n: row for n, row in enumerate(rows, 1) if row.cause and row.skill < WEAK}
    if not weak:
        strong = all(row.skill >= grades.GOOD for row in rows)
        return "No guess was wasted." if strong else "Your guesses were sound."
    costs: Counter[Cause] = Counter()
    for row in weak.values():
        costs[row.cause or Cause.OTHER] += grades.TOP - row.skill
    ((cause, _),) = costs.most_common(1)
    *earlier, last = (str(number) for number, row in weak.items() if row.cause is cause)
    one, several = _FAULTS[cause]
    return f"Rows {', '.join(earlier)} and {last} {several}." if earlier else f"Row {last} {one}."
