"""The frame: help, completion, and how the real process meets its streams and Ctrl-C."""

import json
import os
import select
import signal
import subprocess
import sys
from importlib.metadata import version
from types import SimpleNamespace

import pytest

from wordsieve import wording
from wordsieve.cli.main import COMMANDS, run
from wordsieve.words.shipped import shipped_list

SUBCOMMANDS = ["lists add", "lists remove", "lists export", "history import", "history update"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def start(*args, before="", **env):
    program = f"{before}\nfrom wordsieve.cli.main import main\nmain()"
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", program, *args], env=os.environ | env, **pipes)


@pytest.mark.parametrize("command", ["", *COMMANDS, *SUBCOMMANDS])
def test_every_help_has_an_example_and_fits_a_narrow_terminal(cli, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "60")
    result = cli(*command.split(), "--help")
    text, _, examples = result.out.partition("Examples:")
    assert result.code == 0
    assert f"  wordsieve {command}" in examples
    assert max(map(len, text.splitlines())) <= 60


def test_help_imports_nothing_heavy():
    program = (
        "import sys\nfrom wordsieve.cli.main import COMMANDS, run\n"
        "for name in COMMANDS: run([name, '--help'])\n"
        "heavy = {'llvmlite', 'numpy', 'PIL', 'requests', 'fastapi', 'pydantic'}\n"
        "sys.exit(', '.join(heavy & set(sys.modules)) or 0)"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).stderr == b""


def test_a_game_needs_no_compiler():
    game = start("play", "--answer", "spilt", before="import sys; sys.modules['llvmlite'] = None")
    out, err = game.communicate(b"crane\nspilt\n")
    assert (game.returncode, b"2/6" in out, err) == (0, True, b"")


def test_without_a_terminal_no_command_means_help(cli):
    assert (cli().code, cli().out) == (0, cli("--help").out)


def test_version(cli):
    assert cli("--version").out == f"wordsieve {version('wordsieve')}\n"


def test_a_mistyped_command_gets_a_suggestion(cli):
    result = cli("sugest")
    assert (result.code, "Did you mean 'suggest'?" in result.err) == (2, True)


def test_options_may_come_before_the_command(cli):
    assert cli("--list", "tiny", "--json", "play").json["guesses"] == []


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("s", "solve suggest site stats sheet simulate"),
        ("suggest --stra", "--strategy"),
        ("suggest --mode h", "hard"),
        ("play --list nyt-", "nyt-3158 nyt-2309"),
        ("lists ex", "export"),
        ("lists export ti", "tiny"),
        ("lists remove ti", "tiny"),
        ("lists add mine --lang es", "es"),
    ],
)
def test_shell_completion(cli, monkeypatch, typed, offered):
    monkeypatch.setenv("_WORDSIEVE_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"wordsieve {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert cli().out.split() == offered.split()


def test_a_cp1252_console_gets_letters():
    game = start("play", "--answer", "spilt", PYTHONIOENCODING="cp1252")
    out, _ = game.communicate(b"\x81\x8d\nsloth\nspilt\n")
    assert game.returncode == 0
    assert "GY-Y-\nGGGGG" in out.decode("cp1252").replace("\r", "")


@posix
@pytest.mark.parametrize("args", ["--help", "play --answer spilt", "lists --json"])
def test_a_closed_pipe_ends_quietly(args):
    with start(*args.split()) as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def unread(*args, typed=b""):
    """The exit code of a command whose output and notices nobody reads."""
    with start(*args) as process:
        process.stdout.close()
        process.stderr.close()
        process.stdin.write(typed)
        process.stdin.flush()
        return process.wait(120)


@posix
@pytest.mark.parametrize(
    "args",
    [
        "simulate --list tiny --output",
        "simulate --list tiny --json --output",
        "optimal --list tiny --tree",
        "optimal --list tiny --certificate",
        "lists export tiny",
    ],
)
def test_a_command_writes_its_files_whoever_stops_reading(tmp_path, args):
    path = tmp_path / "written.csv"
    assert (unread(*args.split(), path), path.exists()) == (0, True)


@posix
def test_an_unread_verdict_keeps_its_exit_code(tmp_path):
    (tmp_path / "proof").write_text("wordsieve-certificate", "utf-8")
    assert unread("verify", tmp_path / "proof", "--list", "tiny") == 1


@posix
def test_an_unread_game_is_played_out_and_endless_input_ends(cli):
    every_answer = "\n".join(shipped_list("tiny").answers).encode()
    # The last line declines the review, in case the secret is the last of the answers.
    assert unread("play", "--list", "tiny", typed=every_answer + b"\nn\n") == 0
    assert cli("stats", "--json").json["played"] == 1
    assert unread("play", typed=b"y\n" * 2000) == 0  # Its input is never closed.


def test_on_windows_a_pattern_is_not_expanded_to_file_names(tmp_path, monkeypatch, capsys):
    (tmp_path / "tests").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("typer.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(sys, "argv", ["wordsieve", "find", "?e???", "--list", "tiny"])
    assert (run(), "leant" in capsys.readouterr().out.lower()) == (0, True)


@posix
@pytest.mark.parametrize("args", ["play", "solve --hints --list tiny"])
def test_ctrl_c_at_a_prompt_is_exit_130(args):
    with start(*args.split()) as process:
        seen = b""
        while b"Guess 1" not in seen:
            assert select.select([process.stdout], [], [], 120)[0]
            more = process.stdout.read1()
            assert more, seen
            seen += more
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), b"Traceback" in process.stderr.read()) == (130, False)


@posix
def test_ctrl_c_in_a_search_still_gives_its_result():
    interrupt_on_progress = (
        "import signal\nfrom wordsieve.cli.render.progress import Meter\n"
        "Meter.update = lambda *_: signal.raise_signal(signal.SIGINT)"
    )
    search = start("optimal", "--list", "original", "--json", before=interrupt_on_progress)
    found = json.loads(search.communicate()[0])
    assert (search.returncode, found["quality"], found["interrupted"]) == (130, "estimate", True)


def test_a_fault_of_ours_is_one_line():
    broken = start(
        "play", before="from wordsieve.features.play import referee; referee.start = None"
    )
    _, err = broken.communicate()
    assert (broken.returncode, len(err.splitlines()), b"WORDSIEVE_DEBUG" in err) == (70, 1, True)


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (1e-7, "<0.1%"), (0.2, "20%"), (1 / 3, "33.3%"), (0.99999, ">99.9%"), (1, "100%")],
)
def test_a_chance_is_never_rounded_to_certainty(chance, text):
    assert wording.percent(chance) == text


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (1e-7, "<0.001%"), (1e-5, "0.001%"), (0.00099, "0.1%"), (0.25, "25%")],
)
def test_a_tiny_risk_keeps_its_first_digit(chance, text):
    assert wording.risk(chance) == text
