"""A board from whatever was pasted or saved: a screenshot, share text or a saved game."""

import re

from wordsieve.readers.files import decode
from wordsieve.readers.limits import MAX_FILE_BYTES, check_limit
from wordsieve.readers.reading import Reading
from wordsieve.readers.share import read_share
from wordsieve.words.alphabet import Alphabet
from wordsieve.words.games import NamedGame
from wordsieve.words.wordlist import WordList

# PNG, JPEG and WebP; then GIF, BMP, TIFF and HEIC, for the image reader to explain.
_IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|BM....\0\0|II\*\0|MM\0\*|\0...ftyp", re.S
)


def read_board(
    data: bytes, words: WordList | None, name: str = "The input", game: NamedGame | None = None
) -> Reading:
    """The boards in an image or a text. Its contents say which it is, since extensions lie."""
    check_limit(len(data), MAX_FILE_BYTES, "bytes", name)
    if _IMAGE.match(data):
        from wordsieve.readers.screenshot import read_screenshot

        return read_screenshot(data, words, game)
    return read_share(decode(data, name), words.alphabet if words else Alphabet(), name)
