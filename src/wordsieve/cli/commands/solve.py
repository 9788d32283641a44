"""`wordsieve solve`: the interactive assistant."""

from typing import Annotated

import typer

from wordsieve.cli import exits
from wordsieve.cli.options import (
    Absurd,
    Avoid,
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
    avoid: Avoid = None,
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

    position = options.position(clues, source, boards=boards, absurd=absurd).avoiding(avoid or ())
    today = options.puzzle().dated and not (options.date or source or absurd or position.boards[1:])
    if today and console.interactive() and _offer_update():
        position = options.position(clues).avoiding(avoid or ())
    assistant = Assistant(
        position, strategy, top, opener or (), spoilers=not hints, contrast=contrast
    )
    assistant.run()
    if options.json:
        console.print_json(reply(assistant.position, assistant.advice, None))
    if assistant.advice.conflict:
        raise typer.Exit(exits.NO_SOLUTION)


def _offer_update() -> bool:
    """Ask whether to fetch the missing answers. Returns whether any may have come."""
    from wordsieve.service import history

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
