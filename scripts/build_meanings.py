"""Rebuild the English words' meanings: python scripts/build_meanings.py

A word takes its line of meanings.txt, or else the most used of WordNet's senses that makes a fair
clue. Run this after build_lists.py, whose NOTICE it adds to. It needs apt-get and dpkg-deb.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from build_lists import DATA, download
from wordnet import Sense, WordNet

from wordsieve.words.shipped import english_screened, shipped_list

DEBS = {
    "wordnet-base=1:3.0-37": "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
    "wordnet-sense-index=1:3.0-37": (
        "b22c7d3100470d90f812acc224718e4bd362d7ca427766fa3e11013c8c7895cf"
    ),
}
LISTS = ("nyt", "original", "classroom", "uk", "us")
LONGEST = 80
NOTICE_TITLE = "english-meanings: in part from Debian's wordnet-base and wordnet-sense-index"
CRUDE = re.compile(
    r"offensive|derogat|disparag|obscen|vulgar|\bslur\b|pejorative|retard|street names?"
    r"|\bsex|intercourse|genital|prostitut|promiscu|copulat|fornicat|erotic|seductive|voluptuous"
    r"|excrement|defecat|urinat|\brac(e|ial) of|\bJews?\b|skin of a dark|native nurse"
    r"|informal terms? for a .*woman|feeble old|talks too much"
)
"""A sense that mentions any of these is not for a family's game."""
AFTERTHOUGHT = re.compile(r",? (especially|usually|often|typically|used|such as|that|having|with) ")
DANGLING = re.compile(r"\b(a|an|the|and|or|but|of|by|as|if|in|to|on|is|are|be|that|\w+(ed|ly))$|,")
"""A definition that was cut short must not end on such a word, nor in the middle of a list."""
SENSES_TRIED = 3
"""A later sense would be too obscure to help."""
ENDINGS = ("s", "es", "d", "ed", "r", "er", "or", "n", "en", "ing", "y", "ly", "al", "th", "ier")
PREFIXES = ("un", "re", "in", "de", "be", "up", "out", "a")


def stems(word: str, wordnet: WordNet) -> set[str]:
    """The word, and each shorter word that it seems to be made from, as BAKE for BAKER."""
    cut = {word.removesuffix(x) for x in ENDINGS} | {word.removeprefix(x) for x in PREFIXES}
    mended = {stem + "e" for stem in cut} | {re.sub(r"(.)\1$", r"\1", stem) for stem in cut}
    mended |= {re.sub("i$", "y", stem) for stem in cut}
    found = {stem for stem in cut | mended if len(stem) >= 3 and stem in wordnet}
    return {word} | found | {base for base, _ in wordnet.bases(word)}


def gives_away(clue: str, word: str, wordnet: WordNet) -> bool:
    """Whether a clue holds the word, or any word that shares its stem."""
    own = stems(word, wordnet)
    if any(stem in clue.lower() for stem in own if len(stem) >= 4):
        return True
    return any(own & stems(token, wordnet) for token in _tokens(clue))


def is_fair(clue: str, word: str, wordnet: WordNet) -> bool:
    decent = english_screened().isdisjoint(_tokens(clue))
    return decent and len(clue) <= LONGEST and not gives_away(clue, word, wordnet)


def _tokens(clue: str) -> list[str]:
    return re.findall("[a-z]+", clue.lower())


def form_note(word: str, sense: Sense) -> str:
    """What tells the reader that the word is a form of the one that the sense defines."""
    if word == sense.base:
        return ""
    if sense.part == "noun":
        return " (plural)"
    if sense.part != "verb":
        return " (superlative)" if word.endswith("st") else " (comparative)"
    if word.endswith("ing"):
        return " (-ing form)"
    return " (present tense)" if word.endswith("s") else " (past tense)"


def clues(word: str, sense: Sense) -> list[str]:
    """The ways to word a sense: its definition without asides, and then cut ever shorter."""
    plain = re.sub(r" ?\([^)]*\)", "", sense.gloss.partition('"')[0]).replace("`", "'")
    whole = re.split("[;:]|--", plain)[0].strip(" .,")
    starts = [whole[: afterthought.start()] for afterthought in AFTERTHOUGHT.finditer(whole)]
    cut = [x for x in reversed(starts) if len(x.split()) >= 4 and not DANGLING.search(x)]
    to = "to " if sense.part == "verb" else ""
    return [to + text.removeprefix(to) + form_note(word, sense) for text in (whole, *cut) if text]


def from_wordnet(word: str, wordnet: WordNet) -> str | None:
    for sense in wordnet.senses(word)[:SENSES_TRIED]:
        crude = CRUDE.search(sense.gloss.partition('"')[0]) or sense.base in english_screened()
        if not sense.offensive and not crude:
            for clue in clues(word, sense):
                if is_fair(clue, word, wordnet):
                    return clue
    return None


def labelled(wordnet: WordNet) -> dict[str, str]:
    lines = Path(__file__).with_name("meanings.txt").read_text("utf-8").splitlines()
    labels = dict(line.split(" ", 1) for line in lines if not line.startswith("#"))
    if unfair := [f"{w} {clue}" for w, clue in labels.items() if not is_fair(clue, w, wordnet)]:
        sys.exit("\n".join(["These are too long, are crude or give the word away:", *unfair]))
    return labels


def add_notice(root: Path) -> None:
    terms = (root / "usr/share/doc/wordnet-base/copyright").read_text("utf-8")
    others = (DATA / "NOTICE").read_text("utf-8").partition(f"\n{NOTICE_TITLE}")[0]
    section = [
        f"{NOTICE_TITLE}\n{'=' * len(NOTICE_TITLE)}",
        "Definitions were chosen and shortened. The rest of the meanings are model-labelled.",
        terms.partition("Files: debian/*")[0].strip(),
    ]
    (DATA / "NOTICE").write_text(others + "\n" + "\n\n".join(section) + "\n", "utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for pin, digest in DEBS.items():
            deb = download(["apt-get", "download", "-qq", pin], digest, root / pin)
            subprocess.run(["dpkg-deb", "-x", deb, root], check=True)
        wordnet = WordNet(root / "usr/share/wordnet")
        add_notice(root)
    labels = labelled(wordnet)
    words = {word for name in LISTS for word in shipped_list(name).guesses} - english_screened()
    meanings = {word: labels.get(word) or from_wordnet(word, wordnet) for word in sorted(words)}
    lines = [f"{word} {meaning}\n" for word, meaning in meanings.items() if meaning]
    (DATA / "english-meanings.txt").write_text("".join(lines), "utf-8")
    print(f"{len(lines)} of {len(words)} words have a meaning.")


if __name__ == "__main__":
    main()
