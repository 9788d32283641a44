"""`wordsieve suggest`: advice on one position."""

from collections.abc import Sequence
from typing import Annotated

import typer

from wordsieve.cli import exits
from wordsieve.cli.defaults import refuse_if_typed
from wordsieve.cli.options import (
    Contrast,
    Opener,
    Options,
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
from wordsieve.features.advice import advise, as_json, words_left
from wordsieve.features.hints import Hint, give_hints
from wordsieve.request.options import shared_of

HintSteps = Annotated[
    int | None,
    option(
        "--hint",
        "N",
        "Hints to a good word instead: 1 a letter, 2 its meaning, 3 its shape, 4 the word.",
        min=1,
        max=4,
    ),
]


@with_options(*shared_of(advise))
def command(
    options: Options,
    source: Source = None,
    top: Top = 10,
    everything: Annotated[bool, flag("--all", "List every possible word.")] = False,
    hint: HintSteps = None,
    asked: Annotated[
        list[str] | None, option("--guess", "WORD", "Judge your own guess too; repeatable.")
    ] = None,
    opener: Opener = None,
    strategy: StrategyName = Strategy.BEST,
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

    request = options.for_strategies(strategy).request(
        options.read_and_ask(source) if source else None, guesses=asked
    )
    position = request.position
    console.notice(*position.words.notes)
    if hint:
        refuse_if_typed("--guess", "--opener", "--top", "--all")
        hints = give_hints(position, count=hint, strategy=strategy).hints
        advice = _show_hints(position, hints, options.json, contrast)
    else:
        advice = advise(
            request.puzzle,
            position,
            strategy=strategy,
            top=top,
            guesses=asked or (),
            opener=opener or (),
            candidates=None if everything else top,
        )
        if options.json:
            console.print_json(as_json(advice))
        else:
            show_position(position, advice, contrast=contrast)
            show_advice(position, advice, strategy)
    if advice.conflict:
        raise typer.Exit(exits.NO_SOLUTION)


def _show_hints(position: Position, given: Sequence[Hint], json: bool, contrast: bool) -> Advice:
    from wordsieve.cli.render.advice import show_position, show_trouble, show_win

    advice = words_left(position)
    if json:
        console.print_json({"hints": given})
    else:
        show_position(position, advice, contrast=contrast)
        if not (advice.conflict or show_win(position, advice)):
            console.show(*[step.text for step in given] or ["No guesses are left."])
        show_trouble(advice, spoilers=False)
    return advice
