"""`wordsieve suggest`: advice on one position."""

from collections.abc import Sequence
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
from wordsieve.features.hints import Hint, HintsRequest, give_hints
from wordsieve.features.nudges import Nudge, NudgesRequest, give_nudges

HintSteps = Annotated[
    int | None,
    option(
        "--hint",
        "N",
        "Steps to the best guess instead: 1 the count, 2 a letter, 3 its place, 4 the word.",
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
    nudge: Annotated[
        int | None,
        option(
            "--nudge", "N", "The first N facts about the answer instead; the last is a word.", min=1
        ),
    ] = None,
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
        wordsieve suggest crane:bybbg --nudge 2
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
    if nudge:
        refuse_if_typed("--guess", "--opener", "--top", "--all", "--hint", "--absurd")
        nudges = give_nudges(request.as_a(NudgesRequest, count=nudge)).nudges
        advice = _discreetly(request, "nudges", nudges, options.json, contrast)
    elif hint:
        refuse_if_typed("--guess", "--opener", "--top", "--all")
        hints = give_hints(request.as_a(HintsRequest, count=hint)).hints
        advice = _discreetly(request, "hints", hints, options.json, contrast)
    else:
        advice = advise(request)
        if options.json:
            console.print_json(as_reply(request, advice))
        else:
            show_position(request.now, advice, contrast=contrast)
            show_advice(request.now, advice, request.candidates, strategy)
    if advice.conflict:
        raise typer.Exit(exits.NO_SOLUTION)


def _discreetly(
    request: SuggestRequest, key: str, given: Sequence[Hint | Nudge], json: bool, contrast: bool
) -> Advice:
    from wordsieve.cli.render.advice import show_position, show_trouble, show_win

    position, advice = request.now, words_left(request)
    if json:
        console.print_json({key: given})
    else:
        show_position(position, advice, contrast=contrast)
        if not (advice.conflict or show_win(position, advice)):
            console.show(*[step.text for step in given] or ["No guesses are left."])
        show_trouble(advice, spoilers=False)
    return advice
