"""Short ways to put things in the store, and to read them back."""

from wordsieve.features import history, lists
from wordsieve.features.record.stats import KindChoice, record
from wordsieve.library.uploads import Upload


def import_history(data):
    return history.import_file(history.HistoryFile(Upload(data)))


def add_list(name, answers, guesses=None, **more):
    files = {"answers": Upload(answers), "guesses": guesses and Upload(guesses)}
    return lists.add_list(lists.NewList(name=name, **files, **more))


def list_infos():
    return list(lists.show_lists().lists)


def stats(kind=None):
    return record(KindChoice(kind))
