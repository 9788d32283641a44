import errno
import os
import stat
from pathlib import Path

import pytest

from wordsieve import files
from wordsieve.errors import WordsieveError
from wordsieve.files import write_whole


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "out" / "tree.txt"
    path.parent.mkdir()
    path.write_text("old")
    return path


def test_a_full_disk_leaves_the_old_file_and_no_draft(old, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(WordsieveError, match=r"tree\.txt: No space left"):
        write_whole(old, "new")
    assert [path.read_text() for path in old.parent.iterdir()] == ["old"]


@pytest.mark.parametrize(("refusals", "left"), [(3, "new"), (99, "old")])
def test_a_brief_lock_is_waited_out(old, monkeypatch, refusals, left):
    replace, locks = Path.replace, iter(range(refusals))

    def locked(draft, path):
        if next(locks, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", locked)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    if left == "old":
        with pytest.raises(WordsieveError, match="Access is denied"):
            write_whole(old, "new")
    else:
        write_whole(old, "new")
    assert [path.read_text() for path in old.parent.iterdir()] == [left]


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_link_and_the_mode_are_kept(old, tmp_path):
    old.chmod(0o600)
    link = tmp_path / "link"
    link.symlink_to(old)
    write_whole(link, "νέο\n")
    assert link.is_symlink()
    assert old.read_bytes() == "νέο\n".encode()
    assert stat.S_IMODE(old.stat().st_mode) == 0o600


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_pipe_is_written_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_whole(pipe, b"new")
    assert os.read(reader, 9) == b"new"
    os.close(reader)
