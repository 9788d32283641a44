"""One conversation, written as each program writes it."""

import csv
import html
import io
import json
from pathlib import Path

FILES = Path(__file__).with_name("chat_files")
CASES = {
    FILES / "chat-other-game.txt": [("Odile", 2, 3.5), ("Basile", 2, 4.5)],
    FILES / "chat-discord-escapes.json": [("Wren", 2, 4.5), ("tall_pine", 2, 4.5)],
    FILES / "chat-discord-forwarded.txt": [("ann", 1, 2), ("bob", 1, 3)],
}
"""Each file's players in order, with their games and scores."""

FORWARDED = "<forwarded>"
"""Starts a message that its sender only passes on. Each writer marks that as its program does."""
SHARES = {
    "wordle": "Wordle {number:,} {score}/6\n\n{grid}",
    "palabra": "La palabra del día #{number} {score}/6\n\n{grid}\n\nhttps://lapalabradeldia.com/",
    "termo": "joguei term.ooo #{number} {score}/6 🔥 2\n\n{grid}",
    "lemot": "Le Mot (@WordleFR) #{number} {score}/6\n\n{grid}\n\nhttps://wordle.louan.me",
    "sutom": "#SUTOM #{number} {score}/6 01:48\n\n{grid}\n\nhttps://sutom.nocle.fr",
    "parle": "Par🇮🇹le n°{number} {score}/6\n\n{grid}",
    "woordle": "Woordle {number} {score}/6\n\n{grid}",
    "woerdl": "Wördl {number} {score}/6 🔥2\n\n{grid}",
}


def share(game, number, guesses):
    """A game as its site shares it. Seven guesses are a loss."""
    miss, win, lost = (
        ("🟥🟡🟦🟦🟡🟦🟡", "🟥" * 7, "-") if game == "sutom" else ("⬛🟨⬛⬛⬛", "🟩" * 5, "X")
    )
    grid = "\n".join([*[miss] * (guesses - 1), win][:6])
    return SHARES[game].format(number=number, score=guesses if guesses < 7 else lost, grid=grid)


def lines(form, start="", forwarded="Forwarded\n"):
    """A writer of text, given the form of one message."""

    def write(messages):
        parts = (
            form.format(name=name, text=text, day=13 + n % 15, min=f"{n % 60:02}")
            for n, (name, text) in enumerate(messages)
        )
        return start + "\n".join(parts).replace(FORWARDED, forwarded)

    return write


def slack(form):
    codes = {"🟩": "large_green", "🟨": "large_yellow", "⬛": "black_large"}
    codes |= {"🟥": "large_red", "🟦": "large_blue"}
    table = {ord(square): f":{code}_square:" for square, code in codes.items()}
    table[ord("🟡")] = ":large_yellow_circle:"
    return lambda messages: lines(form)([(name, text.translate(table)) for name, text in messages])


def telegram_json(messages):
    records = [{"type": "service", "actor": "Zed", "action": "create_group", "text": ""}]
    for name, text in messages:
        pieces = [text[:4], {"type": "bold", "text": text[4:]}]
        records.append({"type": "message", "from": name, "from_id": f"user{name}", "text": pieces})
        if text.startswith(FORWARDED):
            records[-1] |= {"forwarded_from": "Zed", "text": text.removeprefix(FORWARDED)}
    return json.dumps({"name": "Us", "messages": records}, ensure_ascii=False, indent=1)


def messenger_json(messages):
    def escaped(text):
        return text.replace(FORWARDED, "Forwarded\n").encode().decode("latin-1")

    records = [{"sender_name": escaped(name), "content": escaped(text)} for name, text in messages]
    return json.dumps({"participants": [], "messages": records[::-1]})


def encrypted_messenger_json(messages):
    records = [{"senderName": name, "text": text} for name, text in messages]
    return json.dumps({"messages": records}).replace(FORWARDED, r"Forwarded\n")


def discord_json(messages):
    records = []
    for name, text in messages:
        own, _, passed_on = text.partition(FORWARDED)
        records.append({"author": {"name": "u1", "nickname": name}, "content": own})
        if passed_on:
            records[-1]["forwardedMessage"] = {"content": passed_on}
    return json.dumps({"guild": {"name": "Us"}, "messages": records})


def discord_csv(messages):
    file = io.StringIO()
    rows = [[7, name, "2025-07-20T08:00:00.0000000+00:00", text, "", ""] for name, text in messages]
    header = ["AuthorID", "Author", "Date", "Content", "Attachments", "Reactions"]
    csv.writer(file).writerows([header, *rows])
    return file.getvalue().replace(FORWARDED, "Forwarded\n")


def telegram_html(messages):
    page, last = ['<!DOCTYPE html>\n<html><body><div class="text bold">Us</div>'], None
    for name, text in messages:
        sender = f'<div class="from_name">\n{html.escape(name)}\n</div>'
        said = html.escape(text.removeprefix(FORWARDED)).replace("\n", "<br>")
        body = f'<div class="text">\n{said}\n</div>'
        if text.startswith(FORWARDED):
            body = f'<div class="forwarded body"><div class="from_name">Zed</div>{body}</div>'
        page.append(
            f'<div class="message default clearfix{" joined" if name == last else ""}">'
            '<div class="body"><div class="pull_right date details" title="1">08:00</div>'
            f"{'' if name == last else sender}{body}</div></div>"
        )
        last = name
    return "\n".join(page)


def telegram_pages(messages):
    """An export in HTML with one message to a file, by the files' names."""
    names = [f"messages{n + 1 if n else ''}.html" for n in range(len(messages))]
    link = '<a class="pagination block_link" href="{}">\n{} messages\n</a>'
    pages = {}
    for n, name in enumerate(names):
        above = link.format(names[n - 1], "Previous") if n else ""
        below = link.format(names[n + 1], "Next") if name != names[-1] else ""
        pages[name] = telegram_html([messages[n]]).replace("<body>", f"<body>{above}") + below
    return pages


def discord_text(form):
    return lines(form, GUILD, "\n\n{Forwarded Message}\n")


WHATSAPP = [
    "{day}/11/2025, 08:{min} - {name}: {text}",
    "11/{day}/25, 8:{min}\u202fAM - {name}: {text}",
    "{day}/11/25 8:{min} a.\u00a0m. - {name}: {text}",
    "{day}/11/2025 8:{min} da manhã - {name}: {text}",
    "2025-11-{day} 08 h {min} - {name}: {text}",
    "{day}/11/2025 à 08:{min} - {name}\u00a0: {text}",
    "{day}.11.2025 klo 8.{min} - {name}: {text}",
    "2025. 11. {day}. 오전 8:{min} - {name}: {text}",
    "{day}.11.25, 08:{min}:00: {name}: {text}",
    "[{day}/11/2025, 08:{min}:22] {name}: {text}",
    "\u200e[11/{day}/25, 8:{min}:22\u202fPM] ~\u202f{name}: {text}",
    "[08:{min}, {day}/11/2025] {name}: {text}",
    "[{day}/11, 08:{min}] {name}: {text}",
    "[{day} Nov, 8:{min} a. m.] {name}: {text}",
    "[{day}.11., 08:{min}] {name}: {text}",
]
DISCORD = [
    "{name} — Today at 8:{min} AM\n{text}",
    "{name} — 8:{min}\n{text}",
    "{name} — 11/{day}/2025\n{text}",
    "{name} — gestern um 18:{min} Uhr\n{text}",
    "{name} — ayer a las 9:{min}\n{text}",
    "{name} — 昨日 9:{min}\n{text}",
    "{name} [WRDL],  — 11/{day}/25, 8:{min} AM\n{text}",
    "{name}\nRole icon, Early birds — {day}.11.2025 08:{min}\n{text}",
    "{name}\nOP\n — {day}/11/2025 08:{min}\n{text}",
    "{name}\n\n — \nYesterday at 8:{min} PM\n{text}",
]
SLACK = [
    "{name}\n  8:{min} AM\n{text}\n",
    "{name}\n:palm_tree:  Yesterday at 18:{min}\n{text}\n",
    "{name}\n  {day} days ago\n{text}\n",
    "{name}  8:{min} AM\n{text}",
]
GUILD = "=====\nGuild: Us\nChannel: games\n=====\n\n"

STAMPED = [
    *(("a WhatsApp chat", lines(form)) for form in WHATSAPP),
    *(("text copied from Discord", lines(form)) for form in DISCORD),
    *(("text copied from Slack", slack(form)) for form in SLACK),
    (
        "text copied from Telegram or Slack",
        lines("{name}, [{day}.11.2025 08:{min}]\n{text}\n", "", "[Forwarded from Zed]\n"),
    ),
    ("text copied from Telegram or Slack", slack("{name}  [8:{min} AM]\n{text}")),
    ("DiscordChatExporter's text", discord_text("[11/{day}/2025 8:{min} AM] {name}\n{text}\n\n")),
    ("DiscordChatExporter's text", discord_text("[{day}-Nov-25 08:{min} AM] {name}\n{text}\n")),
    (
        "imessage-exporter's text",
        lines("Nov {day}, 2025  8:{min}:11 AM (Read by you after 2 minutes)\n{name}\n{text}\n"),
    ),
    ("imessage-exporter's text", lines("Apr {day}, 2025  8:{min}:11 AM\n{name}\n{text}\n")),
]
EXPORTED = [
    ("Telegram's JSON", telegram_json),
    ("Telegram's HTML", telegram_html),
    ("Messenger's JSON", messenger_json),
    ("Messenger's JSON", encrypted_messenger_json),
    ("DiscordChatExporter's JSON", discord_json),
    ("DiscordChatExporter's CSV", discord_csv),
]
TYPED = [
    ("names with times", lines("{name} 8:{min} AM\n{text}")),
    ("names with times", lines("{name}\n8:{min} AM\n{text}")),
    ("names with times", lines("{name} - Today at 8:{min} AM\n{text}")),
    ("names with colons", lines("{name}: {text}")),
    ("names with colons", lines("[8:{min}] {name}: {text}")),
    ("names with colons", lines("{name}:\n{text}\n")),
    ("names above shares", lines("{name}\n{text}\n")),
]
LAYOUTS = STAMPED + EXPORTED + TYPED
