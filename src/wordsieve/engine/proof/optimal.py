"""Optimal play from a position, searched afresh and never read from the book."""

import math
from dataclasses import replace

from wordsieve.engine.position import Position
from wordsieve.engine.proof.dispatcher import Dispatcher
from wordsieve.engine.proof.options import Optimum, SearchOptions
from wordsieve.engine.proof.provers import EveryGuess, FixedGuess, Games, games_of
from wordsieve.engine.proof.tasks import Tasks, check_memory
from wordsieve.engine.results import Quality
from wordsieve.engine.search.encoded import allowed, chances
from wordsieve.engine.search.ranking import Line
from wordsieve.engine.search.solver import WHOLE_WEIGHT, is_faithful
from wordsieve.engine.tree import Tree
from wordsieve.errors import HardModeError, NoSolutionError, WordsieveError
from wordsieve.rules.feedback import Clue, groups
from wordsieve.rules.modes import violation
from wordsieve.words.wordlist import WordList
from wordsieve.work import cores

_DEFAULTS = SearchOptions()


def optimal(
    position: Position, *, guess: str | None = None, options: SearchOptions = _DEFAULTS
) -> Optimum:
    """The least total from here that never loses, with any next guess or with this one."""
    return _search(position, guess, 1, options)[0]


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
    words, columns = position.words, len(allowed(position))
    prover: FixedGuess | EveryGuess
    if guess is None:
        prover = EveryGuess(position, top)
        check_memory(len(position.candidates[0]), columns, 1, options.memory)
    else:
        guess = _legal(position, guess)
        prover = FixedGuess(position, guess)
        largest = max(map(len, prover.groups.values()), default=0)
        check_memory(largest, columns, (options.jobs or cores()) * 4 / 3, options.memory)

    strategies: list[Games] | None = None
    with Dispatcher(position, options, guess, top) as dispatcher:
        prover.prove(dispatcher)
        strategies = prover.strategies()
        for games in strategies:
            while shorter := _shortened(dispatcher, words, games):
                games.update(shorter)
    if strategies is None:  # The search was stopped.
        strategies = prover.strategies()

    blank = Optimum(
        guess,
        total=None,
        average=None,
        worst=None,
        lower_bound=None,
        quality=Quality.PROVEN,
        nodes=dispatcher.ledger.nodes,
        tree=None,
        interrupted=dispatcher.interrupted,
    )
    found = [_with_games(blank, words, games) for games in strategies]
    if isinstance(prover, EveryGuess):
        found += [_with_line(blank, position, line) for line in prover.also_ran()]
    found.sort(key=lambda best: (best.total, best.worst))
    bound = None if prover.proven else prover.lower_bound()
    return [_qualified(best, position, bound) for best in found[:top] or [blank]]


def _shortened(dispatcher: Dispatcher, words: WordList, games: Games) -> Games | None:
    """Replacements for the longest games that keep the total, if the search finds any."""
    worst = max(map(len, games.values()))
    if worst <= 2:
        return None
    guess = next(iter(games.values()))[0]
    work = [
        (None, (Clue(guess, pattern), {word: len(games[word]) - 1 for word in group}, worst - 2))
        for pattern, group in sorted(groups(guess, games).items(), key=lambda item: len(item[1]))
        if any(len(games[word]) == worst for word in group)
    ]
    shorter: Games = {}
    for job in work:
        ((_, report),) = dispatcher.run(Tasks.shorten_group, [job])
        dispatcher.ledger.nodes += report.nodes
        if not report.lines:
            return None
        shorter |= games_of(words, report.lines[0], guess)
    return shorter


def _with_games(result: Optimum, words: WordList, games: Games) -> Optimum:
    add = math.fsum if words.weights else sum
    total = add([words.weight(answer) * len(game) for answer, game in games.items()])
    average = total / add([words.weight(answer) for answer in games])
    tree, worst = Tree.from_games(games.values()), max(map(len, games.values()))
    return replace(result, guess=tree.guess, total=total, average=average, worst=worst, tree=tree)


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
    if len(position.boards) > 1 or position.absurd:
        raise WordsieveError("Optimal play is proven for the ordinary game on one board only.")
    if position.solved[0]:
        raise WordsieveError("The game is already won. Leave out the last clue.")
    if not position.candidates[0]:
        raise NoSolutionError("No word of the list fits these clues.")


def _legal(position: Position, text: str) -> str:
    word = position.words.legal(text)
    if reason := violation(word, position.clues, position.mode):
        raise HardModeError(f"{position.mode.capitalize()} mode refuses '{word}': {reason}.")
    return word
