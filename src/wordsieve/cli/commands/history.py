"""`wordsieve history`: show, import and update the past NYT answers."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Context, Typer

from wordsieve import wording
from wordsieve.cli.options import (
    PREFIX,
    Options,
    flag,
    option,
    with_options,
)
from wordsieve.cli.render import console
from wordsieve.features import past_answers
from wordsieve.features.past_answers import DateOrder
from wordsieve.readers.uploads import Upload

app = Typer()


@app.callback(invoke_without_command=True)
@with_options()
def history(context: Context, options: Options) -> None:
    """Show which past NYT answers are known. Advice on the list nyt uses them.

    Examples:
        wordsieve history
        wordsieve history update
    """
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {f"{PREFIX}json": options.json}}
        return
    _show(options)


@app.command("import")
@with_options()
def import_(
    options: Options,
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
    _show_change(past_answers.import_file(file=Upload.at(file), date_order=date_order), options)


@app.command()
@with_options()
def update(
    options: Options,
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
            change = past_answers.update(on_progress, undated=undated)
    except KeyboardInterrupt:
        console.notice("Stopped. Every day fetched is kept; run it again for the rest.")
        raise
    _show_change(change, options)


@app.command()
@with_options()
def auto(
    options: Options,
    choice: Annotated[Literal["on", "off"], Argument(metavar="on|off", help="Your choice.")],
) -> None:
    """Choose whether solve and the served page fetch the missing days as they start.

    Example:
        wordsieve history auto on
    """
    past_answers.set_auto(auto=choice == "on")
    if not options.json:
        console.show(f"Past answers will {'' if choice == 'on' else 'not '}be kept current.")
    _show(options)


@app.command()
@with_options()
def clear(
    options: Options,
    fetched: Annotated[bool, flag("--all", "Also forget the days fetched from NYT.")] = False,
) -> None:
    """Take back every imported answer. The shipped ones stay.

    Example:
        wordsieve history clear
    """
    removed = past_answers.clear(fetched=fetched).removed
    if not options.json:
        console.show(f"Removed {wording.count(removed, 'answer')}.")
    _show(options, removed=removed)


def _show_change(change: past_answers.Added, options: Options) -> None:
    console.notice(*change.notes)
    if not options.json:
        console.show(f"Added {wording.count(change.added, 'answer')}.")
    _show(options, added=change.added)


def _show(options: Options, **more: int) -> None:
    past = past_answers.show_past_answers()
    console.notice(*past.notes)
    if options.json:
        keys = ("through", "date", "count", "dated", "undated", "missing", "auto")
        console.print_json({key: getattr(past, key) for key in keys} | more)
    else:
        console.show(past.summary)
