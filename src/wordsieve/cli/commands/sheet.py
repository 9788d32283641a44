"""`wordsieve sheet`: the reply to each pattern of an opener."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from wordsieve import wording
from wordsieve.cli.options import (
    Contrast,
    Options,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.request.options import PUZZLE, WISHES


@with_options(*PUZZLE, *WISHES)
def command(
    options: Options,
    opener: Annotated[str, Argument(metavar="WORD", help="Your first guess.")],
    file: Annotated[
        Path | None, option("--output", "FILE", "Write a .csv, or an .html page to print.")
    ] = None,
    contrast: Contrast = False,
) -> None:
    """Make a cheat sheet: what to play second, for each set of colours that your opener gets.

    Examples:
        wordsieve sheet adieu --familiar
        wordsieve sheet crane --hard --output crane.html
    """
    from wordsieve.cli.render import tiles
    from wordsieve.features.sheet import sheet, sheet_form
    from wordsieve.files import write_whole

    form = sheet_form(file) if file else None
    start = options.position()
    with console.progress() as on_progress:
        made = sheet(start, on_progress, opener=opener)
    if file and form:
        write_whole(file, form(made))
    if options.json:
        console.print_json(made)
    elif file:
        console.show(f"Wrote {wording.count(len(made.rows), 'row')} to {file}.")
    else:
        grid = console.table("", "Colours", "Play", "Chance", "Words", left=[0, 1, 2])
        for row in made.rows:
            shown = tiles.row(made.opener, row.pattern, start.words.alphabet, contrast=contrast)
            chance = wording.percent(row.chance)
            grid.add_row(shown, row.pattern, row.guess, chance, f"{row.remaining:,}")
        console.show(made.title, style="bold")
        console.show(grid)
