"""The process's standard streams, made so that no state of theirs cuts a command short."""

import errno
import io
import os
import sys
from itertools import islice
from typing import Any, TextIO

_LINES_UNWATCHED = 1000
"""More than any game needs. Without a limit, `yes | wordsieve | head` would never end."""


def forgive() -> None:
    """Stand in for a closed stream, and let none fail on a strange letter or a closed pipe."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Windows gives pipes its old code page, which has neither Greek nor squares.
            piped = sys.platform == "win32" and not (
                stream.isatty() or os.getenv("PYTHONIOENCODING")
            )
            errors = "replace" if mode == "r" else "backslashreplace"
            stream.reconfigure(encoding="utf-8" if piped else None, errors=errors)
            if mode == "w" and not stream.isatty():
                setattr(sys, name, _outlasting_its_reader(stream))


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed because its reader has gone. Windows calls that an invalid value."""
    invalid = error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and invalid)


def _outlasting_its_reader(stream: io.TextIOWrapper) -> io.TextIOWrapper:
    stream.flush()
    pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
    prompt = stream.line_buffering or stream.write_through
    return io.TextIOWrapper(pipe, stream.encoding, stream.errors, line_buffering=prompt)


class _Pipe(io.FileIO):
    """Drops what nobody reads, as after `| head`, so that the command still writes its files."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            if self.fileno() == 1 and not isinstance(sys.stdin, _LastLines):
                sys.stdin = _LastLines(sys.stdin)
            return len(data)


class _LastLines(io.StringIO):
    """The input of a dialogue that nobody sees. A script is played out, but nobody types blind."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._lines = islice(stream, 0 if stream.isatty() else _LINES_UNWATCHED)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return next(self._lines, "")
