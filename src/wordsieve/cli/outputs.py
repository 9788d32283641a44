"""No command writes over a file that it reads."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from wordsieve.cli.defaults import defaults_path

_OUTPUTS = ("--tree", "--output", "--plot", "--checkpoint", "--certificate")


def check_outputs(params: Iterable[Any], values: Mapping[str, Any]) -> None:
    """Refuse, before any work, an output that is unwritable or is another file of the command."""
    read, written = [], []
    for param in params:
        value = values.get(param.name)
        if value and param.opts[0] in _OUTPUTS:
            written.append(Path(value))
        elif value and param.metavar in ("FILE", "TREE"):
            read += _files_behind(Path(value))
        elif value and param.name == "strategies":
            read += [Path(name.rpartition(":")[0]) for name in value if ":" in name]
    if written:
        from wordsieve.files import check_writable
        from wordsieve.store.database import store_path

        for place, path in enumerate(written):
            check_writable(path, [*read, *written[:place], defaults_path(), store_path()])


def _files_behind(path: Path) -> list[Path]:
    if str(path) == "-":
        return [Path("/dev/stdin")]
    return [path, path.with_suffix(".aff")] if path.suffix.lower() == ".dic" else [path]
