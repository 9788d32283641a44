"""Which two records are of one game, and how copies of a game are joined without loss."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from wordsieve.store.database import transaction
from wordsieve.store.games import FinishedGame, amend_game, finished_games, record_game

_GRADES = ("skill", "luck", "solver", "costs")


class Merged(NamedTuple):
    """How many of a file's games were new, and how many told more of a game that was held."""

    added: int
    filled_in: int


def same_puzzle(one: FinishedGame, other: FinishedGame) -> bool:
    """Whether two records are of one puzzle, so that only one of them may count."""
    if one.kind != other.kind or not _same_site(one, other):
        return False
    if one.kind.origin == "daily":
        return (one.day, one.answers) == (other.day, other.answers)
    if one.kind.origin != "real":
        return False
    if not (one.day and other.day):
        # A game with no day is of a puzzle that had come out by the time that it was kept.
        undated, rest = (other, one) if one.day else (one, other)
        return _same_rows(one, other) and (rest.day is None or rest.day <= undated.date)
    if one.day != other.day:
        return False
    # One wrong tile can turn a win into a loss, and make another word seem the answer.
    if one.guesses == other.guesses and (one.won or other.won):
        return True
    if _all_answers_known(one) and _all_answers_known(other):
        return one.answers == other.answers
    return one.guesses == other.guesses or _rows_changed(one, other) <= 1 < len(one.guesses)


def could_be_mended_into(old: FinishedGame, new: FinishedGame) -> bool:
    """Whether an edited board still shows the same game, and was not reused for another."""
    shared = len(set(old.guesses) & set(new.guesses))
    return (
        2 * shared > min(len(old.guesses), len(new.guesses))
        or (_rows_changed(old, new) <= 1 and len(old.guesses) == len(new.guesses))
        or bool(old.answers and old.answers == new.answers)
    )


def corrected(old: FinishedGame, new: FinishedGame) -> FinishedGame:
    """The record of a game that its player has sent again, perhaps with other rows or facts."""
    day, game = new.day or old.day, new.game or old.game
    if _same_rows(old, new) and old.mode == new.mode:
        joined = _with_grades(fuller(old, new), max(new, old, key=_how_well_graded))
        moved = _contradict(old, new, "day")
        return replace(joined, day=day, mended=new.finished) if moved else joined
    return replace(new, id=old.id, finished=old.finished, mended=new.finished, day=day, game=game)


def fuller(held: FinishedGame, other: FinishedGame) -> FinishedGame:
    """All that two copies know of one game. Where they differ, the one mended last is right."""
    first, second = held, other
    if other.mended and (held.mended is None or other.mended > held.mended):
        first, second = replace(other, id=held.id), held
    first = replace(first, day=first.day or second.day, game=first.game or second.game)
    if not _same_rows(first, second) or first.mode != second.mode:
        return first
    answers = max(first.answers, second.answers, key=len)
    best_graded = max(first, second, key=_how_well_graded)
    # A game whose answer was unknown has only a guess at its par.
    par = max(first, second, key=lambda game: (game.par is not None, len(game.answers))).par
    joined = replace(first, answers=answers, patterns=first.patterns or second.patterns, par=par)
    return _with_grades(joined, best_graded)


def merge_games(games: Sequence[FinishedGame]) -> Merged:
    """Add a file's games to the record. Each held game is matched with at most one of them."""
    with transaction():
        held = {game.id: game for game in finished_games()}
        unmatched: dict[object, list[FinishedGame]] = defaultdict(list)
        for game_id in held.keys() - {game.id for game in games}:
            for key in _keys(held[game_id]):
                unmatched[key].append(held[game_id])
        added, filled_in, taken = 0, 0, set()
        for game in games:
            alike = (old for key in _keys(game) for old in unmatched[key] if old.id not in taken)
            old = held.get(game.id) or next((old for old in alike if same_puzzle(old, game)), None)
            if old is None:
                added += record_game(game)
                continue
            taken.add(old.id)
            if (joined := fuller(old, game)) != old:
                amend_game(joined)
                filled_in += 1
    return Merged(added, filled_in)


def _keys(game: FinishedGame) -> Iterator[object]:
    """Two records of one puzzle share one of these, so a long file needs no search."""
    if game.kind.origin == "real":
        yield game.guesses
    if game.day:
        yield game.day


def _same_site(one: FinishedGame, other: FinishedGame) -> bool:
    if one.game and other.game:
        return one.game == other.game
    return one.list_name == other.list_name


def _all_answers_known(game: FinishedGame) -> bool:
    return len(game.answers) == game.kind.boards


def _same_rows(one: FinishedGame, other: FinishedGame) -> bool:
    """Colours or an answer that one record lacks cannot tell the two apart."""
    if (one.guesses, one.won, one.max_guesses) != (other.guesses, other.won, other.max_guesses):
        return False
    return not (_contradict(one, other, "patterns") or _contradict(one, other, "answers"))


def _contradict(one: FinishedGame, other: FinishedGame, name: str) -> bool:
    mine, theirs = getattr(one, name), getattr(other, name)
    return bool(mine and theirs and mine != theirs)


def _rows_changed(one: FinishedGame, other: FinishedGame) -> int:
    mine, theirs = (set(zip_longest(game.guesses, game.patterns)) for game in (one, other))
    return max(len(mine - theirs), len(theirs - mine))


def _how_well_graded(game: FinishedGame) -> tuple[bool, ...]:
    return bool(game.costs), *(x is not None for x in (game.solver, game.luck, game.skill))


def _with_grades(game: FinishedGame, graded: FinishedGame) -> FinishedGame:
    return replace(game, **{name: getattr(graded, name) for name in _GRADES})
