"""`wordsieve solve`: the interactive assistant."""

from typing import Annotated

import typer

from wordsieve.cli import console, exits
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
from wordsieve.engine.results import Strategy
from wordsieve.service.payloads import advice_json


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
    from wordsieve.cli.assistant import Assistant
    from wordsieve.cli.clues import given_position

    position = given_position(options, clues, source, boards=boards, absurd=absurd)
    assistant = Assistant(position, strategy, top, spoilers=not hints, contrast=contrast)
    assistant.run()
    if options.json:
        console.print_json(advice_json(assistant.advice, None))
    if assistant.advice.conflict:
        raise typer.Exit(exits.NO_SOLUTION)
