"""`wordsieve sheet`: the reply to each pattern of an opener."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from wordsieve.cli.options import Contrast, PlayerOptions, option, with_options
from wordsieve.cli.render import console


@with_options
def command(
    options: PlayerOptions,
    opener: Annotated[str, Argument(metavar="WORD", help="Your first guess.")],
    output: Annotated[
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
    from wordsieve.service.sheet import SheetRequest, save, sheet

    request = SheetRequest(**options.request(), opener=opener)
    words = options.position().words
    with console.progress() as on_progress:
        made = save(request, output, on_progress) if output else sheet(request, on_progress)
    if options.json:
        console.print_json(made)
    elif output:
        console.show(f"Wrote {console.count(len(made.rows), 'row')} to {output}.")
    else:
        grid = console.table("", "Colours", "Play", "Chance", "Words", left=[0, 1, 2])
        for row in made.rows:
            shown = tiles.row(made.opener, row.pattern, words.alphabet, contrast=contrast)
            chance = console.percent(row.chance)
            grid.add_row(shown, row.pattern, row.guess, chance, f"{row.remaining:,}")
        console.show(made.title, style="bold")
        console.show(grid)
