"""Choose and weigh each language's words, for build_lists.py.

A weight is a guess at the chance that a site has the word among its answers. Use is ten times the
Zipf frequency: 30 is once in a million words, and 40 ten times as often.
"""

import math
import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import dictionaries
import hunspell
from screening import labelled, screen

from wordsieve.words.alphabet import Alphabet

UNUSED = 10
"""The use of a word that wordfreq never met."""
HALF_USE, TENFOLD = 27, 12
"""A base form of this use has half the weight of the commonest, and the odds grow tenfold as its
use rises by the second figure."""
WELL_KNOWN = 33
"""The least use of a likely word. A base form needs only HALF_USE."""
INFLECTED = {"de": 0.3, "it": 0.3, "nl": 0.3, "es": 0.1, "fr": 0.15, "pt": 0.15, "en": 0.1}
"""What an inflected form keeps of its weight. So do the kinds of word below."""
UNPARSED, DOUBTFUL, SCREENED, UNLISTED = 0.3, 0.5, 0.3, 0.015
UNLISTED_ITALIAN = 0.07
"""Our Italian dictionaries lack many plain nouns, so there any word of its own may be one."""
WEIGHTS = (1, 0.7, 0.5, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.002)
"""Finer steps would claim more than is known."""
LONGEST_UNUSED = 5
"""Longer words that nobody uses are too many to ship."""
ENDINGS = {
    "it": {"are": "o i a ai", "ere": "o i a e", "ire": "o i a e ii", "o": "a i e"},
    "de": {"en": "e t st", "": "e s ig"},
}
"""Sites in these languages choose even inflections that wordfreq never met."""
BYSTANDERS = ("en", "pl", "fi", "sv", "cs")
"""A name or a borrowed word is about as common in these languages as anywhere."""
FOREIGN_SPELLINGS = {
    "de": "y|c(?![hk])|^ch|(?<!c)sh|oo[^rst]|ea|ou|ow$",
    "es": "[kw]|sh|th|ck|oo|ss|ff|^s[^aeiouáéíóú]|[^aeiouáéíóúdlnrszjy]$|[^aeiouáéíóú][sy]$",
    "fr": "[kw]|sh|oo|ee|ing$",
    "it": "[jkwxy]|sh|th|[^aeiouàèéìòù]$",
    "pt": (
        "[kwy]|sh|th|ll|tt|ff|pp|^s[^aeiouáãâéêíóôõú]|[^aeiouáãâéêíóôúlmrsz]$|[^aeiouáâéêíóôún]s$"
    ),
}
"""Letters and endings that give a loanword away. A site's dictionary often lacks such a word."""
INFINITIVES = {"de": "n$", "nl": "n$", "es": "r$", "pt": "r$", "fr": "re?$", "it": "re$"}
"""A base form with this ending may be a verb."""


class Entry(NamedTuple):
    """A word as a list's file has it."""

    kind: str
    weight: float
    """0 for a word that is a legal guess and never the answer."""
    written: str


class Verdict(NamedTuple):
    """What the dictionaries make of a word."""

    word: str
    share: float
    """What it keeps of the weight that its use earns: all, for a base form."""
    plain: bool
    """Whether it is surely a word of the language, and neither a name nor foreign."""


def entries(root: Path, lang: str, lengths: range, english: Mapping[str, int]) -> dict[str, Entry]:
    """A language's words, by their tiles. `english` has SCOWL's grades."""
    fold, lang = Alphabet(lang).fold, lang.partition("-")[0]
    usage, is_crude = dictionaries.usage(root, lang), screen(root, lang)
    names = labelled("names", lang)
    verdicts = _english(root, english) if lang == "en" else _native(root, lang, english)
    spellings: dict[str, list[tuple[bool, float, str, bool]]] = {}
    familiar = set()
    for word, share, plain in verdicts:
        tiles, use = fold(word), usage.get(word.casefold(), UNUSED)
        if len(tiles) not in lengths or not re.fullmatch("[a-zñäöüß]+", tiles):
            continue
        if plain and Alphabet(lang).fold(word) in names:
            share, plain = share * DOUBTFUL, False
        weight = share / (1 + 10 ** ((HALF_USE - use) / TENFOLD))
        likely = plain and use >= (HALF_USE if share == 1 else WELL_KNOWN)
        spellings.setdefault(tiles, []).append((likely, weight, word, is_crude(word)))
        if likely and lang != "en" and _is_familiar(root, lang, word, english):
            familiar.add(tiles)

    found = {}
    for tiles, rivals in spellings.items():
        likely, _, word, crude = max(rivals)
        weight = max(weight for _, weight, _, _ in rivals) * (SCREENED if crude else 1)
        kind = "familiar" if tiles in familiar else "likely" if likely else "tail"
        step = min(WEIGHTS, key=lambda step: abs(math.log(step / weight)))
        found[tiles] = Entry(
            "screened" if crude else kind, step, word if len(word) == len(tiles) else tiles
        )
    return found


def dictionary_entries(root: Path, lang: str, lengths: Collection[int]) -> dict[str, Entry]:
    """Every word of a spelling dictionary, by its tiles. A weight of 0 makes it only a guess.

    Sutom's long answers may be any word but a conjugated verb, however seldom it is used.
    """
    fold, is_crude = Alphabet(lang).fold, screen(root, lang)
    found: dict[str, Entry] = {}
    for word, conjugated in sorted(hunspell.forms(root, lang, max(lengths))):
        tiles = fold(word)
        if len(tiles) in lengths and re.fullmatch("[a-zñ]+", tiles):
            weight = WEIGHTS[-1] if len(tiles) > LONGEST_UNUSED and not conjugated else 0
            written = word if len(word) == len(tiles) else tiles
            if tiles not in found or weight > found[tiles].weight:
                found[tiles] = Entry("screened" if is_crude(word) else "tail", weight, written)
    return found


def _is_familiar(root: Path, lang: str, word: str, english: Mapping[str, int]) -> bool:
    """Whether it is a native base form, or the plain plural or feminine of one."""
    lemma = dictionaries.lemmas(root, lang).get(word)
    if lemma is None or not _is_native(root, lang, word):
        return False
    if lemma == word:
        return True
    conjugated = re.search(INFINITIVES[lang], lemma)
    # In German this ending makes a genitive, or the plural of a loanword.
    borrowed = word.endswith("s") and (lang == "de" or word in english)
    regular = word.startswith(lemma[:-1]) and len(lemma) > 2
    if conjugated or borrowed or not regular:
        return False
    return _is_native(root, lang, lemma) and not _doubtful(root, lang, lemma, english)


def _is_native(root: Path, lang: str, word: str) -> bool:
    """Whether a word is spelt as the language's own are, and no check takes it for a name."""
    if lang in FOREIGN_SPELLINGS and re.search(FOREIGN_SPELLINGS[lang], word):
        return False
    labelled_out = Alphabet(lang).fold(word) in labelled("unfamiliar", lang)
    return not labelled_out and hunspell.accepts(root, lang, word)


def _english(root: Path, grades: Mapping[str, int]) -> Iterator[Verdict]:
    """Harry's frequency says nothing of `harry`, so a rare word that is a name too is in doubt."""
    usage, lemmas = dictionaries.usage(root, "en"), dictionaries.lemmas(root, "en")
    for word in {*grades, *usage}:
        grade = grades.get(word, 100)
        if grade <= 70 or (grade <= 80 and word in usage):
            share = 1 if lemmas.get(word, word) == word else INFLECTED["en"]
            named = grade > 35 and word in dictionaries.english_names(root)
            plain = grade <= 50 and not named
            doubt = 1 if plain else DOUBTFUL if grade <= 60 and not named else INFLECTED["en"]
            yield Verdict(word, share * doubt, plain)
        elif usage.get(word, UNUSED) >= _least_use(word) + 5:  # SCOWL lacks very little.
            yield Verdict(word, UNLISTED, plain=False)


def _native(root: Path, lang: str, english: Mapping[str, int]) -> Iterator[Verdict]:
    """Every word in use, and the other short ones of the dictionaries that we may ship."""
    usage, lemmas = dictionaries.usage(root, lang), dictionaries.lemmas(root, lang)
    counts, free = dictionaries.spelling_counts(root, lang), dictionaries.free_words(root, lang)
    # wordfreq writes ß as ss.
    used = {*usage, *(word for word in (*lemmas, *counts) if word.casefold() in usage)}
    unused = {*free, *counts, *_inflections(lang, used).intersection(lemmas)}
    for word in used | {word for word in unused if len(word) <= LONGEST_UNUSED}:
        use = usage.get(word.casefold(), UNUSED)
        if word in lemmas or word in counts:
            if word not in lemmas:
                share = UNPARSED
            else:
                share = 1 if lemmas[word] == word else INFLECTED[lang]
            doubtful = _doubtful(root, lang, word, english)
            yield Verdict(word, share * DOUBTFUL if doubtful else share, not doubtful)
        elif lang == "it" and _looks_italian(root, word, use):
            yield Verdict(word, UNLISTED_ITALIAN, plain=False)
        elif use >= _least_use(word):
            yield Verdict(word, UNLISTED, plain=False)


def _inflections(lang: str, words: set[str]) -> set[str]:
    """What may be regular forms of these words. A dictionary must still vouch for each."""
    return {
        word.removesuffix(old) + new
        for old, endings in ENDINGS.get(lang, {}).items()
        for word in words
        if word.endswith(old)
        for new in endings.split()
    }


def _looks_italian(root: Path, word: str, use: float) -> bool:
    """Whether it is spelt as Italian of five letters is, and is at home there above all."""
    abroad = max(dictionaries.usage(root, other).get(word, 0) for other in BYSTANDERS)
    return bool(re.fullmatch("[a-il-vz]{4}[aeioàù]", word)) and abroad <= use - 3


def _least_use(word: str) -> int:
    """What a word that no dictionary has needs. Most sites play five letters."""
    return 20 if len(word) <= 5 else 28


def _use_abroad(root: Path, word: str) -> float:
    """The word's median use in unrelated languages."""
    return sorted(dictionaries.usage(root, other).get(word, UNUSED) for other in BYSTANDERS)[2]


def _doubtful(root: Path, lang: str, word: str, english: Mapping[str, int]) -> bool:
    """Whether a dictionary's word may owe its use to a name, or to another language."""
    use = dictionaries.usage(root, lang).get(word.casefold(), UNUSED)
    tiles = Alphabet(lang).fold(word)
    own = use - _use_abroad(root, word)  # How much commoner it is here: 10 is ten times.
    local_name = tiles in dictionaries.local_names(root, lang)
    named = local_name or tiles in dictionaries.english_names(root)
    english_grade = english.get(tiles, 100)
    count = dictionaries.spelling_counts(root, lang).get(word, 0)
    if word not in dictionaries.lemmas(root, lang):
        # Spelling dictionaries hold names too. Only in Italian do they fill real gaps.
        return lang != "it" or count <= dictionaries.UNCOUNTED or own < (12 if named else 8)
    commoner_in_english = use < dictionaries.usage(root, "en").get(tiles, UNUSED) - 5
    borrowed = own < 8 and (commoner_in_english or (named and english_grade > 20))
    return borrowed or (own < 12 and (local_name or (named and english_grade > 50)))
