"""Every kernel as one WebAssembly library, which Pyodide loads through ctypes."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from wordsieve.compiler import ir, sources
from wordsieve.compiler.cache import cached

# Zig's wheel is the plainest way to get LLVM's linker on any system.
_LINK = [sys.executable, "-m", "ziglang", "wasm-ld", "-shared", "--experimental-pic", "--strip-all"]


def library() -> bytes:
    """The content of `sources.WASM_LIBRARY`. Its few C functions come from Pyodide."""
    modules = sources.entry_modules()
    key = f"{[sources.digest(module) for module in modules]} {ir.LLVM} {_LINK[1:]}"
    return cached("wasm", key, partial(_linked, modules))


def _linked(modules: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as room:
        for module, code in zip(modules, ir.lowered(modules, "wasm"), strict=True):
            Path(room, module).write_bytes(code)
        options = ["--export-dynamic", "--unresolved-symbols=import-dynamic", "-o", "linked.so"]
        subprocess.run([*_LINK, *options, *modules], cwd=room, check=True)
        return Path(room, "linked.so").read_bytes()
