"""The manual's examples run."""

import io
import json
import re
from pathlib import Path

from nucleum.protocol.engine import serve
from nucleum.protocol.requests import COMMANDS

DOCS = Path(__file__).parents[2] / "docs"


def test_the_python_examples():
    page = (DOCS / "arena.md").read_text(encoding="utf-8")
    bot, script = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    Path("mine.py").write_text(bot)
    names = {"__name__": "__main__"}
    exec(script, names)
    assert (names["report"].games, names["report"].forfeited) == (20, 0)


def test_the_conversation_with_the_engine():
    page, replies = (DOCS / "protocols.md").read_text(encoding="utf-8"), io.BytesIO()
    serve(io.BytesIO("\n".join(re.findall(r"(?m)^> (.*)", page)).encode()), replies)
    shown = re.findall(r"(?m)^< (.*)", page)
    assert shown and all(f"| `{command}` |" in page for command in COMMANDS)
    for fields, reply in zip(shown, replies.getvalue().splitlines(), strict=True):
        assert json.loads(fields).items() <= json.loads(reply).items()
