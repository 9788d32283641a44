"""What the page calls each setting that a message may name."""

LABELS = {
    "answer": "“Answer”",
    "answers": "“Add your own list” in Settings",
    "date": "“Puzzle's day”",
    "date_order": "“Order of dates”",
    "first": "“First letter”",
    "guess": "a fixed opener",
    "group FILE": "“Group chat” in More",
    "history clear": "“Clear imports” in Settings",
    "history import": "“Import a file” in Settings",
    "history update": "“NYT history” in Settings",
    "lang": "“Language”",
    "length": "“Length”",
    "list": "“Word list”",
    "max_guesses": "a higher limit of guesses",
    "memory": "a computer with more memory",
    "pick": "“Array or column”",
    "replace": "“Replace”",
}


def as_label(name: str, value: str | None) -> str:
    """A setting as the page shows it."""
    label = LABELS.get(name, f"“{name.replace('_', ' ').capitalize()}”")
    return label if value is None else f"{label} set to “{value}”"
