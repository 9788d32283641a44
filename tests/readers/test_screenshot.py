"""Boards as people capture them."""

import csv
import random
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests.drawing import LIGHT, THEMES, draw_board, encoded, scribbled
from wordsieve.errors import NoBoardError
from wordsieve.readers.screenshot import read_screenshot
from wordsieve.rules.feedback import feedback
from wordsieve.words.shipped import shipped_list
from wordsieve.words.wordlist import WordList

WORDS = shipped_list("nyt")
ALPHABET = "abcde:gybbb fghij:bgybb klmno:bbgyb pqrst:bbbgy uvwxy:ybbbg zqogd:bbbbb"
# The templates were not drawn from Pillow's own font (None), nor from DejaVu.
FONTS = [None, "DejaVuSans-Bold.ttf", "LiberationSans-Bold.ttf", "LiberationSerif-Bold.ttf"]
BOLD = "DejaVuSans-Bold.ttf"


def game(guesses, answer):
    return " ".join(f"{guess}:{feedback(guess, answer)}" for guess in guesses.split())


GAME = game("crane jumpy fight moist", "moist")


def read(image, words=WORDS, kind="BMP", **options):
    return read_screenshot(encoded(image, kind, **options), words)


def text(reading):
    return " | ".join(" ".join(f"{r.word}:{r.pattern}" for r in rows) for rows in reading.boards)


def doubts(reading):
    return [(n, place) for n, row in enumerate(reading.boards[0]) for place in row.doubtful]


def placed(size, colour, *pictures):
    screen = Image.new("RGB", size, colour)
    for picture, corner in pictures:
        screen.paste(picture, corner)
    return screen


@pytest.mark.slow
def test_real_screenshots(reference_data):
    folder = reference_data / "screenshots"
    lines = (folder / "truth.tsv").read_text("utf-8").splitlines()
    truth = {row["file"]: row["rows"] for row in csv.DictReader(lines, delimiter="\t")}
    found = {}
    for name in truth:
        try:
            found[name] = text(read_screenshot((folder / name).read_bytes(), WORDS))
        except NoBoardError:
            found[name] = ""
    assert found == truth


@pytest.mark.slow
@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize(("tile", "theme", "quality"), [(30, "dark", 80), (62, "light", 30)])
def test_every_letter_without_a_list(font, tile, theme, quality):
    board = draw_board(ALPHABET, theme, font=font, tile=tile)
    assert text(read(board, None, "JPEG", quality=quality)) == ALPHABET


@pytest.mark.parametrize("theme", THEMES)
def test_themes(theme):
    reading = read(draw_board(GAME, theme, tile=44, keyboard=(0.7, 0.95)))
    assert (text(reading), doubts(reading), reading.notes) == (GAME, [], ())


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_random_games_in_random_styles(seed):
    pick = random.Random(seed)
    guesses = pick.sample(WORDS.guesses, pick.randint(1, 6))
    clues = game(" ".join(guesses), pick.choice(WORDS.answers))
    board = draw_board(
        clues,
        pick.choice(list(THEMES)),
        tile=pick.randint(28, 70),
        keyboard=pick.choice([None, (0.6, 1), (0.7, 0.75)]),
        radius=pick.choice([0, 0.1, 0.25]),
        margin=pick.choice([0, 0.1, 1]),
    )
    assert text(read(board, WORDS, "JPEG", quality=pick.randint(30, 90))) == clues


@pytest.mark.slow
@pytest.mark.parametrize(("screen", "tile"), [((200, 360), 24), ((3840, 2160), 124)])
def test_small_and_large_screens(screen, tile):
    board = draw_board(GAME, "dark", tile=tile, keyboard=(0.6, 0.95))
    corner = ((screen[0] - board.width) // 2, screen[1] // 9)
    assert text(read(placed(screen, "#121213", (board, corner)))) == GAME


@pytest.mark.parametrize("keys", [(0.7, 0.95), (0.8, 0.8), (1, 1)])
@pytest.mark.parametrize("clues", ["crane:bbbbb", "crane:yybgb"])
def test_a_single_row_is_preferred_to_a_larger_keyboard(clues, keys):
    assert text(read(draw_board(clues, "dark", tile=40, rows=1, keyboard=keys))) == clues


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("typed", ["mo", "moist"])
def test_a_typed_row_is_not_a_clue(theme, typed):
    reading = read(draw_board("crane:bbbbb", theme, tile=40, typed=typed))
    assert text(reading) == "crane:bbbbb"
    assert "not entered" in reading.notes[0]


@pytest.mark.parametrize(("theme", "veil"), [("dark", "black"), ("light", "white")])
def test_a_dimmed_board(theme, veil):
    board = draw_board(GAME, theme, tile=40)
    assert text(read(Image.blend(board, Image.new("RGB", board.size, veil), 0.6))) == GAME


@pytest.mark.parametrize("box", [(0, 0, 330, 397), (12, 14, 316, 300), (0, 0, 330, 250)])
def test_a_crop_without_margins_or_through_the_tiles(box):
    assert text(read(draw_board(GAME, margin=0).crop(box))) == GAME


def test_a_row_whose_letters_are_cropped_away_keeps_its_colours():
    reading = read(draw_board(GAME, margin=0).crop((0, 45, 330, 397)))
    assert text(reading) == GAME.replace("crane", "None")
    assert "cut off" in reading.notes[0]


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("toast", [(1.5, -0.3, 3.8, 0.25), (1.9, -0.2, 3.4, 0.5)])
def test_a_toast_over_part_of_a_row(theme, toast):
    assert text(read(draw_board(GAME, theme, toast=toast))) == GAME


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_hidden_tile_is_inferred_from_the_other_rows_and_flagged(theme):
    clues = game("light crane moist fight", "fight")
    reading = read(draw_board(clues, theme, toast=(2.1, -0.1, 3.2, 1.05)))
    assert (text(reading), doubts(reading)) == (clues, [(0, 2)])


@pytest.mark.parametrize("depth", [0.48, 0.5, 0.52])
def test_a_half_covered_tile_keeps_its_colour(depth):
    reading = read(draw_board("toffs:bgybb", tile=50, rows=2, toast=(1.9, -0.2, 3.4, depth)))
    assert reading.boards[0][0].pattern == "bgybb"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_words_are_read_through_a_thin_coloured_pen(theme):
    board = scribbled(draw_board(GAME, theme, margin=0), range(4), "#0050e6", 0.05)
    assert text(read(board)) == GAME


@pytest.mark.slow
@pytest.mark.parametrize("pen", ["#ff3b30", "black", "white"])
@pytest.mark.parametrize("rows", [[0], [1, 2], [3], [0, 1, 2, 3]])
def test_a_row_under_a_thick_pen_keeps_its_place_and_its_colours(pen, rows):
    reading = read(scribbled(draw_board(GAME, "dark", margin=0), rows, pen, 0.45))
    clues = [f"None{clue[5:]}" if n in rows else clue for n, clue in enumerate(GAME.split())]
    assert text(reading) == " ".join(clues)
    assert f"row {rows[0] + 1} are covered" in reading.notes[0]


@pytest.mark.parametrize("paint", ["red", "black"])
@pytest.mark.parametrize("row", [1, 3])
def test_a_row_that_is_painted_out_keeps_its_place_with_every_tile_in_doubt(paint, row):
    board = draw_board(GAME, margin=0)
    ImageDraw.Draw(board).rectangle((0, 67 * row, 330, 67 * row + 62), paint)
    reading = read(board)
    assert [found.word is None for found in reading.boards[0]] == [n == row for n in range(4)]
    assert doubts(reading) == [(row, place) for place in range(5)]


def test_tall_tiles_are_preferred_to_square_keys():
    board = draw_board(GAME, "dark", tile=50, keyboard=(0.7, 0.55))
    assert text(read(board.resize((board.width, round(1.3 * board.height))))) == GAME


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_keyboard_under_an_empty_board_is_no_guess(theme):
    board = draw_board(GAME, theme, tile=40, keyboard=(0.8, 0.8))
    board.paste(draw_board("", theme, tile=40, keyboard=(0.8, 0.8)).crop((0, 0, board.width, 270)))
    with pytest.raises(NoBoardError):
        read(board)


def test_the_other_rows_choose_between_listed_words():
    # Most of the first letter is hidden, and several words end in "oist".
    for first in "foist", "joist", "hoist":
        clues = game(f"{first} {first}", first)
        reading = read(draw_board(clues, tile=40, toast=(-0.2, -0.2, 1.05, 0.75)))
        assert (text(reading), doubts(reading)) == (clues, [(0, 0)])


def test_clear_letters_stand_even_if_they_spell_no_word():
    reading = read(draw_board("cranf:bbbbb mcist:ggggg"))
    assert (text(reading), doubts(reading)) == ("cranf:bbbbb mcist:ggggg", [])


def test_a_smudged_letter_is_flagged():
    board = draw_board(GAME, margin=0)
    ImageDraw.Draw(board).ellipse((16, 16, 46, 46), "white")
    assert doubts(read(board, None)) == [(0, 0)]


def test_letters_that_the_list_lacks_are_still_read():
    assert text(read(draw_board(GAME, tile=40), shipped_list("tiny"))) == GAME


@pytest.mark.parametrize(
    ("guesses", "answer"), [("cat dog", "dog"), ("abbreviated thunderbolt", "thunderbolt")]
)
def test_other_lengths(guesses, answer):
    clues = game(guesses, answer)
    board = draw_board(clues, tile=36, keyboard=(0.7, 0.95))
    assert text(read(board, shipped_list("uk", len(answer)))) == clues
    mismatched = read(board)
    assert text(mismatched) == clues
    assert f"{len(answer)} tiles wide" in mismatched.notes[0]


@pytest.mark.parametrize(
    ("lang", "guesses"),
    [
        ("es", "ninos niños"),
        ("de", "größe grüße"),
        ("el", "λογοσ σοφια"),
        ("ru", "щенок шляпа жизнь район"),
        (None, "élève eleve"),
    ],
)
def test_other_alphabets(lang, guesses):
    clues = game(guesses, guesses.split()[-1])
    words = WordList.of(guesses.split(), lang=lang)
    assert text(read(draw_board(clues, font=BOLD, tile=48), words)) == clues


def test_hebrew_is_read_from_the_right():
    words = WordList.of(["מחברת", "תלמיד"], lang="he")
    word, pattern = "מחברת", "ybbbg"
    board = draw_board(f"{word[::-1]}:{pattern[::-1]}", font=BOLD, tile=48)
    assert text(read(board, words)) == f"{word}:{pattern}"


def test_a_letter_from_another_alphabet_is_flagged():
    assert doubts(read(draw_board("crжne:bybbg", font=BOLD))) == [(0, 2)]


def test_an_alphabet_without_templates_gives_only_colours():
    reading = read(draw_board("crane:bybbg"), WordList.of(["აბგდე"]))
    assert text(reading) == "None:bybbg"
    assert "alphabet" in reading.notes[0]


@pytest.mark.parametrize(
    "theme",
    [
        LIGHT._replace(g="#78b159", y="#fdcb58", b="#e6e7e8"),
        LIGHT._replace(page="#15202b", g="#ff9800", y="#1976d2", b="#424242"),
    ],
)
def test_a_shared_grid_has_patterns_but_no_words(theme):
    grid = draw_board(GAME, theme, tile=20, rows=4, radius=0.12, letters=False)
    assert text(read(grid)) == "None:bbbbb None:bbybb None:bybbg None:ggggg"


def test_four_boards_come_in_reading_order():
    games = [game("crane moist", answer) for answer in ("night", "moist", "abbey")]
    games.append("crane:ggggg")
    corners = [(0, 0), (190, 0), (0, 230), (190, 230)]
    boards = [draw_board(clues, tile=32) for clues in games]
    screen = placed((400, 470), "white", *zip(boards, corners, strict=True))
    assert text(read(screen)) == " | ".join(games)


def test_of_two_games_one_is_read_with_a_note():
    boards = draw_board(GAME, tile=32), draw_board("slate:bybbg", tile=32, rows=2)
    reading = read(placed((420, 240), "white", (boards[0], (0, 0)), (boards[1], (210, 0))))
    assert text(reading) == GAME
    assert "more than one board" in reading.notes[0]


def test_a_board_without_a_guess_says_so():
    with pytest.raises(NoBoardError, match="Enter a guess"):
        read(draw_board("", tile=40, typed="cra", keyboard=(0.7, 0.95)))


@pytest.mark.parametrize(
    "picture",
    [
        lambda: Image.new("RGB", (1, 1)),
        lambda: Image.new("RGB", (300, 200), "#6aaa64"),
        lambda: Image.frombytes("L", (300, 300), random.Random(0).randbytes(90_000)),
        lambda: draw_board("123:bbb 456:bbb 789:bbb", rows=3),
        lambda: draw_board(GAME, LIGHT._replace(g="red", y="purple"), letters=False),
        lambda: draw_board("crane:bybbg", rows=1, keyboard=(0.9, 0.9)).crop((0, 88, 640, 290)),
    ],
    ids=["dot", "flat", "noise", "keypad", "swatches", "keyboard"],
)
def test_other_pictures_hold_no_board(picture):
    with pytest.raises(NoBoardError, match="No board was found"):
        read(picture())


@pytest.mark.slow
@pytest.mark.parametrize("absent", ["#ffffff", "#f4f4f4"])
@pytest.mark.parametrize(
    "clues", ["crane:bbbbb sloth:gybyb", "crane:bybbb", "crane:bbgbb sloth:bbbbb"]
)
def test_a_screen_without_colour_is_refused(clues, absent):
    shades = LIGHT._replace(g="#777777", y="#cccccc", b=absent, ink="#000", ink_on_colour="#000")
    with pytest.raises(NoBoardError):
        read(draw_board(clues, shades, font=BOLD, keyboard=(0.8, 0.8)))


def test_a_black_and_white_copy_is_refused_with_the_cause():
    with pytest.raises(NoBoardError, match="shades of grey"):
        read(draw_board(GAME).convert("L"))


def test_keys_in_straight_columns_are_no_board():
    with pytest.raises(NoBoardError):
        read(draw_board("qwert:bgbbb asdfg:bbybb zxcvb:bbbbb", rows=3))


def test_grids_without_letters_may_be_several_players():
    screen = Image.new("RGB", (600, 200), THEMES["dark"].page)
    for place, clues in enumerate([GAME, game("slate moist", "moist")]):
        screen.paste(draw_board(clues, "dark", tile=24, letters=False), (40 + 260 * place, 10))
    assert "2 players' games" in read(screen).notes[0]


@pytest.mark.slow
def test_pixels_are_read_without_pillow(tmp_path):
    np.save(tmp_path / "rgba.npy", np.asarray(draw_board(GAME).convert("RGBA")))
    script = (
        "import sys, numpy; sys.modules['PIL'] = None;"
        "from wordsieve.readers.screenshot import read_pixels;"
        "print(read_pixels(numpy.load(sys.argv[1]), None).boards[0][-1].word)"
    )
    command = [sys.executable, "-c", script, tmp_path / "rgba.npy"]
    assert subprocess.check_output(command, text=True).strip() == "moist"
