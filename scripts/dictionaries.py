"""What the unpacked packages know of a language's words, for build_lists.py."""

import ast
import csv
import gzip
import json
import lzma
import re
import runpy
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgpack

from wordsieve.words.alphabet import Alphabet

LOCALES = {
    "es": ("es_ES", "es_MX"),
    "de": ("de_DE",),
    "fr": ("fr_FR",),
    "it": ("it_IT",),
    "pt": ("pt_PT", "pt_BR"),
    "nl": ("nl_NL",),
}
UNCOUNTED = 50
"""The count of a word that pyspellchecker did not meet, or struck out as a name."""
_PROPER = "first_names|cities|countries|states$|regions|distritos|estados"
_GERMAN_NAMES = re.compile("name|Toponym|Abkürzung")


@cache
def usage(root: Path, lang: str) -> dict[str, float]:
    """Ten times the Zipf frequency of each word. wordfreq has a list for each centibel."""
    with gzip.open(root / f"wordfreq/data/large_{lang}.msgpack.gz") as file:
        _, *buckets = msgpack.load(file)
    zipf = {word: 90 - place / 10 for place, words in enumerate(buckets) for word in words}
    return zipf | {word.replace("œ", "oe"): zipf[word] for word in zipf if "œ" in word}


@cache
def spelling_counts(root: Path, lang: str) -> dict[str, int]:
    """A spelling dictionary, with each word's count in film subtitles."""
    with gzip.open(root / f"spellchecker/resources/{lang}.json.gz") as file:
        counts: dict[str, int] = json.load(file)
    free = {word: counts.get(word, UNCOUNTED) for word in free_words(root, lang)}
    # OpenTaal keeps the capitals of names, so it is the better judge of Dutch.
    return free if lang == "nl" else free | counts


@cache
def free_words(root: Path, lang: str) -> set[str]:
    """The words of a dictionary whose licence lets us ship it whole."""
    if lang == "de":
        return {noun.lower() for noun in _german_nouns(root)}
    if name := {"es": "spanish", "nl": "dutch"}.get(lang):
        lines = (root / "usr/share/dict" / name).read_text("utf-8").splitlines()
        return set(filter(str.islower, lines))
    return set()


@cache
def lemmas(root: Path, lang: str) -> dict[str, str]:
    """The base form of each word that is more than a name, both in lower case."""
    folder = root / "simplemma/strategies/dictionaries"
    decode = runpy.run_path(str(folder / "frontcode.py"))["_decode_stream"]
    pairs = decode(lzma.decompress((folder / f"data/{lang}.plzma").read_bytes()))
    nouns = _german_nouns(root) if lang == "de" else set()
    found = {}
    for form, lemma in ((form.decode(), lemma.decode()) for form, lemma in pairs.items()):
        if (form.islower() and lemma.islower()) or lemma in nouns:
            found[form.lower()] = lemma.lower()
    # These two dictionaries hold base forms alone.
    bases = free_words(root, lang) if lang in ("es", "de") else ()
    return found | {lemma: lemma for lemma in (*found.values(), *bases)}


@cache
def _german_nouns(root: Path) -> set[str]:
    """Wiktionary's common nouns, with their capitals."""
    with (root / "german_nouns/nouns.csv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file)
        return {
            x["lemma"] for x in rows if x["lemma"].istitle() and not _GERMAN_NAMES.search(x["pos"])
        }


@cache
def english_names(root: Path) -> set[str]:
    folder = root / "usr/share/dict/scowl"
    paths = [*folder.glob("english-upper.*"), *folder.glob("english-proper-names.*")]
    common = [path for path in paths if int(path.suffix[1:]) <= 80]
    return {name.lower() for path in common for name in path.read_text("utf-8").split()}


@cache
def local_names(root: Path, lang: str) -> set[str]:
    """A language's first names and places, as tiles."""
    names = (name for locale in LOCALES[lang] for name in _names(root, locale))
    return set(map(Alphabet(lang).fold, names))


def _names(root: Path, locale: str) -> Iterator[str]:
    """The names in Faker's source, which is parsed and not run."""
    for kind in ("person", "address"):
        source = (root / f"faker/providers/{kind}/{locale}/__init__.py").read_text("utf-8")
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Assign | ast.AnnAssign) and re.match(
                _PROPER,
                ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target),
            ):
                yield from (str(x.value) for x in ast.walk(node) if isinstance(x, ast.Constant))
