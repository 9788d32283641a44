"""A Hunspell dictionary: the stems in its .dic file, read as its .aff file says."""

import codecs
import re

from wordsieve.errors import ReadError
from wordsieve.readers.table import quote
from wordsieve.readers.wordfile.entries import Entries

_COUNT_LINE = re.compile(r"\s*\d+[ \t]*(#.*)?\n")
_FLAGGED = re.compile(r"^[^\s/]+/\S", re.M)
_STEM = re.compile(r"^([^\s/#][^/\t\n]*)(?:/(\S*))?", re.M)
_NOT_ALONE = "NEEDAFFIX|PSEUDOROOT|ONLYINCOMPOUND|FORBIDDENWORD"


def declared_encoding(affixes: bytes, name: str) -> str | None:
    """The encoding that the .aff file gives for itself and its dictionary."""
    if not (found := _settings("SET", affixes.removeprefix(codecs.BOM_UTF8).decode("latin-1"))):
        return None
    encoding = found[0].lower().removeprefix("microsoft-")
    try:
        b"a".decode(encoding, "replace")
    except (LookupError, ValueError):
        raise ReadError(
            f"The .aff file of {name} declares the encoding {quote(found[0])}, which is unknown."
        ) from None
    return encoding


def read_hunspell(text: str, affixes: str | None, entries: Entries) -> bool:
    """Find the stems that are words by themselves; False if the text is no such dictionary."""
    count = _COUNT_LINE.match(text)
    if not count or not (entries.name.lower().endswith(".dic") or _FLAGGED.search(text)):
        return False
    bound = set(_settings(_NOT_ALONE, affixes or ""))
    spelling = "".join(_settings("FLAG", affixes or "")[:1])
    flag = re.compile({"long": "..", "num": r"\d+"}.get(spelling, "."))
    # With AF lines, a stem has the number of one in place of flags. The first gives their count.
    aliases = {str(n): flags for n, flags in enumerate(_settings("AF", affixes or ""))}
    for stem, flags in _STEM.findall(text, count.end()):
        word = re.split(r" \w\w:| #", stem)[0].strip() if " " in stem else stem
        if bound and not bound.isdisjoint(flag.findall(aliases.get(flags, flags))):
            entries.leave_out(word, "that cannot stand alone")
        else:
            entries.texts.append(word)
    entries.remarks.append("A Hunspell dictionary lists stems; their other forms are not made.")
    if affixes is None:
        entries.remarks.append(
            "Its .aff file is missing, which gives the encoding and the stems that are no words. "
            "Some words may be wrong without it."
        )
    return True


def _settings(names: str, affixes: str) -> list[str]:
    return re.findall(rf"^(?:{names})[ \t]+([^ \t\r\n]+)", affixes, re.M)
