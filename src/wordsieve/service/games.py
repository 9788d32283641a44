"""What a game's name means for the other options of a request."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from wordsieve.errors import WordsieveError
from wordsieve.settings import setting
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.games import NamedGame, named_game


def game_options(name: str, request: Mapping[str, Any]) -> dict[str, Any]:
    """The options that a game sets, of those that a request has and was not given."""
    game = named_game(name)
    wanted: dict[str, Any] = {"list": game.list}
    if game.gives_first_letter:
        wanted |= _first_letter_and_length(game, request)
    # A request without rules, such as a search for words, needs the game's list alone.
    if "max_guesses" in request and not (request.get("boards") or request.get("absurd")):
        if game.boards > 1:
            wanted["boards"] = game.boards
        if game.absurd:
            wanted["absurd"] = True
    if not wanted.keys() <= request.keys():
        raise WordsieveError(
            f"This is only for an ordinary game of one board, which {game.title} is not. "
            f"For its words, use {setting('list', game.list)}."
        )
    return {option: value for option, value in wanted.items() if not request[option]}


def _first_letter_and_length(game: NamedGame, request: Mapping[str, Any]) -> dict[str, Any]:
    """Any row shows both. Before the first, the player must give them."""
    rows = " ".join(request.get("clues") or request.get("rows") or request.get("guesses") or ())
    if word := re.search(r"[^\W\d_]+", unicodedata.normalize("NFC", rows)):
        tiles = Alphabet(game.lang).fold(word[0])
        return {"first": tiles[0], "length": len(tiles)}
    if not (request["first"] and request["length"]):
        raise WordsieveError(
            f"{game.title} shows the first letter and the length of its word. "
            f"Give them with {setting('first')} and {setting('length')}."
        )
    return {}
