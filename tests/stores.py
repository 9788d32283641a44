"""Short ways to put things in the store, and to read them back."""

from wordsieve.features import lists, past_answers
from wordsieve.features.record.stats import record
from wordsieve.readers.uploads import Upload


def import_history(data):
    return past_answers.import_file(file=Upload(data))


def add_list(name, answers, guesses=None, **more):
    files = {"answers": Upload(answers), "guesses": guesses and Upload(guesses)}
    return lists.add_list(name=name, **files, **more)


def list_infos():
    return list(lists.show_lists().lists)


def stats(kind=None):
    return record(kind=kind)
