"""`wordsieve solve`: the interactive assistant."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import typer

from wordsieve.cli import exits
from wordsieve.cli.options import (
    Absurd,
    Boards,
    Clues,
    Contrast,
    Opener,
    PlayerOptions,
    Source,
    StrategyName,
    flag,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.engine.results import Strategy
from wordsieve.errors import StoreError


@with_options
def command(
    options: PlayerOptions,
    clues: Clues = None,
    source: Source = None,
    hints: Annotated[
        bool, flag("--hints", "Spoil nothing: give nudges or hints when asked.")
    ] = False,
    top: Annotated[int, option("--top", "N", "How many guesses to suggest.", min=1)] = 5,
    opener: Opener = None,
    strategy: StrategyName = Strategy.BEST,
    boards: Boards = None,
    absurd: Absurd = False,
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
    from wordsieve.features.advice import SuggestRequest, as_reply

    request = options.game(
        SuggestRequest,
        clues,
        source,
        boards=boards,
        absurd=absurd,
        strategy=strategy,
        top=top,
        opener=opener,
    )
    today = request.dated and not (request.date or source or absurd or request.now.boards[1:])
    if today and console.interactive():
        _keep_history_current()
    # A person has to know the word to play it, so here familiar words are the default.
    request = replace(request, candidates=None, familiar=request.familiar is not False)
    assistant = Assistant(request, spoilers=not hints, contrast=contrast)
    assistant.run()
    if options.json:
        console.print_json(as_reply(assistant.request, assistant.advice))
    if assistant.advice.conflict:
        raise typer.Exit(exits.NO_SOLUTION)


def _keep_history_current() -> None:
    """Fetch the missing past answers behind the prompt, if the player agrees. It asks just once."""
    from wordsieve.cli.interactive.dialogue import in_background
    from wordsieve.features import history

    past = history.show_history()
    wanted = past.auto
    if past.missing and wanted is None:
        console.show(
            f"Advice is better when it knows the past answers, and ours end on {past.date}."
        )
        wanted = console.agrees("Keep them current, by fetching them from nytimes.com?")
        if wanted is not None:
            with suppress(StoreError):
                history.set_auto(history.Auto(wanted))
            console.notice(
                f"To change that, run 'wordsieve history auto {'off' if wanted else 'on'}'."
            )
    if past.missing and wanted:
        in_background(history.update)
