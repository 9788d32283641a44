"""Which words people know, and which they would rather not be shown."""

import codecs
from functools import lru_cache

from wordsieve.words.shipped import SHIPPED, data_words
from wordsieve.words.wordlist import WordList

# Slurs, in ROT13 so that nobody meets them by chance. They stay legal as guesses.
_STEMS = (
    "nob noob puvax pbba pbbyvr pevccyr qntb qnexvr qnexl qlxr snt snttbg snttl tbbx tlc tvcfl "
    "tlcfl ubzb ubaxl ubaxvr vawha wnc xnssve xnsve xvxr xenhg yrfob yrm yrmml zhynggb arteb "
    "arterff avttn avttre avttneq cnxv cvpxnavaal cbbs cbbsgre erqfxva ergneq fnzob fcnfgvp fcnm "
    "fcvp fcvpx fcvx fdhnj genaal jrgonpx jbt jbc lvq ovgpu fyhg juber phag gjng"
)
OFFENSIVE = frozenset(
    form
    for stem in codecs.decode(_STEMS, "rot13").split()
    for form in (stem, stem + "s", stem + "es", stem + "ed", stem.removesuffix("y") + "ies")
) - {"spices", "spiced", "spikes", "spiked", "japes", "japed", "spicies"}


@lru_cache(maxsize=8)
def secrets(words: WordList) -> tuple[str, ...]:
    """The answers that a game may draw: never the long tail, and on our own lists no slur."""
    likely = tuple(sorted(words.likely)) or words.answers
    pool = data_words("nyt-2309-answers") if words.name == "nyt" else likely
    return tuple(w for w in pool if w not in OFFENSIVE) if words.name in SHIPPED else pool


@lru_cache(maxsize=8)
def by_familiarity(words: WordList) -> tuple[str, ...]:
    """Every legal guess, the best known first: a list's answers, then dictionary words."""
    answers = words.likely or frozenset(words.answers)
    english = words.alphabet.lang in (None, "en")
    common = frozenset(data_words(f"uk-{words.length}-answers") if english else ())
    known = frozenset(data_words(f"uk-{words.length}-guesses") if english else ())
    return tuple(
        sorted(
            words.guesses,
            key=lambda w: (w in OFFENSIVE, w not in answers, w not in common, w not in known),
        )
    )
