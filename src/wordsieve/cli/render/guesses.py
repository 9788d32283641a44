"""The table of guesses, with all that a player needs to see why each stands where it does."""

from collections.abc import Callable, Sequence

from wordsieve import wording
from wordsieve.cli.render import console
from wordsieve.engine.position import Position
from wordsieve.engine.results import Advice, Quality, Strategy, Suggestion


def show_guesses(position: Position, advice: Advice, strategy: Strategy) -> None:
    """The suggestions, the best familiar guess if none of them is, and the player's own."""
    listed, familiar = advice.suggestions, advice.best_familiar
    extra = [familiar] if familiar and not any(s.familiar for s in listed) else []
    rows = [*listed, *extra]
    # Under a proven best guess, mark the figures that are not.
    rough = [advice.quality is Quality.PROVEN and s.quality is not Quality.PROVEN for s in rows]
    ranking = strategy is Strategy.BEST and not position.absurd
    counted = position.safest and any(s.lost for s in rows)
    scored = ranking and not counted and not _in_order([s.expected_guesses for s in listed])
    columns: dict[str, Callable[[Suggestion], str]] = {}
    if any(s.loss_chance for s in rows) and not position.unlimited:
        columns["Risk of losing"] = lambda s: wording.risk(s.loss_chance)
    if counted:
        columns["Words lost"] = lambda s: f"{s.lost or 0:,}"
    headings = ["  Guess", "Guesses to go", *columns, "Answer?", ""]
    grid = console.table(*headings, left=[0, len(headings) - 2, len(headings) - 1])
    for place, guess in enumerate(rows):
        grid.add_row(
            f"  {position.words.written(guess.word)}",
            ("~" if rough[place] else "") + _length(position, guess),
            *(cell(guess) for cell in columns.values()),
            "could be" if guess.plausible else "long shot" if guess.possible else "no",
            "best familiar guess" if place >= len(listed) else _remarks(guess, listed[0]),
            style="bold" if place == 0 else None,
        )
    basis = (
        "the first is proven best" if advice.quality is Quality.PROVEN else "from a quick search"
    )
    console.show(
        "",
        f"Best guesses ({basis if strategy is Strategy.BEST else f'by {strategy}'}):",
        style="bold",
    )
    console.show(grid)
    legend = [
        "Guesses to go counts this one."
        if position.absurd
        else "Guesses to go is an average, and counts this one."
    ]
    if any(rough):
        legend.append("~ marks a rough figure.")
    if scored:
        legend.append("A safer guess can stand above a quicker one.")
    console.show(" ".join(legend), style="dim")
    if advice.caveat:
        console.show(advice.caveat, style="dim")
    if advice.certain and not position.unlimited:
        console.show("Follow the advice and the win is certain, whatever the answer.")
    for own in advice.asked:
        show_own(position, own, listed[0])


def show_own(position: Position, own: Suggestion, best: Suggestion) -> None:
    """A guess of the player's, beside the best."""
    risk = f", with a risk of losing of {wording.risk(own.loss_chance)}" if own.loss_chance else ""
    gap = f"{abs(own.gap):.{0 if position.absurd else 2}f}"
    if own.word == best.word:
        verdict = "the best guess"
    elif not float(gap):
        verdict = f"as quick as {best.word}"
    else:
        verdict = f"{gap} {'more' if own.gap > 0 else 'fewer'} than {best.word}"
    danger = " It can lose a likely word." if own.loses_likely and not best.loses_likely else ""
    length = f"{_length(position, own)} guesses to go"
    console.show(f"{own.word}: {length}{risk}; {verdict}.{danger}", style="bold")


def _length(position: Position, guess: Suggestion) -> str:
    return f"{guess.expected_guesses:.{0 if position.absurd else 2}f}"


def _remarks(guess: Suggestion, best: Suggestion) -> str:
    said = {
        "obscure": not guess.familiar,
        "can lose a likely word": guess.loses_likely and not best.loses_likely,
    }
    return ", ".join(remark for remark, true in said.items() if true)


def _in_order(figures: Sequence[float]) -> bool:
    shown = [round(figure, 2) for figure in figures]
    return shown == sorted(shown)
