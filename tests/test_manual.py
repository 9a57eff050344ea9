"""The manual's links lead somewhere, and the examples of its first pages run."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import nucleum
from tests.pages import DOCS, ROOT, blocks

README = ROOT / "README.md"
PAGES = [README, *sorted(DOCS.glob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", prose(page))
    for file, _, anchor in (target.partition("#") for target in targets if "://" not in target):
        yield (page.parent / file).resolve() if file else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def run_python(page):
    names = {"nucleum": nucleum}
    for example in blocks(page, "python"):
        exec(example, names)
    return names["game"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    broken = [
        (file, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_names_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links(README)}


def test_the_examples_in_the_readme(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = run_python(README)
    assert game.is_over
    assert nucleum.load("game.json").scores() == game.scores()

    Path("mine.py").write_text(blocks(DOCS / "arena.md", "python")[0])
    commands = re.findall(r"(?m)^nucleum .*", "".join(blocks(README, "sh")))
    for command in commands:
        words = shlex.split(command, comments=True)
        # The last of two flags counts.
        fewer = ["--games", "2"] if words[1] in ("simulate", "arena") else []
        line = [sys.executable, "-m", *words, *fewer]
        done = subprocess.run(line, input="", capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, ""), command
    assert all(Path(name).exists() for name in ("board.svg", "game.html", "run/games.jsonl"))


@pytest.mark.parametrize(("page", "action"), [("api.md", "play SA1"), ("solo.md", "recharge")])
def test_the_opening_example(page, action):
    game = run_python(DOCS / page)
    assert [game.action_text(taken) for taken in game.history] == [action]
