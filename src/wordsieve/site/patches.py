"""Our changes to Pyodide's JavaScript. A build fails if one no longer finds its place."""

from wordsieve.errors import WordsieveError
from wordsieve.site.parts import PYODIDE, Files

# From iOS 18.3.1, WebKit accepts wasm-gc and then crashes on it (WebKit bug 293113). Pyodide has
# a way without it. An iPad's worker cannot tell itself from a Mac's, so all of WebKit takes that.
_IS_WEBKIT = r"/^(?!.*Chrome\/).*AppleWebKit/.test(navigator.userAgent)"
_ALLOCATE = "metadata.memorySize?alignMemory(getMemory(metadata.memorySize+memAlign),memAlign):0"
_PATCHES = (
    (
        "pyodide.mjs",
        "try{let e=await WebAssembly.compile(G)",
        f"if({_IS_WEBKIT})return;try{{let e=await WebAssembly.compile(G)",
    ),
    (
        "pyodide.asm.mjs",
        "function getPyEMTrampolinePtr(){",
        f"function getPyEMTrampolinePtr(){{if({_IS_WEBKIT})return 0;",
    ),
    # worker/snapshot.js must put each shared library back where it was.
    (
        "pyodide.asm.mjs",
        f"var memoryBase={_ALLOCATE};",
        f"var memoryBase=Module.placeLibrary(libName,handle,()=>{_ALLOCATE});",
    ),
)


def patched(pyodide: Files) -> Files:
    """Pyodide's files, with each change made."""
    files = dict(pyodide)
    for name, old, new in _PATCHES:
        if files[name].count(old.encode()) != 1:
            raise WordsieveError(f"{name} of {PYODIDE} must hold this exactly once: {old}")
        files[name] = files[name].replace(old.encode(), new.encode())
    return files
