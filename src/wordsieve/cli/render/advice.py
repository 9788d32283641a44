"""Advice on the screen, the same in `solve` and `suggest`."""

from collections.abc import Sequence

from wordsieve import wording
from wordsieve.cli.render import console, tiles
from wordsieve.cli.render.guesses import show_guesses
from wordsieve.engine.position import Position
from wordsieve.engine.results import Advice, BoardAdvice, Candidate, Repair, Strategy
from wordsieve.words.wordlist import WordList

_MOST_COLUMNS = 5


def repairs(advice: Advice) -> list[tuple[int, Repair]]:
    """Each repair with its board, in the order that they are numbered on the screen."""
    return [(board, r) for board, left in enumerate(advice.boards) for r in left.repairs]


def show_position(position: Position, advice: Advice, *, contrast: bool = False) -> None:
    """The boards, if a guess has been played, and any remarks on their rows."""
    if position.played:
        captions = ["" if b.solved else f"{b.likely:,} left" for b in advice.boards]
        console.show(tiles.boards(position, contrast=contrast, captions=captions), "")
    console.notice(*advice.notes)


def show_advice(position: Position, advice: Advice, strategy: Strategy) -> None:
    """What to play, the words left, then the other guesses."""
    if show_win(position, advice):
        return
    if advice.why and position.guesses_left > 0:
        console.show(
            f"Play {position.words.in_capitals(advice.suggestions[0].word)}.", style="bold"
        )
        console.show(advice.why, "")
    show_candidates(position, advice)
    show_trouble(advice)
    if advice.conflict:
        return
    if position.guesses_left <= 0:
        console.show("", "No guesses are left.", style="bold")
        return
    if advice.trap:
        console.show("", f"Trap! {advice.trap.message}", style="bold")
    show_guesses(position, advice, strategy)


def show_win(position: Position, advice: Advice) -> bool:
    """Say so if the game is won. Returns whether it is."""
    if won := all(board.solved for board in advice.boards):
        console.show(f"Solved in {wording.count(len(position.played), 'guess')}.", style="bold")
    return won


def show_candidates(position: Position, advice: Advice) -> None:
    """How many words each open board has, and the likeliest with their chances."""
    # Before the first guess, every board would say the same.
    boards = advice.boards if position.played else advice.boards[:1]
    for number, board in enumerate(boards, 1):
        if board.candidates and not board.solved:
            shown = board.candidates
            title = f"{_label(number, len(boards))}{_count(board)} left"
            part = "" if len(shown) == board.remaining else f"; {_likeliest(position, board)}"
            console.show(f"{title}{part}:", style="bold")
            console.show(_columns(shown, position.words))
            if board.screened and len(shown) == board.remaining - board.screened:
                console.show("Slurs and obscenities show only when you ask for all.", style="dim")


def _count(board: BoardAdvice) -> str:
    likely, rare = wording.words_left(board.likely, board.remaining), board.remaining - board.likely
    return f"{likely} and {wording.count(rare, 'rare one')}" if rare else likely


def _likeliest(position: Position, board: BoardAdvice) -> str:
    shown = len(board.candidates)
    return f"the {shown} likeliest" if position.words.weights else f"{shown} of them"


def _columns(candidates: Sequence[Candidate], words: WordList) -> str:
    chances = [wording.percent(candidate.chance) for candidate in candidates]
    widest = max(map(len, chances))
    written = [words.written(candidate.word) for candidate in candidates]
    cells = [f"  {word} {p:>{widest}}" for word, p in zip(written, chances, strict=True)]
    across = max(min((console.terminal().width + 1) // (len(cells[0]) + 1), _MOST_COLUMNS), 1)
    return "\n".join(" ".join(cells[at : at + across]) for at in range(0, len(cells), across))


def show_trouble(advice: Advice, *, spoilers: bool = True) -> None:
    """Each conflict with its row, the unlisted words that fit, and the numbered repairs."""
    count = len(advice.boards)
    for number, board in enumerate(advice.boards, 1):
        if board.conflict_row is None:
            continue
        what = "No answer on this list" if board.unlisted else "No word"
        where = f"the clues conflict at row {board.conflict_row}"
        console.show(f"{_label(number, count)}{what} fits: {where}.", style="bold")
        if board.unlisted:
            words = f": {wording.some(board.unlisted, 10)}" if spoilers else ""
            fit = f"{wording.count(len(board.unlisted), 'other legal word')} would fit"
            console.show(f"But {fit}{words}.")
    if found := repairs(advice):
        why = "Is one tile wrong?" if advice.conflict else "Only rare words fit. Is one tile wrong?"
        console.show("", why, style="bold")
    for choice, (place, repair) in enumerate(found, 1):
        row = f"{f'board {place + 1}, ' if count > 1 else ''}row {repair.row}"
        left = wording.some(repair.candidates, 3)
        left = left if spoilers else wording.count(len(repair.candidates), "word")
        console.show(
            f"  {choice}. If {row} was {repair.word}:{repair.pattern}, that leaves {left}."
        )


def _label(number: int, boards: int) -> str:
    return f"Board {number}: " if boards > 1 else ""
