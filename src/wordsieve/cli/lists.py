"""`wordsieve lists`: show, add, remove and export word lists."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Typer

from wordsieve.cli import console
from wordsieve.cli.helppage import SHARED
from wordsieve.cli.options import Output, flag, language_codes, list_names, option, with_options
from wordsieve.errors import WordsieveError

app = Typer()

_Name = Annotated[str, Argument(metavar="NAME", help="The list's name.")]
_Known = Annotated[
    str, Argument(metavar="NAME", help="The list's name.", autocompletion=list_names)
]
_Length = Annotated[int | None, option("--length", "N", "Only the words of this length.")]


@app.callback(invoke_without_command=True)
@with_options
def lists(context: Context, options: Output) -> None:
    """Show the word lists that --list can name.

    Examples:
        wordsieve lists
        wordsieve lists add spanish --answers palabras.txt --lang es
    """
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {f"{SHARED}json": options.json}}
        return
    from wordsieve.catalog import list_infos

    infos = list_infos(console.notice)
    if options.json:
        console.print_json({"lists": [asdict(info) for info in infos]})
        return
    roomy = console.terminal().width >= 70
    headings = ["List", "Answers", "Guesses", "Letters", "About"][: 4 + roomy]
    table = console.table(*headings, left=[0, 4])
    for info in infos:
        row = [info.name, f"{info.answers:,}", f"{info.guesses:,}", str(info.length)]
        table.add_row(*row, *[info.description] * roomy)
    console.show(table)


@app.command()
@with_options
def add(
    options: Output,
    name: _Name,
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="Short for --answers.")] = None,
    answers: Annotated[Path | None, option("--answers", "FILE", "The possible answers.")] = None,
    guesses: Annotated[Path | None, option("--guesses", "FILE", "Other legal guesses.")] = None,
    length: _Length = None,
    lang: Annotated[
        str | None,
        option("--lang", "CODE", "The language, like es.", autocompletion=language_codes),
    ] = None,
    pick: Annotated[
        str | None, option("--pick", "NAME", "The array or column to read, if a file has several.")
    ] = None,
    replace: Annotated[bool, flag("--replace", "Overwrite an added list of this name.")] = False,
) -> None:
    """Keep your own list under a name.

    Examples:
        wordsieve lists add class --answers answers.txt --guesses guesses.txt
        wordsieve lists add spanish --answers palabras.txt --lang es --length 6
    """
    from wordsieve.catalog import add_list
    from wordsieve.readers.files import display_name, read_bytes

    first = answers or file or guesses
    if first is None or (answers and file):
        raise WordsieveError("Name the file of answers once, with --answers FILE.")
    data = read_bytes(first)
    info = add_list(
        name,
        data,
        read_bytes(guesses) if guesses and guesses != first else data if guesses else None,
        length=length,
        lang=lang,
        pick=pick,
        replace=replace,
        answers_name=display_name(first),
        guesses_name=display_name(guesses or first),
    )
    console.notice(*info.notes)
    if options.json:
        console.print_json({"lists": [asdict(info)]})
    else:
        console.show(
            f"Added '{info.name}': {console.count(info.answers, 'answer')} and "
            f"{console.count(info.guesses, 'legal guess')} of {info.length} letters. "
            f"Use it with --list {info.name}."
        )


@app.command()
@with_options
def remove(options: Output, name: _Known) -> None:
    """Forget a list that you added.

    Example:
        wordsieve lists remove spanish
    """
    from wordsieve.catalog import remove_list

    remove_list(name)
    if options.json:
        console.print_json({"removed": name})
    else:
        console.show(f"Removed '{name}'.")


@app.command()
@with_options
def export(
    options: Output,
    name: _Known,
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to write the files.")],
    length: _Length = None,
    replace: Annotated[bool, flag("--replace", "Overwrite files that are there.")] = False,
) -> None:
    """Write a list as answers.txt and guesses.txt.

    guesses.txt holds the legal words that are not answers.

    Example:
        wordsieve lists export original my-words
    """
    from wordsieve.catalog import export_list

    files = [str(path) for path in export_list(name, folder, length=length, replace=replace)]
    if options.json:
        console.print_json({"files": files})
    else:
        console.show(*(f"Wrote {path}" for path in files))
