"""Find the shapes in a picture that could be tiles, whatever their colour."""

import math

import numpy as np

from wordsieve.readers.screenshot.picture import Floats, Ints, Mask, Picture, shrunk_luma

WORKING_PIXELS = 2_700_000
SMALLEST_SIDE = 9
MOST_SQUARES = 1500
# Closer at the ends, where a dimmed board differs little from its page.
LEVELS = (6, 13, 21, 30, 40, 52, 68, 88, 100, 114, 135, 160, 182, 200, 215, 228, 238, 247)


def find_squares(image: Picture) -> Floats:
    """Centre x, centre y, width and height of each solid, roughly square shape.

    Some level of brightness parts each tile from its page, so every level is tried.
    """
    shrink = math.ceil(math.sqrt(image.shape[0] * image.shape[1] / WORKING_PIXELS))
    grey = shrunk_luma(image, shrink)
    return _merged(np.concatenate([_squares(grey > level) for level in LEVELS])) * shrink


def components(count: int, first: Ints, second: Ints) -> Ints:
    """For each of `count` things, the lowest one that the given pairs join it to."""
    labels = np.arange(count)
    while (apart := labels[first] != labels[second]).any():
        first, second = labels[first[apart]], labels[second[apart]]
        labels[np.maximum(first, second)] = np.minimum(first, second)
        while not np.array_equal(further := labels[labels], labels):
            labels = further
    return labels


def _squares(light: Mask) -> Floats:
    """The squares of either shade, found by joining each run of pixels to those it lies on."""
    width, pixels = light.shape[1], light.ravel()
    changes = np.ones(light.shape, bool)
    changes[:, 1:] = light[:, 1:] != light[:, :-1]
    starts = np.flatnonzero(changes)
    lengths = np.diff(starts, append=pixels.size)
    # Short runs are noise, or thin bridges between shapes.
    starts, lengths = starts[lengths > 1], lengths[lengths > 1]
    if not starts.size:
        return np.empty((0, 4))

    beside = np.add.outer((-width, width), starts + lengths // 2)
    other = np.searchsorted(starts, beside, side="right") - 1
    touching = (other >= 0) & (beside < (starts + lengths)[other])
    touching &= pixels[starts][other] == pixels[starts]
    labels = components(len(starts), touching.nonzero()[1], other[touching])

    y, x = np.divmod(starts, width)
    left, right, bottom = x.copy(), x + lengths, y + 1
    np.minimum.at(left, labels, x)
    np.maximum.at(right, labels, x + lengths)
    np.maximum.at(bottom, labels, y + 1)
    w, h = right - left, bottom - y
    solid = np.bincount(labels, lengths, len(labels)) > 0.66 * w * h
    keep = solid & (h >= SMALLEST_SIDE) & (w < 3.4 * h) & (h < 2.2 * w)
    return np.stack([side[keep] for side in (left + w / 2, y + h / 2, w, h)], axis=1)


def _merged(squares: Floats) -> Floats:
    """One square for each shape, though several levels saw it."""
    merged: list[Floats] = []
    # The caps bound the time that a finely patterned picture can take.
    squares = squares[np.argsort(-squares[:, 3], kind="stable")[: 10 * MOST_SQUARES]]
    while len(squares) and len(merged) < MOST_SQUARES:
        largest = squares[0]
        same = (np.abs(squares - largest) <= largest[3] * np.array([0.15, 0.15, 0.3, 0.3])).all(1)
        merged.append(np.median(squares[same], axis=0))
        squares = squares[~same]
    return np.array(merged).reshape(-1, 4)
