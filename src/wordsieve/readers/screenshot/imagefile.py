"""An image file as upright sRGB pixels. Only this step needs Pillow."""

import io
import struct
import warnings
from contextlib import suppress

import numpy as np
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from wordsieve.errors import LimitError, ReadError
from wordsieve.readers.limits import MAX_PIXELS
from wordsieve.readers.screenshot.picture import Picture

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, TypeError, IndexError, struct.error)


def load(data: bytes) -> Picture:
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
            return np.asarray(_in_srgb(_opaque(image), image.info.get("icc_profile")))
    except Image.DecompressionBombError:
        raise LimitError(
            f"The image has more than {MAX_PIXELS:,} pixels. Crop it to the board."
        ) from None
    except UnidentifiedImageError:
        raise ReadError("The image cannot be opened. Save it as a PNG, JPEG or WebP.") from None
    except _DAMAGE:
        raise ReadError("The image is damaged or cut short. Save or copy it again.") from None


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones save Display P3, whose numbers are paler colours in sRGB."""
    if profile:
        with suppress(ImageCms.PyCMSError):  # A damaged profile, or one for grey or for print.
            srgb = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, inPlace=True)
    return image


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if not image.has_transparency_data:
        return image.convert("RGB")
    image = image.convert("RGBA")
    page = Image.new("RGB", image.size, "white")
    page.paste(image, mask=image)
    return page
