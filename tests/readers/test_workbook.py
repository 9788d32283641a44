import datetime
import io

import pytest
from openpyxl import Workbook

from wordsieve.errors import LimitError, ReadError
from wordsieve.readers.past_answers import read_past_answers
from wordsieve.readers.wordfile import read_words
from wordsieve.words.alphabet import Alphabet


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def words(data, *picks, lang=None):
    return read_words(data, "f.xlsx", Alphabet(lang), picks=picks)


def test_words_and_weights_keep_their_meaning():
    rows = [["My list"], [], [None, "Word", "Weight"], [None, "crane", 1.25], [None, False, 2]]
    assert words(workbook(a=rows)).weights == {"crane": 1.25, "false": 2}
    assert words(workbook(a=[["crane"], [], ["slate"]])).words == ["crane", "slate"]
    assert words(workbook(a=[[10007], [10009]]), lang="symbols").words == ["10007", "10009"]


def test_one_of_several_sheets_is_picked():
    data = workbook(Answers=[["crane"]], Guesses=[["slate"], ["trace"]])
    with pytest.raises(ReadError, match="several sheets") as refusal:
        words(data)
    assert refusal.value.details["choices"] == ["Guesses", "Answers", "all"]
    assert words(data, "answers").words == ["crane"]


def test_a_history_may_have_a_sheet_for_each_year():
    data = workbook(
        y2021=[["Date", "Word"], [datetime.datetime(2021, 6, 19), "CIGAR"]],
        y2024=[[datetime.date(2024, 3, 15), 1000, "crane"]],
        about=[["Kept by hand"]],
    )
    past = read_past_answers(data, "f")
    assert past.dated == {0: "cigar", 1000: "crane"}
    assert "sheet 'about': Left out" in past.notes[0]


def test_what_cannot_be_read(monkeypatch):
    data = workbook(a=[["crane"], ["slate"]])
    with pytest.raises(ReadError, match="damaged"):
        words(data[:-100])
    with pytest.raises(ReadError, match="empty"):
        words(workbook())
    monkeypatch.setattr("wordsieve.readers.workbook.MAX_CELLS", 1)
    with pytest.raises(LimitError, match="cells"):
        words(data)
