"""What the page calls each setting that a message may name."""

from wordsieve.request.options import SHARED

LABELS = {option.name: f"“{option.label}”" for option in SHARED.values() if option.label} | {
    "answers": "“Add your own list” in Settings",
    "date_order": "“Order of dates”",
    "guess": "a fixed opener",
    "group FILE": "“Group chat” in More",
    "history clear": "“Clear imports” in Settings",
    "history import": "“Import a file” in Settings",
    "history update": "“Past answers” in Settings",
    "lang": "“Language”",
    "max_guesses": "a higher limit of guesses",
    "memory": "a computer with more memory",
    "what_if": "“What if I had played”",
    "pick": "“Array or column”",
}


def as_label(name: str, value: str | None) -> str:
    """A setting as the page shows it."""
    label = LABELS.get(name, f"“{name.replace('_', ' ').capitalize()}”")
    return label if value is None else f"{label} set to “{value}”"
