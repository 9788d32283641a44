"""What a board's clues leave, and what may have gone wrong when that is little or nothing."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from wordsieve.engine.position import Position
from wordsieve.engine.results import Advice, BoardAdvice, Candidate, Quality, Repair
from wordsieve.errors import InvalidClueError
from wordsieve.rules.feedback import GREEN, GREY, YELLOW, Clue, repeat_note
from wordsieve.rules.game import Variant
from wordsieve.rules.modes import violation
from wordsieve.words.everyday import by_familiarity
from wordsieve.words.wordlist import WordList

MAX_REPAIRS = 3
SLIGHT_WEIGHT = 0.05
"""On an open list, sites often choose from the long tail, but seldom a word lighter than this."""
MAY_BE_MISSING = "The answer may be missing from our list, which only stands in for the site's own."


def diagnose(position: Position) -> Advice:
    """What the clues leave, with no search for a guess."""
    # Before the first guess every board is the same, and large.
    distinct = {clues: board for board, clues in enumerate(position.boards)}
    found = {clues: board_advice(position, board) for clues, board in distinct.items()}
    boards = tuple(found[clues] for clues in position.boards)
    notes = clue_notes(position)
    if position.words.open and not all(board.candidates for board in boards):
        notes = (MAY_BE_MISSING, *notes)
    return Advice(
        boards,
        suggestions=(),
        quality=Quality.ESTIMATE,
        notes=notes,
        list_notes=position.words.notes,
        max_guesses=position.max_guesses,
        unlimited=position.unlimited,
    )


def board_advice(position: Position, board: int) -> BoardAdvice:
    """One board's candidates with their chances, or its conflict and the ways to mend it."""
    words, clues = position.words, position.boards[board]
    if position.solved[board] and all(clue.fits(clues[-1].word) for clue in clues):
        # The site has accepted this answer, whether or not our list has it.
        return BoardAdvice(1, 1, (Candidate(clues[-1].word, 1.0),), solved=True)
    fitting = likeliest_first(words, position.candidates[board])
    if not fitting:
        unlisted = _by_familiarity(words, words.guess_trie.pruned(clues))
        return BoardAdvice(
            remaining=0,
            likely=0,
            candidates=(),
            conflict_row=_conflict_row(words, clues),
            unlisted=tuple(words.decent(unlisted)),
            repairs=_repairs(words, clues),
        )
    total = sum(map(words.weight, fitting))
    candidates = tuple(Candidate(word, words.weight(word) / total) for word in fitting)
    repairs = _repairs(words, clues) if _far_fetched(words, fitting) else ()
    return BoardAdvice(
        len(fitting),
        len(plausible(words, fitting)),
        candidates,
        repairs=tuple(r for r in repairs if not _far_fetched(words, r.candidates)),
        screened=sum(word in words.screened for word in fitting),
    )


def plausible(words: WordList, candidates: Sequence[str]) -> Sequence[str]:
    """The candidates outside the list's long tail, or all of them if none is."""
    return [word for word in candidates if word in words.likely] or candidates


def green_places(clues: Iterable[Clue]) -> set[int]:
    """The places, from 0, whose letter is known."""
    return {place for clue in clues for place, colour in enumerate(clue.pattern) if colour == GREEN}


def clue_notes(position: Position) -> tuple[str, ...]:
    """Remarks on the rows: unknown guesses, a broken mode, and a repeated letter's grey."""
    notes = []
    for row, word in enumerate(position.played):
        if word not in position.words:
            notes.append(f"Row {row + 1}: '{word}' is not in this list, but its clue is used.")
        if reason := violation(word, position.clues[:row], position.mode):
            notes.append(f"Row {row + 1}: '{word}' breaks {position.mode} mode: {reason}.")
    # Only the latest row is explained, or the same remark would return on every turn.
    rows = len(position.played)
    for number, clues in enumerate(position.boards, 1):
        if rows and len(clues) == rows and (note := repeat_note(clues[-1])):
            board = f", board {number}" if position.variant is Variant.SEVERAL else ""
            notes.append(f"Row {rows}{board}: {note[0].lower()}{note[1:]}")
    return tuple(notes)


def _far_fetched(words: WordList, candidates: Sequence[str]) -> bool:
    if words.open and max(map(words.weight, candidates)) >= SLIGHT_WEIGHT:
        return False
    return bool(words.likely) and words.likely.isdisjoint(candidates)


def _by_familiarity(words: WordList, some: Iterable[str]) -> Iterator[str]:
    return filter(set(some).__contains__, by_familiarity(words))


def likeliest_first(words: WordList, answers: Iterable[str]) -> tuple[str, ...]:
    """These answers by their chance, and equally likely ones by how well they are known."""
    return tuple(sorted(_by_familiarity(words, answers), key=words.weight, reverse=True))


def _conflict_row(words: WordList, clues: Sequence[Clue]) -> int:
    trie = words.trie
    for row, clue in enumerate(clues[:-1], 1):
        trie = trie.pruned([clue])
        if not any(trie):
            return row
    return len(clues)


def _repairs(words: WordList, clues: Sequence[Clue]) -> tuple[Repair, ...]:
    """The one-tile changes that leave the most chance; far-fetched ones only as a last resort."""
    found = []
    # Greens cut whole branches, so the rows with most of them prune first.
    waiting = sorted(enumerate(clues, 1), key=lambda item: -item[1].pattern.count(GREEN))
    trie = words.trie
    while waiting:
        row, clue = waiting.pop(0)
        others = trie.pruned(other for _, other in waiting)
        for changed in _one_tile_off(clue):
            if fitting := list(others.pruned([changed])):
                candidates = likeliest_first(words, words.decent(fitting))
                found.append(Repair(row, clue.word, changed.pattern, candidates))
        trie = trie.pruned([clue])
    found = [repair for repair in found if not _far_fetched(words, repair.candidates)] or found
    # Between equals, suspect the later row: the earlier ones made sense until it came.
    found.sort(key=lambda r: (sum(map(words.weight, r.candidates)), r.row), reverse=True)
    return tuple(found[:MAX_REPAIRS])


def _one_tile_off(clue: Clue) -> Iterator[Clue]:
    """The rows that differ in one colour. Nobody mistakes a win for a miss, or the reverse."""
    if clue.solved:
        return
    for place, old in enumerate(clue.pattern):
        for new in (GREEN + YELLOW + GREY).replace(old, ""):
            with suppress(InvalidClueError):
                changed = Clue(clue.word, clue.pattern[:place] + new + clue.pattern[place + 1 :])
                if not changed.solved:
                    yield changed
