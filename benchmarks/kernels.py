"""Time first use, later use and a proof, from a built wheel: python benchmarks/kernels.py"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from timing import heading, row, run

from wordsieve.site import parts, runtime

SUGGEST = ("-P", "-m", "wordsieve", "suggest", "crane:bybbb")
PROOF = """
import sys, time, wordsieve
clock = time.process_time
if sys.platform == "emscripten":
    import js
    clock = lambda: js.process.cpuUsage().user / 1e6
wordsieve.optimal("crane:bbbbb", "nyt-3158", jobs=1)
started = clock()
total = wordsieve.optimal((), "nyt-3158", guess="tarse", jobs=1).total
print(total, clock() - started)
"""


def installed(room: Path) -> Path:
    """The Python of a new environment, with this checkout installed as a user would."""
    subprocess.run([sys.executable, "-m", "venv", room / "venv"], check=True)
    python = room / "venv" / "bin" / "python"
    subprocess.run([python, "-m", "pip", "install", "-q", Path(__file__).parents[1]], check=True)
    return python


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, help="the Python of another release's environment")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        room = Path(folder)
        parts.write_files(runtime.engine() | {"proof.py": PROOF.encode()}, room / "wasm")
        os.environ.pop("PYTHONPATH", None)
        pythons = [installed(room), *filter(None, [options.peer])]
        empty = ("env", f"WORDSIEVE_CACHE_DIR={room}/cache", f"NUMBA_CACHE_DIR={room}/cache")
        heading("CPU seconds", *["This wheel", "The peer"][: len(pythons)])
        row("`suggest`, empty cache", *(f"{run(*empty, p, *SUGGEST).cpu:.2f}" for p in pythons))

        # In turn, so that a machine whose speed drifts slows all alike.
        turns = range(options.repeats)
        warm = [[run(*empty, python, *SUGGEST).cpu for python in pythons] for _ in turns]
        row("`suggest`, warm cache", *(f"{median(one):.2f}" for one in zip(*warm, strict=True)))
        proofs = [
            [run(*empty, python, "-P", "-c", PROOF).output for python in pythons]
            + [runtime.run_python(room / "wasm", "proof.py")]
            for _ in turns
        ]
        *native, wasm = (
            f"{median(float(output.split()[1]) for output in one):.2f} (total {one[0].split()[0]})"
            for one in zip(*proofs, strict=True)
        )
        row("Proving tarse on `nyt-3158`", *native)
        row("The same in Pyodide", wasm)


if __name__ == "__main__":
    main()
