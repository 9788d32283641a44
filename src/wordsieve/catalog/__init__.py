"""Where words come from: shipped lists, the user's files and the store, behind one door."""

from wordsieve.catalog.added import ListInfo, add_list, export_list, list_infos, remove_list
from wordsieve.catalog.history import (
    HistoryChange,
    clear_history,
    history_note,
    import_history,
    load_history,
    update_history,
)
from wordsieve.catalog.lists import load_list
from wordsieve.catalog.own import read_secrets

__all__ = [
    "HistoryChange",
    "ListInfo",
    "add_list",
    "clear_history",
    "export_list",
    "history_note",
    "import_history",
    "list_infos",
    "load_history",
    "load_list",
    "read_secrets",
    "remove_list",
    "update_history",
]
