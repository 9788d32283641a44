"""Bytes to an upright RGB picture, within the pixel limit."""

import io
import struct
import warnings
from contextlib import suppress
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from wordsieve.errors import LimitError, ReadError
from wordsieve.readers.limits import MAX_PIXELS

Floats: TypeAlias = NDArray[np.floating]
Ints: TypeAlias = NDArray[np.integer]
Mask: TypeAlias = NDArray[np.bool_]

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, TypeError, IndexError, struct.error)


def load(data: bytes) -> Image.Image:
    """The picture as a viewer would show it. Its size is checked before it is decoded."""
    try:
        # Pillow warns of odd metadata and of sizes that we refuse anyway.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.load()
            with suppress(*_DAMAGE):  # Bad metadata need not spoil a good picture.
                ImageOps.exif_transpose(image, in_place=True)
            return _opaque(image)
    except Image.DecompressionBombError:
        raise LimitError(
            f"The image has more than {MAX_PIXELS:,} pixels. Crop it to the board."
        ) from None
    except UnidentifiedImageError:
        raise ReadError("The image cannot be opened. Save it as a PNG, JPEG or WebP.") from None
    except _DAMAGE:
        raise ReadError("The image is damaged or cut short. Save or copy it again.") from None


def luma(colours: Floats) -> Floats:
    """The brightness of RGB colours, which JPEG keeps far sharper than their hue."""
    return colours @ np.array([0.299, 0.587, 0.114], np.float32)


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if not image.has_transparency_data:
        return image.convert("RGB")
    image = image.convert("RGBA")
    page = Image.new("RGB", image.size, "white")
    page.paste(image, mask=image)
    return page
