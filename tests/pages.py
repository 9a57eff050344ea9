"""Reading the manual."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
# The pages that a reader follows from the top, typing each program and command.
WALKTHROUGHS = [
    ROOT / "README.md",
    DOCS / "index.md",
    DOCS / "tutorial.md",
    *sorted(DOCS.glob("guides/*.md")),
]


def name(page):
    return page.relative_to(ROOT).as_posix()


def all_blocks(page):
    """The language and the text of each code block, in order."""
    return re.findall(r"```(\w+)\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def blocks(page, language):
    return [text for its_language, text in all_blocks(page) if its_language == language]


def file_name(block):
    """The name in a first line such as `# mine.py`, under which a reader saves the block."""
    return found[1] if (found := re.match(r"# (\w+\.\w+)\n", block)) else None


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
