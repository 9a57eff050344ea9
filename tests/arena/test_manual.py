"""The manual's examples run."""

import io
import json
import re
from pathlib import Path

from nucleum.protocol.engine import serve
from nucleum.protocol.requests import COMMANDS
from tests.pages import DOCS, blocks


def test_the_python_examples():
    bot, script = blocks(DOCS / "arena.md", "python")
    Path("mine.py").write_text(bot)
    names = {"__name__": "__main__"}
    exec(script, names)
    assert (names["report"].games, names["report"].forfeited) == (20, 0)


def test_the_conversation_with_the_engine():
    page, replies = (DOCS / "appendix/protocols.md").read_text(encoding="utf-8"), io.BytesIO()
    serve(io.BytesIO("\n".join(re.findall(r"(?m)^> (.*)", page)).encode()), replies)
    shown = re.findall(r"(?m)^< (.*)", page)
    assert shown and all(f"| `{command}` |" in page for command in COMMANDS)
    for fields, reply in zip(shown, replies.getvalue().splitlines(), strict=True):
        assert json.loads(fields).items() <= json.loads(reply).items()
