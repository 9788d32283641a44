"""Redraw the screenshot reader's letters from pinned fonts: python scripts/build_glyphs.py

The packages are downloaded and unpacked, never installed. It needs npm, apt-get and dpkg-deb.
"""

import json
import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordsieve.readers.screenshot.templates import BASELINE, CAP_HEIGHT, FRAME

DATA = Path(__file__).parents[1] / "src/wordsieve/readers/screenshot/data"
PACKAGES = {
    "arimo@5.3.0": "df44945077a74905969f15bba3b442f9fb6773818b2b59c970911deace01132f",
    "clear-sans@5.3.0": "5d51640d4988d0dbc1b7ab3d969e8c6e5f9449547d52a484061b2ec0b7116b4b",
    "inter@5.3.1": "8c63282ca89707fe1cea095ef2f058818d401d5272ca7d5bdbf2b779de85dc65",
    "libre-franklin@5.3.0": "8c2f1a01cf1d38fc38da4818248e699d22a069ad947f319c5cbacec4a5bb01c7",
    "mitr@5.3.0": "d644583bc20988c38b5ec384a9a7f5e0dc4d373a1f4618308a82d6b5729320f1",
    "montserrat@5.3.0": "919dce59bbe45ace8a517c1e9de5076282bfeb97e8aa8f5f2dc989451c14c7cb",
    "open-sans@5.3.0": "95e6dd90f5860d0de22f791b6d802598743762c62e4894bfa26f80b1ea0cf3f5",
    "roboto@5.3.0": "77620f437249772e381698224ea1bddd01c985ecd60267a63ddc96b9eb9348f7",
    "roboto-slab@5.3.0": "45d42c2f30be7fa361c673a297cb75e151e977a57905e449d25875adf97e77f5",
}
# Helvetica's Q has a shorter tail than that of any font above.
HEROS = "fonts-texgyre=20180621-6"
HEROS_DIGEST = "e7230e2dee0030c440ee841de04ef9254aa1fec73ccba93a3e1f637fa868a99a"
HEROS_CREDIT = """TeX Gyre Heros (GUST Font License)
    Copyright Bogusław Jackowski and Janusz M. Nowacki
    http://www.gust.org.pl/fonts/licenses/GUST-FONT-LICENSE.txt"""
FACES = [(pin.partition("@")[0], 700) for pin in PACKAGES] + [
    ("arimo", 400),
    ("libre-franklin", 500),
    ("mitr", 600),
    ("open-sans", 500),
    ("open-sans", 800),
    ("roboto", 500),
    ("tex-gyre-heros", 700),
]
# Each subset's capitals. The first is flat at the top and the foot, and sets the size.
# The digits are there so that a keypad is not taken for letters.
SUBSETS = {
    "latin": "HABCDEFGIJKLMNOPQRSTUVWXYZ23456789ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßŒ",
    "latin-ext": "ŁĂĄĆČĎĐĘĚĞİŃŇŐŘŚŞŠȘŤȚŮŰŹŻŽẞ",
    "greek": "ΗΑΒΓΔΕΖΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "cyrillic": "НАБВГҐДЕЁЄЖЗИІЇЙКЛМОПРСТУЎФХЦЧШЩЪЫЬЭЮЯ",
    "hebrew": "האבגדוזחטיךכלםמןנסעףפץצקרשת",
}
ZOOM = 8


def draw(font: ImageFont.FreeTypeFont, capital: str, flat: str = "H") -> Image.Image:
    """One letter in its frame, at the size that makes `flat` as tall as a capital."""
    height = -font.getbbox(flat, anchor="ls")[1]
    font = font.font_variant(size=font.size * CAP_HEIGHT * ZOOM / height)
    side = FRAME * ZOOM
    wide = Image.new("L", (2 * side, side))
    ImageDraw.Draw(wide).text((side, BASELINE * ZOOM), capital, 255, font, anchor="ms")
    left, _, right, _ = wide.getbbox() or sys.exit(f"The font has no {capital}.")
    start = (left + right - side) // 2
    frame = wide.crop((start, 0, start + side, side)).reduce(ZOOM)
    # Sixteen shades are plenty, and halve the file.
    return frame.point(lambda shade: round(shade / 17) * 17)


def sheet(root: Path) -> Image.Image:
    """A row for each face and a column for each capital; blank where a font lacks the script."""
    columns = [(subset, capital) for subset, capitals in SUBSETS.items() for capital in capitals]
    image = Image.new("L", (FRAME * len(columns), FRAME * len(FACES)))
    for row, (name, weight) in enumerate(FACES):
        for column, (subset, capital) in enumerate(columns):
            path = root / name / f"package/files/{name}-{subset}-{weight}-normal.woff"
            if (name, subset) == ("tex-gyre-heros", "latin"):
                path = root / "usr/share/texmf/fonts/opentype/public/tex-gyre/texgyreheros-bold.otf"
            if path.exists():
                font = ImageFont.truetype(path, 200)
                image.paste(draw(font, capital, SUBSETS[subset][0]), (column * FRAME, row * FRAME))
    return image


def notice(root: Path) -> str:
    """Each font's credit, then the text of each licence."""
    credits = ["glyphs.npz shows letters drawn from these fonts.", HEROS_CREDIT]
    licences = {}
    for package in sorted(root.glob("*/package")):
        about = json.loads((package / "metadata.json").read_text("utf-8"))
        kind, holder = about["license"]["type"], about["license"]["attribution"]
        # The line is repeated for each file of the font. It ends with an address in brackets.
        line = re.split(r"(?<=\))(?<!\(c\))", holder)[0]
        credits.append(f"{about['family']} ({kind})\n    {line}")
        text = (package / "LICENSE").read_text("utf-8")
        licences[kind] = text[max(0, text.find("SIL OPEN FONT LICENSE")) :].strip("\n")
    return "\n\n".join([*credits, *licences.values()]) + "\n"


def unpack_all(root: Path) -> None:
    from build_lists import download

    for pin, digest in PACKAGES.items():
        package = download(["npm", "pack", "--silent", f"@fontsource/{pin}"], digest, root / pin)
        with tarfile.open(package) as archive:
            archive.extractall(root / pin.partition("@")[0], filter="data")
    deb = download(["apt-get", "download", "-qq", HEROS], HEROS_DIGEST, root / HEROS)
    subprocess.run(["dpkg-deb", "-x", deb, root], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        unpack_all(root)
        capitals = "".join(SUBSETS.values())
        np.savez_compressed(DATA / "glyphs.npz", ink=np.asarray(sheet(root)), capitals=capitals)
        (DATA / "NOTICE").write_text(notice(root), "utf-8")


if __name__ == "__main__":
    main()
