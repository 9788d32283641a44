"""Measure how far the letter on each tile is from each template."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from wordsieve.readers.screenshot.picture import Floats
from wordsieve.readers.screenshot.templates import BASELINE, CAP_HEIGHT, FRAME, templates
from wordsieve.readers.screenshot.tiles import SIDE, Tile

DIRECTIONS = 8
ZONES = 10
STRETCHES = (0.78, 0.89, 1, 1.14)
NUDGES = (-0.7, 0, 0.7)


def distances(rows: Sequence[Sequence[Tile]], aspect: float) -> Floats:
    """From 0 (the same) to 1, by tile and template. `aspect` is a tile's width over its height."""
    boxes = np.array([[_box(tile) for tile in row] for row in rows])
    whole = ~np.isnan(boxes[..., 0])
    if not whole.any():
        return np.ones((whole.size, len(templates().capitals)))
    # Medians see past accents and tails.
    middle, _, baseline = np.median(boxes[whole], axis=0)
    scale = float(np.median((boxes[..., 2] - boxes[..., 1])[whole])) / CAP_HEIGHT
    views = []
    for row, row_boxes, usable in zip(rows, boxes, whole, strict=True):
        foot = float(np.median([baseline, *row_boxes[usable, 2]]))
        for tile, x in zip(row, np.where(usable, row_boxes[:, 0], middle), strict=True):
            # Without its foot, the stem of an L would be taken for the middle of the letter.
            centre = middle if tile.scribbled else x
            views.append(_views(tile, (centre, foot), (scale / aspect, scale)))

    # Cosines over just the zones in view. All tiles share each product, since every
    # large product waits for BLAS's threads, which is slow on a busy machine.
    seen, weights = (np.array(part, np.float32) for part in zip(*views, strict=True))
    known = _known()
    seen *= weights[:, None]
    seen /= np.linalg.norm(seen, axis=2, keepdims=True) + 1e-6
    dots = (seen * weights[:, None]).reshape(-1, known.shape[1]) @ known.T
    lengths = np.sqrt(weights**2 @ (known**2).T) + 1e-6
    return np.asarray(1 - dots.reshape(len(seen), -1, len(known)).max(axis=1) / lengths)


def features(pictures: Floats) -> Floats:
    """How much edge faces each way in each zone. Weight and style change this less than pixels."""
    down, across = np.gradient(_blur(FRAME, 0.8) @ pictures @ _blur(FRAME, 0.8).T, axis=(1, 2))
    angles = np.arange(DIRECTIONS, dtype=np.float32) * np.float32(2 * np.pi / DIRECTIONS)
    # An edge counts for the two directions that it lies between.
    least = np.hypot(down, across) * np.float32(np.cos(2 * np.pi / DIRECTIONS))
    edges = [_pooled(np.maximum(across * np.cos(a) + down * np.sin(a) - least, 0)) for a in angles]
    return np.stack(edges, axis=1).reshape(len(pictures), -1) ** np.float32(0.7)


def _views(
    tile: Tile, foot: tuple[float, float], scale: tuple[float, float]
) -> tuple[Floats, Floats]:
    """A letter's features at a few widths and heights, and how well each feature can be seen."""
    places = np.arange(FRAME) + 0.5
    xs = [_sampler(foot[0] + (places - FRAME / 2) * scale[0] * stretch) for stretch in STRETCHES]
    ys = [_sampler(foot[1] + (places - BASELINE + nudge) * scale[1]) for nudge in NUDGES]
    ink = tile.ink
    hidden = ys[NUDGES.index(0)] @ (~tile.visible | tile.painted) @ xs[STRETCHES.index(1)].T
    weights = np.tile(np.clip(1 - 3 * _pooled(hidden), 0, 1).ravel(), DIRECTIONS)
    return features(np.array([y @ ink @ x.T for y in ys for x in xs])), weights


@cache
def _known() -> Floats:
    return features(templates().pictures)


def _box(tile: Tile) -> tuple[float, float, float]:
    """The middle, top and foot of a letter; NaN if part of it may be hidden."""
    strong = tile.ink > 0.45
    xs, ys = np.flatnonzero(strong.any(axis=0)), np.flatnonzero(strong.any(axis=1))
    if not xs.size or not tile.visible[ys[0] - 1 : ys[-1] + 2, xs[0] - 1 : xs[-1] + 2].all():
        return np.nan, np.nan, np.nan
    return (xs[0] + xs[-1] + 1) / 2, ys[0], ys[-1] + 1


def _sampler(places: Floats) -> Floats:
    """The matrix that resamples a line of a tile at these evenly spaced places."""
    reach = max(1, places[1] - places[0])
    weights = np.maximum(0, 1 - np.abs(places[:, None] - np.arange(SIDE) - 0.5) / reach)
    return np.asarray(weights / np.maximum(weights.sum(axis=1, keepdims=True), 0.5), np.float32)


def _pooled(pictures: Floats) -> Floats:
    return _blur(ZONES, 1.5) @ pictures @ _blur(ZONES, 1.5).T


@cache
def _blur(count: int, sigma: float) -> Floats:
    """The matrix that takes `count` Gaussian averages along a line of the frame."""
    centres = np.arange(FRAME) if count == FRAME else np.linspace(3, FRAME - 4, count)
    weights = np.exp(-0.5 * ((centres[:, None] - np.arange(FRAME)) / sigma) ** 2)
    # Products of the far tails would be subnormal numbers, which are very slow.
    weights[weights < 1e-3] = 0
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)
