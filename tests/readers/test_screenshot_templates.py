"""The shipped letters, against the script that draws them."""

from collections import Counter

import numpy as np
import pytest

from scripts import build_glyphs
from tests.drawing import typeface
from wordsieve.readers.screenshot.glyphs import features
from wordsieve.readers.screenshot.spelling import Letters
from wordsieve.readers.screenshot.templates import BASELINE, CAP_HEIGHT, FRAME, templates
from wordsieve.words.wordlist import WordList

CAPITALS, PICTURES = templates()
KNOWN = features(PICTURES)
LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def test_the_sheet_has_what_the_script_lists():
    counts = Counter(CAPITALS)
    assert set(counts) == set("".join(build_glyphs.SUBSETS.values()))
    assert {counts[capital] for capital in LATIN} == {len(build_glyphs.FACES)}
    with np.load(build_glyphs.DATA / "glyphs.npz") as sheet:
        assert sheet["ink"].shape == (FRAME * len(build_glyphs.FACES), FRAME * len(counts))


def test_every_font_stands_on_the_baseline_at_one_height():
    for capital, picture in zip(CAPITALS, PICTURES, strict=True):
        if capital == "H":
            rows = np.flatnonzero(picture.max(axis=1) > 0.5)
            assert (rows[0], rows[-1] + 1) == (BASELINE - CAP_HEIGHT, BASELINE)


def test_no_picture_is_a_missing_glyph_box():
    # A box would stand for several letters; true twins, like A and Alpha, are three at most.
    letters = {}
    for capital, picture in zip(CAPITALS, PICTURES, strict=True):
        letters.setdefault(picture.tobytes(), set()).add(capital)
    assert max(map(len, letters.values())) <= 3


def test_in_another_font_each_letter_is_the_nearest_or_its_rival():
    for capital in LATIN:
        (drawn,) = features(np.array([build_glyphs.draw(typeface(None, 200), capital)]) / 255)
        cosines = KNOWN @ drawn / np.linalg.norm(KNOWN, axis=1) / np.linalg.norm(drawn)
        rivals = Letters(None).sighting(1 - cosines, seen=1).costs
        assert capital.lower() in rivals
        assert len(rivals) <= 3


def test_the_script_still_draws_the_shipped_pictures():
    # Liberation Sans has Arimo's shapes, and Arimo is the sheet's first font.
    font = typeface("LiberationSans-Bold.ttf", 200)
    for capital in LATIN:
        drawn = np.asarray(build_glyphs.draw(font, capital)) / 255
        assert np.abs(drawn - PICTURES[CAPITALS.index(capital)]).mean() < 0.02, capital


@pytest.mark.parametrize(
    ("lang", "alphabet"),
    [
        ("de", "äöüß"),
        ("es", "ñ"),
        ("sv", "åäö"),
        ("tr", "çğıiöşü"),
        ("el", "αβγδεζηθικλμνξοπρστυφχψω"),
        ("ru", "абвгдежзийклмнопрстуфхцчшщъыьэюя"),
        ("he", "אבגדהוזחטיכלמנסעפצקרשת"),
    ],
)
def test_each_language_has_its_letters(lang, alphabet):
    words = WordList.of([letter * 3 for letter in alphabet], lang=lang)
    assert set(alphabet) <= set(Letters(words).places)


def test_the_notice_credits_every_font():
    notice = (build_glyphs.DATA / "NOTICE").read_text("utf-8").lower()
    for name, _ in build_glyphs.FACES:
        assert f"\n{name.replace('-', ' ')} (" in notice
    assert "sil open font license" in notice
    assert "apache license" in notice
