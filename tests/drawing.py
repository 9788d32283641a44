"""Draw screenshots of boards, as in `encoded(draw_board("crane:bybbg moist:ggggg"))`."""

import io
from typing import NamedTuple

import pytest
from PIL import Image, ImageDraw, ImageFont

from wordsieve.words.alphabet import Alphabet


class Theme(NamedTuple):
    page: str
    g: str
    y: str
    b: str
    outline: str
    key: str
    text: str
    ink: str = "#ffffff"
    ink_on_colour: str = "#ffffff"


LIGHT = Theme("#ffffff", "#6aaa64", "#c9b458", "#787c7e", "#d3d6da", "#d3d6da", "#000000")
DARK = Theme("#121213", "#538d4e", "#b59f3b", "#3a3a3c", "#3a3a3c", "#818384", "#ffffff")
THEMES = {
    "light": LIGHT,
    "dark": DARK,
    "light contrast": LIGHT._replace(g="#f5793a", y="#85c0f9"),
    "dark contrast": DARK._replace(g="#f5793a", y="#85c0f9"),
    "dark letters": DARK._replace(g="#f5793a", y="#85c0f9", ink_on_colour="#000000"),
    "light drifted": LIGHT._replace(g="#40b666", y="#c9be50"),
    "dark drifted": DARK._replace(g="#608b55", y="#b1a14c"),
    "slate": LIGHT._replace(g="#22c55e", y="#eab308", b="#94a3b8"),
    "dark slate": DARK._replace(page="#0f172a", g="#22c55e", y="#eab308", b="#334155"),
    "pale": LIGHT._replace(
        g="#9be29b", y="#ffe680", b="#e0e0e4", ink="#000000", ink_on_colour="#000000"
    ),
}
ZOOM = 2


def typeface(name, size):
    """A system font by its file's name, or Pillow's own for None. Skips if it is missing."""
    if name is None:
        return ImageFont.load_default(size)
    try:
        return ImageFont.truetype(name, size)
    except OSError:
        pytest.skip(f"the font {name} is not installed")


def draw_board(
    clues,
    theme="light",
    *,
    font=None,
    tile=62,
    rows=6,
    typed="",
    keyboard=None,
    toast=None,
    radius=0.0,
    margin=0.3,
    letters=True,
):
    """A board of clues such as "crane:bybbg moist:ggggg".

    `keyboard` is a key's width and height, `toast` a box (left, top, right, bottom) from the
    board's corner; these, `radius` and `margin` are measured in tiles.
    """
    theme = THEMES[theme] if isinstance(theme, str) else theme
    played = [clue.split(":") for clue in clues.split()]
    columns = len(played[0][0]) if played else 5
    side, gap = tile * ZOOM, max(1, round(tile * 0.08)) * ZOOM
    pitch, edge = side + gap, round(margin * tile) * ZOOM
    board_width, board_height = columns * pitch - gap, rows * pitch - gap
    key_width, key_height = (round(share * side) + gap for share in keyboard or (0, 0))
    width = max(board_width, 10 * key_width) + 2 * edge
    height = board_height + 2 * edge + (3 * key_height + 3 * gap if keyboard else 0)
    image = Image.new("RGB", (width, height), theme.page)
    pen = ImageDraw.Draw(image)

    def cell(x, y, w, h, text, face, ink, size, outline=None):
        box = (x, y, x + w - 1, y + h - 1)
        pen.rounded_rectangle(box, radius * side, face, outline, max(ZOOM, side // 31))
        type_ = typeface(font, size)
        foot = y + (h - type_.getbbox("H", anchor="ls")[1]) / 2
        # Pillow's font has no bold, so it is thickened.
        stroke = 0 if font else size / 36
        pen.text((x + w / 2, foot), Alphabet().upper(text), ink, type_, "ms", stroke_width=stroke)

    left = (width - board_width) // 2
    for row in range(rows):
        for column in range(columns):
            box = (left + column * pitch, edge + row * pitch, side, side)
            if row < len(played):
                letter, colour = (part[column] for part in played[row])
                ink = theme.ink if colour == "b" else theme.ink_on_colour
                cell(*box, letter * letters, getattr(theme, colour), ink, side * 0.52)
            else:
                letter = typed[column : column + 1] if row == len(played) else ""
                outline = "#878a8c" if letter else theme.outline
                cell(*box, letter, theme.page, theme.text, side * 0.52, outline)

    shown = {x: colour for word, pattern in played for x, colour in zip(word, pattern, strict=True)}
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm") if keyboard else ()):
        for column, key in enumerate(keys):
            x = (width + gap - len(keys) * key_width) // 2 + column * key_width
            y = edge + board_height + 3 * gap + row * key_height
            face = getattr(theme, shown.get(key, "key"))
            ink = theme.ink if key in shown else theme.text
            cell(x, y, key_width - gap, key_height - gap, key, face, ink, side * 0.32)
    if toast:
        x, y, right, bottom = (round(share * side) for share in toast)
        cell(left + x, edge + y, right - x, bottom - y, "great", theme.text, theme.page, side / 4)
    return image.reduce(ZOOM)


def scribbled(board, rows, colour, width, strokes=1, tile=62):
    """A board that was drawn with no margin, with a pen drawn to and fro over some rows."""
    pitch = tile + round(tile * 0.08)
    large = board.resize((board.width * ZOOM, board.height * ZOOM))
    for row in rows:
        heights = [0.5 + 0.5 * ((n + 0.5) / (strokes + 1) - 0.5) for n in range(strokes + 1)]
        ends = [0.25 * tile, board.width - 0.25 * tile]
        points = [
            (ends[n % 2] * ZOOM, (row * pitch + y * tile) * ZOOM) for n, y in enumerate(heights)
        ]
        ImageDraw.Draw(large).line(points, colour, round(width * tile * ZOOM), "curve")
    return large.reduce(ZOOM)


def encoded(image, kind="PNG", **options):
    """The bytes of an image file."""
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
