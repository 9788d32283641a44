"""Showing, adding, removing and exporting named lists."""

import dataclasses
import re
from dataclasses import dataclass, field
from pathlib import Path

from wordsieve.errors import StoreError, WordListError
from wordsieve.files import write_whole
from wordsieve.library.lists import added_entry, check_length, is_shipped, list_key, named_list
from wordsieve.library.own import CUSTOM, OwnFiles, usual_length
from wordsieve.readers.table import quote
from wordsieve.readers.uploads import Upload
from wordsieve.request.options import (
    Length,
)
from wordsieve.settings import setting
from wordsieve.store.lists import StoredList, delete_list, store_list, stored_lists, stored_sizes
from wordsieve.words.alphabet import LANGUAGES, Alphabet
from wordsieve.words.games import GAMES, NamedGame
from wordsieve.words.shipped import LANGUAGE_LISTS, SHIPPED, shipped_lengths, shipped_sizes

_NAME = re.compile(r"[^\W_][\w.-]{0,39}")


@dataclass(frozen=True)
class ListInfo:
    """A named list. The counts are for `length`, and `guesses` includes the answers."""

    name: str
    answers: int
    guesses: int
    length: int
    lengths: tuple[int, ...]
    lang: str | None
    shipped: bool
    description: str
    notes: tuple[str, ...] = field(default=(), compare=False)
    """For a list just added, how its files were read."""


@dataclass(frozen=True)
class Lists:
    """Every list, and the languages that an added one may name."""

    lists: tuple[ListInfo, ...]
    languages: dict[str, str]
    notes: tuple[str, ...]
    """Why the added lists are missing, if the store cannot be read."""


def show_lists() -> Lists:
    """The shipped lists, then the added ones."""
    infos = []
    for name in filter(is_shipped, SHIPPED):
        (answers, guesses), lengths = shipped_sizes()[name], tuple(shipped_lengths(name))
        lang = LANGUAGE_LISTS.get(name, "en")
        infos.append(ListInfo(name, answers, guesses, 5, lengths, lang, True, SHIPPED[name]))
    try:
        infos += map(_info, stored_lists().values())
    except StoreError as error:
        return Lists(tuple(infos), LANGUAGES, (str(error),))
    return Lists(tuple(infos), LANGUAGES, ())


@dataclass(frozen=True)
class NamedGames:
    """The games that `game` may name."""

    games: tuple[NamedGame, ...]


def show_games() -> NamedGames:
    """The sites' games, each with the options that it stands for."""
    return NamedGames(GAMES)


def add_list(
    *,
    name: str,
    answers: Upload,
    guesses: Upload | None = None,
    length: Length | None = None,
    lang: str | None = None,
    pick: str | None = None,
    replace: bool = False,
) -> ListInfo:
    """Keep a list for the page and for every command. `notes` says what was left out.

    `pick` names the array or column to read, and `replace` overwrites an added list of this name.
    """
    name, alphabet = list_key(name), Alphabet(lang)
    check_length(length)
    if not _NAME.fullmatch(name):
        raise WordListError(
            f"{quote(name)} cannot name a list. Use up to 40 letters, digits, dots, dashes and "
            "underscores, starting with a letter or a digit."
        )
    if name in SHIPPED.keys() - LANGUAGE_LISTS.keys() or name == CUSTOM:
        raise WordListError(f"The name '{name}' belongs to wordsieve. Choose another.")
    files = OwnFiles.read(answers, guesses, alphabet, pick)
    words, notes = files.words([length] if length else files.answers.lengths)
    if name in LANGUAGE_LISTS:
        notes += (f"Until you remove it, it takes the place of the shipped list '{name}'.",)
    store_list(name, alphabet.lang, words, replace=replace)
    info = _info(added_entry(name), notes)
    if len(info.lengths) == 1:
        return info
    mixed = (
        f"The list has words of {info.lengths[0]} to {info.lengths[-1]} letters. "
        f"Games use those of {info.length}, unless you choose another length."
    )
    return dataclasses.replace(info, notes=(*notes, mixed))


def remove_list(name: str) -> None:
    """Forget an added list, and the unfinished games on it."""
    name = list_key(name)
    if is_shipped(name):
        raise WordListError(f"The list '{name}' comes with wordsieve and cannot be removed.")
    delete_list(added_entry(name).name)


def export_list(
    name: str, folder: Path, *, length: int | None = None, replace: bool = False
) -> list[Path]:
    """Write `answers.txt`, the other legal words as `guesses.txt`, and any `weights.csv`."""
    check_length(length)
    words = named_list(list_key(name), length)
    lines = {
        folder / "answers.txt": list(words.answers),
        folder / "guesses.txt": sorted(set(words.guesses).difference(words.answers)),
    }
    if words.weights:
        rows = [f"{word},{words.weight(word)!r}" for word in words.answers]
        lines[folder / "weights.csv"] = ["word,weight", *rows]
    files = {
        path: "".join(f"{line}\n" for line in (*words.credit, *entries)).encode()
        if entries
        else b""
        for path, entries in lines.items()
    }
    try:
        for path, data in files.items():
            if not replace and path.exists() and path.read_bytes() != data:
                raise WordListError(
                    f"{path} exists. Choose another folder, or use {setting('replace')}."
                )
        folder.mkdir(parents=True, exist_ok=True)
        for path, data in files.items():
            write_whole(path, data)
    except OSError as error:
        raise WordListError(f"Could not write in {folder}: {error.strerror or error}.") from None
    return list(files)


def _info(entry: StoredList, notes: tuple[str, ...] = ()) -> ListInfo:
    sizes = stored_sizes(entry)
    length = usual_length(sizes)
    counts = sizes[length]
    about = [LANGUAGES.get(entry.lang or ""), f"added on {entry.added[:10]}"]
    if len(sizes) > 1:
        about.insert(1, f"{min(sizes)} to {max(sizes)} letters")
    description = ", ".join(filter(None, about))
    return ListInfo(
        entry.name, *counts, length, tuple(sizes), entry.lang, False, description, notes
    )
