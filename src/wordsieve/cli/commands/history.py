"""`wordsieve history`: show, import and update the past NYT answers."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Context, Typer

from wordsieve.cli.options import SHARED, Output, flag, option, with_options
from wordsieve.cli.render import console
from wordsieve.features import history as service
from wordsieve.features.history import DateOrder
from wordsieve.library.uploads import Upload
from wordsieve.service import wording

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
    _show(options)


@app.command("import")
@with_options
def import_(
    options: Output,
    file: Annotated[Path, Argument(metavar="FILE", help="Text, CSV, JSON or .xlsx; - is stdin.")],
    date_order: Annotated[
        DateOrder | None,
        option("--date-order", "ORDER", "How to read 01/02/24: dmy, mdy or ymd."),
    ] = None,
) -> None:
    """Add past answers from a file.

    Each line has a word, best with its date or its puzzle number.

    Example:
        wordsieve history import answers.csv
    """
    _show_change(service.import_file(service.HistoryFile(Upload.at(file), date_order)), options)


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
    try:
        with console.progress() as on_progress:
            change = service.update(on_progress, undated=undated)
    except KeyboardInterrupt:
        console.notice("Stopped. Every day fetched is kept; run it again for the rest.")
        raise
    _show_change(change, options)


@app.command()
@with_options
def auto(
    options: Output,
    choice: Annotated[Literal["on", "off"], Argument(metavar="on|off", help="Your choice.")],
) -> None:
    """Choose whether solve and the served page fetch the missing days as they start.

    Example:
        wordsieve history auto on
    """
    service.set_auto(service.Auto(choice == "on"))
    if not options.json:
        console.show(f"Past answers will {'' if choice == 'on' else 'not '}be kept current.")
    _show(options)


@app.command()
@with_options
def clear(
    options: Output,
    fetched: Annotated[bool, flag("--all", "Also forget the days fetched from NYT.")] = False,
) -> None:
    """Take back every imported answer. The shipped ones stay.

    Example:
        wordsieve history clear
    """
    removed = service.clear(service.Clearing(fetched)).removed
    if not options.json:
        console.show(f"Removed {wording.count(removed, 'answer')}.")
    _show(options, removed=removed)


def _show_change(change: service.Added, options: Output) -> None:
    console.notice(*change.notes)
    if not options.json:
        console.show(f"Added {wording.count(change.added, 'answer')}.")
    _show(options, added=change.added)


def _show(options: Output, **more: int) -> None:
    past = service.show_history()
    console.notice(*past.notes)
    if options.json:
        keys = ("through", "date", "count", "dated", "undated", "missing", "auto")
        console.print_json({key: getattr(past, key) for key in keys} | more)
    else:
        console.show(past.summary)
