"""Coloured squares, as games share them and as chat programs spell them."""

import re
from collections import Counter
from collections.abc import Sequence

from wordsieve.rules.feedback import GREEN, GREY, YELLOW

# The square of each colour comes first, then its other shapes.
_SHAPES = {
    "green": "🟩🟢",
    "yellow": "🟨🟡",
    "orange": "🟧🟠",
    "blue": "🟦🔵",
    "purple": "🟪🟣",
    "red": "🟥🔴",
    "brown": "🟫🟤",
    "black": "⬛◼◾⚫▪🔲",
    "white": "⬜◻◽⚪▫🔳",
}
COLOUR_OF = {shape: colour for colour, shapes in _SHAPES.items() for shape in shapes}
SQUARE = f"[{''.join(COLOUR_OF)}]"
HEARTS = str.maketrans("💚💛🧡💙💜❤🖤🤍🩶", "🟩🟨🟧🟦🟪🟥⬛⬜⬜")

_GREYS = {"black": GREY, "white": GREY}
_PALETTES = (
    {"green": GREEN, "yellow": YELLOW, **_GREYS},
    {"orange": GREEN, "blue": YELLOW, **_GREYS},  # High contrast
    {"green": GREEN, "purple": YELLOW, **_GREYS},  # Nerdle
    {"green": GREEN, "orange": YELLOW, **_GREYS},
    {"green": GREEN, "blue": YELLOW, **_GREYS},
    {"orange": GREEN, "yellow": YELLOW, **_GREYS},
    {"green": GREEN, "yellow": YELLOW, "red": GREY},
)
_MOTUS = {"red": GREEN, "yellow": YELLOW, "blue": GREY, **_GREYS}
"""Sutom and the other French games, which give the first letter away."""

SQUARES = {
    shape: meaning
    for colour, meaning in (_PALETTES[0] | _PALETTES[1] | _PALETTES[2]).items()
    for shape in _SHAPES[colour]
}
"""What a square means when it is typed, with no grid around it."""

_SHORT_CODE = re.compile(
    rf":(?:large_)?({'|'.join(_SHAPES)})_(?:large_|medium_)?(?:square|circle):", re.I | re.A
)
ROW = re.compile(rf"(?:{SQUARE}\ufe0f?|:\w+_(?:square|circle):){{3}}")
"""The start of a row, in text that has not been made plain."""
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def plain_squares(text: str) -> str:
    """The text with each square as one character: no short codes, no invisible marks."""
    return _SHORT_CODE.sub(lambda code: _SHAPES[code[1].lower()][0], _INVISIBLE.sub("", text))


def meanings(rows: Sequence[str]) -> dict[str, str]:
    """What each square of a grid means, by the known palette that explains the most of them."""
    counts = Counter(COLOUR_OF[square] for row in rows for square in row)
    palettes = list(_PALETTES)
    if "green" not in counts and all(COLOUR_OF[row[0]] == "red" for row in rows):
        palettes.insert(0, _MOTUS)
    elif "blue" in counts:
        palettes.append(_MOTUS)
    best = max(palettes, key=lambda palette: sum(counts[colour] for colour in palette))
    return {shape: best[colour] for shape, colour in COLOUR_OF.items() if colour in best}
