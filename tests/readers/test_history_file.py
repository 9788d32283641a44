import datetime
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordsieve.errors import LimitError, ReadError, WordsieveError
from wordsieve.readers.dates import DateOrder, parse_date
from wordsieve.readers.history import read_history
from wordsieve.words.history import puzzle_date

ANSWERS = {1000: "crane", 1001: "march", 1002: "about"}


def read(text, order=None):
    return read_history(text.encode(), "f", order)


def table(row, header=""):
    lines = [row.format(n=n, d=puzzle_date(n), w=w, W=w.upper()) for n, w in ANSWERS.items()]
    return "\n".join([header, *lines])


@pytest.mark.parametrize(
    ("row", "header"),
    [
        ("{d},{n},{w}", "date,number,word"),
        ("{d},{n},{w}", ""),
        ("{W};{n}", "Answer;Wordle #"),
        ("{n}\t{w}", "#\tword"),
        ('"{n:,}","{w}"', ""),
        ("{n}.0,{w}", "puzzle_no,solution"),
        ("#{n} {W}", ""),
        ("Wordle {n}: {W}", ""),
        ("{W} #{n} {d:%m/%d/%y}", ""),
        ("{d:%b %d %Y} Day {n} {W}", ""),
        ("{d:%B %d, %Y},{w}", ""),
        ('"{d:%A, %B %d, %Y}",{w}', "Date,Word"),
        ("{d:%d %B %Y} - {w}", ""),
        ("{d:%d-%b-%y},{w}", ""),
        ("{d:%d.%m.%Y};{w}", "Datum;Wort"),
        ("{d:%d/%m/%Y},{w}", ""),
        ("{d:%m/%d/%Y} 12:00:00 AM,{w}", ""),
        ("{d:%Y/%m/%d},{w}", ""),
        ("{d:%Y%m%d},{w}", ""),
        ("{d}T00:00:00.000Z,{w}", ""),
        ("77,{w},{d},Smith", "id,solution,print_date,editor"),
    ],
)
def test_spellings_of_one_history(row, header):
    assert read(table(row, header))[0] == ANSWERS


def test_spreadsheet_day_counts():
    assert read("44366,cigar\n44367.0,rebut")[0] == {0: "cigar", 1: "rebut"}


def test_titles_and_days_to_come_are_counted():
    answers, notes = read(table("{d},{w}", "Past Wordle answers\n\ndate,word") + "\n2024-03-18,")
    assert answers == ANSWERS
    assert "Left out 2 of the lines" in notes[0]


def test_day_and_month_are_settled_by_the_file_or_by_the_user():
    text = "01/02/2024,crane\n02/02/2024,slate"
    with pytest.raises(ReadError, match=r"line 1.*2024-02-01 or 2024-01-02.*--date-order dmy"):
        read(text)
    assert read(text, DateOrder.MDY)[0] == {927: "crane", 958: "slate"}
    assert read(text + "\n13/02/2024,about")[0] == {957: "crane", 958: "slate", 969: "about"}
    assert read("01/02/2024,927,crane")[0] == {927: "crane"}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("2021-06-19,1,cigar", "line 1: the puzzle of 2021-06-19 is #0, not #1"),
        ("0,cigar\n0,rebut", "line 2: #0 is 'rebut' here but 'cigar' above"),
        ("0,cigar\n1,rebuts\n2,sissy", "line 2: 'rebuts' is not a word of five letters"),
        ("0,cigar\n-1,rebut\n2,sissy", "line 2: '-1' is not a puzzle number"),
        ("2021-06-19,cigar\n2022-02-30,rebut", "line 2: '2022-02-30' is not a date"),
        ("13/01/2024,crane\n01/14/2024,slate", "line 2"),
        ("2020-01-01,cigar", "no puzzle on 2020-01-01"),
        ("0,cigar,crane\n1,rebut,slate", "words in columns 2 and 3"),
        ("cigar\nrebut", "a date or a puzzle number"),
    ],
)
def test_refusals_name_the_line(text, why):
    with pytest.raises(ReadError, match=why):
        read(text)


def test_the_row_limit():
    with pytest.raises(LimitError):
        read("0,cigar\n" * 50_001)


@given(
    st.dates(datetime.date(2021, 6, 19), datetime.date(2060, 1, 1)),
    st.sampled_from(
        ["%Y-%m-%d", "%d/%m/%y", "%d. %m. %Y", "%a %b %d %Y", "%dth of %B %Y", "%d%b%Y"]
    ),
)
def test_dates_are_read_back(day, spelling):
    assert parse_date(day.strftime(spelling), DateOrder.DMY) == day


pieces = st.sampled_from(
    ["crane", "date", "word", "2024-01-02", "1/2/24", "927", "May 5, 99", "45000", *'\n\n,,; #"']
)


@settings(max_examples=300)
@given(st.lists(pieces | st.text(max_size=2)).map(lambda x: "".join(x).encode()) | st.binary())
def test_any_file_gives_answers_or_our_error(data):
    with suppress(WordsieveError):
        answers, _ = read_history(data, "f")
        assert answers and all(n >= 0 and len(word) == 5 for n, word in answers.items())
