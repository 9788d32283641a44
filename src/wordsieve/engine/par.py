"""Par: how ordinary players would do on an answer, estimated by simulating them.

Each player opens with a word of common letters. On every later turn they play a fitting word that
comes to mind, or, if none does, a word that only tests letters. A last step corrects the simulated
chances towards those of real players. scripts/fit_par.py fits the constants, on English Wordle.

This module imports NumPy, so import it late.
"""

import math
import random
import re
import zlib
from collections import Counter
from functools import lru_cache
from statistics import fmean, median
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordsieve.engine.results import Par, WordTrait
from wordsieve.rules.game import guess_limit
from wordsieve.rules.modes import Mode
from wordsieve.words.everyday import secrets
from wordsieve.words.familiar import ANSWER_GRADE, EVERYDAY_GRADE, familiar_words
from wordsieve.words.nyt import RAREST
from wordsieve.words.shipped import english_grade
from wordsieve.words.wordlist import WordList

Numbers: TypeAlias = NDArray[np.float64]


class Habits(NamedTuple):
    """How the players choose a word. Each number is the logarithm of a factor."""

    rarity: float
    repeats: float
    """These two say how much less readily a rare word, or a repeated letter, comes to mind."""
    new_letters: float
    """How much a player prefers a word that tests common letters."""
    stuck: float
    """The chance of thinking of no fitting word, beside that of thinking of one typical word."""


class Correction(NamedTuple):
    """From the simulated log odds of having won by some turn to the real ones."""

    slope: float
    shift: float
    each_turn: float
    """Real players are slower to win early than the simulated ones, and lose less often."""
    spelling: float
    syllables: float
    cluster: float


HABITS = Habits(rarity=-0.28, repeats=-0.12, new_letters=3.94, stuck=-1.67)
CORRECTION = Correction(
    slope=0.7, shift=-1.13, each_turn=0.43, spelling=0.2, syllables=-0.08, cluster=0.08
)

PLAYERS = 400
VOCABULARY = 6000
"""The most words that the players know."""
UNEXPECTED = 0.3
"""How readily players try a word that is not a likely answer, such as a plural."""
OPENING_LETTERS = 3
"""How much a player prefers an opener of common letters."""
FAVOURITES = {"adieu": 8, "stare": 5, "slate": 5, "audio": 5, "raise": 4, "crane": 4, "arise": 2}
"""Popular English openers, and a rough percentage of players for each."""
MANY_LOOK_ALIKES = 4


def par(answer: str, words: WordList, max_guesses: int = 6) -> Par:
    """The par of an answer, which the list need not have. It is the same on every call."""
    turns = guess_limit(1, Mode.NORMAL, max_guesses)
    answer, crowd = words.word(answer), crowd_of(words)
    shares = _shares(crowd, answer, turns, PLAYERS)
    average, typical = _average(shares), _typical(crowd, turns)
    return Par(average, shares, typical, _causes(crowd, answer, hard=average > typical))


class Crowd:
    """The words that ordinary players know on one list, and how they play them."""

    def __init__(self, words: WordList, habits: Habits) -> None:
        self.words, self.habits = words, habits
        self.english = words.alphabet.lang == "en"
        self.likely = words.likely or frozenset(words.answers)
        self.familiar = familiar_words(words)
        self.usual_weight = median(map(words.weight, self.likely))
        # The checksum breaks ties without favouring the start of the alphabet.
        self.known = sorted(
            self.likely | self.familiar,
            key=lambda word: (-self.recall(word), zlib.crc32(word.encode()), word),
        )[:VOCABULARY]
        self.recalls = np.array([self.recall(word) for word in self.known])

        self.answers = [word for word in self.known if word in self.likely] or self.known
        self.letter_counts = Counter(x for word in self.answers for x in set(word))
        self.pair_counts = Counter(pair for word in self.answers for pair in _pairs(word))
        some = self.answers[:: 1 + len(self.answers) // 1000]
        traits = np.array([self._raw_traits(word) for word in some])
        self.usual_traits, self.trait_spread = traits.mean(axis=0), traits.std(axis=0) + 1e-6

        self.numbers: dict[tuple[str, int], int] = {}
        number = self.numbers.setdefault
        self.facts = np.array(
            [[number(fact, len(self.numbers)) for fact in _facts(word)] for word in self.known]
        )
        self.holds = np.zeros((len(self.numbers), len(self.known)), bool)
        self.holds[self.facts.T, np.arange(len(self.known))] = True
        # To test a letter is worth the share of the answers that have it.
        counts = [self.letter_counts[letter] * (n == -1) for letter, n in self.numbers]
        self.worth = np.array(counts) / len(self.answers)
        self.opens = self._opening_chances()

    def rarity(self, word: str) -> float:
        """About -1 for a common word, 0 for a typical one and 1 or 2 for a rare one."""
        if self.english:
            grade = english_grade(word)
            if grade > RAREST and word in self.familiar:
                grade = EVERYDAY_GRADE  # It is only newer than the dictionary, as INBOX is.
            return (min(grade, 60) - 30) / 16
        weight = (self.words.weights or {}).get(word, self.usual_weight)
        return min(max(math.log(self.usual_weight) - math.log(weight), -1), 2)

    def recall(self, word: str) -> float:
        """How readily a word comes to mind. A typical word has 1."""
        repeats = len(word) - len(set(word))
        ease = math.exp(self.habits.rarity * self.rarity(word) + self.habits.repeats * repeats)
        return round(ease * (1 if word in self.likely else UNEXPECTED), 9)

    def traits(self, word: str) -> Numbers:
        """How common a word's letters are, how usual its spelling, its syllables, and whether it
        starts with two consonants: each in standard deviations from the list's average."""
        scores: Numbers = (self._raw_traits(word) - self.usual_traits) / self.trait_spread
        return scores.clip(-3, 3)

    def _raw_traits(self, word: str) -> list[float]:
        letters = fmean([math.log1p(self.letter_counts[x]) for x in word])
        spelling = fmean([math.log1p(self.pair_counts[pair]) for pair in _pairs(word)])
        if not self.english:
            return [letters, spelling, 0, 0]
        sounded = re.sub("(?<![^aeiouy]l)e$", "", word)  # The E is silent in STALE, not in TABLE.
        syllables = len(re.findall("[aeiouy]+", sounded))
        return [letters, spelling, syllables, set(word[:2]).isdisjoint("aeiouy")]

    def _opening_chances(self) -> Numbers:
        """The chance that each known word opens a game."""
        chances = self.recalls * np.exp(OPENING_LETTERS * self.worth[self.facts].sum(axis=1))
        favourites = np.array([FAVOURITES.get(word, 0) * self.english for word in self.known]) / 100
        opens: Numbers = favourites + (1 - favourites.sum()) * chances / chances.sum()
        return opens

    def simulate(self, answer: str, turns: int, players: int) -> Numbers:
        """The share of the players who have won by each turn.

        No dice decide whether a player wins. Each turn takes away the player's chance of winning
        on it, and what is left of them plays a wrong word. So a few hundred players are enough.
        """
        dice = random.Random(answer)  # Unlike NumPy's, its numbers never change between versions.
        wrong = np.array(self.known) != answer
        won = [self.opens[~wrong].sum()]
        if not wrong.any():
            return np.ones(turns)
        its_facts = [self.numbers[fact] for fact in _facts(answer) if fact in self.numbers]
        differs = self.holds.copy()  # For each fact, the words that differ from the answer on it.
        differs[its_facts] = ~differs[its_facts]

        everyone = np.arange(players)
        opens = np.cumsum(self.opens * wrong)
        openers = guess = np.searchsorted(opens, (everyone + dice.random()) / players * opens[-1])
        playing = np.full(players, 1 - won[0])
        untested = np.tile(self.worth, (players, 1))
        # These two arrays pair each player with every wrong word that fits the player's clues.
        # There are many pairs, so the lookups on them go a row or a fact at a time to save memory.
        player, word = np.nonzero([wrong & ~differs[row].any(axis=0) for row in self.facts[guess]])
        for _ in range(1, turns):
            untested[everyone[:, None], self.facts[guess]] = 0
            news = sum(untested[player, fact[word]] for fact in self.facts.T)
            appeal = self.recalls[word] * np.exp(self.habits.new_letters * news)
            its_news = untested[:, its_facts].sum(axis=1)
            its_appeal = self.recall(answer) * np.exp(self.habits.new_letters * its_news)
            rivals = np.bincount(player, appeal, players)

            in_mind = self.recall(answer) + np.bincount(player, self.recalls[word], players)
            stuck = 1 / (1 + in_mind / math.exp(self.habits.stuck))
            wins = (1 - stuck) * its_appeal / (its_appeal + rivals)
            playing = playing * (1 - wins)
            won.append(1 - playing.mean())

            # A player who is stuck tries the best of a few openers for testing new letters.
            few = openers[(everyone[:, None] + np.arange(0, players, 53)) % players]
            tests = untested[everyone[:, None, None], self.facts[few]].sum(axis=2)
            guess = few[everyone, tests.round(9).argmax(axis=1)]
            luck, pick = np.array([dice.random() for _ in range(2 * players)]).reshape(2, -1)
            thinks = (luck * (1 - wins) > stuck) & (rivals > 0)
            drawn = np.searchsorted(np.cumsum(appeal), (np.cumsum(rivals) - pick * rivals)[thinks])
            guess[thinks] = word[drawn]

            fits = ~np.any([differs[fact[player], word] for fact in self.facts[guess].T], axis=0)
            player, word = player[fits], word[fits]
        return np.array(won, float).clip(0, 1)


@lru_cache(maxsize=4)
def crowd_of(words: WordList, habits: Habits = HABITS) -> Crowd:
    """A list's crowd, which is set up only once."""
    return Crowd(words, habits)


def corrected(won: Numbers, traits: Numbers, correction: Correction = CORRECTION) -> Numbers:
    """The share of real players who have won by each turn, from that of the simulated ones."""
    slope, shift, each_turn, *weights = correction
    turns = np.arange(len(won)).clip(max=5)  # Nothing is known of turns after the sixth.
    wins = won**slope * np.exp(shift + each_turn * turns + traits[1:] @ weights)
    real: Numbers = wins / (wins + (1 - won) ** slope)
    real[0] = won[0]  # The first guess is luck alone.
    return np.maximum.accumulate(real, out=real)


def _facts(word: str) -> list[tuple[str, int]]:
    """Each letter with its place, and each with -1 for its first copy, -2 for its second...

    The colours of a guess say just which of its facts are true of the answer. So a word fits a
    clue when it agrees with the answer on every fact of the guess.
    """
    places = [(letter, place) for place, letter in enumerate(word)]
    return places + [(letter, -word.count(letter, 0, place + 1)) for letter, place in places]


def _pairs(word: str) -> list[tuple[int, str, str]]:
    """Each two neighbouring letters with their place, counting the word's ends."""
    return list(zip(range(len(word) + 1), f" {word}", f"{word} ", strict=True))


def _shares(crowd: Crowd, answer: str, turns: int, players: int) -> tuple[float, ...]:
    won = corrected(crowd.simulate(answer, turns, players), crowd.traits(answer))
    # Rounding hides the last digits, in which platforms differ.
    return tuple(np.diff([0, *won.round(4), 1]).round(4).tolist())


def _average(shares: tuple[float, ...]) -> float:
    return round(sum(turn * share for turn, share in enumerate(shares, 1)), 4)


@lru_cache(maxsize=8)
def _typical(crowd: Crowd, turns: int) -> float:
    """The mean par of a few answers that range from odd spellings to usual ones."""
    answers = secrets(crowd.words) or crowd.words.answers
    some = sorted(answers[:: 1 + len(answers) // 500], key=lambda word: crowd.traits(word)[1])
    step = 1 + len(some) // 40
    sample = some[step // 2 :: step]
    players = min(PLAYERS, 1000 // len(sample))
    return round(fmean(_average(_shares(crowd, word, turns, players)) for word in sample), 2)


def _causes(crowd: Crowd, answer: str, *, hard: bool) -> tuple[WordTrait, ...]:
    """Each cause has a score, which is 1 or more if it is true of the word."""
    letters, spelling, *_ = crowd.traits(answer)
    if hard:
        look_alikes = _look_alikes(crowd, answer)
        scores = {
            WordTrait.LOOK_ALIKES: look_alikes / 2 if look_alikes >= MANY_LOOK_ALIKES else 0,
            WordTrait.REPEATED_LETTER: 1.5 * (len(answer) - len(set(answer))),
            WordTrait.RARE_WORD: crowd.rarity(answer) if _is_rare(crowd, answer) else 0,
            WordTrait.RARE_LETTERS: -letters,
            WordTrait.UNUSUAL_SPELLING: -spelling,
        }
    else:
        scores = {
            WordTrait.COMMON_WORD: -crowd.rarity(answer),
            WordTrait.COMMON_LETTERS: letters,
            WordTrait.USUAL_SPELLING: spelling,
        }
    return tuple(sorted((x for x in scores if scores[x] >= 1), key=lambda x: -scores[x]))


def _look_alikes(crowd: Crowd, answer: str) -> int:
    """The size of the largest set of likely answers that differ from this one in one place."""
    counts = []
    for place in range(len(answer)):
        changed = {answer[:place] + x + answer[place + 1 :] for x in crowd.letter_counts}
        counts.append(len((changed - {answer}) & crowd.likely))
    return max(counts)


def _is_rare(crowd: Crowd, answer: str) -> bool:
    """A low weight is not enough, since a common word's plural has one. Nor is SUSHI's grade."""
    if crowd.english:
        return ANSWER_GRADE < english_grade(answer) <= RAREST or answer not in crowd.familiar
    return answer not in crowd.familiar
