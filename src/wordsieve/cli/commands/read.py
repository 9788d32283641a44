"""`wordsieve read`: the clues in a screenshot or in share text."""

from itertools import zip_longest
from pathlib import Path
from typing import Annotated, Any

from typer import Argument

from wordsieve.cli.options import (
    Contrast,
    Options,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.errors import NoBoardError
from wordsieve.features.reading import Reading, Row, check_fits
from wordsieve.request.options import WORDS
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.games import named_game


@with_options(*WORDS)
def command(
    options: Options,
    file: Annotated[Path, Argument(metavar="FILE", help="An image or a text; - is stdin.")],
    contrast: Contrast = False,
) -> None:
    """Turn a screenshot or share text into clues. The list helps with doubtful letters.

    Examples:
        wordsieve read screenshot.png
        wordsieve read shared.txt --json
    """
    try:
        reading = options.read(file)
        if any(options.values.values()):
            check_fits(reading, options.values)
    except NoBoardError as error:
        if options.json:
            console.print_json(_as_json(Reading(())) | {"error": str(error)})
        raise
    if options.json:
        console.print_json(_as_json(reading))
    else:
        _show(reading, _alphabet(options), contrast)


def _alphabet(options: Options) -> Alphabet:
    if options.values["game"] and not options.values["list"]:
        return Alphabet(named_game(options.values["game"]).lang)
    return options.request().puzzle.words.alphabet


def _as_json(reading: Reading) -> dict[str, Any]:
    return {
        "boards": [[{"word": r.word, "pattern": r.pattern} for r in b] for b in reading.boards],
        "game": reading.game,
        "number": reading.number,
        "hard": reading.hard,
        "doubtful": [
            {"board": board, "row": number, "tile": place + 1}
            for board, rows in enumerate(reading.boards, 1)
            for number, row in enumerate(rows, 1)
            for place in row.doubtful
        ],
    }


def _colours(row: Row) -> str:
    """In a row with no word, the doubtful tiles are those whose colour is hidden."""
    hidden = () if row.word else row.doubtful
    return "".join("?" if place in hidden else colour for place, colour in enumerate(row.pattern))


def _show(reading: Reading, alphabet: Alphabet, contrast: bool) -> None:
    """The clues as one would type them, which is all that goes to a pipe."""
    from wordsieve.cli.render import tiles

    if reading.number is not None:
        console.notice(f"Puzzle {reading.number}{', hard mode' if reading.hard else ''}.")
    elif reading.hard:
        console.notice("Hard mode.")
    if console.terminal().is_terminal:
        blocks = [
            [tiles.row(row.word, row.pattern, alphabet, contrast=contrast) for row in rows]
            for rows in reading.boards
        ]
        console.show(tiles.side_by_side(blocks), "")
    for across in zip_longest(*reading.boards):
        first = next(filter(None, across))
        patterns = ",".join(_colours(row) if row else "-" for row in across)
        console.show(f"{first.word or '?' * len(first.pattern)}:{patterns}")
