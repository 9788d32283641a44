"""The shipped pictures of capitals. scripts/build_glyphs.py draws them."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from wordsieve.readers.screenshot.picture import Floats

FRAME = 32
"""The side of the square in which a letter is drawn, centred on its ink."""
CAP_HEIGHT = 16
BASELINE = 25


class Templates(NamedTuple):
    """Each capital in each font that has it."""

    capitals: str
    """The letter that each picture shows."""
    pictures: Floats
    """Ink from 0 to 1, by picture, row and column."""


@cache
def templates() -> Templates:
    """The sheet, which has a row for each font and a column for each capital, cut up."""
    path = files(__package__).joinpath("data", "glyphs.npz")
    with path.open("rb") as file, np.load(file) as sheet:
        capitals = str(sheet["capitals"])
        ink = sheet["ink"].astype(np.float32) / np.float32(255)
    cells = ink.reshape(-1, FRAME, len(capitals), FRAME).swapaxes(1, 2)
    drawn = cells.any(axis=(2, 3))
    return Templates("".join(capitals[column] for column in np.nonzero(drawn)[1]), cells[drawn])
