"""`wordsieve verify`: check a decision tree or a certificate against the rules."""

from pathlib import Path
from typing import Annotated

import typer

from wordsieve import wording
from wordsieve.cli import exits
from wordsieve.cli.options import (
    Options,
    flag,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.engine.position import Position
from wordsieve.features.verify import Verdict, verify_file
from wordsieve.readers.uploads import Upload
from wordsieve.request.options import shared_of

_SHOWN_ERRORS = 20

TreeFile = Annotated[
    Path, typer.Argument(metavar="TREE", help="A tree or a certificate; - is stdin.")
]


@with_options(*shared_of(verify_file))
def command(
    options: Options,
    tree: TreeFile,
    everything: Annotated[bool, flag("--all", "Show every error.")] = False,
) -> None:
    """Replay a decision tree against a list and a mode, and name the line of each fault.

    It also checks a certificate from 'optimal --certificate', that no total is lower.
    If the file starts in the middle of a game, give the clues that came before it.

    Examples:
        wordsieve verify best.tree --list original
        wordsieve verify rest.json crane:bbbbb --list original --hard
    """
    file = Upload.at(tree)
    position = options.position()
    verdict = verify_file(position, tree=file)
    if options.json:
        console.print_json(verdict)
    else:
        _show(verdict, position, None if everything else _SHOWN_ERRORS)
    if not verdict.valid:
        raise typer.Exit(exits.NO_SOLUTION)


def _show(verdict: Verdict, position: Position, limit: int | None) -> None:
    game = f"the list '{position.words.name}' in {position.mode} mode"
    if verdict.lower_bound is not None:
        start = f" that starts with {', '.join(verdict.opening)}" if verdict.opening else ""
        console.show(
            f"Valid for {game}: no strategy{start} finds the {verdict.answers:,} answers in a "
            f"total below {verdict.lower_bound:,}."
        )
        return
    if verdict.fits and limit:  # The errors would only list the words that the two lists differ by.
        console.show(f"Not valid for {game}.", *verdict.notes)
        return
    console.notice(*verdict.notes)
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
