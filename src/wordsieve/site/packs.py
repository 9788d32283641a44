"""The engine's files as bytecode, in a few packs that each change for a reason of their own.

A pack is a gzipped tar, or for the standard library a gzipped zip, which Python imports from.
"""

import gzip
import hashlib
import io
import re
import tarfile
import tempfile
import zipfile
from pathlib import Path

from wordsieve.compiler.cache import cached
from wordsieve.site import parts, runtime
from wordsieve.site.late import late_pack
from wordsieve.site.parts import Files

AT_START = ("python", "packages", "wordsieve")
_UNUSED_STDLIB = re.compile(
    r"(_pyrepl|unittest|multiprocessing|xmlrpc|wsgiref|dbm|pdb|pydoc|doctest|pickletools|mailbox"
    r"|imaplib|smtplib|ftplib|poplib|optparse|_pyio|_pydatetime|pstats|profile|trace)\b"
)
_UNUSED = re.compile(
    r".*(\.dist-info/|/tests/|_tests\.|\.(pyi|pxd|h|c|a|pc|ini|md|typed|build|pyx)$|NOTICE|LICENSE)"
    r"|numpy/(f2py|fft|testing|polynomial|_pyinstaller|random/_examples|linalg/lapack_lite)"
    r"|wordsieve/(cli|web)/|wordsieve/site/(?!browser|late|__init__)"
)
_COMPILE = """
import py_compile, pathlib
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
for path in sorted(pathlib.Path("files").rglob("*.py")):
    name = str(path.relative_to("files"))
    py_compile.compile(path, f"{path}c", name, True, optimize=2, invalidation_mode=unchecked)
    path.unlink()
"""


def packs() -> dict[str, bytes]:
    """`python` and `packages` change with their pins, and each late one with its list."""
    stdlib = parts.unzipped(parts.pyodide()["python_stdlib.zip"])
    stdlib = {name: content for name, content in stdlib.items() if not _UNUSED_STDLIB.match(name)}
    groups: dict[str, Files] = {}
    for name, content in runtime.engine().items():
        if not _UNUSED.match(name):
            owner = "wordsieve" if name.startswith("wordsieve/") else "packages"
            groups.setdefault(late_pack(name) or owner, {})[name] = content
    archives = {"python": _zipped(_compiled(stdlib))}
    archives |= {name: _tarred(_compiled(files)) for name, files in groups.items()}
    return {name: gzip.compress(archive, mtime=0) for name, archive in archives.items()}


def _compiled(files: Files) -> Files:
    """With bytecode in place of source, which only Pyodide's own Python can make."""
    if not any(name.endswith(".py") for name in files):
        return files

    def compile_all() -> bytes:
        with tempfile.TemporaryDirectory() as room:
            parts.write_files(files, Path(room, "files"))
            Path(room, "compile.py").write_text(_COMPILE)
            runtime.run_python(Path(room), "compile.py")
            return _zipped(runtime.files_in(Path(room, "files")))

    key = f"{parts.PYODIDE} {_COMPILE} {hashlib.sha256(_zipped(files)).hexdigest()}"
    return parts.unzipped(cached("bytecode", key, compile_all))


def _zipped(files: Files) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return content.getvalue()


def _tarred(files: Files) -> bytes:
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w") as archive:
        for name in sorted(files):
            member = tarfile.TarInfo(name)
            member.size = len(files[name])
            archive.addfile(member, io.BytesIO(files[name]))
    return content.getvalue()
