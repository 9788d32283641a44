"""Optimal play from a position, searched afresh and never read from the book."""

import math
from dataclasses import replace

from wordsieve.engine.position import Position
from wordsieve.engine.proof.dispatcher import Dispatcher
from wordsieve.engine.proof.guarantee import Guarantee
from wordsieve.engine.proof.opening import Games, Opening
from wordsieve.engine.proof.options import Optimum, SearchOptions
from wordsieve.engine.proof.provers import EveryGuess, FixedGuess, games_of
from wordsieve.engine.proof.tasks import Tasks, check_memory
from wordsieve.engine.results import Quality
from wordsieve.engine.search.encoded import allowed, chances
from wordsieve.engine.search.ranking import Line
from wordsieve.engine.search.stakes import WHOLE_WEIGHT, is_faithful
from wordsieve.engine.tree import Tree
from wordsieve.errors import HardModeError, NoSolutionError, WordsieveError
from wordsieve.rules.game import Variant
from wordsieve.rules.modes import Mode, violation
from wordsieve.words.wordlist import WordList
from wordsieve.work import cores

_DEFAULTS = SearchOptions()


def optimal(
    position: Position, *, guess: str | None = None, options: SearchOptions = _DEFAULTS
) -> Optimum:
    """The least total from here that never loses, with any next guess or with this one.

    `guess` may be several words with commas between them, which are played whatever the colours.
    """
    return _search(position, guess, 1, options)[0]


def guarantee(
    position: Position, *, guess: str | None = None, options: SearchOptions = _DEFAULTS
) -> Optimum:
    """A strategy with the least `worst`, even past the limit. `lower_bound` counts guesses too."""
    _check_position(position)
    opening = None if guess is None else _opening(position, guess)
    _check_memory(position, opening, options)
    prover, guess = Guarantee(position, opening), str(opening) if opening else None
    with Dispatcher(position, options, guess, 0) as dispatcher:
        prover.prove(dispatcher)
    if not prover.games:
        prover.make_do(dispatcher.ledger)
    found = _with_games(_blank(guess, dispatcher), position.words, prover.games)
    quality = Quality.PROVEN if prover.worst == prover.least else Quality.ESTIMATE
    return replace(found, lower_bound=prover.least, quality=quality)


def rank_openers(
    position: Position, top: int, *, options: SearchOptions = _DEFAULTS
) -> list[Optimum]:
    """The best next guesses by total. If none has a strategy, one result says so."""
    if top < 1:
        raise WordsieveError(f"Ask for at least one opener, not {top}.")
    return _search(position, None, top, options)


def _search(
    position: Position, guess: str | None, top: int, options: SearchOptions
) -> list[Optimum]:
    _check_position(position)
    words, opening = position.words, None if guess is None else _opening(position, guess)
    _check_memory(position, opening, options)
    prover = FixedGuess(position, opening) if opening else EveryGuess(position, top)
    guess = str(opening) if opening else None

    strategies: list[Games] | None = None
    with Dispatcher(position, options, guess, top) as dispatcher:
        prover.prove(dispatcher)
        strategies = prover.strategies()
        for games in strategies:
            first = opening or Opening(position, next(iter(games.values()))[:1])
            while shorter := _shortened(dispatcher, first, games):
                games.update(shorter)
    if strategies is None:  # The search was stopped.
        strategies = prover.strategies()

    blank = _blank(guess, dispatcher)
    found = [_with_games(blank, words, games) for games in strategies]
    if isinstance(prover, EveryGuess):
        found += [_with_line(blank, position, line) for line in prover.also_ran()]
    found.sort(key=lambda best: (best.total, best.worst))
    bound = None if prover.proven else prover.lower_bound()
    return [_qualified(best, position, bound) for best in found[:top] or [blank]]


def _shortened(dispatcher: Dispatcher, opening: Opening, games: Games) -> Games | None:
    """Replacements for the longest games that keep the total, if the search finds any."""
    fixed = len(opening.words)
    worst = max(map(len, games.values()))
    if worst <= fixed + 1:
        return None
    work = [
        (None, (opening.clues(name), {w: len(games[w]) - fixed for w in group}, worst - fixed - 1))
        for name, group in reversed(opening.groups.items())
        if any(len(games[word]) == worst for word in group)
    ]
    shorter: Games = {}
    for job in work:
        ((_, report),) = dispatcher.run(Tasks.shorten_group, [job])
        dispatcher.ledger.nodes += report.nodes
        if not report.lines:
            return None
        shorter |= games_of(opening.position.words, report.lines[0], *opening.words)
    return shorter


def _blank(guess: str | None, dispatcher: Dispatcher) -> Optimum:
    nodes, interrupted = dispatcher.ledger.nodes, dispatcher.interrupted
    return Optimum(guess, None, None, None, None, Quality.PROVEN, nodes, None, interrupted)


def _with_games(result: Optimum, words: WordList, games: Games) -> Optimum:
    add = math.fsum if words.weights else sum
    total = add([words.weight(answer) * len(game) for answer, game in games.items()])
    average = total / add([words.weight(answer) for answer in games])
    tree, worst = Tree.from_games(games.values()), max(map(len, games.values()))
    guess = result.guess or tree.guess
    return replace(result, guess=guess, total=total, average=average, worst=worst, tree=tree)


def _with_line(result: Optimum, position: Position, line: Line) -> Optimum:
    total = line.expected_guesses * position.weight
    total = total if position.words.weights else round(total)
    return replace(
        result, guess=line.guess, total=total, average=line.expected_guesses, worst=line.worst
    )


def _qualified(result: Optimum, position: Position, bound: float | None) -> Optimum:
    """The result with its quality and lower bound. `bound` is that of an unfinished search."""
    words, candidates = position.words, position.candidates[0]
    if bound is None and (result.total is None or is_faithful(chances(words, candidates))):
        return replace(result, lower_bound=result.total)
    least = min(value for value in (bound, result.total) if value is not None)
    if words.weights:
        # Rounding moves each weight by at most one unit, in a game of any length.
        least -= 2 * len(candidates) * position.max_guesses * position.weight / WHOLE_WEIGHT
    least = least if words.weights else math.floor(least + 1e-6)
    return replace(result, lower_bound=least, quality=Quality.ESTIMATE)


def _check_position(position: Position) -> None:
    if position.variant is not Variant.ORDINARY:
        raise WordsieveError("Optimal play is proven for the ordinary game on one board only.")
    if position.solved[0]:
        raise WordsieveError("The game is already won. Leave out the last clue.")
    if not position.candidates[0]:
        raise NoSolutionError("No word of the list fits these clues.")


def _opening(position: Position, text: str) -> Opening:
    words = tuple(position.words.legal(word) for word in text.replace(",", " ").split() or [text])
    if reason := violation(words[0], position.clues, position.mode):
        raise HardModeError(f"{position.mode.capitalize()} mode refuses '{words[0]}': {reason}.")
    if len(words) > 1:
        check_blind(position)
    if len(set(words)) < len(words):
        raise WordsieveError(f"'{text}' plays a word twice.")
    return Opening(position, words)


def check_blind(position: Position) -> None:
    """Refuse a second word that is chosen before the first one's colours are known."""
    if position.mode is not Mode.NORMAL:
        raise HardModeError(
            f"In {position.mode} mode the second word must follow the colours of the first, so "
            "it cannot be fixed. Pairs are for normal mode."
        )


def _check_memory(position: Position, opening: Opening | None, options: SearchOptions) -> None:
    rows, tables = len(position.candidates[0]), 1.0
    if opening:
        rows = max(map(len, opening.groups.values()), default=0)
        tables = (options.jobs or cores()) * 4 / 3
    check_memory(rows, len(allowed(position)), tables, options.memory)
