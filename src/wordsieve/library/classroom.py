"""The word files of the classroom program."""

from pathlib import Path

from wordsieve.errors import ReadError
from wordsieve.library.own import default_length
from wordsieve.readers.uploads import Upload
from wordsieve.readers.wordfile import read_words
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.shipped import shipped_list

_CLASSROOM_FILES = {
    "answersTiny.txt": "tiny",
    "guessesTiny.txt": "tiny",
    "answersLarge.txt": "classroom",
    "guessesLarge.txt": "classroom",
}


def classroom_words(name: str, length: int | None) -> tuple[list[str], tuple[str, ...]]:
    """The words of a file, or of the shipped list that a standard name stands for, and notes."""
    if name in _CLASSROOM_FILES and not Path(name).exists():
        words = shipped_list(_CLASSROOM_FILES[name])
        others = sorted(set(words.guesses).difference(words.answers))
        return list(words.answers) if name.startswith("answers") else others, ()
    try:
        upload = Upload.at(Path(name).absolute())
    except ReadError:
        raise ReadError(f"could not open {name} for reading") from None
    file = read_words(upload.data, name, Alphabet(), weighted=False, affixes=upload.affixes)
    return file.select([length or default_length(file.lengths)])
