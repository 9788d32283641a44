import math
from dataclasses import replace

import pytest

from wordsieve.engine.position import Position
from wordsieve.errors import UnknownWordError
from wordsieve.features.openers.scores import (
    Opener,
    Scored,
    leaders,
    look_up,
    rank,
)
from wordsieve.request.resolve import ask
from wordsieve.rules.feedback import feedback
from wordsieve.words.familiar import familiar_words
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

TINY = shipped_list("tiny")
SOME = shipped_list("original").answers[::20]
EQUAL = WordList.of(SOME[:80], SOME)
WEIGHTED = WordList.of({word: 1 + place % 7 for place, word in enumerate(SOME[:80])}, SOME)


def openers(words, **options):
    return ask(rank, {"list": words, **options}).first


def naive(words, by, *played):
    """A measure of some words played blind."""
    split = {}
    for answer in words.answers:
        split.setdefault(tuple(feedback(word, answer) for word in played), []).append(answer)
    total = sum(map(words.weight, words.answers))
    parts = [(sum(map(words.weight, group)) / total, len(group)) for group in split.values()]
    if by == "entropy":
        return -sum(chance * math.log2(chance) for chance, _ in parts)
    if by == "remaining":
        return sum(chance * size for chance, size in parts)
    return max(size for _, size in parts)


def test_all_that_tie_for_the_top_by_default():
    assert openers(TINY, second=True) == (
        Opener("adapt", 34, (Scored("cleft", 15),)),
        Opener("leant", 34, (Scored("abuts", 13),)),
    )


def test_a_count_cuts_ties_alphabetically_and_may_exceed_the_list():
    assert [o.word for o in openers(TINY, top=1)] == ["adapt"]
    assert [o.score for o in openers(TINY, top=99)] == [34, 34, 33, 32, 31, 27, 24, 16, 14, 12, 7]


@pytest.mark.parametrize("words", [EQUAL, WEIGHTED], ids=["equal", "weighted"])
@pytest.mark.parametrize("by", ["entropy", "remaining", "worst"])
def test_first_and_second_words_equal_a_naive_search(words, by):
    pick = max if by == "entropy" else min
    first = openers(words, by=by, second=True)[0]
    alone = {word: naive(words, by, word) for word in words.guesses}
    assert first.score == pytest.approx(pick(alone.values())) == alone[first.word]
    paired = {word: naive(words, by, first.word, word) for word in words.guesses}
    best = pytest.approx(pick(paired.values()), abs=1e-6)
    assert list(first.second) == [Scored(word, best) for word in paired if paired[word] == best]


def test_a_long_tail_is_left_out():
    tailed = replace(TINY, answers=TINY.guesses, likely=frozenset(TINY.answers))
    assert openers(tailed, second=True) == openers(TINY, second=True)


def test_the_table_holds_the_leader_of_every_column():
    table = leaders(Position.of(EQUAL)).openers
    assert table[0].word == openers(EQUAL)[0].word
    assert max(row.entropy for row in table) == pytest.approx(openers(EQUAL, by="entropy")[0].score)
    assert min(row.worst for row in table) == openers(EQUAL, by="worst")[0].score


def test_any_legal_word_can_be_looked_up():
    row = look_up(Position.of(TINY), word=" CLAPT ")
    assert (row.word, row.letters, row.possible) == ("clapt", 33, False)
    assert row.entropy == pytest.approx(naive(TINY, "entropy", "clapt"))
    with pytest.raises(UnknownWordError):
        look_up(Position.of(TINY), word="crane")


@pytest.mark.slow
@pytest.mark.parametrize("by", ["letters", "entropy", "remaining", "worst"])
def test_familiar_words_come_first_and_second(by):
    words = shipped_list("original")
    ranked = openers(words, by=by, top=2, second=True, familiar=True)
    shown = {scored.word for first in ranked for scored in (first, *first.second)}
    assert shown <= familiar_words(words)
    assert openers(words, by=by)[0].word not in familiar_words(words) or by == "worst"
