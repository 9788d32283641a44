"""Decision trees as files: Alex Selby's text format, JSON, and the public leaderboard's CSV.

The text has a line for each answer. Every pattern carries the number of its guess, and
whatever a line shares with the line above is left blank:

    salet BBBBB1 courd BBBBG2 vivid GGGGG3
                       BBBGB2 myrrh GGGGG3

The JSON is `{"format": "wordsieve-tree", "version": 1, "tree": NODE}`. A node is
`{"guess": WORD, "branches": {PATTERN: NODE}}`, and the all-green pattern leads to `null`.

The CSV has a line of guesses for each answer, and no patterns: `salet,courd,vivid`.

Web solvers keep a tree as a JavaScript module, which is read but not written. A node is
`{guess: WORD, map: {DIGITS: NODE}}`, where 2 is green, and a leaf is just its word.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from wordsieve.engine.tree import Tree
from wordsieve.errors import ReadError
from wordsieve.files import csv_text, write_whole
from wordsieve.rules.feedback import GREEN, LENGTHS, Pattern
from wordsieve.trees.picture import tree_svg
from wordsieve.words.alphabet import Alphabet

FORMAT = "wordsieve-tree"
VERSION = 1

_NUMBERED_PATTERN = re.compile(r"([bgy]+)([1-9][0-9]?)", re.IGNORECASE)
_REMARK = re.compile(r"\s*(#|//|```)")
_CELL = re.compile(r"""[^\s,;|"']+""")
_GUESS_KEY = re.compile(r'"guess"\s*:')
_MODULE = re.compile(
    r"\s*(?:export\s+default|module\.exports\s*=|(?:export\s+)?(?:const|let|var)\s+\w+\s*=)\s*\{"
)
_BARE_KEY = re.compile(r"\b(\w+)(?=\s*:)")
_DIGITS = str.maketrans("012", "byg")
_FORMS = (
    "it is not a form that I read. A tree is a line of guesses for each answer, as in "
    "`salet,courd,vivid`; Selby's text; wordsieve's JSON; or nested objects of `guess` and `map`."
)


class Step(NamedTuple):
    """A guess and its pattern as a file has them, right or wrong."""

    turn: int
    word: str
    pattern: Pattern
    """Empty if the format has none."""
    word_line: int
    line: int


Branch: TypeAlias = tuple[Step, ...]
"""The steps from the root to one answer."""


def tree_text(tree: Tree) -> str:
    """The tree in Selby's format."""
    lines = []
    above: list[str] = []
    for game in tree.games():
        cells = [
            cell
            for turn, clue in enumerate(game, 1)
            for cell in (clue.word, f"{clue.pattern.upper()}{turn}")
        ]
        shared = next(n for n, cell in enumerate(cells) if above[n : n + 1] != [cell])
        lines.append(" ".join([" " * len(cell) for cell in cells[:shared]] + cells[shared:]))
        above = cells
    return "\n".join(lines) + "\n"


def tree_json(tree: Tree) -> str:
    """The tree as a versioned JSON document."""
    document = {"format": FORMAT, "version": VERSION, "tree": asdict(tree)}
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


def tree_csv(tree: Tree) -> str:
    """The tree as a line of guesses for each answer."""
    games = ([clue.word for clue in game] for game in tree.games())
    return csv_text(sorted(games, key=lambda game: game[-1]))


def write_tree(tree: Tree, path: Path, alphabet: Alphabet | None = None) -> None:
    """Save the tree: as `.json`, `.csv` or `.svg` if the name ends so, else in Selby's format."""
    forms: dict[str, Callable[[Tree], str]] = {
        ".json": tree_json,
        ".csv": tree_csv,
        ".svg": partial(tree_svg, alphabet=alphabet or Alphabet()),
    }
    write_whole(path, forms.get(path.suffix.lower(), tree_text)(tree))


def parse_tree(text: str, name: str = "the tree") -> list[Branch]:
    """The branches of a tree in any of the formats. Judging them is left to `verify`."""
    lines = ["" if _REMARK.match(line) else line for line in text.splitlines()]
    try:
        if _MODULE.match(code := "\n".join(lines)):
            branches = list(_json_branches(_as_json(code).split("\n")))
        elif code.lstrip().startswith(("{", "[")):
            branches = list(_json_branches(lines))
        elif any(_NUMBERED_PATTERN.fullmatch(cell) for line in lines for cell in line.split()):
            branches = list(_text_branches(lines))
        else:
            branches = list(_listed_branches(lines))
    except ReadError as error:
        raise ReadError(f"Could not read {name}: {error}") from None
    except RecursionError:
        raise ReadError(f"Could not read {name}: it is nested too deeply to be a tree.") from None
    if not branches:
        raise ReadError(f"There is no tree in {name}.")
    return branches


def _as_json(module: str) -> str:
    """The object in a JavaScript module, on the lines where it stood. The code is never run."""
    start = module.index("{")
    literal = re.split(r";|\bexport\s", module[start:], maxsplit=1)[0].replace("'", '"')
    literal = _BARE_KEY.sub(r'"\1"', literal)
    return "\n" * module.count("\n", 0, start) + re.sub(r",(?=\s*\})", "", literal)


def _text_branches(lines: list[str]) -> Iterator[Branch]:
    above: Branch = ()
    for line, text in enumerate(lines, 1):
        cells = text.partition("#")[0].split()
        if not cells:
            continue
        steps = []
        if continued := _NUMBERED_PATTERN.fullmatch(cells[0]):
            # With nothing above to continue, the step has no word, and `verify` says so.
            turn = int(continued[2])
            step = {s.turn: s for s in above}.get(turn, Step(turn, "", "", line, line))
            steps.append(step._replace(pattern=continued[1].lower(), line=line))
            del cells[0]
        for word, colours in zip(cells[::2], [*cells[1::2], ""], strict=False):
            if not (match := _NUMBERED_PATTERN.fullmatch(colours)):
                raise ReadError(
                    f"in line {line}, '{word[:30]}' should be followed by its colours and the "
                    "number of the guess, as in `salet BBYBG1`."
                )
            steps.append(Step(int(match[2]), word, match[1].lower(), line, line))
        above = (*(step for step in above if step.turn < steps[0].turn), *steps)
        yield above


def _listed_branches(lines: list[str]) -> Iterator[Branch]:
    rows = {n: _CELL.findall(text.partition("#")[0]) for n, text in enumerate(lines, 1)}
    rows = {n: cells for n, cells in rows.items() if cells}
    # Every game starts with the same word, so what stands above the first such line is a heading.
    openers = Counter(cells[0].casefold() for cells in rows.values())
    opener, count = openers.most_common(1)[0] if rows else ("", 0)
    words = [cell for cells in rows.values() if cells[0].casefold() == opener for cell in cells]
    one_length = sum(len(word) == len(opener) for word in words) > len(words) / 2
    if rows and (2 * count < len(rows) or len(opener) not in LENGTHS or not one_length):
        raise ReadError(_FORMS)
    started = False
    for line, cells in rows.items():
        started = started or all(len(cell) == len(opener) and cell.isalpha() for cell in cells)
        started = started or cells[0].casefold() == opener
        if started:
            yield tuple(Step(turn, word, "", line, line) for turn, word in enumerate(cells, 1))


def _json_branches(lines: list[str]) -> Iterator[Branch]:
    # The JSON parser keeps no positions, so each node is told its line beforehand.
    marked = (_GUESS_KEY.sub(rf'"line": {n}, \g<0>', text) for n, text in enumerate(lines, 1))
    try:
        document = json.loads("\n".join(marked))
    except json.JSONDecodeError as error:
        raise ReadError(f"line {error.lineno} is not valid JSON ({error.msg}).") from None
    except ValueError:
        raise ReadError("it holds a number too long to read.") from None
    if isinstance(document, dict) and "map" in document:
        return _node_branches(document, ())
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ReadError(_FORMS)
    if document.get("version") not in (VERSION, str(VERSION)):
        raise ReadError(
            f"its version is {document.get('version')!r}, and this wordsieve reads version "
            f"{VERSION}. Upgrade wordsieve, or write the tree again."
        )
    return _node_branches(document.get("tree"), ())


def _node_branches(node: object, above: Branch) -> Iterator[Branch]:
    match node:
        case {"line": int(line), "guess": str(word), "branches": dict(branches)}:
            for pattern, child in branches.items():
                branch = (*above, Step(len(above) + 1, word.strip(), pattern.lower(), line, line))
                yield from [branch] if child is None else _node_branches(child, branch)
        case {"line": int(line), "guess": str(word), "map": dict(children)}:
            for digits, child in children.items():
                pattern = digits.lower().translate(_DIGITS)
                branch = (*above, Step(len(above) + 1, word.strip(), pattern, line, line))
                yield from [branch] if set(pattern) == {GREEN} else _node_branches(child, branch)
        case str(answer) if above:
            line = above[-1].line
            yield (*above, Step(len(above) + 1, answer, GREEN * len(answer), line, line))
        case _:
            where = f"'{above[-1].pattern}' under line {above[-1].line}" if above else '"tree"'
            raise ReadError(f'{where} should lead to an object with "guess" and "branches".')
