"""The page's icon as the PNGs that phones want, on a full square that they may round or crop."""

import io
from xml.etree import ElementTree

from PIL import Image, ImageDraw

_CANVAS = 2048
_MARGIN = 0.14
"""Keeps the shapes inside the circle that every mask spares."""


def icon(svg: bytes, size: int) -> bytes:
    """Draws circles and rectangles. The first is the background."""
    root = ElementTree.fromstring(svg)
    scale = _CANVAS * (1 - 2 * _MARGIN) / float(root.attrib["viewBox"].split()[2])
    background, *groups = root
    image = Image.new("RGB", (_CANVAS, _CANVAS), background.attrib["fill"])
    for group in groups:
        for shape in list(group) or [group]:
            x, y, cx, cy, r, rx, width, height = (
                scale * float(shape.get(name, 0))
                for name in ("x", "y", "cx", "cy", "r", "rx", "width", "height")
            )
            left, top = (_CANVAS * _MARGIN + start - r for start in (x + cx, y + cy))
            box = left, top, left + width + 2 * r, top + height + 2 * r
            ImageDraw.Draw(image).rounded_rectangle(box, r + rx, group.attrib["fill"])
    content = io.BytesIO()
    image.resize((size, size), Image.Resampling.LANCZOS).save(content, "PNG")
    return content.getvalue()
