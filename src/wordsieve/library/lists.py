"""Finding the list that the options ask for."""

import datetime
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from wordsieve import clock
from wordsieve.errors import StoreError, WordListError, WordsieveError
from wordsieve.library.own import (
    CUSTOM,
    OwnFiles,
    default_length,
    read_guesses,
    usual_length,
    word_list,
)
from wordsieve.library.past_answers import load_past_answers, past_answers_note
from wordsieve.readers.table import quote
from wordsieve.readers.uploads import Upload
from wordsieve.rules.feedback import LENGTHS
from wordsieve.settings import setting
from wordsieve.store.lists import StoredList, stored_lists, stored_sizes, stored_words
from wordsieve.words.alphabet import LANGUAGES, Alphabet
from wordsieve.words.nyt import weighted
from wordsieve.words.past_answers import PastAnswers, puzzle_number
from wordsieve.words.shipped import (
    DEFAULT_LIST,
    LANGUAGE_LISTS,
    SHIPPED,
    shipped_lengths,
    shipped_list,
)
from wordsieve.words.wordlist import WordList


def load_list(
    name: str | None = None,
    *,
    answers: Path | str | None = None,
    guesses: Path | str | None = None,
    length: int | None = None,
    lang: str | None = None,
    date: datetime.date | str | None = None,
    history: bool = True,
    pick: str | None = None,
) -> WordList:
    """A shipped or added list, by default `nyt`, or the one in your files.

    Show its `notes` to the user. A name such as `fr:p` keeps to the words that start with p.
    `date` and `history` say which past answers weigh on `nyt`. `pick` names the array or the
    columns of a file that has several.
    """
    check_length(length)
    named, name, alphabet = name is not None, list_key(name or DEFAULT_LIST), Alphabet(lang)
    if answers is not None and named:
        both = f"{setting('list', name)} and {setting('answers')}"
        raise WordListError(f"{both} each choose the words. Give just one.")
    if answers is not None:
        return _own_list(answers, guesses, length, alphabet, pick)
    if guesses is not None and not named:
        words = _own_list(guesses, None, length, alphabet, pick)
        note = "No answers were given, so each of the guesses may be the answer."
        return replace(words, notes=(*words.notes, note))
    name, _, first = name.partition(":")
    words = named_list(name, length)
    if lang is not None and alphabet != words.alphabet:
        own, wanted = words.alphabet.lang, alphabet.lang or ""
        shipped = f"use {setting('list', wanted)} or " if wanted in LANGUAGE_LISTS else ""
        raise WordListError(
            f"The list '{name}' {f'is in {LANGUAGES[own]}' if own else 'has no language'}, and "
            f"{setting('lang')} cannot change that. For {LANGUAGES[wanted]}, {shipped}give "
            f"your own words with {setting('answers')}."
        )
    if words.dated:
        words = _nyt(day_of(date) or clock.today(), history)
    if guesses is not None:
        words = _with_guesses(words, Upload.at(guesses), pick)
    return words.starting_with(first) if first else words


def forgetting(words: WordList) -> WordList:
    """The list with no past answer weighing on it."""
    return load_list(words.name, history=False) if words.dated else words


def list_key(name: str) -> str:
    """A list's name as it is kept, so that neither case nor composition tells two apart."""
    return Alphabet().fold(name.strip())


def day_of(date: datetime.date | str | None) -> datetime.date | None:
    """A day that may be given as text."""
    try:
        return datetime.date.fromisoformat(date) if isinstance(date, str) else date
    except ValueError:
        raise WordsieveError(f"'{date}' is not a date. Write it like 2024-03-09.") from None


def check_length(length: int | None) -> None:
    """Refuse a word length that no game has."""
    if length is not None and length not in LENGTHS:
        raise WordListError(f"Words have {LENGTHS[0]} to {LENGTHS[-1]} letters, not {length}.")


def is_shipped(name: str) -> bool:
    """Whether a name means a shipped list. An added list may take a language's name."""
    if name in LANGUAGE_LISTS:
        with suppress(StoreError):
            return name not in stored_lists()
    return name in SHIPPED


def named_list(name: str, length: int | None) -> WordList:
    """A shipped or added list, before any history weighs on it."""
    if is_shipped(name):
        return shipped_list(name, length or default_length(shipped_lengths(name)))
    return _added_list(added_entry(name), length)


def added_entry(name: str) -> StoredList:
    """The store's entry for an added list."""
    added = stored_lists()
    if name not in added:
        names = ", ".join([*SHIPPED, *added])
        hint = f" For a file, use {setting('answers')}." if "." in name or "/" in name else ""
        raise WordListError(f"There is no list {quote(name)}. The lists are {names}.{hint}")
    return added[name]


@lru_cache(maxsize=4)
def _added_list(entry: StoredList, length: int | None) -> WordList:
    lengths = stored_sizes(entry)
    length = length or usual_length(lengths)
    if length not in lengths:
        raise WordListError(
            f"The list '{entry.name}' has no words of {length} letters. "
            f"With {setting('length')}, choose from {', '.join(map(str, lengths))}."
        )
    return word_list(entry.name, stored_words(entry, length), Alphabet(entry.lang))


def _own_list(
    answers: Path | str,
    guesses: Path | str | None,
    length: int | None,
    alphabet: Alphabet,
    pick: str | None,
) -> WordList:
    first = Upload.at(answers)
    second = None if guesses is None else first if guesses == answers else Upload.at(guesses)
    files = OwnFiles.read(first, second, alphabet, pick)
    words, notes = files.words([length or default_length(files.answers.lengths)])
    return word_list(CUSTOM, words, alphabet, notes)


def _with_guesses(words: WordList, file: Upload, pick: str | None) -> WordList:
    """A named list's answers, with the legal guesses of a file."""
    guesses, notes = read_guesses(file, words.alphabet, pick).select([words.length])
    legal = dict.fromkeys(guesses) | {answer: words.weight(answer) for answer in words.answers}
    own = word_list(CUSTOM, legal, words.alphabet, notes)
    return replace(own, open=words.open, screened=words.screened, spellings=words.spellings)


def _nyt(day: datetime.date, use_history: bool) -> WordList:
    number, problems = puzzle_number(day), list[str]()
    past = load_past_answers(problems.append) if use_history else PastAnswers()
    note = past_answers_note(past, number) if use_history else "Past NYT answers are ignored."
    known = past.before(number)
    dated, loose = tuple(known.dated.items()), tuple(known.loose.items())
    return _weighted(dated, known.undated, loose, number, (*problems, note))


@lru_cache(maxsize=4)
def _weighted(
    dated: tuple[tuple[int, str], ...],
    undated: tuple[str, ...],
    loose: tuple[tuple[str, int], ...],
    number: int,
    notes: tuple[str, ...],
) -> WordList:
    """The same day and history give the same object, which keeps what it has worked out."""
    return replace(weighted(PastAnswers(dict(dated), undated, dict(loose)), number), notes=notes)
