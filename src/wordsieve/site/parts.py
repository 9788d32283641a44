"""What the site takes from others: pinned, fetched through npm and pip, and checked by hash."""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path
from typing import TypeAlias

from wordsieve.compiler.cache import cached
from wordsieve.errors import WordsieveError

Files: TypeAlias = dict[str, bytes]
"""Contents by relative path."""

PYODIDE = "pyodide@314.0.8"
_SHA256 = {
    PYODIDE: "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    "numpy==2.6.0": "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    "charset-normalizer==3.5.3": "96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132",
    "et-xmlfile==2.0.0": "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa",
    "openpyxl==3.1.5": "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2",
    "platformdirs==4.16.0": "b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18",
}


def check_tools() -> None:
    """Say what to install, before any work is done."""
    if not shutil.which("npm") or not shutil.which("node"):
        raise WordsieveError("Building the site needs Node.js 20 or later, with npm. Install it.")
    if not find_spec("pip"):
        raise WordsieveError("Building the site needs pip. Run: python -m ensurepip")
    if not find_spec("numba") or not find_spec("ziglang"):
        raise WordsieveError(
            'Building the site needs Numba and Zig. In a clone, run: pip install ".[site]"'
        )


def pyodide() -> Files:
    """The files of Pyodide's npm package."""
    command = [shutil.which("npm") or "npm", "pack", "--ignore-scripts", PYODIDE]
    with tarfile.open(fileobj=io.BytesIO(_fetched(PYODIDE, "npm", command))) as archive:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in archive
            if (file := archive.extractfile(member))
        }


def wheels() -> Files:
    """The files of all the Python packages that the service imports."""
    download = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    files: Files = {}
    for pin in _SHA256:
        if pin != PYODIDE:
            platform = "pyemscripten_2026_0_wasm32" if pin.startswith("numpy") else "any"
            target = [f"--platform={platform}", "--python-version=3.14"]
            files |= unzipped(_fetched(pin, "pip", [*download, *target, pin]))
    return files


def unzipped(content: bytes) -> Files:
    """The files of a zip."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def write_files(files: Files, folder: Path) -> None:
    """Put files in a folder."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _fetched(pin: str, tool: str, command: list[str]) -> bytes:
    def fetch() -> bytes:
        with tempfile.TemporaryDirectory() as room:
            done = subprocess.run(command, cwd=room, capture_output=True, text=True)
            if done.returncode:
                raise WordsieveError(f"{tool} could not fetch {pin}:\n{done.stderr.strip()}")
            content = b"".join(path.read_bytes() for path in Path(room).iterdir())
        if hashlib.sha256(content).hexdigest() != _SHA256[pin]:
            raise WordsieveError(f"The {pin} that {tool} fetched has the wrong hash.")
        return content

    return cached("part", _SHA256[pin], fetch)
