"""The one place that decides what a letter is."""

import re
import string
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from wordsieve.errors import WordListError


class _Language(NamedTuple):
    name: str
    keys: str
    """The keyboard, row by row. An accented letter with no key loses its accent."""
    code_page: str = "cp1252"
    spelt_out: Mapping[str, str] = {}
    """Letters that take two tiles."""


SYMBOLS = "symbols"
"""In place of a language: every visible character is a tile."""

_PRESETS = {
    "en": _Language("English", "qwertyuiop asdfghjkl zxcvbnm"),
    "es": _Language("Spanish", "qwertyuiop asdfghjklñ zxcvbnm"),
    "fr": _Language("French", "azertyuiop qsdfghjklm wxcvbn"),
    "de": _Language("German", "qwertzuiopü asdfghjklöä yxcvbnmß"),
    "de-ae": _Language(
        "German with AE, OE, UE and SS",
        "qwertzuiop asdfghjkl yxcvbnm",
        spelt_out={"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"},
    ),
    "it": _Language("Italian", "qwertyuiop asdfghjkl zxcvbnm"),
    "nl": _Language("Dutch", "qwertyuiop asdfghjkl zxcvbnm"),
    "pt": _Language("Portuguese", "qwertyuiop asdfghjkl zxcvbnm"),
    "sv": _Language("Swedish", "qwertyuiopå asdfghjklöä zxcvbnm"),
    "tr": _Language("Turkish", "ertyuıopğü asdfghjklşi zcvbnmöç", "cp1254"),
    "el": _Language("Greek", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ", "cp1253"),
    "he": _Language("Hebrew", "קראטופ שדגכעיחל זסבהנמצת", "cp1255"),
    "ru": _Language("Russian", "йцукенгшщзхъ фывапролджэ ячсмитьбю", "cp1251"),
    SYMBOLS: _Language("Digits and signs", "1234567890 +-*/=() qwertyuiop asdfghjkl zxcvbnm"),
}
LANGUAGES = {code: language.name for code, language in _PRESETS.items()}

_KEYS_IN_A_ROW = 10
_FINAL_FORMS = str.maketrans("ςךםןףץ", "σכמנפצ")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_ACCENT = re.compile("[\u0300-\u036f]")
# Hebrew and Arabic vowel points, and the dot that lower() leaves on the i of İ.
_OPTIONAL_MARK = re.compile(
    "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u0652]|(?<=i)\u0307"
)


@dataclass(frozen=True)
class Alphabet:
    """How one language's text becomes tiles, each a single code point."""

    lang: str | None = None
    """A code of LANGUAGES. Without one, every accented letter is a letter of its own."""

    def __post_init__(self) -> None:
        if self.lang is None:
            return
        code = self.lang.strip().lower()
        if code not in LANGUAGES:
            code = re.split("[-_]", code)[0]  # A region, as in pt-BR, changes nothing.
        if code not in LANGUAGES:
            raise WordListError(
                f"There is no preset for the language '{self.lang}'. Choose one of "
                f"{', '.join(LANGUAGES)}, or give none to keep every letter as it is written."
            )
        object.__setattr__(self, "lang", code)

    @property
    def code_page(self) -> str | None:
        """The encoding of this language's older files."""
        return _PRESETS[self.lang].code_page if self.lang else None

    def fold(self, text: str) -> str:
        """The text as tiles: lower case, composed, and without final forms."""
        if text.isascii() and self.lang != "tr":
            return text.lower()
        # Dropping one mark can let the next compose, so go on until nothing changes.
        while True:
            composed = unicodedata.normalize("NFC", text)
            folded = _OPTIONAL_MARK.sub("", composed.translate(_tiles(self.lang)))
            if folded == text:
                return folded
            text = folded

    def is_word(self, folded: str) -> bool:
        """Whether every tile is a letter or, among symbols, at least visible by itself."""
        if self.lang == SYMBOLS:
            return bool(folded) and all(unicodedata.category(x)[0] in "LNPS" for x in folded)
        return folded.isalpha()

    def upper(self, folded: str) -> str:
        """The tiles as capitals, one for one."""
        if self.lang == "tr":
            folded = folded.replace("i", "İ")
        return "".join(x.upper() if len(x.upper()) == 1 else x for x in folded)

    def keyboard(self, letters: str) -> list[str]:
        """These letters as rows of keys, in a layout that their writers know if there is one."""
        needed = set(letters)
        layouts = [_PRESETS[self.lang]] if self.lang else _PRESETS.values()
        keys = max((layout.keys for layout in layouts), key=lambda keys: len(needed & set(keys)))
        if 2 * len(needed & set(keys)) < len(needed):
            keys = ""
        always = " " if self.lang == SYMBOLS else string.ascii_lowercase + " "
        rows = "".join(key for key in keys if key in needed or key in always).split()
        rest = "".join(sorted(needed - set(keys)))
        return rows + [rest[at : at + _KEYS_IN_A_ROW] for at in range(0, len(rest), _KEYS_IN_A_ROW)]


class _Tiles(dict[int, str]):
    """A table for `str.translate` that learns each character when it first meets it."""

    def __init__(self, lang: str | None) -> None:
        super().__init__({ord("I"): "ı"} if lang == "tr" else {})
        self._keys = _PRESETS[lang].keys if lang and lang != SYMBOLS else None
        self._spelt_out = _PRESETS[lang].spelt_out if lang else {}

    def __missing__(self, code: int) -> str:
        tile = chr(code)
        if unicodedata.category(tile) == "Cf":  # Soft hyphens, direction marks and the like.
            tile = ""
        elif "\ufb00" <= tile <= "\uff5e":  # Printers' ligatures and full-width forms.
            tile = unicodedata.normalize("NFKC", tile)
        tile = tile.lower().translate(_FINAL_FORMS)
        tile = self._spelt_out.get(tile, tile)
        if self._keys is not None and tile not in self._keys:
            tile = _ACCENT.sub("", unicodedata.normalize("NFD", tile)).translate(_LIGATURES)
        self[code] = tile
        return tile


_tiles = lru_cache(maxsize=None)(_Tiles)
