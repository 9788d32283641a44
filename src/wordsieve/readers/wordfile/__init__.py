"""The one reader of word lists: text, tables, workbooks, JSON, source code and dictionaries."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice

from wordsieve.errors import ReadError
from wordsieve.readers.files import WESTERN, decode, refuse_web_page
from wordsieve.readers.limits import MAX_WORDS, check_limit
from wordsieve.readers.table import quote
from wordsieve.readers.wordfile.arrays import chosen, read_arrays
from wordsieve.readers.wordfile.entries import NOT_LETTERS, Entries, only_length, tally
from wordsieve.readers.wordfile.hunspell import declared_encoding, read_hunspell
from wordsieve.readers.wordfile.plain import read_lines, read_text
from wordsieve.readers.wordfile.symbols import read_symbols
from wordsieve.readers.workbook import is_workbook, read_sheets
from wordsieve.rules.feedback import LENGTHS
from wordsieve.settings import setting
from wordsieve.words.alphabet import SYMBOLS, Alphabet

_MARKED = "with a combining mark, which no tile can hold"
_WORD = re.compile(r"[^\W\d][^\s,;|]*+|^\d\S*+$", re.M)
"""Whatever starts with a letter, or is alone on its line: so a weight is no word."""
_BRACKETED = re.compile(r"\s*[\[{(]([^\[\]{}()]*)[\]})];?\s*")


@dataclass(frozen=True)
class WordFile:
    """The words of a file, folded, of every length and in the file's order."""

    name: str
    words: list[str]
    weights: dict[str, float] | None
    left_out: dict[str, list[str]]
    remarks: list[str]

    @property
    def lengths(self) -> list[int]:
        """The playable lengths: one if the rest are strays, else all that the file has."""
        only = only_length(self.words)
        found = {only} if only else set(map(len, self.words))
        return [length for length in LENGTHS if length in found]

    def select(
        self, lengths: Collection[int], *, repeats: bool = False
    ) -> tuple[list[str], tuple[str, ...]]:
        """The words of these lengths, and notes on all that was left out. Raises if none is."""
        words = [word for word in self.words if len(word) in lengths]
        left_out = {"of another length": [w for w in self.words if len(w) not in lengths]}
        left_out |= self.left_out
        if not words:
            raise ReadError(self._why_empty(lengths))
        if not repeats:
            counts = Counter(words)
            left_out["repeated"] = [w for w, n in counts.items() if n > 1 for _ in range(n - 1)]
            words = list(counts)
        notes = self.remarks + self._symbols_hint()
        if lost := tally(left_out):
            notes = [f"Kept {len(words):,}; left out {lost}.", *notes]
        return words, tuple(f"{self.name}: {note}" for note in notes)

    def _symbols_hint(self) -> list[str]:
        if len(self.left_out.get(NOT_LETTERS, ())) <= len(self.words):
            return []
        return [f"To play with digits and signs, use {setting('lang', SYMBOLS)}."]

    def _why_empty(self, lengths: Collection[int]) -> str:
        size = min(lengths) if len(lengths) == 1 else f"{LENGTHS[0]} to {LENGTHS[-1]}"
        wanted = f"word of {size} letters" if self.words else "word"
        message = f"{self.name} has no {wanted}."
        if lost := tally(self.left_out):
            message += f" Left out {lost}."
        message += "".join(f" {hint}" for hint in self._symbols_hint())
        if others := [n for n in self.lengths if n not in lengths]:
            message += (
                f" Its words have {', '.join(map(str, others))} letters: see {setting('length')}."
            )
        return message


def read_words(
    data: bytes,
    name: str,
    alphabet: Alphabet,
    *,
    picks: Sequence[str] = (),
    weighted: bool = True,
    affixes: bytes | None = None,
) -> WordFile:
    """The words in a file called `name`.

    `picks` name its sheet, array or columns, if it has several. `affixes` is the .aff file that
    goes with a Hunspell dictionary.
    """
    picks = tuple(pick.strip().lower() for pick in picks)
    entries = Entries(name, picks, weighted, alphabet.lang == SYMBOLS)
    if declared := declared_encoding(affixes or b"", name):
        data = data.decode(declared, "replace").encode()
    text = _text(data, alphabet, entries)
    _refuse_too_many(text, name)
    rules = None if affixes is None else affixes.decode(declared or "latin-1", "replace")
    if entries.symbols:
        read_symbols(text, entries)
    elif not (read_hunspell(text, rules, entries) or read_arrays(text, entries, read_lines)):
        read_text(bare[1] if (bare := _BRACKETED.fullmatch(text)) else text, entries)
    check_limit(len(entries.texts), MAX_WORDS, "words", name)
    folded = list(map(alphabet.fold, entries.texts))
    kept = _without_names(_lettered(folded, alphabet, entries), folded, alphabet, entries)
    weights = None
    if entries.weights is not None:
        # A row that is there twice counts once; two spellings of a word add up.
        weights = dict.fromkeys((folded[at] for at in kept), 0.0)
        rows = {(entries.texts[at], entries.weights[at]): folded[at] for at in kept}
        for (_, weight), word in rows.items():
            weights[word] += weight
    return WordFile(name, [folded[at] for at in kept], weights, entries.left_out, entries.remarks)


def _refuse_too_many(text: str, name: str) -> None:
    """Count before parsing, which takes seconds and hundreds of megabytes at this size."""
    check_limit(max(map(text.count, "\n,; \t")), 2 * MAX_WORDS, "lines or cells", name)
    if len(text) > 2 * MAX_WORDS:
        alike = only_length(word[0] for word in islice(_WORD.finditer(text), 1000))
        # Where the words differ in length, they may be a table's other columns.
        counted = alike or text.count("\n") >= MAX_WORDS
        if counted and any(islice(_WORD.finditer(text), MAX_WORDS, None)):
            check_limit(MAX_WORDS + 1, MAX_WORDS, "words", name)


def _text(data: bytes, alphabet: Alphabet, entries: Entries) -> str:
    if is_workbook(data):
        entries.decimal_point = True
        sheets = read_sheets(data, entries.name).items()
        (lines,) = chosen([(title, text.splitlines()) for title, text in sheets], entries, "sheets")
        return "\n".join(lines)
    refuse_web_page(data, entries.name)
    return decode(data, entries.name, alphabet.code_page or WESTERN, entries.remarks)


def _lettered(folded: list[str], alphabet: Alphabet, entries: Entries) -> list[int]:
    """The places of the entries that are made of letters."""
    kept = []
    for at, word in enumerate(folded):
        if alphabet.is_word(word):
            kept.append(at)
        elif word and all(unicodedata.category(x)[0] in "LM" for x in word):
            entries.leave_out(entries.texts[at], _MARKED)
        else:
            entries.leave_out(entries.texts[at], NOT_LETTERS)
    if len(marked := entries.left_out.get(_MARKED, [])) > len(kept):
        raise ReadError(
            f"Most words of {entries.name}, such as {quote(marked[0])}, have combining marks. "
            "A tile holds one letter and no separate mark, so this script cannot be played."
        )
    return kept


def _without_names(
    kept: list[int], folded: list[str], alphabet: Alphabet, entries: Entries
) -> list[int]:
    """In a dictionary, capitals mark names and abbreviations; in a game's list, nothing."""
    texts = entries.texts
    capitalised = [at for at in kept if texts[at] != texts[at].lower()]
    if alphabet.lang == "de":  # Every German noun has a capital.
        capitalised = [at for at in capitalised if not texts[at].istitle()]
    if not capitalised or len(capitalised) > 0.8 * len(kept):
        return kept
    possessives = any(text.endswith(("'s", "’s")) for text in texts)
    if not possessives and only_length(folded[at] for at in kept):
        entries.remarks.append(
            f"Words with capitals were kept, such as {quote(texts[capitalised[0]])}."
        )
        return kept
    entries.left_out["with capitals, as names"] = [texts[at] for at in capitalised]
    names = set(capitalised)
    return [at for at in kept if at not in names]
