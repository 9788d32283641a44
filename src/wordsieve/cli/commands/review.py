"""`wordsieve review`: grade a finished game."""

from dataclasses import replace
from typing import Annotated

import typer

from wordsieve.cli.options import (
    Absurd,
    Contrast,
    PlayerOptions,
    Source,
    flag,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.words.wordlist import WordList

Guesses = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="GUESS",
        help="Your guesses in order. If you never learned the answer, add colours: crane:bybbg.",
    ),
]
Answer = Annotated[str | None, option("--answer", "WORD", "The answer.  [default: the last guess]")]


@with_options
def command(
    options: PlayerOptions,
    guesses: Guesses = None,
    answer: Answer = None,
    source: Source = None,
    absurd: Absurd = False,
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
    from wordsieve.features.review.request import (
        ReviewRequest,
        assumed_answer,
        review,
        with_reading,
    )

    request = options.request(
        ReviewRequest, guesses=guesses, answer=answer, absurd=absurd, save=save
    )
    if isinstance(request.list, WordList):
        console.notice(*request.list.notes)
    if source:
        reading = options.read(source) if guesses else options.read_and_ask(source)
        request = with_reading(request, reading)
    assumed = assumed_answer(request) if save else None
    if assumed and console.agrees(f"Was '{assumed}' the answer?"):
        request = replace(request, answer=assumed)
    graded = review(request)
    if options.json:
        console.print_json(graded)
    else:
        show_review(graded, request.words().alphabet, contrast=contrast)
