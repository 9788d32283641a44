"""`wordsieve review`: grade a finished game."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from textwrap import fill, indent
from typing import Annotated, Any

import typer

from wordsieve.analysis.review import Review, ReviewRow, review
from wordsieve.cli import console
from wordsieve.cli.options import Contrast, PuzzleOptions, Source, option, with_options
from wordsieve.engine.results import Quality
from wordsieve.errors import WordsieveError
from wordsieve.readers.clues import is_colours, parse_clues
from wordsieve.readers.reading import Reading, Row
from wordsieve.rules.feedback import GREEN, feedback
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.history import puzzle_date
from wordsieve.words.shipped import DEFAULT_LIST
from wordsieve.words.wordlist import WordList

Guesses = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[GUESS]...",
        help="Your guesses in order. If you never learned the answer, add colours: crane:bybbg.",
    ),
]
Answer = Annotated[str | None, option("--answer", "WORD", "The answer.  [default: the last guess]")]


@with_options
def command(
    options: PuzzleOptions,
    guesses: Guesses = None,
    answer: Answer = None,
    source: Source = None,
    contrast: Contrast = False,
) -> None:
    """Grade each guess of a game for skill and luck, and show what the solver would have played.

    Share text that has no words needs your guesses beside it.

    Examples:
        wordsieve review crane sloth spilt
        wordsieve review slate watch batch catch hatch match --answer patch --hard
        wordsieve review --from board.png
        wordsieve review crane sloth spilt --from share.txt
    """
    words = options.words(quiet=True)
    answer = None if answer is None else words.word(answer)
    typed = guesses or []
    reading = _shared(source, typed, words) if source else _typed(typed, answer, words)
    boards = reading.clues()
    known = answer or next((clue.word for clue in boards[0] if clue.solved), None)
    words = options.words(**_day(options, words, reading.number, known))
    graded = review(options.position(words, *boards, hard=reading.hard), answer)
    if options.json:
        console.print_json(asdict(graded))
    else:
        show_review(graded, words.alphabet, contrast=contrast)


def show_review(
    graded: Review, alphabet: Alphabet | None = None, *, contrast: bool = False
) -> None:
    """Print each row's grades, the solver's game, and the summary to share."""
    from rich.text import Text

    from wordsieve.cli import tiles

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
        split = f"{console.count(len(row.groups), 'group')}, the largest of {row.groups[0].size:,}"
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
        yours, best = map(console.risk, (row.loss_chance, row.best_loss_chance))
        yield f"Risk of losing: {yours}, against {best}."
    elif risk > 0 and round(row.cost, 3) <= 0:
        yield "Yours was a little more likely to lose."
    yield from row.remarks


def _typed(args: Sequence[str], answer: str | None, words: WordList) -> Reading:
    """The game from guesses alone, or from guesses with their colours."""
    played = _bare_words(args, words)
    if played is None:
        boards = parse_clues(args, words)
        return Reading(tuple(tuple(Row(c.word, c.pattern) for c in clues) for clues in boards))
    return Reading((tuple(Row(word, feedback(word, answer or played[-1])) for word in played),))


def _shared(source: Path, args: Sequence[str], words: WordList) -> Reading:
    """The game in a file. Typed guesses supply its words, or correct them."""
    from wordsieve.readers.board import read_board
    from wordsieve.readers.files import read_bytes

    reading = read_board(read_bytes(source), words)
    console.notice(*reading.notes)
    rows, played = reading.boards[0], _bare_words(args, words)
    if len(reading.boards) > 1 or (not args and all(row.word for row in rows)):
        return reading
    if played is None or len(played) != len(rows):
        raise WordsieveError(
            f"The grid has {console.count(len(rows), 'row')}. Type the word of each, without "
            "colours, like: wordsieve review crane sloth spilt --from FILE"
        )
    return replace(reading, boards=(tuple(map(Row, played, (row.pattern for row in rows))),))


def _bare_words(args: Sequence[str], words: WordList) -> list[str] | None:
    """The arguments as words, or None if colours are among them."""
    tokens = re.findall(r"[^\s,;]+", " ".join(args))
    if any(re.search(r"[:=⬛⬜🟧-🟩]", token) or is_colours(token, words) for token in tokens):
        return None
    return [words.word(token) for token in tokens]


def _day(
    options: PuzzleOptions, words: WordList, number: int | None, answer: str | None
) -> dict[str, Any]:
    """What `load_list` needs, to judge a past NYT puzzle by what was known on its day."""
    from wordsieve.catalog import day_of_answer

    if words.name != DEFAULT_LIST or options.date or options.no_history:
        return {}
    if number is not None:
        return {"date": puzzle_date(number)}
    day, notes = day_of_answer(answer) if answer else ({}, ())
    console.notice(*notes)
    return day
