"""`wordsieve suggest`: advice on one position."""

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
    Top,
    flag,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.engine.position import Position
from wordsieve.engine.results import Advice, Strategy
from wordsieve.errors import WordsieveError

HintSteps = Annotated[
    int | None,
    option(
        "--hint",
        "N",
        "Hints instead: 1 the count, 2 a letter, 3 its place, 4 the word.",
        min=1,
        max=4,
    ),
]


@with_options
def command(
    options: PlayerOptions,
    clues: Clues = None,
    source: Source = None,
    top: Top = 10,
    everything: Annotated[bool, flag("--all", "List every possible word.")] = False,
    hint: HintSteps = None,
    asked: Annotated[
        list[str] | None, option("--guess", "WORD", "Judge your own guess too; repeatable.")
    ] = None,
    opener: Opener = None,
    avoid: Avoid = None,
    strategy: StrategyName = Strategy.BEST,
    boards: Boards = None,
    absurd: Absurd = False,
    contrast: Contrast = False,
) -> None:
    """Show the words that fit some clues, and the best guesses to play next.

    Examples:
        wordsieve suggest crane:bybbg
        wordsieve suggest crane:bybbg --familiar --guess purse
        wordsieve suggest crane:bybbg --hint 2
        wordsieve suggest crane:bybbg,bbbbb
        wordsieve suggest --from board.png
    """
    from wordsieve.cli.render.advice import show_advice, show_position
    from wordsieve.service import advice as service
    from wordsieve.service.habit import next_of_opening, opening_of

    if hint and asked:
        raise WordsieveError("--hint and --guess do not go together. Give just one.")
    position = options.position(clues, source, boards=boards, absurd=absurd).avoiding(avoid or ())
    if hint:
        advice = _hint(position, strategy, hint, options.json, contrast)
    else:
        own = next_of_opening(position, opening_of(position.words, opener or ()))
        judged = [*filter(None, [own]), *(asked or ())]
        advice = service.advise(position, strategy=strategy, top=top, asked=judged)
        if options.json:
            console.print_json(service.reply(position, advice, None if everything else top))
        else:
            show_position(position, advice, contrast=contrast)
            show_advice(position, advice, None if everything else top, strategy)
    if advice.conflict:
        raise typer.Exit(exits.NO_SOLUTION)


def _hint(position: Position, strategy: Strategy, steps: int, json: bool, contrast: bool) -> Advice:
    from wordsieve.cli.render.advice import show_position, show_trouble, show_win
    from wordsieve.service.advice import diagnose, hints

    advice, given = diagnose(position), hints(position, steps, strategy).hints
    if json:
        console.print_json({"hints": given})
    else:
        show_position(position, advice, contrast=contrast)
        if not (advice.conflict or show_win(position, advice)):
            console.show(*[hint.text for hint in given] or ["No guesses are left."])
        show_trouble(advice, spoilers=False)
    return advice
