import datetime
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordsieve.errors import LimitError, ReadError, WordsieveError
from wordsieve.readers.dates import DateOrder, parse_date
from wordsieve.readers.past_answers import read_past_answers
from wordsieve.words.past_answers import puzzle_date

ANSWERS = {1000: "crane", 1001: "march", 1002: "about"}


def read(text, order=None):
    past = read_past_answers(text.encode(), "f", order)
    return past.dated, past.notes, past.undated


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
        ("{d:%b}. {d.day},{n},{W}", "date,game #,answer"),
        ("{d:%B} {d.day} {n} {W}", ""),
        ("{n}\t{d.day}-{d:%b}\t{w}", ""),
        ("{W}* {n} {d:%m/%d/%y}@", ""),
        ("Wordle #{n}, {d:%A %d %B}: {W}", ""),
        ("{d},n/a,{w}", "date,number,word"),
        ("77,{w},{d},Smith", "id,solution,print_date,editor"),
    ],
)
def test_spellings_of_one_history(row, header):
    assert read(table(row, header))[0] == ANSWERS


def test_spreadsheet_day_counts():
    assert read("44366,cigar\n44367.0,rebut")[0] == {0: "cigar", 1: "rebut"}


def test_titles_and_days_to_come_are_counted():
    answers, notes, _ = read(table("{d},{w}", "Past Wordle answers\n\ndate,word") + "\n2024-03-18,")
    assert answers == ANSWERS
    assert "Left out 2 of the lines" in notes[0]


def test_day_and_month_are_settled_by_the_file_or_by_the_user():
    text = "01/02/2024,crane\n02/02/2024,slate"
    with pytest.raises(ReadError, match=r"line 1.*2024-02-01 or 2024-01-02.*date_order='dmy'"):
        read(text)
    assert read(text, DateOrder.MDY)[0] == {927: "crane", 958: "slate"}
    assert read(text + "\n13/02/2024,about")[0] == {957: "crane", 958: "slate", 969: "about"}
    assert read("01/02/2024,927,crane")[0] == {927: "crane"}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("2021-06-19,1,cigar", "line 1: the puzzle of 2021-06-19 is #0, not #1"),
        ("13/01/2024,crane\n01/14/2024,slate", "line 2"),
        ("2020-01-01,cigar", "no puzzle on 2020-01-01"),
        ("0,cigar,crane\n1,rebut,slate", "words in columns 2 and 3"),
        ("one\ntwo three", "best with a date"),
    ],
)
def test_refusals_name_the_line(text, why):
    with pytest.raises(ReadError, match=why):
        read(text)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("2021-06-19,0,rebut", "line 2: #0 is 'rebut' but 'cigar' above"),
        ("2021-06-20,1,rebuts", "line 2: '2021-06-20 1 rebuts'"),
        ("2021-06-20,1,n/a", "line 2: '2021-06-20 1 n/a'"),
        ("2021-06-20,-1,rebut", "line 2: '-1' is not a puzzle number"),
        ("2021-06-20,7,rebut", "line 2: the puzzle of 2021-06-20 is #1, not #7"),
        ("2022-02-30,,rebut", "line 2: '2022-02-30' is not a date"),
    ],
)
def test_a_bad_row_spoils_only_itself_and_is_reported(line, why):
    answers, (note,), _ = read(f"2021-06-19,0,cigar\n{line}\n2021-06-21,2,sissy")
    assert answers == {0: "cigar", 2: "sissy"} and why in note


@pytest.mark.parametrize("error", ["#DIV/0!", "#N/A", "#REF!", "#VALUE!", "Err:502"])
def test_a_good_date_keeps_a_row_whose_number_is_a_spreadsheets_error(error):
    text = f"date,number,word\n2021-06-19,0,cigar\n2021-06-20,{error},rebut\n2021-06-21,2,sissy"
    assert read(text)[0] == {0: "cigar", 1: "rebut", 2: "sissy"}


def test_a_number_after_a_month_and_day_is_not_taken_for_a_year():
    numbers = [0, 10, 21, 22, 23, 99, 999, 1600, 2021, 2022, 2025]
    text = "\n".join(f"{puzzle_date(n):%b}. {puzzle_date(n).day},{n},crane" for n in numbers)
    assert read(text.replace("crane", "slate", 1))[:2] == (
        dict.fromkeys(numbers, "crane") | {0: "slate"},
        [],
    )


def test_a_few_dates_without_years_among_those_with():
    text = "Nov. 10,1605,tabby\nJan. 1 2022,196,rebus\nJun. 20 2021,1,rebut\nJun. 19 2021,0,cigar"
    assert read(text)[:2] == ({1605: "tabby", 196: "rebus", 1: "rebut", 0: "cigar"}, [])


@pytest.mark.parametrize(
    "row",
    ["{d:%b}. {d.day},{n},{W}", "{W} {n} {d:%m/%d/%y}", "{d:%B} {d.day}, {d.year}\t{w}", "{n} {W}"],
)
def test_every_real_day_in_the_layouts_of_public_lists(reference_data, row):
    real = read_past_answers((reference_data / "nyt_history.csv").read_bytes(), "f").dated
    lines = [row.format(n=n, d=puzzle_date(n), w=w, W=w.upper()) for n, w in real.items()]
    assert read("\n".join(lines)) == (real, [], [])


def test_marks_and_a_day_with_two_answers():
    answers, notes, undated = read("SHINE 324b 05/09/22\nFETUS 324a 05/09/22\nCIGAR 0 06/19/21@")
    assert (answers, undated) == ({324: "shine", 0: "cigar"}, ["fetus"])
    assert "two answers" in notes[0] and "line 3" in notes[1]


RECORDS = [{"id": 7, "solution": w, "print_date": str(puzzle_date(n))} for n, w in ANSWERS.items()]


@pytest.mark.parametrize(
    "document",
    [
        RECORDS,
        {"updated": "2025-01-01", "answers": RECORDS},
        {record["print_date"]: record for record in RECORDS},
        {str(puzzle_date(n)): w for n, w in ANSWERS.items()},
        {w: str(puzzle_date(n)) for n, w in ANSWERS.items()},
        {w: [str(puzzle_date(n))] for n, w in ANSWERS.items()},
        {w: {"number": n} for n, w in ANSWERS.items()},
        {w: n for n, w in ANSWERS.items()},
        {w: {"dates": [str(puzzle_date(n))]} for n, w in ANSWERS.items()},
        {"2024": {str(puzzle_date(n)): w for n, w in ANSWERS.items()}},
        ANSWERS,
        list(ANSWERS.items()),
    ],
)
def test_json(document):
    assert read(json.dumps(document)) == (ANSWERS, [], [])


@pytest.mark.parametrize(
    "text",
    [
        "crane\nmarch\nabout",
        "word\nCRANE\nMARCH\nABOUT\n",
        "crane*\nmarch\nabout",
        '{"crane": 1, "march": 1, "about": 1}',
        "CRANE | MARCH | ABOUT",
        '["crane", "march", "about"]',
        json.dumps([{"id": n, "solution": w} for n, w in ANSWERS.items()]),
        "Mar 15,crane\nMar 16,march\nMar 17,about",
    ],
)
def test_words_without_days_are_undated(text):
    answers, notes, undated = read(text)
    assert (answers, undated) == ({}, list(ANSWERS.values())) and "undated" in notes[-1]


def test_the_numbers_of_a_sorted_list_are_no_puzzles():
    assert read("\n".join(f"{n}. {x * 5}" for n, x in enumerate("abcdefghijk", 1)))[0] == {}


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


@pytest.mark.slow
@settings(max_examples=300)
@given(st.lists(pieces | st.text(max_size=2)).map(lambda x: "".join(x).encode()) | st.binary())
def test_any_file_gives_answers_or_our_error(data):
    with suppress(WordsieveError):
        past = read_past_answers(data, "f")
        assert {len(word) for word in (*past.dated.values(), *past.undated)} == {5}
        assert min(past.dated, default=0) >= 0
