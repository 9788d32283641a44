"""`wordsieve history`: show, import and update the past NYT answers."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Typer

from wordsieve.cli import console
from wordsieve.cli.helppage import SHARED
from wordsieve.cli.options import Output, flag, option, with_options
from wordsieve.readers.dates import DateOrder
from wordsieve.words.history import History, puzzle_date

if TYPE_CHECKING:
    from wordsieve.catalog import HistoryChange

app = Typer()


@app.callback(invoke_without_command=True)
@with_options
def history(context: Context, options: Output) -> None:
    """Show which past NYT answers are known. Advice on the list nyt uses them.

    Examples:
        wordsieve history
        wordsieve history update
    """
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {f"{SHARED}json": options.json}}
        return
    from wordsieve.catalog import load_history

    _show(load_history(console.notice), options)


@app.command("import")
@with_options
def import_(
    options: Output,
    file: Annotated[Path, Argument(metavar="FILE", help="A CSV file; - is stdin.")],
    date_order: Annotated[
        DateOrder | None,
        option("--date-order", "ORDER", "How to read 01/02/24: dmy, mdy or ymd."),
    ] = None,
) -> None:
    """Add past answers from a file.

    Each line has a word, and its date or its puzzle number.

    Example:
        wordsieve history import answers.csv
    """
    from wordsieve.catalog import import_history
    from wordsieve.readers.files import display_name, read_bytes

    change = import_history(read_bytes(file), display_name(file), date_order=date_order)
    _show_change(change, options)


@app.command()
@with_options
def update(
    options: Output,
    undated: Annotated[
        bool, flag("--all", "Also date the shipped answers, for archive puzzles.")
    ] = False,
) -> None:
    """Fetch the missing days from NYT.

    It never asks for today's answer. If it stops, every day fetched is kept.

    Example:
        wordsieve history update
    """
    from wordsieve.catalog import update_history

    try:
        with console.progress() as on_progress:
            change = update_history(on_progress, undated=undated)
    except KeyboardInterrupt:
        console.notice("Stopped. Every day fetched is kept; run it again for the rest.")
        raise
    _show_change(change, options)


def _show_change(change: "HistoryChange", options: Output) -> None:
    console.notice(*change.notes)
    if not options.json:
        console.show(f"Added {console.count(change.added, 'answer')}.")
    _show(change.history, options, added=change.added)


def _show(past: History, options: Output, **more: int) -> None:
    from wordsieve.catalog import history_note

    if options.json:
        date = None if past.through is None else puzzle_date(past.through).isoformat()
        counts = {"count": len(past.numbers), "dated": len(past.dated)}
        console.print_json({"through": past.through, "date": date} | counts | more)
    else:
        console.show(history_note(past))
