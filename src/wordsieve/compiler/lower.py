"""Lowers kernel modules with Numba. `ir.lowered` runs this file, in a process of its own.

For `native` each becomes bitcode that suits any 64-bit CPU, and for `wasm` an object file.
"""

import gc
import importlib
import os
import pickle
import sys
from typing import Any

from llvmlite import ir

from wordsieve.compiler import frontend, passes, slots, sources, vectors
from wordsieve.compiler.boundary import Kernel
from wordsieve.compiler.frontend import CONTEXT


def lower(modules: list[str], wasm: bool) -> list[bytes]:
    """The code of each module. A routine that several of them call is typed only once."""
    vectors.WASM = wasm
    frontend.hold_back_numba()
    _swap_in_compiled_functions(modules)
    return [_code(module, wasm) for module in modules]


def _code(module: str, wasm: bool) -> bytes:
    names = _globals(module).values()
    kernels = [item for item in names if isinstance(item, Kernel) and item.module == module]
    code = _with_entries(kernels).linked()
    symbols = {kernel.symbol for kernel in kernels}
    for item in (*code.functions, *code.global_variables):
        if not item.is_declaration and item.name not in symbols:
            item.linkage = "internal"
    code.verify()
    if wasm:
        target = passes.wasm_machine()
        passes.optimise(code, target)
        return bytes(target.emit_object(code))
    # This work suits any CPU, so the user need not wait for it.
    passes.optimise(code, passes.machine("x86_64-unknown-linux-gnu"))
    return bytes(code.as_bitcode())


def _globals(module: str) -> dict[str, Any]:
    return vars(importlib.import_module(f"wordsieve.kernels.{module}"))


def _swap_in_compiled_functions(modules: list[str]) -> None:
    """Numba finds a callee among the caller's globals, so put the compiled ones there."""
    stubs = _globals("vectors")
    compiled = {stubs[name]: code for name, code in vectors.PRIMITIVES.items()}
    needed = {name for module in modules for name in sources.imported(module)}
    for names in [_globals(module) for module in sorted(needed)]:
        for name, item in names.items():
            if hasattr(item, "numba_options") and item not in compiled:
                compiled[item] = frontend.compiled(item, **item.numba_options)
            if callable(item) and item in compiled:
                names[name] = compiled[item]


def _with_entries(kernels: list[Kernel]) -> frontend.Library:
    """The kernels, each behind a function of the type `boundary.Entry`."""
    library = frontend.Library(CONTEXT.codegen(), "kernels")
    entries = library.create_ir_module("entries")
    for kernel in kernels:
        arguments = tuple(map(slots.numba_type, kernel.arguments.kinds.values()))
        signature = slots.numba_type(kernel.result)(*arguments)
        compiled = frontend.compiled(kernel.function, signature).overloads[arguments]
        library.add_linking_library(compiled.library)

        pointer = slots.SLOT.as_pointer()
        shape = ir.FunctionType(ir.IntType(32), [pointer, pointer, vectors.WATCH])
        entry = ir.Function(entries, shape, kernel.symbol)
        builder = ir.IRBuilder(entry.append_basic_block())
        given, results, watch = entry.args
        vectors.keep_watch(builder, watch)
        values = slots.read(CONTEXT, builder, kernel.arguments, given)
        status, value = CONTEXT.call_conv.call_function(
            builder,
            CONTEXT.declare_function(entries, compiled.fndesc),
            signature.return_type,
            arguments,
            [builder.extract_value(values, place) for place in range(len(arguments))],
        )
        slots.write(CONTEXT, builder, kernel.result, value, results)
        builder.ret(builder.zext(status.is_error, ir.IntType(32)))
    library.add_ir_module(entries)
    return library


if __name__ == "__main__":
    gc.disable()  # Numba keeps nearly all that it makes.
    digests, target = pickle.load(sys.stdin.buffer)
    if any(sources.digest(module) != digest for module, digest in digests.items()):
        sys.exit("Its source has changed since this run began. Run it again.")
    pickle.dump(lower(list(digests), target == "wasm"), sys.stdout.buffer)
    sys.stdout.flush()
    os._exit(0)  # Freeing it all would take a second.
