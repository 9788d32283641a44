"""Each hint is true of its word, adds to the board, and names no candidate before the last."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordsieve
from wordsieve.rules.feedback import feedback
from wordsieve.words.meanings import meaning
from wordsieve.words.shipped import shipped_list

ORIGINAL = shipped_list("original")
FAMILIES = [word for word in ORIGINAL.answers if re.search("atch|ight|ee|ll|sha.e", word)]
ATCH = "slate:bbyyb watch:bgggg"


@st.composite
def boards(draw):
    generator = draw(st.randoms(use_true_random=True))
    answers = {*generator.sample(ORIGINAL.answers, 15), *generator.sample(FAMILIES, 25)}
    weights = {word: generator.choice([1, 2, 40]) for word in sorted(answers)}
    words = wordsieve.WordList.of(weights, lang=draw(st.sampled_from(["en", "es"])))
    answer, *others = generator.sample(words.answers, 4)
    near = sorted(set(words.answers) - {answer}, key=lambda w: -feedback(w, answer).count("g"))
    played = draw(st.sampled_from([[], others[:1], others, near[:1], near[:2]]))
    return words, [wordsieve.Clue(word, feedback(word, answer)) for word in played]


def check_fact(text, word, clues):
    """One sentence about letters holds of the word, and no tile shows it."""
    greens = {at for clue in clues for at, colour in enumerate(clue.pattern) if colour == "g"}
    if found := re.search(r"It has the letter (\w)( twice| 3 times)?\.", text):
        copies = {None: 1, " twice": 2, " 3 times": 3}[found[2]]
        assert word.upper().count(found[1]) == copies
        assert all(clue.least[found[1].lower()] < copies for clue in clues)
    elif found := re.search(r"Its letter (\d) is (\w)", text):
        assert word.upper()[int(found[1]) - 1] == found[2] and int(found[1]) - 1 not in greens
    else:
        (gap,) = set(range(5)) - greens
        offered = re.findall(r"\b[A-Z]\b", re.split("letter is|, with", text)[1].partition(".")[0])
        assert word.upper()[gap] in offered
    return greens


@given(boards())
def test_each_hint_is_true_adds_to_the_board_and_names_no_candidate(board):
    words, clues = board
    first, second, third, last = hints = wordsieve.hints(clues, words, count=4)
    fitting = [word for word in words.answers if all(clue.fits(word) for clue in clues)]
    word = last.word
    assert last.text.endswith(f" {word.upper()}.")
    chance = words.weight(word) / sum(map(words.weight, fitting))
    assert word in fitting and [hint.chance for hint in hints] == pytest.approx([chance] * 4)
    for hint in hints[:3]:
        assert hint.word is None and not {*re.findall(r"\w+", hint.text.lower())} & {*fitting}
    greens = check_fact(first.text, word, clues)
    if sense := meaning(word, words):
        assert second.kind == "meaning"
        assert re.fullmatch(re.escape(second.text).replace("___", r"\w+"), f"A clue: {sense}.")
    else:
        check_fact(second.text, word, clues)
        assert second.kind == "letter" and second.text not in first.text
    shape = re.match("It fits ((?:[A-Z_] ?){5})", third.text)[1].split()
    assert "_" in shape and re.fullmatch("".join(shape).replace("_", "."), word.upper())
    if "in the gap" in third.text:
        check_fact(third.text, word, clues)
    else:
        assert 5 - shape.count("_") > len(greens)


def test_a_trap_is_told_and_the_safer_word_named_at_the_end():
    first, *_, last = wordsieve.hints(ATCH, "original", count=4)
    assert "20%" in first.text and "a word that cannot win is the better play" in first.text
    assert last.text.startswith("BLIMP cannot win") and last.word.endswith("atch")
    assert "trap" not in wordsieve.hints(ATCH, "original", mode="hard")[0].text


def test_an_open_list_is_never_sure():
    words = wordsieve.load_list("pt")
    clues = [f"{word}:{feedback(word, 'ultra')}" for word in ("novos", "salvo", "lutar")]
    texts = " ".join(hint.text for hint in wordsieve.hints(clues, game="termo", count=4))
    assert wordsieve.suggest(clues, words).remaining == 1
    assert "on our list" in texts and "100%" not in texts


def test_sutom_gets_no_hint_of_the_letter_that_it_gives():
    hints = wordsieve.hints("meuble:gbbbbb", game="sutom", count=3)
    assert "letter M." not in hints[0].text and hints[2].text.startswith("It fits M ")


@pytest.mark.parametrize("clues", ["crane:ggggg", "crane:bbbbb crane:bbbbg"])
def test_there_is_no_hint_once_the_game_is_over_or_no_word_fits(clues):
    assert wordsieve.hints(clues, "original", count=4) == ()


def test_several_boards_get_hints_on_the_nearest():
    first, *_, last = wordsieve.hints("sours:bbbbb,bbbyb", "tiny", count=4)
    assert first.text.startswith("Board 2: ") and last.word == "trait"


def test_the_absurd_game_gets_hints_to_the_best_guess():
    best = wordsieve.suggest(words="tiny", absurd=True).suggestions[0].word
    assert wordsieve.hints(words="tiny", absurd=True, count=4)[-1].word == best


def test_every_front_end_gives_the_same(cli, ask):
    reply = ask("hints", {"list": "original", "clues": ATCH.split(), "count": 2})
    printed = cli("suggest", *ATCH.split(), "--list", "original", "--hint", 2, "--json").json
    assert (printed["hints"], reply["next"]) == (reply["hints"], "place")


@pytest.mark.slow
@pytest.mark.parametrize("safest", [False, True])
def test_the_safer_word_in_a_trap_is_the_advice_under_the_players_wishes(safest):
    game = {"clues": "fuzzy:bbbbb crowd:bbbbb might:bgggg", "history": False, "safest": safest}
    best = wordsieve.suggest(**game, top=1).suggestions[0].word
    assert wordsieve.hints(**game, count=4)[-1].text.startswith(f"{best.upper()} cannot win")
