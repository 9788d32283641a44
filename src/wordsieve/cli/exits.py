"""How a command ends: an exit code and a plain message, never a traceback."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

import typer

from wordsieve.cli import streams
from wordsieve.cli.render import console
from wordsieve.errors import NoSolutionError, WordsieveError
from wordsieve.work import BACKGROUND

DONE, NO_SOLUTION, BAD_INPUT, OUR_FAULT, INTERRUPTED = 0, 1, 2, 70, 130


@contextmanager
def reported() -> Iterator[None]:
    """Turn each failure that a user can cause into its message and its exit code."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except NoSolutionError as error:
        _fail(str(error), NO_SOLUTION)
    except WordsieveError as error:
        _fail(str(error), BAD_INPUT)
    except typer.TyperException as error:
        error.message = console.printable(error.message)
        raise
    except OSError as error:
        if streams.is_closed_pipe(error):
            raise typer.Exit(DONE) from None  # The reader has all that it wants.
        subject = f"'{error.filename}'" if error.filename else "the input or output"
        _fail(f"Could not use {subject}: {error.strerror or error}.", BAD_INPUT)
    except MemoryError:
        _fail("Out of memory. Close other programs, or use a smaller list.", BAD_INPUT)


def _fail(message: str, code: int) -> NoReturn:
    with suppress(OSError):
        console.error(message)
    raise typer.Exit(code)


def as_process(run: Callable[[], int]) -> NoReturn:
    """Run the program with forgiving streams, and end the process with its exit code."""
    # Start-up makes many objects and no garbage. Looking for some would take a fifth of a run.
    gc.set_threshold(200_000)
    # Our matrices are small, and NumPy's idle threads would spin for a tenth of a second.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    streams.forgive()
    interrupted = _watch_interrupts()
    try:
        code = run()
    except (Exception, KeyboardInterrupt) as error:
        # Ctrl-C in the middle of an import or a compile can surface as any exception.
        if interrupted.is_set():
            code = INTERRUPTED
        elif os.environ.get("WORDSIEVE_DEBUG"):
            raise
        else:
            code = OUR_FAULT
            print(
                f"Error: wordsieve met a fault of its own ({error!r}). "
                "Set WORDSIEVE_DEBUG=1 to see where, and please report it.",
                file=sys.stderr,
            )
    if not _flushed() or code == INTERRUPTED or _background_busy():
        _leave_now(code)
    gc.freeze()  # Spares the collector a last walk over all those objects.
    sys.exit(code)


def _background_busy() -> bool:
    """Whether a background thread is still at work."""
    return any(thread.name == BACKGROUND for thread in threading.enumerate())


def _watch_interrupts() -> threading.Event:
    """An event that Ctrl-C sets, whatever becomes of its exception."""
    interrupted = threading.Event()

    def interrupt(*_: object) -> None:
        interrupted.set()
        raise KeyboardInterrupt

    def unraisable(fault: Any) -> None:
        # The compiler calls back into Python, and there an interrupt would be printed and lost.
        if isinstance(fault.exc_value, KeyboardInterrupt):
            _leave_now(INTERRUPTED)
        if not interrupted.is_set():
            sys.__unraisablehook__(fault)

    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, interrupt)
    sys.unraisablehook = unraisable
    return interrupted


def _flushed() -> bool:
    """Whether all output is written. If not, Python's shutdown would try again, and complain."""
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except OSError:
        return False
    return True


def _leave_now(code: int) -> NoReturn:
    """Skip Python's shutdown, which would wait for a busy thread or pull LLVM from under it."""
    _flushed()
    os._exit(code)
