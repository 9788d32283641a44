import datetime
import itertools
import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# As the command does, before NumPy loads. Its idle threads would spin on the other worker's core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
pytest_plugins = ["tests.hosting", "tests.asking", "tests.cli_runner"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_configure():
    # A shell may start the tests with Ctrl-C ignored, and every child would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_modifyitems(items):
    for item in items:
        if {"server", "site", "tab"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)
    # Browsers go first, so that no worker is left with a long file at the end.
    items.sort(key=lambda item: item.path.parent.name not in ("page", "site", "wasm"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the user's data and from the network."""
    folder = tmp_path / "home"
    monkeypatch.setenv("WORDSIEVE_HOME", str(folder))
    monkeypatch.setenv("WORDSIEVE_NYT_URL", "http://127.0.0.1:9")
    return folder


# No two tests see the same moment, since an added list is cached by the time that it was stored.
_TICKS = itertools.count()


@pytest.fixture
def set_day(monkeypatch):
    """Set wordsieve's clock to noon on a day. It goes on by a moment each time that it is read."""

    def move_to(day):
        noon = datetime.datetime.fromisoformat(f"{day}T12:00").astimezone()
        monkeypatch.setattr(
            "wordsieve.clock.now", lambda: noon + datetime.timedelta(milliseconds=next(_TICKS))
        )

    return move_to


@pytest.fixture(autouse=True)
def fixed_day(request, set_day):
    """No test depends on the real date, but a server must share its browser's clock."""
    if not {"site", "tab"} & set(request.fixturenames):
        set_day("2026-12-31")


@pytest.fixture(scope="session")
def reference_data():
    """Other people's results and files, which we compare against but may not ship."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the outside reference data is not beside this checkout")
    return folder
