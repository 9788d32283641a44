"""`wordsieve verify`: check a decision tree against the rules."""

from pathlib import Path
from typing import Annotated

import typer

from wordsieve.cli import exits
from wordsieve.cli.options import Clues, PuzzleOptions, flag, with_options
from wordsieve.cli.render import console
from wordsieve.engine.position import Position
from wordsieve.features.verify import Verdict, VerifyRequest, verify_file
from wordsieve.library.uploads import Upload
from wordsieve.service import wording

_SHOWN_ERRORS = 20

TreeFile = Annotated[
    Path, typer.Argument(metavar="TREE", help="A tree in Selby's text format or JSON; - is stdin.")
]


@with_options
def command(
    options: PuzzleOptions,
    tree: TreeFile,
    clues: Clues = None,
    everything: Annotated[bool, flag("--all", "Show every error.")] = False,
) -> None:
    """Replay a decision tree against a list and a mode, and name the line of each fault.

    If the tree starts in the middle of a game, give the clues that came before it.

    Examples:
        wordsieve verify best.tree --list original
        wordsieve verify rest.json crane:bbbbb --list original --hard
    """
    request = options.game(VerifyRequest, clues, None, tree=Upload.at(tree))
    verdict = verify_file(request)
    if options.json:
        console.print_json(verdict)
    else:
        _show(verdict, request.now, None if everything else _SHOWN_ERRORS)
    if not verdict.valid:
        raise typer.Exit(exits.NO_SOLUTION)


def _show(verdict: Verdict, position: Position, limit: int | None) -> None:
    console.notice(*verdict.notes)
    game = f"the list '{position.words.name}' in {position.mode} mode"
    if verdict.valid:
        console.show(
            f"Valid for {game}: {wording.count(verdict.answers, 'answer')}, total "
            f"{verdict.total:,}, average {verdict.average:.4f}, worst {verdict.worst}."
        )
        return
    shown = verdict.errors[:limit]
    console.show(*shown)
    if len(shown) < len(verdict.errors):
        console.show(f"... and {len(verdict.errors) - len(shown):,} more; --all shows them.")
    console.show(f"Not valid for {game}: {wording.count(len(verdict.errors), 'error')}.")
