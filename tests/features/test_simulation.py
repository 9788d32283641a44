import pytest

from tests.stores import import_history
from wordsieve import PlayedGame, Simulation, simulate
from wordsieve.engine.advice.advisor import choose
from wordsieve.engine.results import Strategy
from wordsieve.errors import WordsieveError
from wordsieve.words.wordlist import WordList

RHYMES = WordList.of(["bat", "cat", "hat", "mat"], ["bch", "vat"])


@pytest.mark.slow
def test_entropy_from_salet():
    result = simulate("original", strategy="entropy", opener="salet")
    assert (result.games, result.lost) == (2315, 0)
    assert 7920 < result.total <= 3.44 * 2315


@pytest.mark.parametrize("strategy", Strategy)
def test_every_strategy_finishes_every_game(strategy):
    assert simulate("tiny", strategy=strategy).games == 5


def test_a_lost_game_is_played_on():
    result = simulate(RHYMES, max_guesses=2, strategy="trie")
    assert (result.histogram, result.lost_games) == ({1: 1, 2: 1, 3: 1, 4: 1}, ("hat", "mat"))


def test_secrets_may_repeat_or_lie_off_the_answers():
    result = simulate(RHYMES, secrets=["cat", "CAT", "vat"], opener="bch")
    assert result.histogram == {2: 2, 3: 1}
    with pytest.raises(WordsieveError, match="not in the word list"):
        simulate(RHYMES, secrets=["rat"])
    with pytest.raises(WordsieveError, match="no game"):
        simulate(RHYMES, secrets=[])


def test_many_boards_are_seeded():
    def play(seed):
        return simulate("original", boards=2, strategy="trie", games=30, seed=seed)

    assert play(1) == play(1) != play(2)


def test_the_standard_error():
    games = [PlayedGame("bat", ("bat",) * guesses, True) for guesses in (3, 3, 5, 5)]
    assert Simulation.of(games).standard_error == pytest.approx((4 / 3 / 4) ** 0.5)


def test_a_replayed_day_cannot_see_its_own_answer(monkeypatch):
    def lists_seen(answer):
        seen = set()

        def spy(start, strategy):
            seen.add(start.words.fingerprint)
            return choose(start, strategy)

        monkeypatch.setattr("wordsieve.features.simulate.policy.choose", spy)
        import_history(f"1700,gland\n1701,{answer}".encode())
        simulate(replay="1701")
        return seen

    assert lists_seen("guano") == lists_seen("vigor")


def test_a_replay_needs_its_days():
    import_history(b"5,gland")
    with pytest.raises(WordsieveError, match="puzzle 6 is not stored"):
        simulate(replay="5-6")
