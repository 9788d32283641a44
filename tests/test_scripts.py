"""The scripts and benchmarks still start, and the quick ones still run."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="they need POSIX"),
]
ROOT = Path(__file__).parents[1]


def python(folder, *arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT / folder, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("folder", ["scripts", "benchmarks"])
def test_every_file_finds_what_it_imports(folder):
    modules = [file.stem for file in (ROOT / folder).glob("*.py")]
    result = python(folder, "-c", f"import {', '.join(modules)}")
    assert (result.returncode, result.stderr) == (0, "")


def test_the_servers_benchmark():
    result = python("benchmarks", "web.py", "--games", "2", "--clients", "2", "--seconds", "0.5")
    assert (result.returncode, "0 with 5xx" in result.stdout) == (0, True), result.stderr
