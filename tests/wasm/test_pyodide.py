"""The kernels as WebAssembly, in Pyodide under Node."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.wasm.positions import advice
from wordsieve.site import parts, runtime

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        not shutil.which("npm") and not os.environ.get("WORDSIEVE_REQUIRE_BROWSER"),
        reason="needs Node.js",
    ),
]
ROOT = Path(__file__).parents[2]
PURE_PYTHON = ["pytest==9.2.0", "hypothesis==6.140.0"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pyodide")
    parts.write_files(runtime.engine() | runtime.files_in(ROOT / "tests", "tests/"), folder)
    return folder


def test_the_kernels_own_tests_and_the_node_signature(folder):
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-compile", "--target", folder]
    subprocess.run([*install, *PURE_PYTHON], check=True)
    shutil.copy(ROOT / "pyproject.toml", folder)
    (folder / "tests/cli_runner.py").write_text("")  # There is no terminal to test.
    signature = "tests/engine/proof/test_optimal.py::test_the_node_signature"
    tests = ["tests/kernels", "tests/compiler/test_boundary.py", signature]
    options = ["-q", "--capture=sys", "-p", "no:faulthandler", "-p", "no:cacheprovider"]
    assert " passed" in runtime.run_python(folder, "pytest/__main__.py", *options, *tests)


def test_advice_is_the_same_as_native(folder):
    count = 200 if os.environ.get("WORDSIEVE_TEST_ALL") else 30
    printed = runtime.run_python(folder, "tests/wasm/positions.py", str(count))
    assert json.loads(printed) == list(advice(count))


def test_a_long_call_asks_its_stop_as_it_goes(folder):
    assert runtime.run_python(folder, "tests/wasm/stopping.py") == "cancelled 20\n"
