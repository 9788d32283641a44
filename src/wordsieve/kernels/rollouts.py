"""Games on several boards, played out by a quick rule so that guesses can be compared.

A row is a candidate of one board, likeliest first; boards with the same candidates share rows.
A column is a guess. A deal gives each board one of its rows as the answer.
"""

import math
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from wordsieve.kernels.compile import Array1, Array2, Array3, inline, kernel, routine
from wordsieve.kernels.patterns import Letters, pattern_rows
from wordsieve.kernels.vectors import LANES, load, no_bytes, store, widen

Floats: TypeAlias = Array1[np.float64]
Ints: TypeAlias = Array1[np.int64]
Rows: TypeAlias = Array1[np.uint32]
Amount = TypeVar("Amount", float, Floats)

_SURE = 0.9
"""The quick rule plays a candidate this likely without a look at any other word."""
_TIE = 1e-9
"""Closer figures are equal, so that no platform's last digit picks the guess."""
_TRIES = 16
"""Otherwise it scores at most this many candidates, and one probe."""
_PROBE_ROWS = 40
"""A probe is picked by how it splits at most this many rows of each board."""
_CACHED_PATTERNS = 200_000
"""A table this small is transposed within the processor's cache."""


class Layout(NamedTuple):
    """A position's candidates and guesses."""

    patterns: Array2[np.uint16]
    """[column, row]. Patterns of 11 letters wrap, which merges a few groups."""
    probes: Array3[np.uint8]
    """[block, row, lane]: the first columns again, wrapped to a byte."""
    weights: Floats
    columns: Ints
    """The column of each row's own word."""
    spans: Array2[np.int64]
    """[board, first row or end]"""


class _Play(NamedTuple):
    """One game in progress, and room to think."""

    rows: Array2[np.uint32]
    """[board, candidate]"""
    sizes: Ints
    """Each board's candidates; none once it is solved."""
    masses: Floats
    groups: Floats
    """[pattern]: a group's weight, and zero between uses."""
    lanes: Array1[np.int32]
    work: Ints


def lay_out(guesses: Letters, probes: int, columns: Ints, weights: Floats, spans: Ints) -> Layout:
    """The layout whose rows are `guesses[columns]`. The first `probes` guesses serve as probes."""
    table = pattern_rows(guesses[columns], guesses)
    whole_blocks = np.resize(np.arange(probes), -(-probes // LANES) * LANES)
    blocks = table.take(whole_blocks, axis=1).reshape(len(columns), -1, LANES).transpose(1, 0, 2)
    by_column = table.T.astype(np.uint16, order="C")
    columns, spans = columns.astype(np.int64), spans.astype(np.int64)
    return Layout(by_column, blocks.astype(np.uint8, order="C"), weights, columns, spans)


def prospects(answers: Letters, chances: Floats, guesses: Letters) -> NDArray[np.float32]:
    """Two rows with a value for each guess: the doubt and the bits that it leaves on one board."""
    found = np.empty((len(guesses), 2), np.float32)
    rows, groups = np.arange(len(answers), dtype=np.uint32), np.zeros(2**16)
    step = LANES * (1 + _CACHED_PATTERNS // (LANES * len(answers)))
    for start in range(0, len(guesses), step):
        table = pattern_rows(answers, guesses[start : start + step])
        _prospects(table.T.astype(np.uint16, order="C"), chances, rows, groups, found[start:])
    return found.T.copy()


def play_out(layout: Layout, firsts: Ints, deals: Ints, left: int) -> tuple[Floats, Floats, int]:
    """Each game's length and its luck, [first guess, deal], and the work that it all took.

    Luck is the boards solved less the boards expected to be solved, guess by guess. Its mean is
    zero, so adding it to the length removes noise and nothing else.
    """
    boards, widest = len(layout.spans), int(np.diff(layout.spans).max())
    play = _Play(
        np.empty((boards, widest), np.uint32),
        np.empty(boards, np.int64),
        np.empty(boards),
        np.zeros(2**16),
        np.empty(LANES, np.int32),
        np.zeros(1, np.int64),
    )
    lengths, luck = np.zeros((2, len(firsts), len(deals)))
    firsts, deals = firsts.astype(np.int64), deals.astype(np.int64, order="C")
    _play_out(layout, play, firsts, deals, left, lengths, luck)
    return lengths, luck, int(play.work[0])


@inline
def waste_ahead(doubt: Amount, bits: Amount, boards: int) -> Amount:
    """Roughly how many later guesses will solve no board.

    One is wasted if every board stays in doubt, and more for the bits that boards still hide.
    """
    return doubt + bits / (2 + boards)


@inline
def miss_cost(spare: int) -> float:
    """What it costs that this guess solves no board, when `spare` guesses may still be wasted.

    With none to spare a miss loses the game. With one, it is the miss after it that does.
    """
    return 10.0 if spare == 0 else 0.25 if spare == 1 else 1.0


@inline
def _prospect(
    patterns: NDArray[np.uint16], weights: Floats, rows: Rows, groups: Floats
) -> tuple[float, float]:
    """Doubt and bits, summed by weight over the groups.

    A group whose likeliest word has the chance p has a doubt of 1 - p**2, and -log2(p) bits.
    """
    for row in rows:
        groups[patterns[row]] += weights[row]
    doubt = bits = 0.0
    for row in rows:
        mass = groups[patterns[row]]
        groups[patterns[row]] = 0
        if mass > weights[row]:
            chance = weights[row] / mass
            doubt += mass - weights[row] * chance
            bits -= mass * math.log2(chance)
    return doubt, bits


@kernel
def _prospects(
    patterns: Array2[np.uint16],
    chances: Floats,
    rows: Rows,
    groups: Floats,
    found: Array2[np.float32],
) -> None:
    for guess in range(len(patterns)):
        found[guess, 0], found[guess, 1] = _prospect(patterns[guess], chances, rows, groups)


@kernel
def _play_out(
    layout: Layout,
    play: _Play,
    firsts: Ints,
    deals: Array2[np.int64],
    left: int,
    lengths: Array2[np.float64],
    luck: Array2[np.float64],
) -> None:
    for first in range(len(firsts)):
        for deal in range(len(deals)):
            unsolved = len(layout.spans)
            for board in range(unsolved):
                start, stop = layout.spans[board]
                play.sizes[board], play.masses[board] = stop - start, 1
                for place in range(stop - start):
                    play.rows[board, place] = start + place
            column, length = firsts[first], 0
            while unsolved:
                if length:
                    column = _next_guess(layout, play, unsolved, left - length - unsolved)
                solved, expected = _reveal(layout, play, column, deals[deal])
                unsolved -= solved
                length += 1
                luck[first, deal] += solved - expected
            lengths[first, deal] = length


@inline
def _reveal(layout: Layout, play: _Play, column: int, deal: Ints) -> tuple[int, float]:
    """Play a guess. Returns how many boards it solved, and how many it was expected to."""
    patterns = layout.patterns[column]
    solved, expected = 0, 0.0
    for board in range(len(deal)):
        if not play.sizes[board]:
            continue
        rows, shown = play.rows[board], patterns[deal[board]]
        kept, mass = 0, 0.0
        for row in rows[: play.sizes[board]]:
            if layout.columns[row] == column:
                expected += layout.weights[row] / play.masses[board]
                continue
            rows[kept] = row
            kept += patterns[row] == shown
        for row in rows[:kept]:
            mass += layout.weights[row]
        play.work[0] += play.sizes[board] // 4 + 1
        found = layout.columns[deal[board]] == column
        solved += found
        play.sizes[board], play.masses[board] = 0 if found else kept, mass
    return solved, expected


@inline
def _next_guess(layout: Layout, play: _Play, unsolved: int, spare: int) -> int:
    """The quick rule. `spare` is how many guesses may still be wasted."""
    boards = len(play.sizes)
    surest, likeliest = 0, 0.0
    for board in range(boards):
        if play.sizes[board]:
            chance = layout.weights[play.rows[board, 0]] / play.masses[board]
            if chance > likeliest + _TIE:
                surest, likeliest = board, chance
    choice: int = layout.columns[play.rows[surest, 0]]
    if likeliest >= _SURE - _TIE:
        return choice

    least, tries, unlikely = math.inf, 0, likeliest / 3 - _TIE
    for step in range(boards):
        board = (surest + step) % boards
        for row in play.rows[board, : play.sizes[board]]:
            if tries == _TRIES or layout.weights[row] < play.masses[board] * unlikely:
                break
            tries += 1
            score = _score(layout, play, layout.columns[row], unsolved, spare)
            if score < least - _TIE:
                choice, least = layout.columns[row], score
    if least > miss_cost(spare) + _TIE:
        probe = _probe(layout, play)
        least -= _TIE
        if _splits(layout, play, probe) and _score(layout, play, probe, unsolved, spare) < least:
            return probe
    return choice


@inline
def _splits(layout: Layout, play: _Play, column: int) -> bool:
    """Whether a guess can tell anything. A game of such guesses must end."""
    patterns = layout.patterns[column]
    for board in range(len(play.sizes)):
        for row in play.rows[board, : play.sizes[board]]:
            if patterns[row] != patterns[play.rows[board, 0]]:
                return True
    return False


@routine
def _score(layout: Layout, play: _Play, column: int, unsolved: int, spare: int) -> float:
    """Roughly how many guesses will be wasted, this one included."""
    miss, all_solved, all_doubt, all_bits = 1.0, 1.0, 1.0, 0.0
    for board in range(len(play.sizes)):
        if not play.sizes[board]:
            continue
        rows, mass = play.rows[board, : play.sizes[board]], play.masses[board]
        doubt, bits = _prospect(layout.patterns[column], layout.weights, rows, play.groups)
        hit = 0.0
        for row in rows:
            hit += layout.weights[row] * (layout.columns[row] == column)
        miss -= hit / mass
        all_solved *= hit / mass
        all_doubt *= (doubt + hit) / mass  # A solved board offers no free guess.
        all_bits += bits / mass
        play.work[0] += len(rows) + 2
    return miss_cost(spare) * miss + waste_ahead(all_doubt - all_solved, all_bits, unsolved)


@routine
def _probe(layout: Layout, play: _Play) -> int:
    """The probe that leaves the least chance behind the likeliest words of its groups."""
    probes = layout.probes
    choice, least = 0, 2**31
    for block in range(len(probes)):
        first = block * probes.shape[1]
        behind = widen(no_bytes())
        for board in range(len(play.sizes)):
            rows = play.rows[board]
            for place in range(1, min(play.sizes[board], _PROBE_ROWS)):
                own, shared = load(probes, (first + rows[place]) * LANES), no_bytes()
                for other in range(place):
                    shared |= own == load(probes, (first + rows[other]) * LANES)
                share = int(2**16 * layout.weights[rows[place]] / play.masses[board] + _TIE)
                behind += widen(shared) * share
        store(play.lanes, 0, behind)
        lowest = play.lanes[0]
        for lane in range(LANES):
            lowest = min(lowest, play.lanes[lane])
        if lowest < least:
            least, choice = lowest, block * LANES
            while play.lanes[choice % LANES] != lowest:
                choice += 1
    for size in play.sizes:
        play.work[0] += len(probes) * min(size, _PROBE_ROWS) * (min(size, _PROBE_ROWS) + 16) // 16
    return choice
