"""`wordsieve review`: grade a finished game."""

from typing import Annotated

import typer

from wordsieve.cli.options import (
    Contrast,
    Options,
    Source,
    flag,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.request.options import PUZZLE, WISHES
from wordsieve.words.wordlist import WordList

Guesses = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="GUESS",
        help="Your guesses in order. If you never learned the answer, add colours: crane:bybbg.",
    ),
]
Answer = Annotated[str | None, option("--answer", "WORD", "The answer.  [default: the last guess]")]


@with_options(*PUZZLE, "absurd", *WISHES)
def command(
    options: Options,
    guesses: Guesses = None,
    answer: Answer = None,
    source: Source = None,
    save: Annotated[bool, flag("--save", "Keep this game in your history.")] = False,
    contrast: Contrast = False,
) -> None:
    """Grade each guess of a game for skill and luck, and show what the solver would have played.

    Share text that has no words needs your guesses beside it.

    Examples:
        wordsieve review crane sloth spilt
        wordsieve review slate watch batch catch hatch match --answer patch --hard
        wordsieve review --from board.png --save
        wordsieve review crane sloth spilt --from share.txt
    """
    from wordsieve.cli.render.review import show_review
    from wordsieve.features.reading import check_fits
    from wordsieve.features.review import entered

    typed = guesses or []
    reading = None
    if source:
        reading = options.read(source) if typed else options.read_and_ask(source)
        check_fits(reading, options.values)
        shown = typed or [row.word for row in reading.boards[0] if row.word]
        words = options.request(guesses=shown).puzzle.words
        reading = entered.with_guesses(reading, typed, words)
    request = options.request(reading, guesses=typed)
    puzzle, wishes, boards = request
    if isinstance(options.values["list"], WordList):
        console.notice(*puzzle.words.notes)
    if reading:
        graded = entered.review_boards(puzzle, wishes, boards, answer, save=save)
    else:
        assumed = entered.assumed_answer(puzzle, typed, answer) if save else None
        if assumed and console.agrees(f"Was '{assumed}' the answer?"):
            answer = assumed
        graded = entered.review(
            puzzle, wishes, request.position, guesses=typed, answer=answer, save=save
        )
    if options.json:
        console.print_json(graded)
    else:
        show_review(graded, puzzle.words.alphabet, contrast=contrast)
