"""The programs that the manual shows."""

from collections import defaultdict

from tests.pages import ROOT, WALKTHROUGHS, blocks, file_name

EXAMPLES = sorted((ROOT / "examples").glob("*.py"))
# Each trains for minutes, with libraries that no extra brings.
TOO_LONG = ("maskable_ppo.py", "train_by_planning.py")


def programs():
    """The Python of each page, which is one program; each file that a page shows; each example."""
    found = defaultdict(str)
    for page in WALKTHROUGHS:
        for block in blocks(page, "python"):
            file = file_name(block)
            found[f"{page.stem}-{file}" if file else page.name] += block + "\n"
    found |= {path.name: path.read_text("utf-8") for path in EXAMPLES if path.name not in TOO_LONG}
    return {name: code for name, code in found.items() if "nucleum" in code}
