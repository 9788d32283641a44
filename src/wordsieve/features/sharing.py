"""The squares of a shared grid, and the heading that says which puzzle it is."""

from wordsieve.engine.position import Position
from wordsieve.rules.feedback import GREEN, GREY, YELLOW
from wordsieve.words.games import WORDLE
from wordsieve.words.past_answers import puzzle_number

SQUARES = {GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"}
CONTRAST_SQUARES = {GREEN: "🟧", YELLOW: "🟦", GREY: "⬛"}
LETTERS = {GREEN: "G", YELLOW: "Y", GREY: "-"}


def heading(position: Position) -> str:
    """The game's name, and the number of an NYT puzzle whose day is known."""
    if position.game == WORDLE and position.words.dated and position.day:
        return f"{position.game.title} {puzzle_number(position.day):,}"
    return position.game.title
