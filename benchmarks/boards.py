"""Play seeded games on 2, 4 and 8 boards, time the turns of 8, and play the absurd game.

Run it as `python benchmarks/boards.py`. It takes about ten minutes on one core.
"""

import argparse
import random
import time

from wordsieve import simulate
from wordsieve.engine.advice.advisor import advise, warm_up
from wordsieve.engine.position import Position
from wordsieve.engine.variants import absurd, boards
from wordsieve.rules.game import Game
from wordsieve.rules.modes import Mode
from wordsieve.words.shipped import shipped_list

WORDS = shipped_list("original")
TIMED_GAMES = 20


def turn_times(game: Game, *, against_absurd: bool = False) -> list[float]:
    """Play a game by the advice, and return the seconds that each turn's ten suggestions took."""
    times = []
    while not game.over:
        position = Position.of(WORDS, *game.boards, mode=game.mode, absurd=against_absurd)
        start = time.perf_counter()
        advice = advise(position)
        times.append(time.perf_counter() - start)
        game.guess(advice.suggestions[0].word)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    warm_up(Position.of(WORDS))
    boards.warm_up()
    absurd.warm_up()

    # Timed first, while nothing is cached.
    draw = random.Random(options.seed)
    games = [Game(WORDS, draw.sample(WORDS.answers, 8)) for _ in range(TIMED_GAMES)]
    times = [seconds for game in games for seconds in turn_times(game)]
    print(f"8 boards: first turn {times[0]:.3f} s, slowest of {len(times)} {max(times):.3f} s")

    for mode in Mode:
        game = Game.absurd(WORDS, mode=mode)
        slowest = max(turn_times(game, against_absurd=True))
        print(f"absurd, {mode}: {' '.join(game.guesses)}; slowest turn {slowest:.2f} s")

    for count in (2, 4, 8):
        result = simulate(WORDS, boards=count, games=options.games, seed=options.seed)
        print(
            f"{count} boards: {result.average:.3f} guesses, standard error "
            f"{result.standard_error:.3f}, {result.lost} of {result.games} lost",
            flush=True,
        )


if __name__ == "__main__":
    main()
