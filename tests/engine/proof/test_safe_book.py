from dataclasses import replace

import pytest

from tests.samples import position
from wordsieve.engine.books import shipped_weights
from wordsieve.engine.proof import safe_book
from wordsieve.features.verify import verify
from wordsieve.trees.files import parse_tree


def listed(games):
    return parse_tree("\n".join(map(",".join, games)))


@pytest.mark.slow
def test_the_rules_agree_that_no_word_is_lost():
    start = position("nyt")
    verdict = verify(start, listed(safe_book.games(start)))
    assert (verdict.errors, verdict.answers, verdict.worst) == ((), 14855, 6)
    assert sum(safe_book.lengths(start).values()) == verdict.total


def test_the_book_follows_only_its_own_games():
    opener = safe_book.guess(position("nyt"))
    on = position("nyt", f"{opener}:bbbbb")
    assert {game[0] for game in safe_book.games(on)} == {safe_book.guess(on)}
    assert max(safe_book.lengths(on).values()) <= 5
    for off in (
        position("nyt", "qajaq:bbbbb"),
        position("nyt", max_guesses=5),
        position("nyt", mode="strict"),
        position("nyt", "", ""),
        position("nyt-3158"),
    ):
        assert (safe_book.guess(off), safe_book.games(off)) == (None, [])


@pytest.mark.slow
def test_hard_mode_loses_only_the_long_shots_that_it_owns_to():
    words = shipped_weights()
    start = position(words, mode="hard")
    lost = {word for word, length in safe_book.lengths(start).items() if length > 6}
    assert len(lost) <= 318
    assert not lost & words.likely
    rest = replace(words, answers=tuple(word for word in words.answers if word not in lost))
    won = [game for game in safe_book.games(start) if game[-1] not in lost]
    assert verify(position(rest, mode="hard"), listed(won)).errors == ()
