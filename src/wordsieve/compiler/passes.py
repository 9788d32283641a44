"""LLVM's optimiser, and the machines that it aims at."""

from typing import Any

import llvmlite.binding as llvm

_WASM_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"


def machine(triple: str, cpu: str = "", features: str = "", **options: object) -> Any:
    """A target machine. With no options it is one whose code this process can load."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(triple)
    reloc = "static" if target.name.startswith("x86") else "default"
    options = options or {"reloc": reloc, "codemodel": "jitdefault", "jit": True}
    return target.create_target_machine(cpu=cpu, features=features, opt=3, **options)


def wasm_machine() -> Any:
    """WebAssembly with SIMD, as Pyodide loads it."""
    triple = "wasm32-unknown-emscripten"
    return machine(triple, "generic", _WASM_FEATURES, reloc="pic", codemodel="small")


def aim(code: Any, target: Any) -> None:
    """Mark a module as being for this machine."""
    code.triple, code.data_layout = target.triple, str(target.target_data)


def optimise(code: Any, target: Any) -> None:
    """All but unrolling and vectorising, which suit one CPU only. Hot loops spell out vectors."""
    aim(code, target)
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.loop_unrolling = tuning.loop_interleaving = False
    tuning.slp_vectorization = False
    builder = llvm.create_pass_builder(target, tuning)
    builder.getModulePassManager().run(code, builder)
