"""Draw Termo, Sutom and Octordle as their sites do, from clues such as "serio:bbybg"."""

from PIL import Image, ImageDraw

from tests.drawing import ZOOM, typeface

BOLD = "LiberationSans-Bold.ttf"
PLAIN = "LiberationSans-Regular.ttf"
TERMO = {"g": "#3aa394", "y": "#d3ad69", "b": "#312a2c"}
SUTOM = {"g": "#e7002a", "y": "#ffbd00", "b": "#0077c7"}
OCTORDLE = {"g": "#00bd2d", "y": "#ffdc65", "b": "#535f55", "typing": "#879188", "": "#39433a"}
OCTORDLE_COLOUR_BLIND = {"g": "#fea800", "y": "#00abbe"}


class Screen:
    """A picture that is drawn large and then shrunk, so that its edges are soft."""

    def __init__(self, width, height, colour, font):
        self.large = Image.new("RGB", (round(width) * ZOOM, round(height) * ZOOM), colour)
        self.pen = ImageDraw.Draw(self.large)
        self.font = font

    def box(self, place, face, outline=None, radius=0, line=1):
        x, y, width, height = (side * ZOOM for side in place)
        corners = [round(side) for side in (x, y, x + width - 1, y + height - 1)]
        if radius is None:
            self.pen.ellipse(corners, face)
        else:
            self.pen.rounded_rectangle(corners, radius * ZOOM, face, outline, round(line * ZOOM))

    def write(self, place, text, size, ink="white"):
        x, y, width, height = (side * ZOOM for side in place)
        foot = y + height / 2 + 0.35 * size * ZOOM
        self.pen.text(
            (x + width / 2, foot), text.upper(), ink, typeface(self.font, size * ZOOM), "ms"
        )

    def keyboard(self, top, width, height, colours, outline=None):
        for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm")):
            left = (self.large.width / ZOOM - len(keys) * width) / 2
            for column, key in enumerate(keys):
                place = (left + column * width, top + row * height, 0.9 * width, 0.9 * height)
                self.box(place, colours[ord(key) % len(colours)], outline, height / 12)
                self.write(place, key, 0.45 * min(width, height))

    def picture(self):
        return self.large.reduce(ZOOM)


def cells(clues, typed, rows, columns=5):
    """Each tile's row, column, letter and colour, which is "typing" or "" below the clues."""
    played = [clue.split(":") for clue in clues.split()]
    for row in range(rows):
        for column in range(columns):
            if row < len(played):
                yield row, column, played[row][0][column], played[row][1][column]
            elif row == len(played) and not clues.endswith("g" * columns):
                yield row, column, typed[column : column + 1], "typing"
            else:
                yield row, column, "", ""


def draw_termo(*boards, tile=50, typed="", colours=TERMO, font=BOLD, keys=(1.3, 1)):
    """Termo, or Dueto or Quarteto with more boards. `keys` is a key's size in tiles."""
    pitch, rows = tile * 1.06, 5 + len(boards)
    across = 5.5 * pitch * len(boards)
    width = max(across, 10 * keys[0] * tile) + tile
    screen = Screen(width, (rows + 2) * pitch + 3 * keys[1] * tile, "#6e5c62", font)
    screen.write((0, 0, width, tile), "termo", tile / 2)
    for number, clues in enumerate(boards):
        left = (width - across) / 2 + (5.5 * number + 0.25) * pitch
        for row, column, letter, colour in cells(clues, typed, rows):
            place = (left + column * pitch, (row + 1) * pitch, tile, tile)
            if colour == "typing":
                screen.box(place, None, "#4c4347", tile / 10, tile / 12)
            else:
                screen.box(place, colours.get(colour, "#615458"), None, tile / 10)
            screen.write(place, letter, 0.62 * tile, "#fafaff")
    faces = ["#4c4347", "#4c4347", *colours.values()]
    screen.keyboard((rows + 1.6) * pitch, keys[0] * tile, keys[1] * tile, faces)
    return screen.picture()


def draw_sutom(clues, *, tile=50, aspect=1, typed="", page="#2b2b2b", font=BOLD):
    """Sutom. A phone narrows the cells of a long word, to `aspect` times their height."""
    columns, wide = len(clues.partition(":")[0]), round(tile * aspect)
    screen = Screen((columns + 1) * wide, 11 * tile, page, font)
    screen.write((0, 0, (columns + 1) * wide, tile), "sutom", 0.8 * tile, "grey")
    line = max(1, tile // 50)
    for row, column, letter, colour in cells(
        clues, (typed or clues[0]).ljust(columns, "."), 6, columns
    ):
        x, y = wide // 2 + column * wide, (row + 1) * tile
        screen.box(
            (x, y, wide + line, tile + line),
            SUTOM["g" if colour == "g" else "b"],
            "white",
            line=line,
        )
        inside = (x + line, y + line, wide - line, tile - line)
        if colour == "y":
            screen.box(inside, SUTOM["y"], radius=None)
        screen.write(inside, letter, 0.6 * tile)
    screen.keyboard(7.5 * tile, columns * wide / 10, tile, [page, SUTOM["g"], SUTOM["y"]], "white")
    return screen.picture()


def draw_octordle(*boards, tile=30, aspect=1.9, typed="", colours=OCTORDLE, taller=1.3, font=PLAIN):
    """Octordle, two boards abreast. The row that is being typed is `taller` than the others."""
    wide, gap = tile * aspect, tile / 8
    across, down = 5 * (wide + gap) + 3 * gap, (13 + taller - 1) * (tile + gap) + 3 * gap
    height = down * ((len(boards) + 1) // 2)
    screen = Screen(2 * across + tile, height + 6 * tile, "#191a1c", font)
    for number, clues in enumerate(boards):
        left, top = tile / 2 + number % 2 * across, tile + number // 2 * down
        for _, column, letter, colour in cells(clues, typed, 13):
            tall = tile * taller if colour == "typing" else tile
            place = (left + column * (wide + gap), top, wide, tall)
            outline = None if colour in colours else "#969696"
            screen.box(place, colours.get(colour), outline, tile / 8, tile / 20)
            screen.write(place, letter, 0.8 * tile, "#191a1c" if colour in ("g", "y") else "white")
            top += (tall + gap) * (column == 4)
    screen.keyboard(height + 1.3 * tile, across / 5, 1.4 * tile, ["#535f55", colours["g"]])
    return screen.picture()
