"""`wordsieve solve`: the interactive assistant."""

from typing import Annotated

import typer

from wordsieve.cli import exits
from wordsieve.cli.options import (
    Absurd,
    Boards,
    Clues,
    Contrast,
    PuzzleOptions,
    Source,
    StrategyName,
    flag,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.engine.results import Strategy


@with_options
def command(
    options: PuzzleOptions,
    clues: Clues = None,
    source: Source = None,
    hints: Annotated[bool, flag("--hints", "Spoil nothing: give help only when asked.")] = False,
    top: Annotated[int, option("--top", "N", "How many guesses to suggest.", min=1)] = 5,
    strategy: StrategyName = Strategy.BEST,
    boards: Boards = None,
    absurd: Absurd = False,
    contrast: Contrast = False,
) -> None:
    """Get help with a game: type each guess and its colours, and see what to play next.

    Examples:
        wordsieve solve
        wordsieve solve --hard --hints
        wordsieve solve --boards 4
    """
    from wordsieve.cli.interactive.assistant import Assistant
    from wordsieve.service.advice import reply

    position = options.position(clues, source, boards=boards, absurd=absurd)
    assistant = Assistant(position, strategy, top, spoilers=not hints, contrast=contrast)
    assistant.run()
    if options.json:
        console.print_json(reply(assistant.position, assistant.advice, None))
    if assistant.advice.conflict:
        raise typer.Exit(exits.NO_SOLUTION)
