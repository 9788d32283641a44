"""A kernel module as LLVM bitcode: from the wheel, from the cache, or lowered now."""

import logging
import lzma
import os
import subprocess
import sys
import threading
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import llvmlite.binding as llvm

from wordsieve import work
from wordsieve.compiler import sources
from wordsieve.compiler.cache import cached
from wordsieve.errors import WordsieveError

LLVM: int = llvm.llvm_version_info[0]


def bitcode(module: str) -> bytes:
    """A module's code for any 64-bit CPU."""
    digest = sources.digest(module)
    for path in sources.SHIPPED.glob(f"{module}-{digest}.*.xz"):
        if int(path.suffixes[0][1:]) <= LLVM:  # LLVM reads older bitcode, but not newer.
            return lzma.decompress(path.read_bytes())
    return cached(f"{module}-ir", f"{digest} {LLVM}", lambda: lowered(module, "native"))


def ship(module: str, folder: Path) -> None:
    """Write the file that `bitcode` looks for in a wheel."""
    path = folder / f"{module}-{sources.digest(module)}.{LLVM}.xz"
    path.write_bytes(lzma.compress(lowered(module, "native")))


def lowered(module: str, target: str) -> bytes:
    """Run `lower.py`. It has a process to itself, since it changes Numba and the kernels."""
    if not find_spec("numba"):
        raise WordsieveError(
            f"Compiling kernels/{module}.py from source needs Numba. "
            'In a clone of wordsieve, run: pip install ".[compiler]"'
        )
    announce()
    environment = {name: value for name, value in os.environ.items() if "NUMBA_" not in name}
    environment["PYTHONPATH"] = os.pathsep.join([str(sources.KERNELS.parents[1]), *sys.path])
    command = ["-P", "-m", "wordsieve.compiler.lower", module, sources.digest(module), target]
    done = subprocess.run(
        [sys.executable, *command], env=environment, stdin=subprocess.DEVNULL, capture_output=True
    )
    if done.returncode:
        cause = done.stderr.decode(errors="replace")
        raise RuntimeError(f"kernels/{module}.py did not compile:\n{cause}")
    return done.stdout


def announce() -> None:
    """Say once why this run is slow. A warm-up in the background keeps quiet."""
    if threading.current_thread().name != work.BACKGROUND:
        _announce()


@cache
def _announce() -> None:
    logging.getLogger("wordsieve").warning("Compiling for this machine; this happens once.")
