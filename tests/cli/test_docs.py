"""The manual's terminal examples run in order, and it names every command and option."""

import re
import shlex
from pathlib import Path

import pytest

from wordsieve.cli.interactive import dialogue
from wordsieve.cli.main import COMMANDS

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "commands.md").read_text(encoding="utf-8")
TYPED = re.compile(
    r"^(?:(?:Guess \d|Colours of|Type \w+ or).*?:|Review this game\? \S+) (.*)", re.M
)


def examples(page):
    for block in re.findall(r"```console\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S):
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            yield example.split("\n", 1)


def trimmed(text):
    return "\n".join(line.rstrip() for line in text.splitlines())


@pytest.mark.parametrize("page", ["commands.md", "guide.md"])
def test_the_examples(cli, tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(dialogue, "compile_while_typing", lambda position: None)
    for line, shown in examples(page):
        echo, _, command = line.rpartition(" | ")
        typed = shlex.split(echo)[1:] or TYPED.findall(shown)
        result = cli(*shlex.split(command)[1:], stdin="\n".join(typed) + "\n")
        parts = re.split(r"\n?\.\.\.\n?", trimmed(shown))
        assert result.code == 0, f"{line}\n{result.err}"
        matches = re.fullmatch(".*".join(map(re.escape, parts)), trimmed(result.out), re.S)
        assert matches, f"{line}\n{result.out}"


def test_every_command_has_its_section():
    assert re.findall(r"^## ([a-z]+)$", PAGE, re.M) == list(COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_named(cli, command):
    options = re.findall(r"^  (--[a-z-]+)", cli(command, "--help").out, re.M)
    assert [name for name in options if not re.search(rf"{name}\b(?!-)", PAGE)] == []
