"""A kernel module as LLVM bitcode: from the wheel, from the cache, or lowered now."""

import logging
import lzma
import os
import pickle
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
    return cached(f"{module}-ir", f"{digest} {LLVM}", lambda: lowered([module], "native")[0])


def ship(modules: list[str], folder: Path) -> None:
    """Write the files that `bitcode` looks for in a wheel."""
    for module, code in zip(modules, lowered(modules, "native"), strict=True):
        (folder / f"{module}-{sources.digest(module)}.{LLVM}.xz").write_bytes(lzma.compress(code))


def lowered(modules: list[str], target: str) -> list[bytes]:
    """Run `lower.py`. It has a process to itself, since it changes Numba and the kernels."""
    names = ", ".join(f"kernels/{module}.py" for module in modules)
    if not find_spec("numba"):
        raise WordsieveError(
            f"Compiling {names} from source needs Numba. "
            'In a clone of wordsieve, run: pip install ".[compiler]"'
        )
    announce()
    environment = {name: value for name, value in os.environ.items() if "NUMBA_" not in name}
    # Not by PYTHONPATH, which pip's builds refuse where the checkout is also installed editable.
    start = "import sys, runpy; sys.path[:] = sys.argv[1:]"
    run = "runpy.run_module('wordsieve.compiler.lower', run_name='__main__', alter_sys=True)"
    paths = [str(sources.KERNELS.parents[1]), *sys.path]
    command = [sys.executable, "-P", "-c", f"{start}; {run}", *paths]
    order = pickle.dumps(({module: sources.digest(module) for module in modules}, target))
    done = subprocess.run(command, env=environment, input=order, capture_output=True)
    if done.returncode:
        cause = done.stderr.decode(errors="replace")
        raise RuntimeError(f"{names} did not compile:\n{cause}")
    return list(pickle.loads(done.stdout))


def announce() -> None:
    """Say once why this run is slow. A warm-up in the background keeps quiet."""
    if threading.current_thread().name != work.BACKGROUND:
        _announce()


@cache
def _announce() -> None:
    logging.getLogger("wordsieve").warning("Compiling for this machine; this happens once.")
