"""The fewest guesses that always win: trees within ever fewer, until one is ruled out."""

from functools import partial

from wordsieve.engine.position import Position
from wordsieve.engine.proof.checkpoint import Ledger
from wordsieve.engine.proof.dispatcher import Dispatcher
from wordsieve.engine.proof.families import least_guesses
from wordsieve.engine.proof.opening import Games, Opening
from wordsieve.engine.proof.provers import games_of
from wordsieve.engine.proof.tasks import Tasks
from wordsieve.engine.results import Progress
from wordsieve.kernels.state import INFINITE
from wordsieve.rules.feedback import groups
from wordsieve.rules.modes import Mode

_HASTY_GUESSES, _HASTY_WORK = 200, 60_000_000
"""A refutation can take far longer than a win, so the first guesses each get a short try first."""
_BATCH = 32
_TRAP_ROOM = 3
"""Outside normal mode, the first tree may use this many guesses more, so that it comes quickly."""


class Guarantee:
    """The ledger's names are a limit, and a guess that fails or a group that is won within it."""

    def __init__(self, position: Position, opening: Opening | None) -> None:
        self.position, self.opening = position, opening
        self.games: Games = {}
        self.least = 1
        """Fewer guesses are ruled out."""

    @property
    def worst(self) -> int:
        """The longest game of the best tree so far, or 0."""
        return max(map(len, self.games.values()), default=0)

    def prove(self, dispatcher: Dispatcher) -> None:
        """Search until the best tree needs just `least` guesses."""
        self.least = least_guesses(self.position)
        limit = max(self.position.guesses_left, self.least)
        if self.position.mode is not Mode.NORMAL:
            limit += _TRAP_ROOM
        while self.worst != self.least:
            search = self._after_opening if self.opening else self._with_any_guess
            if games := search(dispatcher, limit):
                self.games = games
            else:
                self.least = limit + 1
            limit = self.worst - 1 if self.games else limit + 1
            if self.worst != self.least:
                dispatcher.start_afresh()

    def make_do(self, ledger: Ledger) -> None:
        """After an early stop with no tree, keep the groups won and try other words in turn."""
        words, opening = self.position.words, self.opening or Opening(self.position, ())
        self.games = opening.games()
        for name, group in opening.groups.items():
            won = [line for key, line in ledger.lines.items() if key.partition(" ")[2] == name]
            if won:
                self.games |= games_of(words, min(won, key=lambda line: line.worst), *opening.words)
            else:
                likeliest_first = sorted(group, key=words.weight, reverse=True)
                self.games |= _in_turn(likeliest_first, opening.words)

    def _after_opening(self, dispatcher: Dispatcher, limit: int) -> Games | None:
        opening, ledger, words = self.opening, dispatcher.ledger, self.position.words
        assert opening
        games = opening.games()
        if max(map(len, games.values())) > limit:
            return None
        games |= self.games
        waiting = [
            name
            for name, group in opening.groups.items()
            if len(group) > 1 and (not self.games or any(len(games[w]) > limit for w in group))
        ]
        done = {name for name in waiting if f"{limit} {name}" in ledger.lines}
        dispatcher.progress = partial(self._progress, limit, done, len(waiting))
        left = limit - len(opening.words)
        work = [(name, (opening.clues(name), left)) for name in waiting if name not in done]
        for name, report in dispatcher.run(Tasks.win_group, work):
            ledger.nodes += report.nodes
            if not report.lines:
                return None
            ledger.lines[f"{limit} {name}"] = report.lines[0]
            done.add(name)
        for name in waiting:
            games |= games_of(words, ledger.lines[f"{limit} {name}"], *opening.words)
        return games

    def _with_any_guess(self, dispatcher: Dispatcher, limit: int) -> Games | None:
        ledger, name = dispatcher.ledger, str(limit)
        if name not in ledger.lines:
            ((_, (options, _)),) = dispatcher.run(Tasks.survey, [(None, (limit,))])
            guesses = [option.guess for option in options]
            done = {guess for guess in guesses if f"{limit} {guess}" in ledger.settled}
            dispatcher.progress = partial(self._progress, limit, done, len(guesses))
            hasty = [([guess], _HASTY_WORK) for guess in guesses[:_HASTY_GUESSES]]
            thorough = [(guesses[i : i + _BATCH], INFINITE) for i in range(0, len(guesses), _BATCH)]
            work = (
                (None, (some, limit, budget))
                for batch, budget in hasty + thorough
                if (some := [guess for guess in batch if guess not in done])
            )
            for _, report in dispatcher.run(Tasks.win_with, work):
                ledger.nodes += report.nodes
                done.update(report.refuted)
                ledger.settled.update(f"{limit} {guess}" for guess in report.refuted)
                if report.lines:
                    ledger.lines[name] = report.lines[0]
                    break
        return games_of(self.position.words, ledger.lines[name]) if name in ledger.lines else None

    def _progress(self, limit: int, done: set[str], count: int) -> Progress:
        found = f" ({self.worst} will do)" if self.games else ""
        return Progress(f"Seeking a win in {limit}{found}", len(done), count)


def _in_turn(candidates: list[str], played: tuple[str, ...]) -> Games:
    """The games of one who always tries the first word that fits, which every mode allows."""
    guess, *others = candidates
    games = {guess: (*played, guess)}
    for group in groups(guess, others).values():
        games |= _in_turn(group, games[guess])
    return games
