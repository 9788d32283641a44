"""Playing a game a move at a time. Each move is one transaction of the store."""

import datetime
import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from threading import RLock
from typing import TYPE_CHECKING, Any

from wordsieve.errors import (
    GameOverError,
    NotFoundError,
    OutOfTurnError,
    StoreError,
    WordListError,
    WordsieveError,
)
from wordsieve.features.hints import Hint, HintKind, hints
from wordsieve.features.play.match import Match, start
from wordsieve.library.lists import load_list
from wordsieve.rules.feedback import Clue, feedback
from wordsieve.rules.game import Game
from wordsieve.service.puzzle import Boards, Rules
from wordsieve.store.database import transaction
from wordsieve.store.games import FinishedGame, amend_game, finished_games, record_game
from wordsieve.store.open_games import (
    MAX_OPEN_GAMES,
    OpenGame,
    begun_games,
    open_game,
    reopened,
    save_game,
)
from wordsieve.words.everyday import absurd_list
from wordsieve.words.wordlist import WordList

if TYPE_CHECKING:
    from wordsieve.features.review.results import Review

_ONLY_THE_FIRST = "Only the first game of a daily word counts."
_unstored: dict[str, Match] = {}
"""Games that live for this run alone: the store failed, or their words came from a file."""
_lock = RLock()


@dataclass(frozen=True, kw_only=True)
class NewGame(Rules):
    """The kind of game. With none of `daily`, `absurd` and `seed`, the answers are random."""

    daily: bool = False
    absurd: bool = False
    seed: int | None = None
    boards: Boards | None = None
    resume: bool = False
    """With `daily`: give the day's game as it stands, if it was begun, in whatever mode."""


def begin(new: NewGame, answers: Sequence[str] = (), *, stored: bool = True) -> Match:
    """A new game, or the day's as it stands. One that is not `stored` still reaches the record."""
    match = start(
        new.words(),
        answers=answers,
        seed=new.seed,
        day=datetime.date.today() if new.daily else None,
        absurd=new.absurd,
        boards=new.boards,
        mode=new.mode,
        max_guesses=new.max_guesses,
    )
    if isinstance(new.list, str) and (earlier := _earlier_today(match)):
        if new.resume:
            return _restored(earlier)
        words, rules = _allowing(match.words, earlier.answers), match.game
        game = Game(words, earlier.answers, mode=rules.mode, max_guesses=rules.max_guesses)
        match = replace(match, game=game, words=words)
    match.stored = stored and isinstance(new.list, str)
    if not match.stored and not match.day:
        return _remembered(match)
    if not (new.daily and new.resume):
        return _move(match.id, lambda: match)
    if recorded := _same_daily(match):
        return _restored(reopened(recorded))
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
    """Whether this is a daily game that the record already holds, and so will not count."""
    return _same_daily(match) is not None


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
    given = tuple(islice(hints(position), len(asked.hints) + 1))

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


def grade(match: Match, *, familiar: bool = False) -> "Review":
    """Review a finished game of one board, and add its skill to the record. This searches."""
    from wordsieve.features.review.grading import review, with_grades

    if not match.over:
        raise WordsieveError("Finish the game first: a review would tell its answer.")
    position = replace(match.position, familiar=familiar)
    result = review(position, match.game.answers[0], title=match.title, resigned=match.resigned)
    with suppress(StoreError):
        for game in finished_games(game_id=match.id):
            amend_game(with_grades(game, result))
    return result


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
    return bool(game.answers) and not game.kind.startswith("real")


def _check_open(match: Match) -> None:
    if match.over:
        raise GameOverError("The game is over.")


def _earlier_today(match: Match) -> OpenGame | None:
    """The day's game, if it was begun before the list changed, and so has other answers."""
    if match.day is None:
        return None
    with suppress(StoreError):
        finished = [reopened(game) for game in finished_games(match.kind) if game.day == match.day]
        for kept in (*finished, *begun_games(match.kind, match.day)):
            same = kept.list_name == match.words.name and len(kept.answers[0]) == match.words.length
            if same and kept.answers != match.game.answers:
                return kept
    return None


def _allowing(words: WordList, played: Sequence[str]) -> WordList:
    """A list can change under a game, which must still show as it was played."""
    missing = set(played).difference(words.index)
    return replace(words, guesses=tuple(sorted({*words.guesses, *missing}))) if missing else words


def _same_daily(match: Match) -> FinishedGame | None:
    with suppress(StoreError):
        for game in finished_games(match.kind) if match.day else ():
            if (game.day, game.answers) == (match.day, match.game.answers):
                return game
    return None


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
    }
    if match.over:
        record_game(FinishedGame(**kept, won=game.won))
        if finished_games(game_id=match.id):
            return
        match.note = _ONLY_THE_FIRST
    if match.stored:
        shown = tuple(hint.text for hint in match.hints)
        save_game(OpenGame(**kept, hints_now=shown, resigned=match.resigned))


def _restored(kept: OpenGame) -> Match:
    words = load_list(kept.list_name, length=len(kept.answers[0]), history=False)
    words = _allowing(words, (*kept.answers, *kept.guesses))
    if absurd := kept.kind == "absurd":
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
    match = Match(game, words, absurd, kept.day, kept.kind == "chosen", kept.id)
    match.hints = tuple(map(Hint, HintKind, kept.hints_now))
    match.hints_taken, match.resigned = kept.hints, kept.resigned
    if match.over and not finished_games(game_id=kept.id):
        match.note = _ONLY_THE_FIRST
    return match
