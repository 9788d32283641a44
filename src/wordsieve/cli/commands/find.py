"""`wordsieve find`: search a list by letters."""

from typing import Annotated

import typer

from wordsieve import wording
from wordsieve.cli import exits
from wordsieve.cli.options import (
    Options,
    flag,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.features.find import Found, FoundWord, find
from wordsieve.request.options import shared_of

_SHOWN = 30
Pattern = Annotated[
    str,
    typer.Argument(
        metavar="PATTERN", help="Letters, with ? or . for unknown ones.", show_default=False
    ),
]


@with_options(*shared_of(find))
def command(
    options: Options,
    pattern: Pattern = "",
    has: Annotated[list[str] | None, option("--has", "LETTERS", "Letters that it has.")] = None,
    without: Annotated[
        list[str] | None, option("--without", "LETTERS", "Letters that no ? stands for.")
    ] = None,
    top: Annotated[
        int | None,
        option("--top", "N", f"How many to show.  [default: {_SHOWN}; all in JSON]", min=1),
    ] = None,
    everything: Annotated[bool, flag("--all", "List every word, even the crude ones.")] = False,
) -> None:
    """List the words that fit some letters, likeliest first, and when each was an NYT answer.

    Examples:
        wordsieve find '?a??e' --has r --without st
        wordsieve find .rill --list original
    """
    count = None if everything else top or (None if options.json else _SHOWN)
    wanted, banned = ("".join(letters or ()) for letters in (has, without))
    puzzle = options.request(pattern=pattern).puzzle
    found = find(puzzle, pattern=pattern, has=wanted, without=banned, top=count, crude=everything)
    console.notice(*found.notes)
    if options.json:
        console.print_json(found)
    else:
        _show(found)
    if not found.remaining:
        raise typer.Exit(exits.NO_SOLUTION)


def _show(found: Found) -> None:
    shown = len(found.candidates)
    part = f"; the first {shown:,}, or all with --all" if shown < found.remaining else ""
    heading = f"{wording.count(found.remaining, 'word')}{part}:"
    console.show(heading if found.remaining else "No answer on this list fits.", style="bold")
    if common := [each for each in found.candidates if not each.rare]:
        columns = {"  Word": [f"  {each.written}" for each in common]}
        columns["Chance"] = [wording.percent(each.chance) for each in common]
        columns["Past NYT answer"] = list(map(_when, common))
        columns["Meaning"] = [each.meaning or "" for each in common]
        filled = {heading: cells for heading, cells in columns.items() if any(cells)}
        grid = console.table(*filled, left=[0, 2, 3])
        for row in zip(*filled.values(), strict=True):
            grid.add_row(*row)
        console.show(grid)
    if rare := [each.written for each in found.candidates if each.rare]:
        console.show(f"Rare words: {', '.join(rare)}.")
    if shown == 1 and not (common and common[0].meaning):
        console.show(found.candidates[0].meaning or found.candidates[0].link or "")
    if found.unlisted:
        console.show(f"Legal, but never the answer: {', '.join(found.unlisted)}.")


def _when(found: FoundWord) -> str:
    days = ", ".join(f"{puzzle.date} (#{puzzle.number})" for puzzle in found.puzzles)
    return days or ("yes" if found.was_answer else "")
