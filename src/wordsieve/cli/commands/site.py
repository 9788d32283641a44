"""`wordsieve site`: the app as a folder for any static host."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from wordsieve.cli.render import console


def command(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier build.")
    ],
) -> None:
    """Write the app as a static site, which runs on a phone with no server and works offline.

    It takes in the past NYT answers that you have. Building needs Node.js and the extra `site`.

    Examples:
        wordsieve site public
    """
    from wordsieve.site.build import build

    console.notice("Building the site. The first build takes a minute or two.")
    files = build(folder)
    console.show(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.0f} MB in all.")
    console.show(f"To try it: python -m http.server -d {shlex.quote(str(folder))}")
