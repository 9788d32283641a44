"""`wordsieve suggest`: advice on one position."""

from dataclasses import replace
from typing import Annotated

import typer

from wordsieve.cli import exits
from wordsieve.cli.defaults import refuse_if_typed
from wordsieve.cli.options import (
    Absurd,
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
from wordsieve.engine.results import Advice, Strategy
from wordsieve.features.advice import SuggestRequest, advise, as_reply, words_left
from wordsieve.features.hints import HintsRequest, give_hints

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

    request = options.game(
        SuggestRequest,
        clues,
        source,
        boards=boards,
        absurd=absurd,
        strategy=strategy,
        top=top,
        guesses=asked,
        opener=opener,
    )
    request = replace(request, candidates=None if everything else top)
    if hint:
        refuse_if_typed("--guess", "--opener", "--top", "--all")
        advice = _hint(request.as_a(HintsRequest, count=hint), options.json, contrast)
    else:
        advice = advise(request)
        if options.json:
            console.print_json(as_reply(request, advice))
        else:
            show_position(request.now, advice, contrast=contrast)
            show_advice(request.now, advice, request.candidates, strategy)
    if advice.conflict:
        raise typer.Exit(exits.NO_SOLUTION)


def _hint(request: HintsRequest, json: bool, contrast: bool) -> Advice:
    from wordsieve.cli.render.advice import show_position, show_trouble, show_win

    position, advice, given = request.now, words_left(request), give_hints(request).hints
    if json:
        console.print_json({"hints": given})
    else:
        show_position(position, advice, contrast=contrast)
        if not (advice.conflict or show_win(position, advice)):
            console.show(*[hint.text for hint in given] or ["No guesses are left."])
        show_trouble(advice, spoilers=False)
    return advice
