"""`wordsieve openers`: the best first and second words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from wordsieve.cli import exits
from wordsieve.cli.options import PlayerOptions, flag, option, with_options
from wordsieve.cli.render import console
from wordsieve.cli.render import openers as screen
from wordsieve.cli.search import (
    Checkpoint,
    Jobs,
    Memory,
    Scheduler,
    TimeLimit,
    searching,
    warn_if_long,
)
from wordsieve.engine.position import Position
from wordsieve.engine.results import Quality
from wordsieve.errors import NoSolutionError, WordsieveError
from wordsieve.service.proofs import rank_openers

if TYPE_CHECKING:
    from wordsieve.service.openers import PairRanking

_PAIRS = 10

By = Annotated[
    Literal["letters", "entropy", "remaining", "worst", "optimal"] | None,
    option(
        "--by", "MEASURE", "letters, entropy, remaining, worst or optimal.", case_sensitive=False
    ),
]
Count = Annotated[
    int | None, option("--top", "N", "How many to show.  [default: the best, or 10 pairs]", min=1)
]


@with_options
def command(
    options: PlayerOptions,
    own: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORDS", help="Your own opening, to judge: adieu, or adieu,story."),
    ] = None,
    by: By = None,
    second: Annotated[bool, flag("--second", "Show what to play second.")] = False,
    pairs: Annotated[bool, flag("--pairs", "Rank pairs of words to play blind.")] = False,
    top: Count = None,
    jobs: Jobs = None,
    time_limit: TimeLimit = None,
    memory: Memory = "2GB",
    checkpoint: Checkpoint = None,
    scheduler: Scheduler = None,
) -> None:
    """Rank first words, or say what your own opening costs against the best.

    letters (default): 3 points for a letter in place and 1 for a letter elsewhere, over all
    answers. The second word scores on the letters that the first left unused.

    entropy, remaining, worst: bits learned, words left on average, and words left at worst. The
    second word is the best to play whatever the colours, and its score is for the pair.

    optimal: total guesses under the best play, by exact search. This one follows the mode and
    the guess limit, takes the search options, and gives a second word for each pattern.

    --pairs ranks two words together, by optimal play afterwards unless --by says otherwise.

    Examples:
        wordsieve openers adieu,story
        wordsieve openers --second --list classroom
        wordsieve openers --by entropy --top 10
        wordsieve openers --by optimal --top 3 --list original
        wordsieve openers --pairs --list classroom
    """
    from wordsieve.service import openers

    if own:
        if second or top or by or pairs:
            raise WordsieveError("Your own words do not go with --by, --second, --pairs or --top.")
        _judge(options, own)
        return
    by = by or ("optimal" if pairs else "letters")
    if pairs and second:
        raise WordsieveError("A pair has its second word already. Leave out --second or --pairs.")
    if by != "optimal" and (checkpoint or scheduler or time_limit is not None):
        raise WordsieveError("--time-limit, --checkpoint and --scheduler need --by optimal.")
    start = options.position()
    if pairs:
        with searching(start, jobs, time_limit, memory, checkpoint, scheduler) as settings:
            best = openers.rank_pairs(start, by, top or _PAIRS, settings)
        _report_pairs(best, start, as_json=options.json)
        return
    if by == "optimal":
        warn_if_long(start, None, time_limit)
        with searching(start, jobs, time_limit, memory, checkpoint, scheduler) as settings:
            ranking = rank_openers(start, settings, top=top, second=second)
        if options.json:
            console.print_json({"by": by, **vars(ranking)})
        elif ranking.first:
            screen.show_totals(ranking.first, weighted=bool(start.words.weights))
        _end_search(start, bool(ranking.first), ranking.quality, ranking.interrupted)
        return
    if start.words.likely:
        console.notice(openers.scope(start.words))
    ranked = openers.ranked(start.words, by=by, top=top, second=second)
    if options.json:
        console.print_json({"by": by, "first": ranked})
    else:
        screen.show_scores(ranked, by, second)


def _judge(options: PlayerOptions, own: Sequence[str]) -> None:
    from wordsieve.service.habit import HabitRequest, habit

    console.notice(*options.puzzle().weighted().notes)
    with console.progress() as on_progress:
        found = habit(HabitRequest(**options.request(), opening=own), on_progress)
    if options.json:
        console.print_json(found)
    else:
        screen.show_habit(found)


def _report_pairs(ranking: "PairRanking", start: Position, *, as_json: bool) -> None:
    if as_json:
        console.print_json(ranking)
    elif ranking.pairs:
        screen.show_pairs(ranking, weighted=bool(start.words.weights))
    console.notice(*ranking.notes)
    if ranking.interrupted:
        raise typer.Exit(exits.INTERRUPTED)
    if not ranking.pairs:
        tries = console.count(start.max_guesses, "guess")
        raise NoSolutionError(f"No pair was found that is sure to win in {tries}.")


def _end_search(start: Position, found: bool, quality: Quality, interrupted: bool) -> None:
    if quality is Quality.ESTIMATE:
        console.notice(
            "The search stopped early, so better openers may be missing. "
            "With --checkpoint FILE, a search can resume."
        )
    if interrupted:
        raise typer.Exit(exits.INTERRUPTED)
    if not found and quality is Quality.PROVEN:
        tries = console.count(start.max_guesses, "guess")
        raise NoSolutionError(
            f"No opener is sure to win in {tries}. Allow more with --max-guesses."
        )
