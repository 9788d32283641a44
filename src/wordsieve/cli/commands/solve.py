"""`wordsieve solve`: the interactive assistant."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import typer

from wordsieve import clock
from wordsieve.cli import exits
from wordsieve.cli.options import (
    Contrast,
    Opener,
    Options,
    Source,
    StrategyName,
    flag,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.engine.results import Strategy
from wordsieve.errors import StoreError
from wordsieve.request.options import PUZZLE, VARIANT, WISHES


@with_options(*PUZZLE, *VARIANT, "clues", *WISHES)
def command(
    options: Options,
    source: Source = None,
    hints: Annotated[bool, flag("--hints", "Spoil nothing: give only hints, when asked.")] = False,
    top: Annotated[int, option("--top", "N", "How many guesses 'more' shows.", min=1)] = 5,
    opener: Opener = None,
    strategy: StrategyName = Strategy.BEST,
    contrast: Contrast = False,
) -> None:
    """Get help with a game: type each guess and its colours, and see what to play next.

    It suggests only familiar words, unless you give --no-familiar.

    Examples:
        wordsieve solve
        wordsieve solve --hard --hints
        wordsieve solve --boards 4
    """
    from wordsieve.cli.interactive.assistant import Assistant
    from wordsieve.features.advice import as_json

    reading = options.read_and_ask(source) if source else None
    request = options.for_strategies(strategy).request(reading)
    puzzle = request.puzzle
    console.notice(*request.position.words.notes)
    if puzzle.remembers and not (puzzle.day or source) and console.interactive():
        _keep_past_answers_current()
    # A finished game in a file was not played just now, so its day stays unknown.
    if not (puzzle.day or (reading and request.position.over)):
        request = request._replace(puzzle=replace(puzzle, day=clock.today()))
    assistant = Assistant(
        request, strategy, top, opener or (), spoilers=not hints, contrast=contrast
    )
    assistant.run()
    if options.json:
        console.print_json(as_json(assistant.advice))
    if assistant.advice.conflict:
        raise typer.Exit(exits.NO_SOLUTION)


def _keep_past_answers_current() -> None:
    """Fetch the missing past answers behind the prompt, if the player agrees. It asks just once."""
    from wordsieve.cli.interactive.dialogue import in_background
    from wordsieve.features import past_answers

    past = past_answers.show_past_answers()
    wanted = past.auto
    if past.missing and wanted is None:
        console.show(
            f"Advice is better when it knows the past answers, and ours end on {past.date}."
        )
        wanted = console.agrees("Keep them current, by fetching them from nytimes.com?")
        if wanted is not None:
            with suppress(StoreError):
                past_answers.set_auto(auto=wanted)
            console.notice(
                f"To change that, run 'wordsieve history auto {'off' if wanted else 'on'}'."
            )
    if past.missing and wanted:
        in_background(past_answers.update)
