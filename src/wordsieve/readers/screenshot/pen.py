"""Lift the strokes of a coloured pen from the tiles that it was drawn over."""

import numpy as np

from wordsieve.readers.screenshot.picture import Floats, Mask

_VIVID = 70
"""The least chroma of a pen. A black or white one cannot be told from a letter or a toast."""


def pen_colour(gaps: Floats, page: Floats) -> Floats | None:
    """The colour of what crosses the gaps between tiles, given the pixels down their middles."""
    vivid = gaps[np.ptp(gaps - page, axis=1) > _VIVID]
    return np.asarray(np.median(vivid, axis=0)) if len(vivid) > 0.004 * len(gaps) else None


def strokes(pixels: Floats, face: Floats, pen: Floats) -> Mask:
    """Where a tile has the pen's tint. A letter only mixes white or black into the face."""
    tints, face_tint, pen_tint = (x - x.mean(axis=-1, keepdims=True) for x in (pixels, face, pen))
    # The part of the pen's tint that no paler or darker face has.
    own = pen_tint - face_tint * max(float(pen_tint @ face_tint), 0) / (face_tint @ face_tint + 400)
    if np.linalg.norm(own) < _VIVID / 2:
        return np.zeros(pixels.shape[:2], bool)
    return np.asarray(tints @ own > 0.3 * (pen_tint @ own))


def filled_in(pixels: Floats, hidden: Mask) -> Floats:
    """The pixels, with each hidden one like the nearest that shows above or below it."""
    rows = np.arange(len(pixels))
    far = np.where(hidden[None], len(rows), np.abs(rows[:, None] - rows)[..., None])
    return np.take_along_axis(pixels, far.argmin(axis=1)[..., None], axis=0)
