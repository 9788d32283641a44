"""The engine as Pyodide needs it, and a way to run Pyodide here, under Node."""

import subprocess
import tempfile
from pathlib import Path

from wordsieve.compiler import sources, wasm
from wordsieve.errors import WordsieveError
from wordsieve.site import parts
from wordsieve.site.parts import Files

PACKAGE = Path(__file__).parents[1]


def files_in(folder: Path, prefix: str = "") -> Files:
    """Every file under a folder, but for Python's caches."""
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }


def engine() -> Files:
    """This package with its kernels as WebAssembly, and the packages that it imports."""
    library = sources.WASM_LIBRARY.relative_to(PACKAGE.parent).as_posix()
    return parts.wheels() | files_in(PACKAGE, "wordsieve/") | {library: wasm.library()}


def run_python(folder: Path, script: str, *arguments: str) -> str:
    """What a script in this folder prints in Pyodide, where it can import the folder's packages."""
    with tempfile.TemporaryDirectory() as runtime:
        parts.write_files(parts.pyodide(), Path(runtime))
        runner = Path(__file__).with_name("run_python.mjs")
        command = ["node", str(runner), runtime, str(folder), script, *arguments]
        done = subprocess.run(command, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise WordsieveError(f"{script} failed in Pyodide:\n{done.stdout}{done.stderr[-3000:]}")
    return done.stdout
