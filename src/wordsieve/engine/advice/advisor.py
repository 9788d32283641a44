"""What to play next, in any kind of game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordsieve.engine.advice import book, sources
from wordsieve.engine.advice.diagnosis import diagnose, plausible
from wordsieve.engine.advice.standing import PAGES, described
from wordsieve.engine.advice.traps import find_trap
from wordsieve.engine.position import LOSS_PRICES, Position
from wordsieve.engine.results import Advice, Quality, Strategy, Suggestion
from wordsieve.errors import HardModeError, NoSolutionError, WordsieveError
from wordsieve.rules.modes import violation
from wordsieve.words.familiar import familiar_words

MOST_ASKED = 20
"""Each one takes a search."""
MANY_WORDS, FAR_BEHIND = 200, 0.2
"""Past both, in words and in guesses, a glance is enough to compare two guesses."""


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
    strategy, asked = Strategy(strategy), _checked(position, asked)
    if top < 1:
        raise WordsieveError(f"Ask for at least one suggestion, not {top}.")
    advice = diagnose(position)
    if advice.conflict or all(position.solved):
        return replace(advice, quality=Quality.PROVEN)
    position, top = _open_boards(position), min(top, PAGES[-1])
    if strategy is Strategy.BEST:
        ranked, familiar = _best(position, top, bool(asked))
        quality, basis = ranked[0].quality, book.basis(position)
    else:
        ranked = sources.by_rule(position, strategy, top)
        familiar, quality, basis = _first_familiar(position, ranked), Quality.ESTIMATE, position
    known = {suggestion.word: suggestion for suggestion in ranked}
    own = [known.get(word) or sources.outlook(basis, word) for word in asked]
    suggestions = described(position, ranked[:top], ranked[0])
    return replace(
        advice,
        suggestions=suggestions,
        quality=quality,
        trap=find_trap(position, suggestions),
        notes=advice.notes + _obscure_note(position, suggestions[0]),
        asked=described(position, own, ranked[0]),
        best_familiar=described(position, [familiar], ranked[0])[0] if familiar else None,
        caveat=_caveat(position, [ranked[0], *own], basis),
        loss_price=LOSS_PRICES[position.mode],
    )


def best(position: Position) -> Suggestion:
    """The first suggestion of `advise`, with its figures alone."""
    return sources.ranked(_open_boards(position), 1)[0]


def choose(position: Position, strategy: Strategy | str = Strategy.BEST) -> str:
    """The first suggestion of `advise`, without the rest."""
    position = _open_boards(position)
    if len(position.boards) == 1 and len(position.candidates[0]) == 1:
        return position.candidates[0][0]
    if Strategy(strategy) is not Strategy.BEST:
        from wordsieve.engine.scoring import heuristics

        return heuristics.ranked(position, Strategy(strategy), 1)[0]
    if len(position.boards) > 1:
        from wordsieve.engine.variants import boards

        return boards.choose(position)
    return best(position).word


def appraise(position: Position, word: str) -> Suggestion:
    """The outlook of any guess, even one that the list or the mode does not allow."""
    word = position.words.word(word)
    return sources.outlook(_allowing(_open_boards(position), word), word)


def compare(position: Position, word: str) -> tuple[Suggestion, Suggestion]:
    """Any guess on one board, and the best guess, with figures from the same kind of search.

    Among many words a poor guess shows itself at a glance, and then neither is searched in full.
    """
    words, opener = position.words, None if position.clues else best(position).word
    if len(plausible(words, position.candidates[0])) > MANY_WORDS and word != opener:
        played, rival = sources.glance(_allowing(position, word), word, opener)
        if played.expected_guesses - rival.expected_guesses > FAR_BEHIND:
            return played, rival
    # The book's figure is for other weights than today's, so the two would not compare.
    rival = appraise(position, opener) if opener and words.weights else best(position)
    rival = replace(rival, quality=best(position).quality)
    return rival if word == rival.word else appraise(position, word), rival


def warm_up(position: Position) -> None:
    """Compile or load the kernels that later advice in this kind of game will need."""
    from wordsieve.engine.search.solver import load_kernels

    if position.absurd:
        from wordsieve.engine.variants import absurd

        absurd.warm_up()
    elif len(position.boards) > 1:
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


def _checked(position: Position, asked: Iterable[str]) -> list[str]:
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


def _best(
    position: Position, top: int, compared: bool
) -> tuple[Sequence[Suggestion], Suggestion | None]:
    """At least `top` guesses, and the best familiar one. Neither depends on `top`."""
    ranked = sources.ranked(position, max(top, PAGES[1]) if compared or top > 1 else 1)
    if not _first_familiar(position, ranked):
        ranked = sources.ranked(position, max(top, PAGES[1]))
    familiar = _first_familiar(position, ranked[: PAGES[1]])
    if not (familiar or position.familiar or position.safest):
        familiar = _first_familiar(position, sources.ranked(replace(position, familiar=True), 1))
    return ranked, familiar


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


def _caveat(position: Position, shown: Sequence[Suggestion], basis: Position) -> str | None:
    """What the figures leave out."""
    words, candidates = position.words, position.candidates[0]
    said = []
    if any(s.lost is None for s in shown) and sources.without_tail(position) is not position:
        tail = [word for word in candidates if word not in words.likely]
        chance = sum(map(words.weight, tail)) / position.weight
        whose = "These figures" if shown[0].lost is None else "The figures of your own guess"
        said.append(
            f"{whose} leave out {len(tail):,} long shots, {chance:.1%} of the chance "
            "in all. Some of those can be lost."
        )
    if basis.words.fingerprint != words.fingerprint:
        said.append("Openers are rated on the shipped history, not on yours.")
    return " ".join(said) or None
