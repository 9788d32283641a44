"""One short turn of `solve`: the row, the word to play, why, and the likeliest words."""

from rich.text import Text

from wordsieve import wording
from wordsieve.cli.render import console, tiles
from wordsieve.engine.position import Position
from wordsieve.engine.results import Advice, BoardAdvice
from wordsieve.rules.game import Variant

LIKELIEST = 10


def show_latest_row(position: Position, *, contrast: bool) -> None:
    """The last guess, on each board that it went on."""
    rows, alphabet = len(position.played), position.words.alphabet
    shown = (position.game.shown_rows(clues) for clues in position.boards if len(clues) == rows)
    if rows:
        number = Text.styled(f"{rows:>2}", "dim")
        last = [tiles.row(c[-1].word, c[-1].pattern, alphabet, contrast=contrast) for c in shown]
        console.show(Text("  ").join([number, *last]))


def show_turn(position: Position, advice: Advice, *, spoilers: bool) -> None:
    """What to play and what is left. Without `spoilers`, only how many words are left."""
    words = position.words
    if advice.suggestions:
        best = advice.suggestions[0].word
        word = advice.asked[0].word if advice.asked else best
        own = f"It is your own opening. Ours is {words.in_capitals(best)}."
        console.show(f"Play {words.in_capitals(word)}.", style="bold")
        console.show(own if word != best else advice.why or "")
    if advice.trap and spoilers:
        console.show(f"Trap! {advice.trap.message}", style="bold")
    if not position.played:
        return
    numbered = dict(enumerate(advice.boards, 1))
    unsolved = {number: board for number, board in numbered.items() if not board.solved}
    nearest = min(unsolved, key=lambda number: unsolved[number].likely)
    board = unsolved[nearest]
    left = f"{wording.words_left(board.likely, board.remaining)} left"
    if position.variant is Variant.SEVERAL:
        counts = ("solved" if each.solved else f"{each.likely:,}" for each in advice.boards)
        console.show(f"Words left on each board: {', '.join(counts)}.")
        left = f"Board {nearest}"
    elif not spoilers:
        console.show(f"{left}.")
    if spoilers and board.remaining > 1:
        console.show(f"{left}: {_likeliest(position, board)}.")


def _likeliest(position: Position, board: BoardAdvice) -> str:
    """Before the last guess, every likely word with its chance. Otherwise the first few."""
    words = position.words
    chances = {candidate.word: candidate.chance for candidate in board.candidates}
    likely = words.decent([word for word in chances if word in words.likely] or chances)
    if position.guesses_left == 1:
        return ", ".join(
            f"{words.written(word)} {wording.percent(chances[word])}" for word in likely
        )
    return wording.some(list(map(words.written, likely)), LIKELIEST, board.likely)
