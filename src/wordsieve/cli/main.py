"""The `wordsieve` command: the table of its commands, and how each is loaded.

A command NAME lives in the module `wordsieve.cli.commands.NAME`, imported only when used.
The module exposes a function `command` or, if it has subcommands, a `typer.Typer` named `app`.
A function's docstring is its help, and ends with a paragraph that starts `Example:` or
`Examples:`, one command a line. To fail, raise a `WordsieveError` or `typer.Exit(code)`.
"""

import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup
from typer.main import get_command, get_group

from wordsieve.cli import exits
from wordsieve.cli.defaults import default_map
from wordsieve.cli.outputs import check_outputs
from wordsieve.errors import WordsieveError
from wordsieve.settings import spelled

COMMANDS = {
    "solve": "Get help with a game, turn by turn.",
    "suggest": "Get the best guesses for one position.",
    "play": "Play a game in the terminal.",
    "review": "Grade a finished game for skill and luck.",
    "web": "Open the app in your browser.",
    "site": "Write the app as a static site, for phones.",
    "read": "Turn a screenshot or share text into clues.",
    "stats": "Show your finished games.",
    "group": "Rank the players of a chat by their shared grids.",
    "find": "List the words that fit some letters.",
    "openers": "Rank first and second words, or judge your own.",
    "sheet": "Make a cheat sheet of replies to your opener.",
    "optimal": "Prove the best play by exact search.",
    "verify": "Check a decision tree or a certificate.",
    "simulate": "Measure a strategy over many games.",
    "lists": "Show, add, remove and export word lists.",
    "history": "Show, import, update and clear past NYT answers.",
    "menu": "Run the classroom program.",
}


class _Command(TyperCommand):
    """Refuses an option that is given twice, where Click would drop the first in silence.

    It also fills in the player's usual options, and lets no output destroy an input.
    """

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        values, _, order = self.make_parser(ctx).parse_args(args.copy())
        for given in order:
            if order.count(given) > 1 and not (given.multiple or getattr(given, "is_flag", False)):
                raise WordsieveError(
                    f"{given.opts[0]} was given more than once. Give it just once."
                )
        if not {"--help", "-h"} & set(args):
            ctx.default_map = (ctx.default_map or {}) | default_map(self.params, order, values)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        check_outputs(self.params, ctx.params)
        return super().invoke(ctx)


class _Commands(TyperGroup):
    """Lists the commands from the table alone, and loads just the one that is asked for."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = {name: TyperCommand(name, help=text) for name, text in COMMANDS.items()}

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        for switch in self.get_params(ctx):
            switch.default = False  # To check a default of None, Typer would import pydantic.
        own = {name for param in self.get_params(ctx) for name in param.opts}
        if args and args[0].startswith("-") and args[0] not in own:
            args = _command_first(args)
        with exits.reported():
            return super().parse_args(ctx, _colours_attached(args))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] in COMMANDS:
            self.commands[args[0]] = _load(args[0])
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with exits.reported(), spelled(_as_flag):
            return super().invoke(ctx)


def _as_flag(name: str, value: str | None) -> str:
    flag = f"'wordsieve {name}'" if " " in name else f"--{name.replace('_', '-')}"
    return flag if value is None else f"{flag} {value}"


def _load(name: str) -> Any:
    module = import_module(f"wordsieve.cli.commands.{name}")
    holder = typer.Typer(add_completion=False, rich_markup_mode=None)
    if not hasattr(module, "app"):
        holder.command(name, cls=_Command)(module.command)
        return _examples_last(get_command(holder))
    for subcommand in module.app.registered_commands:
        subcommand.cls = _Command
    holder.add_typer(module.app, name=name)
    return _examples_last(get_group(holder).commands[name])


def _examples_last(command: Any) -> Any:
    """Move the examples of a command's docstring to its epilog, where `\\b` keeps their lines."""
    command.help, _, examples = re.split(r"^(Examples?:)$", command.help, maxsplit=1, flags=re.M)
    command.epilog = f"\b\nExamples:{examples.replace('    ', '  ')}"
    for given in command.params:
        given.display_type_rich = lambda ctx: ""  # A player has no use for <list[str]>.
    for subcommand in getattr(command, "commands", {}).values():
        _examples_last(subcommand)
    return command


def _colours_attached(args: list[str]) -> list[str]:
    """Join colours that start with a dash, as in `crane -y--g`, to their word: not an option."""
    joined: list[str] = []
    for arg in args:
        if joined and not joined[-1].startswith("--") and re.fullmatch(r"-[-,gy]{2,}", arg, re.I):
            joined[-1] += f" {arg}"
        else:
            joined.append(arg)
    return joined


def _command_first(args: list[str]) -> list[str]:
    """Let options stand before the command, and mean `solve` when there is none."""
    for place, arg in enumerate(args):
        if arg in COMMANDS and args[place - 1] not in ("--list", "--answers", "--guesses"):
            return [arg, *args[:place], *args[place + 1 :]]
    return ["solve", *args]


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"wordsieve {version('wordsieve')}")
        raise typer.Exit


app = typer.Typer(
    cls=_Commands,
    rich_markup_mode=None,  # Drawing help with Rich would double its time.
    context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
    epilog="\b\nExamples:\n  wordsieve suggest crane:bybbg\n  wordsieve play --daily",
)


@app.callback(invoke_without_command=True)
def _root(
    ctx: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play, solve and review Wordle. With no command, starts solve."""
    if ctx.invoked_subcommand is None:
        if sys.stdin.isatty() and sys.stdout.isatty():
            raise typer.Exit(run(["solve"]))
        typer.echo(ctx.get_help())


def run(args: Sequence[str] | None = None) -> int:
    """Run one command line in this process, and return its exit code."""
    try:
        # On Windows, Typer would replace a pattern such as "?e???" with the files that it fits.
        get_command(app).main(args, prog_name="wordsieve", windows_expand_args=False)
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0


def main() -> None:
    """The program's entry point."""
    exits.as_process(run)
