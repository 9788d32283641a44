import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve
from wordsieve.rules.feedback import feedback
from wordsieve.words.shipped import shipped_list

ANSWERS = shipped_list("original").answers
GRILL = "adieu:bbgbb story:bbbyb brick:bggbb"


@st.composite
def games(draw):
    """A weighted list of real words, and up to three rows of a game on it."""
    generator = draw(st.randoms(use_true_random=True))
    answers = generator.sample(ANSWERS, draw(st.sampled_from([5, 30, 120])))
    words = wordsieve.WordList.of({word: generator.choice([1, 2, 30]) for word in answers})
    played = generator.sample(answers[1:], draw(st.integers(0, 3)))
    return words, [wordsieve.Clue(word, feedback(word, answers[0])) for word in played]


def vowels(word):
    return sum(letter in "aeiou" for letter in word)


def holds(nudge, word, clues):
    """Whether a nudge's sentence is true of a word."""
    text = re.sub(r" \(\d+%\)|, not counting Y", "", nudge.text)
    if nudge.kind == "word":
        return text.startswith(f"Try {word.upper()}.")
    if nudge.kind == "first":
        return word[0].upper() in re.findall(r"\b[A-Z]\b", text)
    if nudge.kind == "double":
        return (len(set(word)) < len(word)) == ("has a repeated" in text)
    if "no more" in text:
        return vowels(word) == sum(max(clue.least[v] for clue in clues) for v in "aeiou")
    return str(vowels(word)) in text.replace("just one", "1").replace("no vowels", "0")


@given(games())
def test_each_chance_is_the_sentences_share_and_only_the_last_names_a_word(game):
    words, clues = game
    fitting = [word for word in words.answers if all(clue.fits(word) for clue in clues)]
    *facts, last = ladder = wordsieve.nudges(clues, words, count=4)
    for nudge in ladder:
        share = sum(words.weight(word) for word in fitting if holds(nudge, word, clues))
        assert nudge.chance == pytest.approx(share / sum(map(words.weight, fitting)))
    for fact in facts:
        assert set(re.findall(r"\w+", fact.text.lower())).isdisjoint(fitting)
        assert (fact.chance == 1) == (not re.search("Perhaps|probably|almost", fact.text))
    assert last.kind == "word"
    assert wordsieve.nudges(clues, words, count=2) == ladder[:2]


@pytest.mark.parametrize(
    ("clues", "kinds"),
    [
        (GRILL, "vowels double first word"),
        ("sloth:gybyb", "vowels double word"),
        ("geese:bggbb", "vowels first word"),
        ("split:ggyyg", "word"),
        ("crane:bbbbb crane:bbbbg", ""),
        ("crane:ggggg", ""),
        ("watch:bgggg fumed:bbybb", "word"),
    ],
)
def test_what_the_board_shows_is_left_out(clues, kinds):
    assert [nudge.kind for nudge in wordsieve.nudges(clues, "original", count=9)] == kinds.split()


def test_an_open_list_is_never_sure():
    assert "almost surely" in wordsieve.nudges("gatos:bgggg", "es", count=2)[0].text


def test_the_terminal_gives_the_same(cli, ask):
    page = ask("nudges", {"list": "original", "clues": GRILL.split(), "count": 3})
    args = (*GRILL.split(), "--list", "original")
    assert cli("suggest", *args, "--nudge", 3, "--json").json == {"nudges": page["nudges"]}
    talk = cli("solve", *args, "--hints", stdin="nudge\n" * 3).out
    assert all(nudge["text"] in talk for nudge in page["nudges"]) and "grill" not in talk.lower()
    assert "--absurd" in cli("suggest", "--absurd", "--nudge", 1).err
