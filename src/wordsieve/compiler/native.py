"""Finishing a kernel module for this CPU, and loading it."""

import threading
from typing import Any

import llvmlite
import llvmlite.binding as llvm

from wordsieve.compiler import ir, passes, sources
from wordsieve.compiler.cache import cached

_lock = threading.Lock()
_engines: dict[str, Any] = {}
"""Each owns the memory of a module's code."""


def address(module: str, symbol: str) -> int:
    """Where a kernel's code starts."""
    with _lock:
        if module not in _engines:
            _engines[module] = _loaded(module)
        found: int = _engines[module].get_function_address(symbol)
    if not found:
        raise LookupError(f"kernels/{module}.py has no entry {symbol}.")
    return found


def host() -> tuple[str, str, str]:
    """This machine's triple, the CPU to compile for, and its features."""
    triple = llvm.get_process_triple()
    # LLVM's timing models of some ARM CPUs, such as oryon-1 and ampere1b, are incomplete, and it
    # then aborts the process. Every 64-bit ARM has the vector instructions that the kernels use.
    cpu = "generic" if triple.startswith(("aarch64", "arm64")) else llvm.get_host_cpu_name()
    return triple, cpu, llvm.get_host_cpu_features().flatten()


def finished(module: str, target: Any) -> Any:
    """A module's code for one machine. Optimising it again would take seconds, for little."""
    code = llvm.parse_bitcode(ir.bitcode(module))
    passes.aim(code, target)
    return code


def _loaded(module: str) -> Any:
    target = passes.machine(*host())

    def emit() -> bytes:
        ir.announce()
        return bytes(target.emit_object(finished(module, target)))

    code = cached(module, f"{sources.digest(module)} {llvmlite.__version__} {host()}", emit)
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return engine
