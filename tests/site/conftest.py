import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.hosting import PATIENCE_MS, Host, chromium


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(**chromium())


@pytest.fixture
def device(browser):
    """A browser that has never seen the site."""
    with browser.new_context(viewport={"width": 390, "height": 720}) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context


@pytest.fixture
def host(site, tmp_path):
    """A host with a copy of the site, which the test may change."""
    with Host(shutil.copytree(site, tmp_path / "www" / "app")) as running:
        yield running
