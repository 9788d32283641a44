import pytest

from tests.samples import position
from wordsieve.analysis.simulate import Simulation, replay, simulate
from wordsieve.engine.advice.advisor import choose
from wordsieve.engine.results import Strategy
from wordsieve.errors import WordsieveError
from wordsieve.words.history import History
from wordsieve.words.wordlist import WordList

RHYMES = WordList.of(["bat", "cat", "hat", "mat"], ["bch", "vat"])


def test_entropy_from_salet():
    result = simulate(position("original"), strategy="entropy", opener="salet")
    assert (result.games, result.lost) == (2315, 0)
    assert 7920 < result.total <= 3.44 * 2315


@pytest.mark.parametrize("strategy", Strategy)
def test_every_strategy_finishes_every_game(strategy):
    assert simulate(position("tiny"), strategy=strategy).games == 5


def test_a_lost_game_is_played_on():
    result = simulate(position(RHYMES, max_guesses=2), strategy="trie")
    assert (result.histogram, result.lost_games) == ({1: 1, 2: 1, 3: 1, 4: 1}, ("hat", "mat"))


def test_secrets_may_repeat_or_lie_off_the_answers():
    result = simulate(position(RHYMES), secrets=["cat", "CAT", "vat"], opener="bch")
    assert result.histogram == {2: 2, 3: 1}
    with pytest.raises(WordsieveError, match="not in the word list"):
        simulate(position(RHYMES), secrets=["rat"])
    with pytest.raises(WordsieveError, match="no game"):
        simulate(position(RHYMES), secrets=[])


def test_many_boards_are_seeded():
    def play(seed):
        return simulate(position("original", "", ""), strategy="trie", games=30, seed=seed)

    assert play(1) == play(1) != play(2)


def test_the_standard_error():
    assert Simulation({3: 2, 5: 2}, ()).standard_error == pytest.approx((4 / 3 / 4) ** 0.5)


def test_a_replayed_day_cannot_see_its_own_answer(monkeypatch):
    def lists_seen(answer):
        seen = set()

        def spy(start, strategy):
            seen.add(start.words.fingerprint)
            return choose(start, strategy)

        monkeypatch.setattr("wordsieve.analysis.policy.choose", spy)
        replay(History.with_shipped({1700: "gland", 1701: answer}), range(1701, 1702))
        return seen

    assert lists_seen("guano") == lists_seen("vigor")


def test_a_replay_needs_its_days():
    with pytest.raises(WordsieveError, match="puzzle 6 is not stored"):
        replay(History({5: "gland"}), range(5, 7))
