"""`wordsieve optimal`: the best play, by exact search."""

from pathlib import Path
from typing import Annotated

import typer

from wordsieve import wording
from wordsieve.cli import exits
from wordsieve.cli.options import (
    Options,
    Source,
    flag,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.cli.search import (
    Checkpoint,
    Jobs,
    Memory,
    Scheduler,
    TimeLimit,
    searching,
    unit,
    warn_if_long,
)
from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality
from wordsieve.features.advice import words_left
from wordsieve.features.proofs import (
    Optimum,
    ProofResult,
    check_certifiable,
    prove,
    write_certificate,
)
from wordsieve.request.options import shared_of
from wordsieve.trees.files import write_tree

_NOTHING_FITS = Optimum(None, None, None, None, None, Quality.PROVEN, nodes=0, tree=None)


@with_options(*shared_of(prove))
def command(
    options: Options,
    source: Source = None,
    guess: Annotated[
        str | None, option("--guess", "WORD", "Fix the next guess, or a pair: parse,clint.")
    ] = None,
    guarantee: Annotated[
        bool, flag("--guarantee", "Find the fewest guesses that always win.")
    ] = False,
    tree: Annotated[
        Path | None, option("--tree", "FILE", "Write the strategy; also as .json, .csv or .svg.")
    ] = None,
    certificate: Annotated[
        Path | None, option("--certificate", "FILE", "Write a proof that no total is lower.")
    ] = None,
    jobs: Jobs = None,
    time_limit: TimeLimit = None,
    memory: Memory = "2GB",
    checkpoint: Checkpoint = None,
    scheduler: Scheduler = None,
) -> None:
    """Search for the play with the fewest guesses in total. Ctrl-C gives the best so far.

    Examples:
        wordsieve optimal crane:bybbg
        wordsieve optimal --list original --guess salet --tree salet.tree
        wordsieve optimal --list original --time-limit 60
        wordsieve optimal --guarantee --guess lants
    """
    from wordsieve.cli.render.advice import show_trouble

    position = options.position(source)
    if certificate:
        check_certifiable(position, guess, guarantee, time_limit)
    if not guarantee:
        warn_if_long(position, guess, time_limit)
    with searching(position, jobs, memory, checkpoint, scheduler) as search:
        fits = any(position.candidates)
        found = (
            prove(position, search, guess=guess, guarantee=guarantee, time_limit=time_limit)
            if fits
            else _NOTHING_FITS
        )
    if options.json:
        console.print_json(ProofResult.of(found))
    elif not fits:
        show_trouble(words_left(position))
    elif guarantee:
        _show_guarantee(found, position)
    else:
        _show(found, position)
    if tree and found.tree:
        write_tree(found.tree, tree, position.words.alphabet)
        console.notice(f"Wrote the strategy to {tree}.")
    elif tree:
        console.notice(f"There is no strategy to write, so {tree} was left as it was.")
    if certificate:
        _certify(position, guess, found, certificate)
    if found.interrupted:
        raise typer.Exit(exits.INTERRUPTED)
    if found.total is None and found.quality is Quality.PROVEN:
        raise typer.Exit(exits.NO_SOLUTION)


def _certify(position: Position, guess: str | None, found: Optimum, path: Path) -> None:
    with console.progress() as on_progress:
        bound = write_certificate(position, guess, found, path, on_progress)
    if bound is None:
        console.notice(f"There is no proven total to certify, so {path} was left as it was.")
        return
    console.notice(f"Wrote a certificate that no total is below {bound:,} to {path}.")
    if bound != found.total:
        console.notice(
            "That is lower than the total found, because a certificate ignores the limit on "
            "guesses, and here the limit costs some."
        )


def _show_guarantee(found: Optimum, position: Position) -> None:
    proven = found.quality is Quality.PROVEN
    facts = {
        "Guess": found.guess,
        "Words": f"{len(position.candidates[0]):,}",
        "Worst": found.worst and wording.count(found.worst, "guess"),
        "Lower bound": not proven and wording.count(int(found.lower_bound or 1), "guess"),
        "Average": found.average and f"{found.average:.4f} (not the least)",
        "Quality": found.quality,
    }
    console.show_facts(facts)
    if found.worst and proven and found.worst > position.guesses_left:
        tries = wording.count(max(position.guesses_left, 0), "guess")
        console.notice(f"So no strategy is sure to win in the {tries} left.")
    if not proven:
        console.notice(
            "The search stopped early, so fewer guesses are not ruled out. "
            "With --checkpoint FILE, a search can resume."
        )


def _show(found: Optimum, position: Position) -> None:
    from wordsieve.cli.render.progress import total_text

    proven = found.quality is Quality.PROVEN
    left = wording.count(len(position.candidates[0]), "word")
    if found.total is None and proven:
        opening = f" that starts with {found.guess}" if found.guess else ""
        tries = wording.count(max(position.guesses_left, 0), "guess")
        console.show(f"No strategy{opening} is sure to win in {tries}, with {left} left (proven).")
        console.notice("Allow more with --max-guesses, or use suggest for the least risk.")
        return
    bound = None if proven else found.lower_bound
    facts = {
        "Guess": found.guess,
        "Words": f"{len(position.candidates[0]):,}",
        "Total": found.total and not position.words.weights and total_text(found.total),
        "Average": found.average and f"{found.average:.4f}",
        "Worst": found.worst and wording.count(found.worst, "guess"),
        "Lower bound": bound and total_text(bound / unit(position)),
        "Quality": found.quality,
        "Nodes": f"{found.nodes:,}",
    }
    console.show_facts(facts)
    if not proven:
        result = "this is the best so far" if found.total else "it had found no strategy yet"
        console.notice(
            f"The search stopped early, and {result}. With --checkpoint FILE, a search can resume."
        )
