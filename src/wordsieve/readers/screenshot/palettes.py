"""The sites that do not look like Wordle, each known by its exact colours."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordsieve.readers.screenshot.colours import UNKNOWN
from wordsieve.readers.screenshot.grid import WIDE_ASPECT, Grid
from wordsieve.readers.screenshot.picture import Floats, luma
from wordsieve.readers.screenshot.tiles import SAME_COLOUR, Tile
from wordsieve.rules.feedback import GREEN, GREY, YELLOW
from wordsieve.words.games import NamedGame, named_game

EMPTY = "empty"
"""The meaning of a tile that is never written on."""
TYPING = "typing"
"""The meaning of a tile in the row that is being typed."""


@dataclass(frozen=True)
class Palette:
    """One theme of a site."""

    look: str
    """The name of the site's game."""
    page: str
    meanings: dict[str, str]
    """What each colour of a tile means."""
    own_page: bool = False
    """Whether no other site has a page of that colour."""
    wide: bool = False
    """Whether its tiles are wider than tall, but for a taller row that is being typed."""
    ruled: bool = False
    """Whether the board is a table with thin lines and no gaps, whose cells may hold discs."""

    @property
    def game(self) -> NamedGame:
        """The site's game."""
        return named_game(self.look)

    @property
    def marks_absent(self) -> bool:
        """Whether an absent letter can be told from one that is only typed."""
        return TYPING in self.meanings.values()

    def meaning(self, colour: Floats) -> str:
        """What a tile of this colour means; UNKNOWN if the theme has no such colour."""
        nearest = min(self.meanings, key=lambda known: _distance(colour, known))
        return self.meanings[nearest] if _distance(colour, nearest) < 1 else UNKNOWN

    def explains(self, grid: Grid, tiles: Sequence[Tile], page: Floats) -> bool:
        """Whether these tiles of a grid, which all have letters, are drawn in this theme."""
        if not tiles or grid.columns > max(self.game.lengths):
            return False
        meanings = [self.meaning(tile.face) for tile in tiles]
        from_page = _distance(page, self.page)
        if self.own_page and from_page < 0.5:
            return True
        # On another page, the grey of a typed row may be some other site's absent tile.
        possible = {GREEN, YELLOW, GREY, TYPING} if from_page < 1 else {GREEN, YELLOW, GREY}
        if set(meanings) == {TYPING}:
            return TYPING in possible
        if (self.wide and grid.aspect < WIDE_ASPECT) or (self.ruled and not grid.ruled):
            return False
        return sum(meaning in possible for meaning in meanings) > 0.8 * len(tiles)


PALETTES = (
    Palette(
        "octordle",
        "191a1c",
        {"00bd2d": GREEN, "ffdc65": YELLOW, "535f55": GREY, "879188": TYPING, "39433a": EMPTY},
        wide=True,
    ),
    Palette("octordle", "191a1c", {"fea800": GREEN, "00abbe": YELLOW, "191a1c": GREY}, wide=True),
    Palette("sutom", "2b2b2b", {"e7002a": GREEN, "ffbd00": YELLOW, "0077c7": GREY}, ruled=True),
    Palette(
        "termo",
        "6e5c62",
        {"3aa394": GREEN, "d3ad69": YELLOW, "312a2c": GREY, "615458": TYPING, "6e5c62": TYPING},
        own_page=True,
    ),
)


def recognise(grid: Grid, tiles: Sequence[Tile], page: Floats) -> Palette | None:
    """The theme that a grid is drawn in. The picture decides, since a player may name any game."""
    lettered = [tile for tile in tiles if tile.lettered]
    return next((palette for palette in PALETTES if palette.explains(grid, lettered, page)), None)


def _distance(colour: Floats, known: str) -> float:
    """How far a colour is from one in hex. Up to 1, JPEG or a lost colour profile explains it."""
    exact = np.array(list(bytes.fromhex(known)), np.float32)
    difference, chroma = colour - exact, np.ptp(exact)
    shade = abs(luma(difference)) / (1.3 * SAME_COLOUR + 0.1 * chroma)
    tint = np.ptp(difference) / (2 * SAME_COLOUR + 0.4 * chroma)
    return float(max(shade, tint))
