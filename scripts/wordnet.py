"""Reading Debian's WordNet 3.0, for build_meanings.py."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_OFFENSIVE_USAGES = {"obscenity", "ethnic_slur", "disparagement"}
_ENDINGS = {
    "noun": {"s": "", "es": "", "ies": "y"},
    "verb": {"s": "", "es": "", "ies": "y", "d": "", "ed": "", "ing": ""},
    "adj": {"r": "", "er": "", "st": "", "est": ""},
}
"""Regular inflections, and what the base has in their place. WordNet lists the irregular ones."""


class Sense(NamedTuple):
    base: str
    part: str
    """The part of speech."""
    gloss: str
    uses: int
    """How often WordNet's tagged texts have this sense."""
    rank: int
    offensive: bool


class WordNet:
    """The senses of common words. Names are left out."""

    def __init__(self, folder: Path) -> None:
        def lines(name: str) -> list[str]:
            return (folder / name).read_text("utf-8").splitlines()

        parts = sorted(set(_PARTS.values()))
        synsets = {(part, line[:8]): line for part in parts for line in lines(f"data.{part}")}
        usages = [
            f";u {offset} n"
            for (part, offset), line in synsets.items()
            if part == "noun" and line[:8].isdecimal() and _OFFENSIVE_USAGES & set(_members(line))
        ]
        self._senses: dict[str, list[Sense]] = defaultdict(list)
        for key, offset, rank, uses in map(str.split, lines("index.sense")):
            base, _, kind = key.partition("%")
            part = _PARTS[kind[0]]
            if base in _members(line := synsets[part, offset]):
                gloss, offensive = line.partition(" | ")[2], any(x in line for x in usages)
                self._senses[base].append(Sense(base, part, gloss, int(uses), int(rank), offensive))
        self._irregular: dict[str, set[tuple[str, str]]] = defaultdict(set)
        for part in parts:
            for form, *bases in map(str.split, lines(f"{part}.exc")):
                self._irregular[form].update((base, part) for base in bases)

    def __contains__(self, base: str) -> bool:
        return base in self._senses

    def senses(self, word: str) -> list[Sense]:
        """The senses of a word and of each word that it is a form of, the most used first."""
        found = list(self._senses.get(word, ()))
        for base, part in sorted(self.bases(word)):
            found += [sense for sense in self._senses.get(base, ()) if sense.part == part]
        return sorted(found, key=lambda x: (-x.uses, x.rank, x.base != word, x.part != "noun"))

    def bases(self, word: str) -> set[tuple[str, str]]:
        """The words that this one is a form of, each with its part of speech."""
        if word in self._irregular:
            return {(base, part) for base, part in self._irregular[word] if base != word}
        found = set()
        for part, endings in _ENDINGS.items():
            for ending, restored in endings.items():
                base = word.removesuffix(ending) + restored
                if word.endswith(ending) and base in self and _takes(base, ending):
                    found.add((base, part))
        return found


def _members(synset: str) -> list[str]:
    """The words of a line of a data file, with their capitals."""
    fields = synset.split()
    return [word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]


def _takes(base: str, ending: str) -> bool:
    """Whether English spelling adds this ending to this base. HOPED is not from HOP."""
    if ending == "s":
        return not base.endswith("s")
    if ending == "es":
        return base.endswith(("s", "x", "z", "ch", "sh", "o"))
    if ending in ("d", "r", "st"):
        return base.endswith("e")
    doubles = len(base) == 3 and base[1] in "aeiou" and base[2] not in "aeiouwxy"
    return ending == "ies" or base[0] in "aeiou" or not doubles
