"""Tiles, boards and the keyboard. Brackets repeat each colour: [G]reen, (Y)ellow, grey."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from wordsieve.cli.render import console
from wordsieve.engine.position import Position
from wordsieve.rules.feedback import GREEN, GREY, YELLOW, Clue, Pattern
from wordsieve.rules.game import Variant, known_letters
from wordsieve.words.alphabet import Alphabet

_MARKS = {GREEN: "[{}]", YELLOW: "({})", GREY: " {} "}
# Each colour is of the 256-colour palette, and stays distinct where there are only 16.
_STYLES = {
    GREEN: "bold color(231) on color(28)",
    YELLOW: "bold color(16) on color(178)",
    GREY: "bold color(231) on color(240)",
}
_CONTRAST = _STYLES | {
    GREEN: "bold color(16) on color(208)",
    YELLOW: "bold color(16) on color(117)",
}
_BETWEEN_BOARDS = "   "


def tile(letter: str, colour: str, *, contrast: bool = False) -> Text:
    """One letter in its colour."""
    return Text.styled(_MARKS[colour].format(letter), (_CONTRAST if contrast else _STYLES)[colour])


def legend(*, contrast: bool = False) -> Text:
    """What each kind of tile means."""
    meanings = {GREEN: "correct", YELLOW: "elsewhere", GREY: "absent"}
    return Text("  ").join(
        tile("A", colour, contrast=contrast) + f" {text}" for colour, text in meanings.items()
    )


def row(
    word: str | None,
    pattern: Pattern,
    alphabet: Alphabet | None = None,
    *,
    contrast: bool = False,
    gap: str = "",
) -> Text:
    """One guess as tiles, three columns each; question marks if the word is not known."""
    letters = (alphabet or Alphabet()).upper(word) if word else "?" * len(pattern)
    return Text(gap).join(
        tile(letter, colour, contrast=contrast)
        for letter, colour in zip(letters, pattern, strict=True)
    )


def boards(position: Position, *, contrast: bool = False, captions: Sequence[str] = ()) -> Text:
    """Every board of a position, side by side as far as the terminal allows."""
    alphabet, length = position.words.alphabet, position.words.length
    if position.variant is not Variant.SEVERAL:
        return _numbered(position.game.shown_rows(position.clues), alphabet, contrast)
    blocks = []
    for board, clues in enumerate(position.boards):
        title = f"Board {board + 1}{' solved' if position.solved[board] else ''}"
        lines = [Text.styled(title, "bold")]
        lines += [
            row(each.word, each.pattern, alphabet, contrast=contrast)
            for each in position.game.shown_rows(clues)
        ]
        blocks.append(lines + [Text(caption) for caption in captions[board : board + 1]])
    return side_by_side(blocks, max(3 * length, len("Board 32 solved")))


def _numbered(clues: Sequence[Clue], alphabet: Alphabet, contrast: bool) -> Text:
    lines = []
    for number, clue in enumerate(clues, 1):
        roomy = console.terminal().width >= 5 * len(clue.word) + 5
        tiles = row(clue.word, clue.pattern, alphabet, contrast=contrast, gap=" " if roomy else "")
        spelled = f"  {clue.pattern}" if roomy else ""
        lines.append(Text.assemble((f"{number:>2} ", "dim"), tiles, (spelled, "dim")))
    return Text("\n").join(lines)


def side_by_side(blocks: Sequence[Sequence[Text]], least_width: int = 0) -> Text:
    """Blocks of lines in columns of one width, in as few and as even bands as will fit."""
    width = max(least_width, *(line.cell_len for block in blocks for line in block))
    gap = len(_BETWEEN_BOARDS)
    fit = max((console.terminal().width + gap) // (width + gap), 1)
    band_count = -(-len(blocks) // fit)
    across = -(-len(blocks) // band_count)
    bands = []
    for start in range(0, len(blocks), across):
        lines = []
        for *cells, last in zip_longest(*blocks[start : start + across], fillvalue=Text()):
            padded = [cell + " " * (width - cell.cell_len) for cell in cells]
            lines.append(Text(_BETWEEN_BOARDS).join([*padded, last]))
        bands.append(Text("\n").join(lines))
    return Text("\n\n").join(bands)


def keyboard(position: Position, *, contrast: bool = False) -> Text:
    """The list's keys, each in its best colour on an unsolved board; a spent key is a dot."""
    words = position.words
    open_boards = zip(position.boards, position.solved, strict=True)
    known = known_letters([clue for clues, solved in open_boards if not solved for clue in clues])

    def key(letter: str) -> Text:
        capital = words.alphabet.upper(letter)
        if letter not in known:
            return Text(f" {capital} ")
        if known[letter] == GREY:
            return Text.styled(" . ", "dim")
        return tile(capital, known[letter], contrast=contrast)

    rows = words.alphabet.keyboard(words.letters)
    widest = max(map(len, rows))
    return Text("\n").join(
        Text.assemble(" " * (3 * (widest - len(keys)) // 2), *map(key, keys)) for keys in rows
    )
