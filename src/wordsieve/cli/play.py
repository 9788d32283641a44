"""`wordsieve play`: the game, in the terminal."""

import datetime
from typing import Annotated

from wordsieve.cli import console
from wordsieve.cli.options import Absurd, Boards, Contrast, GameOptions, flag, option, with_options


@with_options
def command(
    options: GameOptions,
    daily: Annotated[bool, flag("--daily", "Our word for today, the same for everyone.")] = False,
    seed: Annotated[int | None, option("--seed", "N", "A game that others can repeat.")] = None,
    answer: Annotated[
        str | None, option("--answer", "WORD", "Set the answer; with commas, one for each board.")
    ] = None,
    boards: Boards = None,
    absurd: Absurd = False,
    contrast: Contrast = False,
) -> None:
    """Guess the word. Type hint for help that spoils as little as you like.

    Examples:
        wordsieve play --daily
        wordsieve play --hard --seed 7
        wordsieve play --boards 4
    """
    from wordsieve import games
    from wordsieve.cli.host import Host

    # Our games are not NYT's, so its past answers have no bearing on them.
    words = options.words(history=False, quiet=not (options.answers or options.guesses))
    match = games.start(
        words,
        answers=() if answer is None else answer.split(","),
        seed=seed,
        day=datetime.date.today() if daily else None,
        absurd=absurd,
        boards=boards,
        mode=options.mode,
        max_guesses=options.max_guesses,
    )
    Host(match, contrast=contrast).run()
    if options.json:
        game = match.game
        console.print_json(
            {
                "over": game.over,
                "won": game.won,
                "guesses": game.guesses,
                "answers": game.answers if game.over else None,
                "share": games.share_text(match, contrast=contrast) if game.over else None,
            }
        )
