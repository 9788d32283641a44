"""What to play next, in any kind of game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import NamedTuple

from wordsieve.engine.advice import book, sources
from wordsieve.engine.advice.diagnosis import diagnose, plausible
from wordsieve.engine.advice.following import corrected, followed
from wordsieve.engine.advice.standing import BATCHES, described
from wordsieve.engine.advice.traps import find_trap
from wordsieve.engine.position import LOSS_PRICES, Position
from wordsieve.engine.results import Advice, Doubt, Quality, Strategy, Suggestion
from wordsieve.errors import HardModeError, NoSolutionError, WordsieveError
from wordsieve.rules.game import Variant
from wordsieve.rules.modes import violation
from wordsieve.settings import setting
from wordsieve.words.familiar import familiar_words

MOST_ASKED = 20
"""Each one takes a search."""
MANY_WORDS, FAR_BEHIND = 200, 0.2
"""Past both, in words and in guesses, rough figures are enough to compare two guesses."""
MOST_WITH_TAIL = 40
"""Among more candidates than this, a review leaves out the rare words."""
MOST_PLAYED_OUT, MOST_REPLAYED = 100, 40
"""Up to so many words, every game is played with a one-step strategy, or with the search."""


class _Found(NamedTuple):
    """One strategy's guesses, before they are described."""

    ranked: Sequence[Suggestion]
    own: Sequence[Suggestion]
    familiar: Suggestion | None
    caveats: Sequence[str]


def advise(
    position: Position,
    *,
    strategy: Strategy | str = Strategy.BEST,
    top: int = 10,
    asked: Iterable[str] = (),
) -> Advice:
    """The words that are left and the best `top` guesses, or what is wrong with the clues.

    `asked` are the player's own guesses, to be judged beside them.
    """
    strategy, asked = _checked_strategy(position, strategy), _checked_guesses(position, asked)
    if top < 1:
        raise WordsieveError(f"Ask for at least one suggestion, not {top}.")
    advice = diagnose(position)
    if advice.conflict or all(position.solved):
        return replace(advice, quality=Quality.PROVEN)
    position, top = _open_boards(position), min(top, BATCHES[-1])
    if strategy is Strategy.BEST:
        found = _by_search(position, top, asked)
    else:
        found = _by_rule(position, strategy, top, asked)
    first = found.ranked[0]
    suggestions = described(position, found.ranked, first)
    caveats = [*_tail_caveat(position, [first, *found.own]), *found.caveats]
    if position.words.open:
        known = "Following the advice wins" if first.certain else "The figures hold"
        caveats.append(f"{known} if the answer is on our list. The site's may differ.")
    return replace(
        advice,
        suggestions=suggestions,
        quality=first.quality,
        certain=suggestions[0].certain,
        trap=find_trap(position, suggestions),
        notes=advice.notes + _obscure_note(position, suggestions[0]),
        asked=described(position, found.own, first),
        best_familiar=described(position, [found.familiar], first)[0] if found.familiar else None,
        caveat=" ".join(caveats) or None,
        loss_price=LOSS_PRICES[position.mode],
    )


def best(position: Position) -> Suggestion:
    """The first suggestion of `advise`, with its figures alone."""
    return sources.ranked(_open_boards(position), 1)[0]


def choose(position: Position, strategy: Strategy | str = Strategy.BEST) -> str:
    """The first suggestion of `advise`, without the rest."""
    position, strategy = _open_boards(position), _checked_strategy(position, strategy)
    if position.variant is not Variant.SEVERAL and len(position.candidates[0]) == 1:
        return position.candidates[0][0]
    if strategy is not Strategy.BEST:
        from wordsieve.engine.scoring import heuristics

        return heuristics.ranked(position, strategy, 1)[0]
    if position.variant is Variant.SEVERAL:
        from wordsieve.engine.variants import boards

        return boards.choose(position)
    return best(position).word


def appraise(position: Position, word: str) -> Suggestion:
    """The outlook of any guess, even one that the list or the mode does not allow."""
    word = position.words.word(word)
    return sources.outlook(_allowing(_open_boards(position), word), word)


@lru_cache(maxsize=64)
def compare(position: Position, word: str) -> tuple[Suggestion, Suggestion]:
    """Any guess on one board, and the best guess, with figures from the same kind of search.

    They are remembered, as a player's first word is the same every day.
    """
    words, opener = position.words, None if position.clues else best(position).word
    likely = plausible(words, position.candidates[0])
    if len(likely) > MANY_WORDS and (word != opener or words.weights):
        # Among many words a poor guess shows itself quickly. Under weights, so does a good one.
        played, rival = sources.rough_figures(_allowing(position, word), word, opener)
        far_behind = played.expected_guesses - rival.expected_guesses > FAR_BEHIND
        if far_behind or (opener and words.weights):
            return played, rival
    if len(likely) < len(position.candidates[0]) > MOST_WITH_TAIL:
        return sources.likely_figures(_allowing(position, word), word)
    # The book's figure is for other weights than these, so the two would not compare.
    rival = appraise(position, opener) if opener and words.weights else best(position)
    rival = rival.doubted(best(position).doubts)
    return rival if word == rival.word else appraise(position, word), rival


def warm_up(position: Position) -> None:
    """Compile or load the kernels that later advice in this kind of game will need."""
    from wordsieve.engine.search.solver import load_kernels

    if position.absurd:
        from wordsieve.engine.variants import absurd

        absurd.warm_up()
    elif position.variant is Variant.SEVERAL:
        from wordsieve.engine.variants import boards

        boards.warm_up()
    load_kernels()


def playable(position: Position, text: str) -> str:
    """Typed text as a guess that the list and the mode allow."""
    word = position.words.legal(text)
    if reason := violation(word, position.clues, position.mode):
        raise HardModeError(f"{position.mode.capitalize()} mode refuses '{word}': {reason}.")
    return word


def _allowing(position: Position, word: str) -> Position:
    if word in (words := position.words):
        return position
    return replace(position, words=replace(words, guesses=tuple(sorted((*words.guesses, word)))))


def _checked_strategy(position: Position, strategy: Strategy | str) -> Strategy:
    if position.safest and Strategy(strategy) is not Strategy.BEST:
        raise WordsieveError(
            f"Only the strategy 'best' can play safest. Choose {setting('safest')} or "
            f"{setting('strategy', str(strategy))}, not both."
        )
    return Strategy(strategy)


def _checked_guesses(position: Position, asked: Iterable[str]) -> list[str]:
    words = list(dict.fromkeys(playable(position, text) for text in asked))
    if len(words) > MOST_ASKED:
        raise WordsieveError(f"Ask about at most {MOST_ASKED} guesses, not {len(words)}.")
    return words


def _open_boards(position: Position) -> Position:
    """The same position without its solved boards."""
    unsolved = [board for board, done in enumerate(position.solved) if not done]
    if not unsolved:
        raise NoSolutionError("The game is already won.")
    if not all(position.candidates[board] for board in unsolved):
        raise NoSolutionError("No word of the list fits these clues.")
    if len(unsolved) == len(position.boards):
        return position
    return replace(position, boards=tuple(position.boards[board] for board in unsolved))


def _by_search(position: Position, top: int, asked: Sequence[str]) -> _Found:
    """The strategy `best`. Neither the first guess nor the best familiar one depends on `top`."""
    ranked = sources.ranked(position, max(top, BATCHES[1]) if asked or top > 1 else 1)
    if not _first_familiar(position, ranked):
        ranked = sources.ranked(position, max(top, BATCHES[1]))
    basis, known = book.basis(position), {suggestion.word: suggestion for suggestion in ranked}
    familiar = _first_familiar(position, ranked[: BATCHES[1]])
    choose_once = cache(choose)

    def as_followed(searched: Suggestion) -> Suggestion:
        if _needs_playing_out(position, searched):
            return corrected(position, searched, choose_once)
        return searched

    caveats = []
    if position.variant is Variant.SEVERAL and ranked[0].quality is Quality.ESTIMATE:
        caveats.append("The figures come from games played by a quicker, weaker rule.")
    if basis is not position and basis.words.fingerprint != position.words.fingerprint:
        caveats.append("Openers are rated on the shipped history, not on yours.")
    return _Found(
        [as_followed(suggestion) for suggestion in ranked[:top]],
        [as_followed(known.get(word) or sources.outlook(basis, word)) for word in asked],
        as_followed(familiar) if familiar else _best_familiar(position),
        caveats,
    )


def _needs_playing_out(position: Position, searched: Suggestion) -> bool:
    """Whether a guess's figures should be checked by playing each of its games with later advice.

    A search assumes that its own plan is followed to the end, but later turns can choose otherwise:
    they protect a likely word as soon as that is possible, safest play takes up obscure words where
    it needs them, and ties can fall differently. Only a few candidates can be played out in time.
    """
    if len(position.candidates[0]) > MOST_REPLAYED or searched.lost is None:
        return False
    if position.familiar and position.safest:
        return bool(searched.lost or searched.quality is Quality.ESTIMATE)
    if position.words.likely:
        return searched.loses_likely
    return bool(position.words.weights and searched.lost)


def _best_familiar(position: Position) -> Suggestion | None:
    """The first guess of a player who keeps to familiar words, as this one will not."""
    if position.familiar or position.safest:
        return None
    found = _first_familiar(position, sources.ranked(replace(position, familiar=True), 1))
    if found is None:
        return None
    # On a weighted list, later advice may give up a rare word that the familiar line keeps.
    return found.doubted(Doubt.OTHER_PLAY if position.words.weights else Doubt.NARROW_SEARCH)


def _by_rule(position: Position, strategy: Strategy, top: int, asked: Sequence[str]) -> _Found:
    """A one-step strategy's choices, in its own order, with the figures of following it."""
    from wordsieve.engine.scoring import heuristics

    if position.variant is not Variant.ORDINARY:
        raise WordsieveError("Only the strategy 'best' gives advice on this kind of game.")
    chosen = heuristics.ranked(position, strategy, top)
    guesses, caveats = list(dict.fromkeys((*chosen, *asked))), []
    if len(position.candidates[0]) <= MOST_PLAYED_OUT:
        rows = [followed(position, word, partial(choose, strategy=strategy)) for word in guesses]
    else:
        rows = [s.doubted(Doubt.OTHER_PLAY) for s in sources.figures(position, guesses)]
        caveats.append(
            f"With so many words left, the figures assume the strategy 'best' from the next turn "
            f"on. Going on with '{strategy}' may be slower, and may lose."
        )
    ranked = rows[: len(chosen)]
    own = [rows[guesses.index(word)] for word in asked]
    return _Found(ranked, own, _first_familiar(position, ranked), caveats)


def _first_familiar(position: Position, ranked: Iterable[Suggestion]) -> Suggestion | None:
    return next((s for s in ranked if s.word in familiar_words(position.words)), None)


def _obscure_note(position: Position, first: Suggestion) -> tuple[str, ...]:
    if first.familiar or not position.familiar:
        return ()
    likeliest = first.possible and all(
        position.words.weight(word) <= position.words.weight(first.word)
        for word in position.candidates[0]
    )
    if position.safest and not likeliest:
        return (f"'{first.word}' is not a familiar word, but no familiar one is as safe.",)
    return (f"'{first.word}' is not a familiar word, but it is the sensible try.",)


def _tail_caveat(position: Position, shown: Sequence[Suggestion]) -> tuple[str, ...]:
    """What the figures leave out."""
    if all(s.lost is not None for s in shown) or sources.without_tail(position) is position:
        return ()
    words = position.words
    tail = [word for word in position.candidates[0] if word not in words.likely]
    chance = sum(map(words.weight, tail)) / position.weight
    whose = "These figures" if shown[0].lost is None else "The figures of your own guess"
    return (
        f"{whose} leave out {len(tail):,} rare words, {chance:.1%} of the chance in all. "
        "Some of those can be lost.",
    )
