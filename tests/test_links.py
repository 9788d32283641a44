"""Every link in the manual leads to a file, and to a heading of it if it names one."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("docs/*.ipynb")]
LINK = re.compile(r'(?:\]\(|src=")(?!https?:)([^)"]+)')


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def anchors(page):
    """The names that GitHub gives a page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page):
    def resolves(link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        return target.exists() and (not anchor or anchor in anchors(target))

    return [link for link in LINK.findall(prose(page)) if not resolves(link)]


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_every_link_resolves(page):
    assert broken_links(page) == []


def test_a_broken_link_is_found(tmp_path):
    page = tmp_path / "page.md"
    text = '# On `nyt`\n[a](#on-nyt) [b](page.md#gone) [c](gone.md) <img src="gone.png">'
    page.write_text(text, "utf-8")
    assert broken_links(page) == ["page.md#gone", "gone.md", "gone.png"]


def test_the_readme_lists_every_page():
    linked = {link.partition("#")[0] for link in LINK.findall(prose(ROOT / "README.md"))}
    assert {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")} <= linked


def test_every_page_that_the_code_names_exists():
    patterns = ["*.py", "src/**/*.py", "tests/**/*.py", "scripts/*.py", ".github/workflows/*"]
    texts = (file.read_text("utf-8") for pattern in patterns for file in ROOT.glob(pattern))
    named = {name for text in texts for name in re.findall(r"docs/[\w-]+\.md", text)}
    assert named and [name for name in named if not (ROOT / name).exists()] == []
