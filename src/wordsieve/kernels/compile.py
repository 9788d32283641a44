"""How kernels are compiled and cached, with Numba's traps handled once."""

import hashlib
import logging
import os
import re
import tempfile
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from numba.core import event

F = TypeVar("F", bound=Callable[..., Any])

# Kernels never allocate, so they run without reference counts, which threads would fight over.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_FOLDER = Path(__file__).parent


def kernel(function: F) -> F:
    """Compile a function that Python calls, and keep the result on disk if we can."""
    compiled = numba.njit(**_OPTIONS)(function)
    if folder := _cache_folder(function.__module__.rpartition(".")[2]):
        host_setting, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            compiled.enable_caching()
        finally:
            numba.config.CACHE_DIR = host_setting
    return cast(F, compiled)


def routine(function: F) -> F:
    """Compile a function that only kernels call."""
    return cast(F, numba.njit(**_OPTIONS, no_cpython_wrapper=True)(function))


def inline(function: F) -> F:
    """Like `routine`, but merged into each caller."""
    return cast(F, numba.njit(**_OPTIONS, no_cpython_wrapper=True, forceinline=True)(function))


def view(function: F) -> F:
    """Like `inline`, for one that returns a slice, which a call cannot do without counts."""
    return cast(F, numba.njit(inline="always")(function))


@cache
def _cache_folder(module: str) -> Path | None:
    # Numba checks only a kernel's own file, and would keep callers of edited code in others.
    digest = hashlib.sha256("".join(_sources(module, {}).values()).encode()).hexdigest()[:16]
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("wordsieve")
    folder = Path(root, f"{module}-{digest}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return None
    return folder


def _sources(module: str, found: dict[str, str]) -> dict[str, str]:
    """The text of a kernel module, and of all those that it imports."""
    if module not in found:
        found[module] = (_FOLDER / f"{module}.py").read_text("utf-8")
        for imported in re.findall(
            r"^from wordsieve\.kernels[. ](?:import )?(\w+)", found[module], re.M
        ):
            _sources(imported, found)
    return found


class _Notice(event.Listener):  # type: ignore[misc]
    """Says once why the first run is slow. A background warm-up keeps quiet."""

    said = False

    def on_start(self, compiling: Any) -> None:
        ours = compiling.data["dispatcher"].py_func.__module__.startswith(__package__)
        if ours and not self.said and threading.current_thread().name != "warm-up":
            self.said = True
            logging.getLogger("wordsieve").warning("Compiling for this machine; this happens once.")

    def on_end(self, compiling: Any) -> None:
        pass


event.register("numba:compile", _Notice())
