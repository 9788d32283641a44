"""Playing a game a move at a time. Each move is one transaction of the store."""

import hashlib
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from threading import RLock
from typing import Any

from wordsieve import clock
from wordsieve.errors import (
    GameOverError,
    NotFoundError,
    OutOfTurnError,
    StoreError,
    WordListError,
    WordsieveError,
)
from wordsieve.features.hints import Hint, HintKind, ladder
from wordsieve.features.outcome import par_to_record
from wordsieve.features.play.match import Match, start
from wordsieve.library.lists import load_list
from wordsieve.library.own import CUSTOM
from wordsieve.request.puzzle import Puzzle
from wordsieve.rules.feedback import Clue, feedback
from wordsieve.rules.game import Game
from wordsieve.store.database import transaction
from wordsieve.store.games import FinishedGame, finished_games, record_game
from wordsieve.store.open_games import (
    MAX_OPEN_GAMES,
    OpenGame,
    begun_games,
    open_game,
    reopened,
    save_game,
)
from wordsieve.wire import to_json
from wordsieve.words.everyday import absurd_list
from wordsieve.words.games import stored_game
from wordsieve.words.wordlist import WordList

_ONLY_THE_FIRST = "This game is not in your history. Only the first game of a daily word counts."
_unstored: dict[str, Match] = {}
"""Games that live for this run alone: the store failed, or their words came from a file."""
_lock = RLock()


def begin(
    puzzle: Puzzle,
    *,
    answers: Sequence[str] = (),
    seed: int | None = None,
    daily: bool = False,
    resume: bool = False,
    stored: bool = True,
) -> Match:
    """A new game, or with `resume` the day's as it stands, in whatever mode it was begun.

    A game that is not `stored` while it is played still reaches the record.
    """
    match = start(
        puzzle.words,
        answers=answers,
        seed=seed,
        day=clock.today() if daily else None,
        absurd=puzzle.absurd,
        boards=len(answers) if answers and puzzle.boards == 1 else puzzle.boards,
        mode=puzzle.mode,
        max_guesses=puzzle.max_guesses,
    )
    match.named = puzzle.game
    from_a_file = puzzle.words.name.partition(":")[0] == CUSTOM
    if not from_a_file and (earlier := _earlier_today(match)):
        if resume:
            return _restored(earlier)
        words, rules = _allowing(match.words, earlier.answers), match.game
        game = Game(words, earlier.answers, mode=rules.mode, max_guesses=rules.max_guesses)
        match = replace(match, game=game, words=words)
    match.stored = stored and not from_a_file
    if not match.stored and not match.day:
        return _remembered(match)
    if not (daily and resume):
        return _move(match.id, lambda: match)
    if finished := _finished_daily(match):
        return _restored(finished)
    # Every window that asks for this game gets the same one.
    name = f"{match.kind} {match.day} {match.words.name} {match.game.answers}"
    match.id = hashlib.sha256(name.encode()).hexdigest()[:32]

    def resumed() -> Match:
        with suppress(NotFoundError, StoreError):
            if (begun := load(match.id)).game.guesses or begun.hints or begun.over:
                return begun
        return match

    return _move(match.id, resumed)


def played_before(match: Match) -> bool:
    """Whether this is a daily game that has been finished before, and so will not count."""
    return _finished_daily(match) is not None


def load(game_id: str) -> Match:
    """A game as it stands, open or finished."""
    with _lock:
        if game_id in _unstored:
            return _unstored[game_id]
        kept = open_game(game_id)
        ours = (game for game in finished_games(game_id=game_id) if _refereed(game))
        kept = kept or next(map(reopened, ours), None)
        with suppress(WordListError):  # Its list was removed.
            if kept:
                return _restored(kept)
    raise NotFoundError("That game is no longer here. Start a new one.")


def guess(game_id: str, text: str, turn: int | None = None) -> Match:
    """Play a word. Given the guesses played before it, a word that is sent twice counts once."""

    def move() -> Match:
        match = load(game_id)
        played = match.game.guesses
        if turn not in (None, len(played)):
            if played[turn or 0 :][:1] == (match.words.alphabet.fold(text.strip()),):
                return match
            raise OutOfTurnError("This game has moved on in another window.")
        _check_open(match)
        match.game.guess(text)
        match.hints = ()
        return match

    return _move(game_id, move)


def hint(game_id: str) -> Match:
    """Add the next hint to this turn's. Hints never look at the answer."""
    asked = load(game_id)
    _check_open(asked)
    position = asked.position
    # This may search, so it comes before the move, and guesses need not wait.
    given = ladder(replace(position, familiar=True))[: len(asked.hints) + 1]

    def move() -> Match:
        match = load(game_id)
        if match.over or match.game.boards != position.boards or len(given) <= len(match.hints):
            return match
        match.hints_taken += len(given) - len(match.hints)
        match.hints = given
        return match

    return _move(game_id, move)


def resign(game_id: str) -> Match:
    """Give a game up. It counts as lost, and its answer is told."""

    def move() -> Match:
        match = load(game_id)
        if not match.over:
            match.resigned = True
        return match

    return _move(game_id, move)


def _move(game_id: str, move: Callable[[], Match]) -> Match:
    """Read, change and keep a game, with no thread or process in between.

    A store that fails never stops the play: the game then lives for this run alone.
    """
    with _lock:
        match = move() if game_id in _unstored else None
        if match and not match.over:
            return match
        try:
            with transaction():
                match = match or move()
                _save(match)
        except StoreError as error:
            match = match or move()
            match.stored = False
            match.note = (
                f"This game {'was not recorded' if match.over else 'is not saved'}. {error}"
            )
        return match if match.stored else _remembered(match)


def _remembered(match: Match) -> Match:
    _unstored[match.id] = match
    if len(_unstored) > MAX_OPEN_GAMES:
        del _unstored[next(iter(_unstored))]
    return match


def _refereed(game: FinishedGame) -> bool:
    return bool(game.answers) and game.kind.origin != "real"


def _check_open(match: Match) -> None:
    if match.over:
        raise GameOverError("The game is over.")


def _games_of_the_day(match: Match) -> list[OpenGame]:
    """For a daily game, each that was begun on its day: first those in the record."""
    with suppress(StoreError):
        if match.day:
            finished = (game for game in finished_games(match.kind) if game.day == match.day)
            return [*map(reopened, finished), *begun_games(match.kind, match.day)]
    return []


def _earlier_today(match: Match) -> OpenGame | None:
    """The day's game, if it was begun before the list changed, and so has other answers."""
    for kept in _games_of_the_day(match):
        same = kept.list_name == match.words.name and len(kept.answers[0]) == match.words.length
        if same and kept.answers != match.game.answers:
            return kept
    return None


def _allowing(words: WordList, played: Sequence[str]) -> WordList:
    """A list can change under a game, which must still show as it was played."""
    missing = set(played).difference(words.index)
    return replace(words, guesses=tuple(sorted({*words.guesses, *missing}))) if missing else words


def _finished_daily(match: Match) -> OpenGame | None:
    """The finished game of this daily word, even if its player took it out of the record."""
    games = _games_of_the_day(match)
    return next((kept for kept in games if kept.over and kept.answers == match.game.answers), None)


def _save(match: Match) -> None:
    """Keep a game: in the record once it is over."""
    game = match.game
    kept: dict[str, Any] = {
        "id": match.id,
        "kind": match.kind,
        "day": match.day,
        "list_name": match.words.name,
        "mode": str(game.mode),
        "max_guesses": game.max_guesses,
        "answers": game.answers,
        "guesses": game.guesses,
        "hints": match.hints_taken,
        "game": match.named.name,
    }
    if match.over:
        if not played_before(match):
            par = par_to_record(match.position, game.answers[0])
            record_game(FinishedGame(**kept, won=game.won, par=par))
        if finished_games(game_id=match.id):
            return
        match.note = _ONLY_THE_FIRST
    if match.stored:
        shown = tuple(map(to_json, match.hints))
        save_game(OpenGame(**kept, hints_now=shown, resigned=match.resigned))


def _restored(kept: OpenGame) -> Match:
    words = load_list(kept.list_name, length=len(kept.answers[0]), history=False)
    words = _allowing(words, (*kept.answers, *kept.guesses))
    if absurd := kept.kind.absurd:
        words, answer = absurd_list(words), kept.answers[0]
        # Other words would take the game on another course, so it goes on from its own colours.
        left = {*words.trie.pruned(Clue(word, feedback(word, answer)) for word in kept.guesses)}
        if not left:
            left = {answer}
            words = replace(words, answers=tuple(sorted({*words.answers, answer})), weights=None)
        pool = replace(words, answers=tuple(sorted(left)))
        game = Game.absurd(pool, mode=kept.mode, max_guesses=kept.max_guesses)
    else:
        game = Game(words, kept.answers, mode=kept.mode, max_guesses=kept.max_guesses)
    with suppress(WordsieveError):  # A restored backup may hold guesses that the rules refuse.
        for word in kept.guesses:
            game.guess(word)
    match = Match(game, words, absurd, kept.day, kept.kind.origin == "chosen", kept.id)
    match.named = stored_game(kept.game)
    match.hints = tuple(map(_stored_hint, kept.hints_now))
    match.hints_taken, match.resigned = kept.hints, kept.resigned
    if match.over and not finished_games(game_id=kept.id):
        match.note = _ONLY_THE_FIRST
    return match


def _stored_hint(line: str) -> Hint:
    """A hint is stored as a line of JSON. Up to format 3, the store held only its sentence."""
    with suppress(ValueError, TypeError, LookupError):
        fields = json.loads(line)
        return Hint(**fields | {"kind": HintKind(fields["kind"])})
    return Hint(HintKind.LETTER, line, 0)
