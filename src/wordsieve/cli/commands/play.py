"""`wordsieve play`: the game, in the terminal."""

from functools import partial
from typing import Annotated

from wordsieve.cli.options import (
    Contrast,
    Options,
    flag,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.request.options import RULES, VARIANT, WORDS
from wordsieve.words.wordlist import WordList


@with_options(*WORDS, *RULES, *VARIANT)
def command(
    options: Options,
    daily: Annotated[bool, flag("--daily", "Our word for today, the same for everyone.")] = False,
    seed: Annotated[int | None, option("--seed", "N", "A game that others can repeat.")] = None,
    answer: Annotated[
        str | None, option("--answer", "WORD", "Set the answer; with commas, one for each board.")
    ] = None,
    contrast: Contrast = False,
) -> None:
    """Guess the word. Type hint for help that spoils as little as you like.

    Examples:
        wordsieve play --daily
        wordsieve play --hard --seed 7
        wordsieve play --boards 4
    """
    from wordsieve.cli.interactive.session import Session
    from wordsieve.features.play import referee
    from wordsieve.features.play.match import share_text

    puzzle = options.request().puzzle
    if isinstance(options.values["list"], WordList):
        console.notice(*puzzle.words.notes)
    answers = () if answer is None else answer.split(",")
    begin = partial(referee.begin, puzzle, answers=answers, seed=seed, daily=daily)
    # Leaving any game but the day's tells its answer, so only that one is kept for later.
    match = begin(resume=True, stored=daily)
    if match.over:
        match = begin(stored=False)
    match = Session(match, contrast=contrast).run()
    if options.json:
        game = match.game
        console.print_json(
            {
                "over": game.over,
                "won": game.won,
                "guesses": game.guesses,
                "answers": game.answers if game.over else None,
                "share": share_text(match, contrast=contrast) if game.over else None,
            }
        )
