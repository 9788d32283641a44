"""How well each guess splits the groups that a first word has left."""

import numpy as np

from wordsieve.kernels.compile import Array1, Array3, kernel
from wordsieve.kernels.table import RARE, Ints
from wordsieve.kernels.vectors import LANES, load, no_bytes, store, widen

WINDOW = 64
"""A row is compared with at most this many before it."""


@kernel
def partner_costs(
    codes: Array3[np.uint8],
    rows: Ints,
    starts: Ints,
    weights: Ints,
    surcharge: int,
    window: Array1[np.uint8],
    costs: Array1[np.int32],
) -> None:
    """For each column, a weighted count of the rows that stay with an earlier row of their group.

    Each such row costs `surcharge`, and one more for every row that it stays with. `starts` has,
    for each of `rows`, the place where its group begins. `window` is room for WINDOW vectors.
    """
    for block in range(len(codes)):
        base, cost = block * codes.shape[1], widen(no_bytes())
        for item in range(len(rows)):
            code, seen = load(codes, (base + rows[item]) * LANES), no_bytes()
            place = item - starts[item]
            for earlier in range(min(place, WINDOW)):
                seen -= load(window, earlier * LANES) == code
            store(window, place % WINDOW * LANES, code)
            seen &= code != RARE
            cost += widen(seen + ((seen != 0) & surcharge)) * weights[rows[item]]
        store(costs, block * LANES, cost)
