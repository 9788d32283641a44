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
    what_if: Annotated[
        str | None, option("--what-if", "ROW:WORD", "Grade another word in a row's place: 2:short.")
    ] = None,
    everything: Annotated[bool, flag("--all", "List every word that each row left.")] = False,
    save: Annotated[bool, flag("--save", "Keep this game in your history.")] = False,
    contrast: Contrast = False,
) -> None:
    """Set a game beside par, and grade each guess for skill and luck.

    Grades assume no memory of past answers.

    Share text that has no words needs your guesses beside it.

    Examples:
        wordsieve review crane sloth spilt
        wordsieve review slate watch batch catch hatch match --answer patch --hard
        wordsieve review crane sloth spilt --what-if 2:moist
        wordsieve review --from board.png --save
        wordsieve review crane sloth spilt --from share.txt
    """
    from wordsieve.cli.render.review import show_grades, show_outcome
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
    puzzle, wishes, boards = options.request(reading, guesses=typed)
    if isinstance(options.values["list"], WordList):
        console.notice(*puzzle.words.notes)
    game = entered.entered(puzzle, boards, () if reading else typed, answer)
    if game.assumed and save and console.agrees(f"Was '{game.boards[0][-1].word}' the answer?"):
        game = entered.Entered(game.boards)
    if options.json:
        console.print_json(entered.review_entered(puzzle, wishes, game, what_if, save))
        return
    show_outcome(entered.outcome_entered(puzzle, game))
    graded = entered.review_entered(puzzle, wishes, game, what_if, save)
    show_grades(graded, puzzle.words, contrast=contrast, every_word=everything)
