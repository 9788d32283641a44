"""Turn each tile's likely letters into words, with help from the list and the other rows."""

import re
import string
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from unicodedata import bidirectional

from wordsieve.errors import InvalidClueError
from wordsieve.readers.reading import Row
from wordsieve.readers.screenshot.colours import UNKNOWN
from wordsieve.readers.screenshot.picture import Floats
from wordsieve.readers.screenshot.templates import templates
from wordsieve.rules.feedback import GREY, Clue, Pattern, groups
from wordsieve.words.alphabet import SYMBOLS
from wordsieve.words.everyday import by_familiarity
from wordsieve.words.wordlist import WordList

POOR_MATCH = 0.1
"""A letter further than this from every template is not really read."""
RIVAL = 0.022
"""On a clean tile, a letter this close behind the nearest one may be the true one."""
MOST_COST = 1.5
"""With no limit on its changes, the list could make some word of any row."""
RARITY = 0.3
"""What the rarest word costs more than the best known."""
MOST_WORDS = 200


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
        if self.words and self.words.alphabet.lang == SYMBOLS:
            return {}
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
        return self.words is not None and bidirectional(self.words.letters[0]) in ("R", "AL")

    def sighting(self, distances: Floats, seen: float) -> Sighting:
        """The letters that a tile may be, given its distance to each template."""
        if not seen:
            return Sighting(dict.fromkeys(sorted(self.places), 0), poor=True)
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
    options = [_listed(row, words) if words else [] for row in board]
    open_rows = [
        len(listed) > 1 or UNKNOWN in p for listed, p in zip(options, patterns, strict=True)
    ]
    answers = _answers(options, patterns, words) if words and any(open_rows) else []
    return [_row(*parts, answers) for parts in zip(board, patterns, options, strict=True)]


def _listed(row: Sequence[Sighting], words: WordList) -> list[str]:
    """The listed words that the tiles may spell, best first."""
    paths = [(0.0, words.guess_trie)]
    for tile in row:
        paths = [
            (total + cost, node.children[x])
            for total, node in paths
            for x, cost in tile.costs.items()
            if x in node.children and total + cost <= MOST_COST
        ]
    costs = {node.word: cost for cost, node in paths if node.word}
    if len(costs) > 1:
        for rank, word in enumerate(by_familiarity(words)):
            if word in costs:
                costs[word] += RARITY * rank / len(words.guesses)
    return sorted(costs, key=costs.__getitem__)[:MOST_WORDS]


def _answers(
    options: Sequence[list[str]], patterns: Sequence[Pattern], words: WordList
) -> list[str]:
    """The legal words that fit the rows that are beyond doubt, if they are few enough to help."""
    clues = []
    for listed, pattern in zip(options, patterns, strict=True):
        if len(listed) == 1:
            with suppress(InvalidClueError):
                clues.append(Clue(listed[0], pattern))
    answers = list(words.guess_trie.pruned(clues)) if clues else []
    return answers if len(answers) <= MOST_WORDS else []


def _row(tiles: Sequence[Sighting], pattern: Pattern, listed: list[str], answers: list[str]) -> Row:
    fitting = {
        word: possible
        for word in listed
        if (possible := [p for p in groups(word, answers) if re.fullmatch(pattern, p)])
    }
    nearest = "".join(next(iter(tile.costs)) for tile in tiles)
    choices = list(fitting) or listed
    word = choices[0] if choices else nearest

    def in_doubt(place: int, tile: Sighting) -> bool:
        rivals = {choice[place] for choice in choices} or tile.costs
        overruled = word[place] != nearest[place]
        return tile.poor or overruled or len(rivals) > 1 or pattern[place] == UNKNOWN

    colours = fitting[word][0] if fitting else pattern.replace(UNKNOWN, GREY)
    return Row(word, colours, tuple(i for i, tile in enumerate(tiles) if in_doubt(i, tile)))
