"""The programs that the manual shows."""

from tests.pages import ROOT, WALKTHROUGHS, blocks

EXAMPLES = sorted((ROOT / "examples").glob("*.py"))
# Each trains for minutes, with libraries that no extra brings.
TOO_LONG = ("maskable_ppo.py", "train_by_search.py")


def programs():
    """The Python of each page, which is one program, and each example."""
    found = {page.name: "\n".join(blocks(page, "python")) for page in WALKTHROUGHS}
    found |= {path.name: path.read_text("utf-8") for path in EXAMPLES if path.name not in TOO_LONG}
    return {name: code for name, code in found.items() if "nucleum" in code}
