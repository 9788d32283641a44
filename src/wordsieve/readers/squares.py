"""Coloured squares, as games share them and as chat programs spell them."""

import re

from wordsieve.rules.feedback import GREEN, GREY, YELLOW

# Orange and blue are the high-contrast theme.
SQUARES = (
    dict.fromkeys("🟩🟧🟢", GREEN)
    | dict.fromkeys("🟨🟦🟡", YELLOW)
    | dict.fromkeys("⬛⬜◼◻◾◽⚫⚪", GREY)
)
SQUARE = f"[{''.join(SQUARES)}]"

_BY_NAME = {
    "green": "🟩",
    "orange": "🟧",
    "yellow": "🟨",
    "blue": "🟦",
    "black": "⬛",
    "white": "⬜",
}
_SHORT_CODE = re.compile(
    rf":(?:large_)?({'|'.join(_BY_NAME)})_(?:large_|medium_)?(?:square|circle):", re.I | re.A
)
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def plain_squares(text: str) -> str:
    """The text with each square as one character: no short codes, no invisible marks."""
    return _SHORT_CODE.sub(lambda code: _BY_NAME[code[1].lower()], _INVISIBLE.sub("", text))
