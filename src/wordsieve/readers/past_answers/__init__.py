"""A file of past NYT answers: words with their dates, their numbers, both or neither."""

from wordsieve.errors import ReadError
from wordsieve.readers.dates import DateOrder
from wordsieve.readers.files import decode, refuse_web_page
from wordsieve.readers.limits import MAX_HISTORY_CHARACTERS, MAX_HISTORY_ROWS, check_limit
from wordsieve.readers.past_answers.table import WORD, PastAnswers, Table
from wordsieve.readers.past_answers.text import without_marks
from wordsieve.readers.table import quote
from wordsieve.readers.wordfile import read_words
from wordsieve.readers.workbook import is_workbook, read_sheets
from wordsieve.words.alphabet import Alphabet


def read_past_answers(data: bytes, name: str, order: DateOrder | None = None) -> PastAnswers:
    """The answers in a text, in JSON or in every sheet of a workbook."""
    refuse_web_page(data, name)
    past = PastAnswers()
    texts = read_sheets(data, name) if is_workbook(data) else {"": decode(data, name)}
    check_limit(sum(text.count("\n") for text in texts.values()), MAX_HISTORY_ROWS, "lines", name)
    check_limit(sum(map(len, texts.values())), MAX_HISTORY_CHARACTERS, "characters", name)
    for title, text in texts.items():
        if len(texts) == 1:
            _read(text, name, order, past)
        elif not (sheet := Table(text, f"{name}, sheet {quote(title)}")).is_table:
            past.notes.append(f"{sheet.name}: Left out, for want of answers with their days.")
        else:
            sheet.read(order, past)
    if not past.dated and not past.undated:
        raise _no_answers(name)
    past.undated = list(dict.fromkeys(past.undated))
    return past


def _read(text: str, name: str, order: DateOrder | None, past: PastAnswers) -> None:
    if (sheet := Table(text, name)).is_table:
        sheet.read(order, past)
        return
    if sheet.header and sheet.word is not None:
        text = "\n".join(line.cell(sheet.word) for line in sheet.body)
    elif sheet.is_json:
        text = "\n".join(",".join(line.cells) for line in sheet.body)
    try:
        found = read_words(
            without_marks(text).encode(errors="replace"), name, Alphabet("en"), weighted=False
        )
        words, notes = found.select([5])
    except ReadError:
        raise _no_answers(name) from None
    if 2 * len(words) < len(set(found.words)) or not all(map(WORD.fullmatch, words)):
        raise _no_answers(name)
    past.undated += words
    past.notes += [*notes, f"{name}: No days were found, so its words count as undated answers."]


def _no_answers(name: str) -> ReadError:
    return ReadError(
        f"{name} has no past answers that can be read. Each line needs a word of five letters, "
        "best with a date or a puzzle number, like 2021-06-19,0,cigar."
    )
