"""Image files of every kind, whole and broken."""

import struct
import zlib
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageCms, ImageDraw

from tests.drawing import draw_board, encoded
from wordsieve.errors import LimitError, ReadError, WordsieveError
from wordsieve.readers.reading import Row
from wordsieve.readers.screenshot import read_screenshot
from wordsieve.readers.screenshot.imagefile import load
from wordsieve.words.shipped import shipped_list

BOARD = draw_board("crane:bybbg", tile=32, rows=2)
ROWS = ((Row("crane", "bybbg"),),)
FILES = {kind: encoded(BOARD, kind) for kind in ("PNG", "JPEG", "WEBP", "GIF", "BMP")}


def png(width, height, depth, rows):
    """An RGB file written by hand, since Pillow writes neither deep colour nor false sizes."""
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", width, height, depth, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(b"\0" + row for row in rows)),
        b"IEND",
    ]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def boards(data):
    return read_screenshot(data, shipped_list("nyt")).boards


@pytest.mark.parametrize("kind", FILES)
def test_formats(kind):
    assert boards(FILES[kind]) == ROWS


@pytest.mark.parametrize(("mode", "kind"), [("P", "PNG"), ("RGBA", "WEBP"), ("CMYK", "JPEG")])
def test_colour_modes(mode, kind):
    image = BOARD.quantize(64) if mode == "P" else BOARD.convert(mode)
    assert boards(encoded(image, kind)) == ROWS


def test_what_is_transparent_shows_as_white():
    pixels = np.array(BOARD.convert("RGBA"))
    pixels[(pixels == 255).all(axis=2)] = (106, 170, 100, 0)
    assert boards(encoded(Image.fromarray(pixels))) == ROWS


def test_sixteen_bits():
    deep = (np.asarray(BOARD, np.uint16) * 257).astype(">u2")
    assert boards(png(*BOARD.size, 16, [row.tobytes() for row in deep])) == ROWS
    grey = Image.fromarray(np.full((2, 2), 0x8000, np.uint16))
    assert load(encoded(grey))[0, 0].tolist() == [128, 128, 128]


@pytest.mark.parametrize(("orientation", "degrees"), [(3, 180), (6, 90), (8, 270)])
def test_exif_rotation(orientation, degrees):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    assert boards(encoded(BOARD.rotate(degrees, expand=True), "JPEG", exif=exif)) == ROWS


def test_broken_exif_is_ignored():
    assert boards(encoded(BOARD, exif=b"Exif\0\0nonsense")) == ROWS


@pytest.mark.parametrize("kind", FILES)
def test_a_truncated_file_is_refused(kind):
    with pytest.raises(ReadError, match="cut short"):
        boards(FILES[kind][: len(FILES[kind]) * 2 // 3])


@pytest.mark.parametrize("data", [b"", b"\0\0\0\x18ftypheic", encoded(BOARD, "TIFF")], ids=len)
def test_other_files_are_refused(data):
    with pytest.raises(ReadError, match="PNG, JPEG or WebP"):
        boards(data)


@pytest.mark.parametrize("side", [7_100, 10_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side, recwarn):
    with pytest.raises(LimitError, match="50,000,000 pixels"):
        boards(png(side, side, 8, []))
    assert not recwarn


def assert_rows_or_our_error(data):
    with suppress(WordsieveError):
        for rows in boards(data):
            assert rows
            for row in rows:
                assert set(row.pattern) <= set("gyb")
                assert row.word is None or len(row.word) == len(row.pattern)
                assert set(row.doubtful) <= set(range(len(row.pattern)))


@pytest.mark.slow
@given(st.sampled_from(list(FILES)), st.dictionaries(st.integers(0, 700), st.integers(0, 255)))
def test_any_damage_gives_rows_or_our_error(kind, changes):
    data = bytearray(FILES[kind])
    for place, byte in changes.items():
        data[place] = byte
    assert_rows_or_our_error(bytes(data))


BOXES = st.tuples(*[st.integers(0, 70)] * 2, *[st.integers(71, 200)] * 2)


@given(BOXES, BOXES, st.sampled_from(["white", "black", "red", "#787c7e"]))
def test_any_crop_and_cover_give_rows_or_our_error(crop, cover, colour):
    image = BOARD.copy()
    ImageDraw.Draw(image).rectangle(cover, colour)
    assert_rows_or_our_error(encoded(image.crop(crop), "BMP"))


def test_the_colour_profile_is_applied():
    # In this profile the red and the blue primary have changed places.
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"-XYZ").replace(b"bXYZ", b"rXYZ").replace(b"-XYZ", b"bXYZ")
    blue = Image.new("RGB", (8, 8), (0, 0, 255))
    assert load(encoded(blue, icc_profile=swapped))[0, 0].tolist() == pytest.approx(
        [255, 0, 0], abs=2
    )
    assert load(encoded(blue, icc_profile=b"damaged"))[0, 0].tolist() == [0, 0, 255]
