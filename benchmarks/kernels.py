"""Time the install, first use, later use and a proof: python benchmarks/kernels.py"""

import argparse
import os
import sys
import tempfile
from pathlib import Path
from statistics import median

from timing import Run, heading, row, run

from wordsieve.site import parts, runtime

SUGGEST = ("-P", "-m", "wordsieve", "suggest", "crane:bybbb")
LOWER = "from wordsieve.compiler import ir, sources; ir.lowered(sources.entry_modules(), 'native')"
PROOF = """
import sys, time, wordsieve
clock = time.process_time
if sys.platform == "emscripten":
    import js
    clock = lambda: js.process.cpuUsage().user / 1e6
wordsieve.optimal("crane:bbbbb", "nyt-3158", jobs=1)
started = clock()
total = wordsieve.optimal((), "nyt-3158", guess="tarse", jobs=1).total
assert total == 11219
print(clock() - started)
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    turns = range(parser.parse_args().repeats)
    heading("Job", "CPU s", "Wall s")
    show("Lowering every kernel", run(sys.executable, "-c", LOWER))
    with tempfile.TemporaryDirectory() as folder:
        room = Path(folder)
        parts.write_files(runtime.engine() | {"proof.py": PROOF.encode()}, room / "wasm")
        os.environ.pop("PYTHONPATH", None)
        os.environ["WORDSIEVE_CACHE_DIR"] = str(room / "cache")
        python = room / "venv" / "bin" / "python"
        show("A new environment", run(sys.executable, "-m", "venv", room / "venv"))
        install = ("-m", "pip", "install", "--no-compile", Path(__file__).parents[1])
        show("`pip install --no-compile .`", run(python, *install))
        show("`suggest`, empty cache", run(python, *SUGGEST))
        show("`suggest`, warm cache", *(run(python, *SUGGEST) for _ in turns))
        native = [run(python, "-P", "-c", PROOF).output for _ in turns]
        del os.environ["WORDSIEVE_CACHE_DIR"]
        wasm = [runtime.run_python(room / "wasm", "proof.py") for _ in turns]
    for job, outputs in (("Proving tarse on `nyt-3158`", native), ("The same in Pyodide", wasm)):
        row(job, f"{median(map(float, outputs)):.2f}", "")


def show(job: str, *runs: Run) -> None:
    row(job, f"{median(r.cpu for r in runs):.2f}", f"{median(r.wall for r in runs):.2f}")


if __name__ == "__main__":
    main()
