"""Screenshots of the games that do not look like Wordle."""

import csv
import random
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from tests.drawing import draw_board, encoded
from tests.drawing_sites import (
    OCTORDLE,
    OCTORDLE_COLOUR_BLIND,
    TERMO,
    draw_octordle,
    draw_sutom,
    draw_termo,
)
from tests.readers.test_screenshot import doubts, game, text
from wordsieve.errors import NoBoardError
from wordsieve.readers.board import read_board
from wordsieve.readers.screenshot.palettes import PALETTES
from wordsieve.words.games import GAMES, named_game
from wordsieve.words.shipped import shipped_list

SAMPLES = Path(__file__).with_name("screenshots")
TWO_BOARDS = "roast:bbbbb climb:bgbgg | roast:yybbb climb:gbbbb"
SUTOM = "colline:gbbbbby cuisant:gybbyby"


def read(image, name=None, words=None, quality=None):
    data = encoded(image, "JPEG", quality=quality) if quality else encoded(image, "BMP")
    return read_board(data, words, game=name and named_game(name))


def scaled(image, scale):
    return image.resize((round(image.width * scale), round(image.height * scale)))


def test_each_look_but_wordles_has_a_palette():
    assert {row.look for row in GAMES} == {"wordle", *(palette.look for palette in PALETTES)}


@pytest.mark.parametrize(("scale", "quality"), [(1, None), (0.7, 60)])
@pytest.mark.parametrize(
    ("file", "name", "rows"),
    [
        ("shot-termo-empty-rows.png", "termo", "serio:bbybg turma:ybyby"),
        ("shot-sutom.png", "sutom", SUTOM),
        ("shot-wide-tiles.png", "octordle", TWO_BOARDS),
        ("shot-teal-contrast.png", "octordle", TWO_BOARDS),
        ("shot-one-row.png", None, "blank:ggbgg"),
    ],
)
def test_samples(file, name, rows, scale, quality):
    with Image.open(SAMPLES / file) as image:
        reading = read(scaled(image, scale), name, quality=quality)
    assert (text(reading), doubts(reading)) == (rows, [])


@pytest.mark.slow
@pytest.mark.parametrize(("scale", "quality"), [(1, None), (0.75, 70), (1.6, 40)])
def test_real_screenshots(reference_data, scale, quality):
    folder = reference_data / "screenshots-games"
    lines = (folder / "truth.tsv").read_text("utf-8").splitlines()
    for truth in csv.DictReader(lines, delimiter="\t"):
        with Image.open(folder / truth["file"]) as image:
            reading = read(scaled(image.convert("RGB"), scale), truth["game"], quality=quality)
        across = zip(*reading.boards, strict=True)
        found = [f"{rows[0].word}:{','.join(row.pattern for row in rows)}" for rows in across]
        assert " ".join(found) == truth["rows"]


@pytest.mark.parametrize("typed", ["", "ca", "carro"])
def test_termo_leaves_out_its_empty_rows_and_the_typed_one(typed):
    reading = read(draw_termo("serio:bbbbb", tile=36, typed=typed), "termo")
    assert (text(reading), doubts(reading)) == ("serio:bbbbb", [])
    assert len(reading.notes) == (typed == "carro")


def test_termo_shows_accents_that_its_list_folds():
    assert text(read(draw_termo("maçãs:bgybb"), "termo", shipped_list("pt"))) == "macas:bgybb"


@pytest.mark.slow
def test_quarteto_with_a_solved_board():
    boards = [game("serio turma pleno", answer) for answer in ("tecer", "pluma", "nobre")]
    boards.insert(1, game("serio turma", "turma"))
    reading = read(draw_termo(*boards, tile=30), "quarteto", quality=70)
    assert (text(reading), reading.notes) == (" | ".join(boards), ())


@pytest.mark.slow
@pytest.mark.parametrize("length", range(6, 11))
def test_sutom_gives_its_length_and_then_agrees_with_that_list(length):
    pick, words = random.Random(length), shipped_list("fr", length)
    answer, *guesses = pick.sample([word for word in words.answers if word[0] == "c"], 4)
    clues = game(" ".join(guesses), answer)
    # A phone has no room for the longest words in square cells.
    board = draw_sutom(clues, tile=pick.randint(40, 70), aspect=min(1, 7.2 / length))
    assert text(read(board, "sutom", None, 70)) == text(read(board, "sutom", words, 70)) == clues


@pytest.mark.parametrize("typed", ["c.u.a..", "chateau"])
def test_sutom_leaves_out_the_next_row(typed):
    assert text(read(draw_sutom(SUTOM, typed=typed, page="#fffef6"), "sutom")) == SUTOM


def test_sutom_keeps_a_last_column_of_discs_in_a_blurred_crop():
    assert text(read(scaled(draw_sutom(SUTOM).crop((25, 50, 376, 151)), 0.6))) == SUTOM


def test_sutom_without_its_first_column_is_refused():
    with pytest.raises(NoBoardError, match="first column"):
        read(draw_sutom(SUTOM).crop((76, 0, 400, 360)))


def test_sutom_without_its_last_column_gets_a_note():
    reading = read(draw_sutom(SUTOM).crop((0, 0, 325, 360)), "sutom", shipped_list("fr", 6))
    assert "last column" in reading.notes[0]


@pytest.mark.slow
@pytest.mark.parametrize("colours", [OCTORDLE, OCTORDLE_COLOUR_BLIND])
@pytest.mark.parametrize(("aspect", "taller"), [(1.2, 1.3), (1.9, 1.2), (2.8, 1)])
def test_octordle_in_each_theme_and_width(colours, aspect, taller):
    boards = [game("roast climb fudge", answer) for answer in ("plumb", "corny", "whiny")]
    boards.append(game("roast climb", "climb"))
    screen = draw_octordle(*boards, colours=colours, aspect=aspect, taller=taller, typed="ni")
    reading = read(screen, "octordle", quality=75)
    assert text(reading) == " | ".join(boards)
    assert reading.notes == ("Octordle has 8 boards, and the picture shows 4.",)


def test_a_typed_first_guess_in_octordle_is_no_clue():
    with pytest.raises(NoBoardError, match="Enter a guess"):
        read(draw_octordle("", "", aspect=1.2, typed="roast"))


def test_a_last_row_of_outlines_on_every_board_is_in_doubt():
    boards = "roast:bbbbb", "roast:yybbb"
    reading = read(draw_octordle(*boards, colours=OCTORDLE_COLOUR_BLIND, typed="fudge", taller=1))
    assert doubts(reading) == [(1, place) for place in range(5)]


def test_a_letter_that_is_hidden_on_one_board_is_read_from_another():
    screen = draw_octordle(*TWO_BOARDS.split(" | "))
    ImageDraw.Draw(screen).ellipse((34, 36, 53, 54), "white")
    reading = read(screen)
    assert (text(reading), doubts(reading)) == (TWO_BOARDS, [])


@pytest.mark.parametrize("name", [None, "wordle", "termo"])
def test_the_picture_outranks_the_chosen_game(name):
    reading = read(draw_sutom(SUTOM, tile=36), name)
    assert text(reading) == SUTOM
    assert ["colours of Sutom" in note for note in reading.notes] == [True] * bool(name)


def test_wordle_is_read_as_wordle_when_sutom_was_chosen():
    assert text(read(draw_board("crane:bygbb", tile=36), "sutom")) == "crane:bygbb"


@pytest.mark.parametrize(
    ("picture", "name"),
    [
        (lambda: draw_board("crane:bygyb", "dark contrast", tile=36), "termo"),
        (lambda: draw_termo("serio:bygyb", colours=TERMO | {"g": "#409fe0", "y": "#f5793a"}), None),
        (lambda: draw_sutom(SUTOM).point(lambda shade: shade // 2), None),
    ],
    ids=["orange and blue", "unknown theme", "dimmed"],
)
def test_colours_that_cannot_be_placed_are_refused(picture, name):
    with pytest.raises(NoBoardError):
        read(picture(), name)


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("margin", [25, 62])
def test_the_margins_of_one_row_are_not_tiles(theme, margin):
    row = draw_board("blank:ggbyg", theme, rows=1, margin=1)
    assert text(read(row.crop((62 - margin, 66, 392 + margin, 120)))) == "blank:ggbyg"
