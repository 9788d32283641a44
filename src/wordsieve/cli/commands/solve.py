"""`wordsieve solve`: the interactive assistant."""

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
from wordsieve.errors import WordsieveError


@with_options
def command(
    options: PlayerOptions,
    clues: Clues = None,
    source: Source = None,
    hints: Annotated[bool, flag("--hints", "Spoil nothing: give help only when asked.")] = False,
    top: Annotated[int, option("--top", "N", "How many guesses to suggest.", min=1)] = 5,
    opener: Opener = None,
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
        _offer_update()
    assistant = Assistant(replace(request, candidates=None), spoilers=not hints, contrast=contrast)
    assistant.run()
    if options.json:
        console.print_json(as_reply(assistant.request, assistant.advice))
    if assistant.advice.conflict:
        raise typer.Exit(exits.NO_SOLUTION)


def _offer_update() -> bool:
    """Ask whether to fetch the missing answers. Returns whether any may have come."""
    from wordsieve.features import history

    if not (missing := history.update_to_offer()):
        return False
    answer = console.ask(f"Fetch the {missing:,} missing answers from NYT? [y/N] ")
    if answer is None:
        return False
    if answer.lower() not in ("y", "yes"):
        history.decline_update()
        console.notice("You will not be asked again. 'wordsieve history update' fetches them.")
        return False
    try:
        with console.progress() as on_progress:
            console.notice(*history.update(on_progress).notes)
    except WordsieveError as error:
        console.error(str(error))
    return True
