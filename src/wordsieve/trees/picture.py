"""A strategy as an SVG picture: a line of tiles for each answer, in columns like a poster's."""

import math
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from unicodedata import bidirectional

from wordsieve.engine.tree import Tree
from wordsieve.rules.feedback import GREEN, GREY, YELLOW, Clue
from wordsieve.words.alphabet import Alphabet

Game = tuple[Clue, ...]

TILE, LINE, LINK, MARGIN, TITLE = 18, 21, 18, 24, 56
"""In pixels: a tile's side, a line's height, the gap between guesses, and the frame."""
_ONE_COLUMN = 40
"""A column holds at least this many lines."""
INKS = {GREEN: "white", YELLOW: "black", GREY: "black"}
FILLS = {GREEN: "#3f7d3a", YELLOW: "#f0c03c", GREY: "#e2e3e6"}


def tree_svg(tree: Tree, alphabet: Alphabet) -> str:
    """The picture. Games that start with the same colours make a block, which is kept whole."""
    games = list(tree.games())
    blocks = [list(block) for _, block in groupby(games, key=lambda game: game[0])]
    step = len(tree.guess) * TILE + LINK
    drawn: list[str] = []
    left, lowest = MARGIN, 0
    for column in _columns(blocks, step):
        top = MARGIN + TITLE
        for block in column:
            drawn += _block(block, left, top, step, alphabet)
            top += len(block) * LINE + LINE // 2
        left += step * max(len(game) for block in column for game in block) + MARGIN
        lowest = max(lowest, top)
    width, height = max(left, 520), lowest + MARGIN
    lengths = list(map(len, games))
    title = (
        f"Play {alphabet.upper(tree.guess)}. Answers: {len(games):,}. Guesses: "
        f"{sum(lengths):,} in all, {max(lengths)} at most."
    )
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">',
            f"<title>{escape(title)}</title>",
            '<rect width="100%" height="100%" fill="white"/>',
            f'<text x="{MARGIN}" y="{MARGIN + 14}" font-size="15" font-weight="bold">'
            f"{escape(title)}</text>",
            f'<text x="{MARGIN}" y="{MARGIN + 36}" font-size="13">'
            "Find the colours that you got, and play the word to their right.</text>",
            '<g font-size="12" font-weight="bold" text-anchor="middle">',
            *drawn,
            "</g></svg>\n",
        ]
    )


def _columns(blocks: Sequence[list[Game]], step: int) -> list[list[list[Game]]]:
    """The blocks in columns of such a height that the picture comes out roughly square."""
    lines = sum(map(len, blocks))
    width = step * max(len(game) for block in blocks for game in block)
    room = max(_ONE_COLUMN, math.sqrt(lines * width / LINE))
    columns: list[list[list[Game]]] = [[]]
    for block in blocks:
        if columns[-1] and sum(map(len, columns[-1])) + len(block) > room:
            columns.append([])
        columns[-1].append(block)
    return columns


def _block(
    games: Sequence[Game], left: int, top: int, step: int, alphabet: Alphabet
) -> Iterator[str]:
    """Each row of tiles is drawn once, on the line of the first game that has it."""
    drawn_at: dict[Game, int] = {}
    for line, game in enumerate(games):
        y = top + line * LINE
        for turn, clue in enumerate(game):
            if game[: turn + 1] in drawn_at:
                continue
            drawn_at[game[: turn + 1]] = y
            x = left + turn * step
            if turn:
                start = f"M{x - LINK} {drawn_at[game[:turn]] + TILE // 2}"
                link = f"{start}h{LINK // 2}V{y + TILE // 2}h{LINK // 2 - 1}"
                yield f'<path d="{link}" fill="none" stroke="#888"/>'
            yield _tiles(clue, x, y, alphabet)


def _tiles(clue: Clue, left: int, top: int, alphabet: Alphabet) -> str:
    """A yellow tile is round and a green one dark, so that hue is not all that parts them."""
    tiles = list(zip(alphabet.upper(clue.word), clue.pattern, strict=True))
    if bidirectional(clue.word[0]) in ("R", "AL"):
        tiles.reverse()
    parts = []
    for place, (letter, colour) in enumerate(tiles):
        x, corner = left + place * TILE, 9 if colour == YELLOW else 2
        parts.append(
            f'<rect x="{x}" y="{top}" width="{TILE - 1}" height="{TILE}" rx="{corner}" '
            f'fill="{FILLS[colour]}"/>'
            f'<text x="{x + 8.5}" y="{top + 13}" fill="{INKS[colour]}">{escape(letter)}</text>'
        )
    return "".join(parts)
