"""The layout of `--help`. It is plain text: drawing it with Rich would double its time.

Typer keeps the types of its parser private, hence each `Any`.
"""

import re
from typing import Any

from typer import get_terminal_size
from typer.core import TyperCommand, TyperGroup

SHARED = "shared_"
"""What the parameter of a shared option starts with, which keeps it apart from a command's own."""
_NARROW = 60


class Command(TyperCommand):
    """A command whose help fits the terminal and ends with its examples."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *(_spelled(param) for param in self.params if _is_argument(param))]

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_page(self, ctx, formatter)


class Group(TyperGroup):
    """The same, with subcommands."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", "[COMMAND]"]

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_page(self, ctx, formatter)


def _write_page(command: Any, ctx: Any, page: Any) -> None:
    page.width = max(min(get_terminal_size().columns, 100) - 1, 30)
    text, *examples = re.split(r"\s*^Examples?:\s*", command.help or "", maxsplit=1, flags=re.M)
    command.format_usage(ctx, page)
    page.write_paragraph()
    page.write_text(text)
    for heading, rows in _sections(command, ctx).items():
        if rows:
            with page.section(heading):
                # In a narrow terminal, each description goes below its name.
                page.write_dl(rows, col_max=30 if page.width >= _NARROW else 2)
    for block in examples:
        with page.section("Examples"):
            page.write("".join(f"  {line.strip()}\n" for line in block.splitlines()))


def _sections(command: Any, ctx: Any) -> dict[str, list[tuple[str, str]]]:
    subcommands = getattr(command, "commands", {}).items()
    sections = {
        "Commands": [(name, sub.help.partition("\n")[0]) for name, sub in subcommands],
        "Arguments": [],
        "Options": [],
        "Shared options": [],
    }
    for param in command.get_params(ctx):
        if _is_argument(param):
            sections["Arguments"].append((_spelled(param).strip("[]"), param.help or ""))
        elif not param.hidden:
            shared = param.name.startswith(SHARED)
            sections["Shared options" if shared else "Options"].append(_option_row(param))
    return sections


def _is_argument(param: Any) -> bool:
    return bool(param.param_type_name == "argument")


def _spelled(argument: Any) -> str:
    name = (argument.metavar or argument.name.upper()).strip("[].") + "..." * (argument.nargs != 1)
    return str(name if argument.required else f"[{name}]")


def _option_row(option: Any) -> tuple[str, str]:
    name = ", ".join(sorted(option.opts, key=len))
    if option.is_flag:
        return name, option.help
    default = "" if option.default is None else f"  [default: {option.default}]"
    return f"{name} {option.metavar or option.name.upper()}", f"{option.help}{default}"
