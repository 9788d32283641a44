"""Short ways to write positions, and random words that often share letters."""

from hypothesis import strategies as st

from wordsieve.engine.position import Position
from wordsieve.rules.feedback import LENGTHS, Clue, feedback
from wordsieve.rules.modes import Mode
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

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


@st.composite
def small_positions(draw, weighted=False):
    """A position that brute force can solve, in any mode, limit and length. Traps are common."""
    length = draw(st.sampled_from(LENGTHS))
    letters = draw(st.sampled_from(["abc", "abcdefgh", "λογσжщы"]))
    generator = draw(st.randoms(use_true_random=True))
    base = generator.choices(letters, k=length)
    change = draw(st.sampled_from([0.15, 0.35, 1]))

    def word(chance):
        return "".join(
            generator.choice(letters) if generator.random() < chance else x for x in base
        )

    answers = sorted({word(change) for _ in range(generator.randint(3, 14))})
    guesses = [word(0.8) for _ in range(generator.randint(0, 8))]
    weights = {w: generator.choice([1, 1, 2, 7, 50]) for w in answers}
    words = WordList.of(weights if weighted else answers, guesses)
    played = [generator.choice(words.guesses) for _ in range(generator.random() < 0.25)]
    rows = [Clue(w, feedback(w, answers[0])) for w in played if w != answers[0]]
    limit = len(rows) + draw(st.sampled_from([3, 4, 2, 6, 1, 5]))
    return Position.of(words, rows, mode=draw(st.sampled_from(Mode)), max_guesses=limit)
