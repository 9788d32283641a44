"""Short ways to write positions, and random words that often share letters."""

from hypothesis import strategies as st

from wordsieve.engine.position import Position
from wordsieve.rules.feedback import LENGTHS, Clue
from wordsieve.words.shipped import shipped_list

ALPHABETS = ["ab", "abc", "abcdef", "ßöñı", "λογσ", "жщы", "שלומ", "𐐨𐐩𐐪"]


def clues(text):
    return tuple(Clue(*clue.split(":")) for clue in text.split())


def position(words, *boards, **rules):
    """A position on a list, or a shipped list's name, from one string of clues a board."""
    words = shipped_list(words) if isinstance(words, str) else words
    return Position.of(words, *map(clues, boards), **rules)


@st.composite
def word_sets(draw, min_size=1, max_size=25, lengths=LENGTHS):
    """Distinct words of one length and alphabet."""
    length = draw(st.sampled_from(lengths))
    word = st.text(draw(st.sampled_from(ALPHABETS)), min_size=length, max_size=length)
    return draw(st.lists(word, min_size=min_size, max_size=max_size, unique=True))
