"""A picture as an array of RGB pixels, and what is measured on it."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating]
Ints: TypeAlias = NDArray[np.integer]
Mask: TypeAlias = NDArray[np.bool_]
Picture: TypeAlias = NDArray[np.uint8]
"""By row, column and channel, in sRGB."""


def size_of(picture: Picture) -> tuple[int, int]:
    """Width and height."""
    return picture.shape[1], picture.shape[0]


def luma(colours: Floats) -> Floats:
    """The brightness of RGB colours, which JPEG keeps far sharper than their hue."""
    return colours @ np.array([0.299, 0.587, 0.114], np.float32)


def shrunk_luma(picture: Picture, shrink: int) -> Ints:
    """The mean brightness of each block of `shrink` by `shrink` pixels."""
    height, width = (max(1, side // shrink) for side in picture.shape[:2])
    total, count = np.zeros((height, width), np.uint32), 0
    for y, x in np.ndindex(min(shrink, picture.shape[0]), min(shrink, picture.shape[1])):
        part = picture[y::shrink, x::shrink][:height, :width]
        for channel, weight in enumerate((77, 150, 29)):
            total += part[..., channel] * np.uint16(weight)
            count += weight
    return np.asarray((total + count // 2) // count, np.uint8)


def resampled(picture: Picture, low: Floats, high: Floats, side: int) -> Floats:
    """The rectangle between two (x, y) corners, as a square. Beyond the picture it is black."""
    (xs, across), (ys, down) = (
        _bicubic(*span, side) for span in zip(low, high, size_of(picture), strict=True)
    )
    channels = picture[ys, xs].transpose(2, 0, 1).astype(np.float32)
    return np.asarray(np.clip(down @ channels @ across.T, 0, 255).transpose(1, 2, 0))


def _bicubic(low: float, high: float, extent: int, side: int) -> tuple[slice, Floats]:
    """The pixels of a line that lie within a span, and each one's weight in each sample."""
    pixels = np.arange(int(np.floor(low)), int(np.ceil(high)))
    step = (high - low) / side
    far = np.abs(pixels + 0.5 - (low + step * (np.arange(side)[:, None] + 0.5))) / max(1, step)
    near = (1.5 * far - 2.5) * far**2 + 1
    weights = np.where(far < 1, near, -0.5 * (far - 1) * np.minimum(far - 2, 0) ** 2)
    weights /= weights.sum(axis=1, keepdims=True)
    inside = (pixels >= 0) & (pixels < extent)
    start = max(0, int(pixels[0]))
    return slice(start, start + int(inside.sum())), weights[:, inside].astype(np.float32)
