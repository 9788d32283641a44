"""Which modules hold kernels, and a digest that changes whenever a module's code could."""

import hashlib
import re
from functools import cache
from pathlib import Path

_COMPILER = Path(__file__).parent
KERNELS = _COMPILER.parent / "kernels"
SHIPPED = KERNELS / "lowered"
"""Where a wheel has each module's IR. A checkout has none."""
WASM_LIBRARY = KERNELS / "wasm32.so"
"""Where the static site has every kernel."""
_SHAPING = ("boundary", "frontend", "lower", "passes", "simd128", "slots", "vectors")


def entry_modules() -> list[str]:
    """The kernel modules that Python calls into."""
    return sorted(path.stem for path in KERNELS.glob("*.py") if "\n@kernel\n" in _text(path))


@cache
def digest(module: str) -> str:
    """Covers the module, the kernel modules that it imports, and the compiler."""
    paths = [KERNELS / f"{name}.py" for name in sorted(imported(module))]
    paths += [_COMPILER / f"{name}.py" for name in _SHAPING]
    return hashlib.sha256("\0".join(map(_text, paths)).encode()).hexdigest()[:16]


def imported(module: str) -> set[str]:
    """A kernel module, and all those that it imports."""
    found, waiting = set(), [module]
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            text = _text(KERNELS / f"{name}.py")
            waiting += re.findall(r"\nfrom wordsieve\.kernels\.(\w+)", text)
    return found


@cache
def _text(path: Path) -> str:
    return path.read_text("utf-8")
