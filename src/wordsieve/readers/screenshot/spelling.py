"""Turn each tile's likely letters into words, with help from the list and the other rows."""

import string
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from wordsieve.errors import InvalidClueError
from wordsieve.readers.reading import Row
from wordsieve.readers.screenshot.picture import Floats
from wordsieve.readers.screenshot.templates import templates
from wordsieve.rules.feedback import Clue, Pattern, feedback
from wordsieve.words.trie import Trie
from wordsieve.words.wordlist import WordList

POOR_MATCH = 0.2
"""A letter further than this from every template is not really read."""
RIVAL = 0.022
"""On a clean tile, a letter this close behind the nearest one may be the true one."""


@dataclass(frozen=True)
class Sighting:
    """What one tile may say."""

    costs: dict[str, float]
    """The letters that it may be, nearest first: 0 for that one, and up to 1."""
    poor: bool
    """Whether even the nearest letter is a bad match."""


@dataclass(frozen=True)
class Letters:
    """The letters that a board may show: the list's, and a to z if it is written in those."""

    words: WordList | None

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """Each letter's templates."""
        own = set(self.words.letters if self.words else "")
        if not own or own & set(string.ascii_lowercase):
            own |= set(string.ascii_lowercase)
        fold = self.words.alphabet.fold if self.words else str.lower
        places: dict[str, list[int]] = {}
        for place, capital in enumerate(templates().capitals):
            if (letter := fold(capital)) in own:
                places.setdefault(letter, []).append(place)
        return places

    @property
    def right_to_left(self) -> bool:
        """Whether a word starts at the right of its row."""
        return all(unicodedata.bidirectional(x) == "R" for x in self.places)

    def sighting(self, distances: Floats, seen: float) -> Sighting:
        """The letters that a tile may be, given its distance to each template."""
        nearest = {x: float(distances[places].min()) for x, places in self.places.items()}
        best = min(nearest.values())
        # A worse match and a hidden part both leave more room for doubt.
        reach = RIVAL + 0.25 * best + 0.5 * (1 - seen) ** 2
        foreign = best - float(distances.min()) > RIVAL
        poor = best > POOR_MATCH or seen < 0.3 or foreign
        costs = {x: (nearest[x] - best) / reach for x in sorted(nearest, key=nearest.__getitem__)}
        return Sighting({x: cost for x, cost in costs.items() if cost <= 1}, poor)


def spell(
    board: Sequence[Sequence[Sighting]], patterns: Sequence[Pattern], words: WordList | None
) -> list[Row]:
    """Each row's word. Only a letter that has a rival can be changed by the list."""
    options = [_listed(row, words.guess_trie) if words else {} for row in board]
    if words and any(len(listed) > 1 for listed in options):
        answers = _answers(options, patterns, words)
        options = [
            {w: cost for w, cost in listed.items() if any(feedback(w, a) == p for a in answers)}
            or listed
            for listed, p in zip(options, patterns, strict=True)
        ]
    return [_row(*parts) for parts in zip(board, patterns, options, strict=True)]


def _listed(row: Sequence[Sighting], trie: Trie) -> dict[str, float]:
    """The cheapest listed words that the tiles may spell."""
    paths = [(0.0, trie)]
    for tile in row:
        paths = [
            (total + cost, node.children[x])
            for total, node in paths
            for x, cost in tile.costs.items()
            if x in node.children
        ]
    # Changing several letters could make some word of any row.
    found = sorted((cost, node.word) for cost, node in paths if node.word and cost <= 1.5)
    return {word: cost for cost, word in found[:30]}


def _answers(
    options: Sequence[dict[str, float]], patterns: Sequence[Pattern], words: WordList
) -> list[str]:
    """The legal words that fit the rows about which there is no doubt."""
    clues = []
    for listed, pattern in zip(options, patterns, strict=True):
        if len(listed) == 1:
            with suppress(InvalidClueError):
                clues.append(Clue(next(iter(listed)), pattern))
    return list(words.guess_trie.pruned(clues)) if clues else []


def _row(tiles: Sequence[Sighting], pattern: Pattern, listed: dict[str, float]) -> Row:
    nearest = "".join(next(iter(tile.costs)) for tile in tiles)
    word = next(iter(listed), nearest)

    def in_doubt(place: int, tile: Sighting) -> bool:
        if tile.poor or word[place] != nearest[place]:
            return True
        rivals = {other[place] for other in listed} if listed else tile.costs
        return len(rivals) > 1

    return Row(word, pattern, tuple(i for i, tile in enumerate(tiles) if in_doubt(i, tile)))
