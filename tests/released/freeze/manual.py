"""What the manual shows: its names, and its programs."""

import re
from functools import cache

from tests.pages import DOCS, ROOT, blocks

# The architecture is for developers, and names what is private.
PAGES = [ROOT / "README.md", *sorted(set(DOCS.rglob("*.md")) - {DOCS / "architecture.md"})]
EXAMPLES = sorted((ROOT / "examples").glob("*.py"))
# Each trains for minutes, with libraries that no extra brings.
TOO_LONG = ("maskable_ppo.py", "train_by_search.py")


@cache
def shown():
    """Every word that the manual or an example has as code."""
    code = [path.read_text(encoding="utf-8") for path in EXAMPLES]
    for page in PAGES:
        code += re.findall(r"```.*?```|`[^`]+`", page.read_text(encoding="utf-8"), re.DOTALL)
    return frozenset(re.findall(r"\w+", " ".join(code)))


def programs():
    """The Python of each page, which is one program, and each example."""
    found = {page.name: "\n".join(blocks(page, "python")) for page in PAGES}
    found |= {path.name: path.read_text("utf-8") for path in EXAMPLES if path.name not in TOO_LONG}
    return {name: code for name, code in found.items() if "nucleum" in code}
