"""A graded game in words: what to take from it, and the texts to share, which name no word."""

from collections.abc import Sequence

from wordsieve.features.review import grades
from wordsieve.features.review.results import Review, ReviewRow
from wordsieve.features.sharing import SQUARES
from wordsieve.rules.feedback import GREEN, Clue
from wordsieve.rules.game import MAX_GUESSES
from wordsieve.rules.modes import Mode
from wordsieve.words.wordlist import WordList

WEAK = 70
"""A row with less skill than this is mentioned in the verdict."""
LUCKY, UNLUCKY = 65, 35


def takeaway(graded: Review, words: WordList, *, with_opener: bool) -> str:
    """What was good, the one row that could have been much better, and any marked luck."""
    rows = dict(enumerate(graded.rows, 1))
    # The winning row is never blamed, and a player's usual opener is discussed in History.
    open_to_blame = [n for n, row in rows.items() if not _wins(row) and (with_opener or n > 1)]
    weakest = min(open_to_blame, key=lambda n: rows[n].skill, default=None)
    if weakest is None or rows[weakest].skill >= WEAK:
        strong = all(row.skill >= grades.GOOD for row in rows.values())
        said = ["Every guess was a strong one." if strong else "Your guesses were sound."]
        if graded.won and graded.rows[-1].skill < WEAK:
            said = ["Your last guess was a gamble, and it paid off."]
    else:
        good = [rows[n].guess for n in open_to_blame if n > 1 and rows[n].skill >= grades.GOOD]
        said = [f"{words.in_capitals(word)} was a strong guess." for word in good[:1]]
        better = rows[weakest].best
        rival = words.in_capitals(better) if better else "another word"
        said.append(f"In row {weakest}, {rival} would have been better.")
    if graded.luck >= LUCKY:
        said.append("The colours were kind to you.")
    elif graded.luck <= UNLUCKY:
        said.append("You were unlucky with the colours.")
    return " ".join(said)


def share(graded: Review, title: str) -> str:
    """The squares, the likely words left after each row, par and the two scores."""
    star = "" if graded.mode is Mode.NORMAL else "*"
    heading = f"{title} {_score(graded.rows, graded)}{star}" if graded.finished else title
    lines = [heading]
    for row in graded.rows:
        squares = "".join(SQUARES[colour] for colour in row.pattern)
        lines.append(squares if _wins(row) else f"{squares} {row.likely_after:,}")
    par = f"Par {graded.par.average:.1f} · " if graded.par else ""
    return "\n".join([*lines, f"{par}Skill {graded.skill} · Luck {graded.luck} · wordsieve"])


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
    guesses = str(len(rows)) if _wins(rows[-1]) else "X"
    return guesses if graded.max_guesses == MAX_GUESSES else f"{guesses}/{graded.max_guesses}"


def _wins(row: Clue | ReviewRow) -> bool:
    return set(row.pattern) == {GREEN}
