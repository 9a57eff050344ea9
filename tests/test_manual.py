"""The manual's links and citations lead somewhere, and the examples of its first pages run."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import nucleum
from nucleum.cli import main
from tests.pages import DOCS, ROOT, blocks

README = ROOT / "README.md"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]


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


def test_the_readings_cite_functions_that_exist():
    page = prose(DOCS / "appendix/rules.md")
    cited = re.findall(r"`([\w/]+\.rs)` `(\w+)`", page)
    assert len(cited) == page.count(".rs`") > 0
    for file, function in cited:
        source = (ROOT / "rust/core/src" / file).read_text(encoding="utf-8")
        assert re.search(rf"\bfn {function}\b", source), (file, function)


def test_the_sources_name_pages_that_exist():
    folders = ("python", "rust", "benches", "examples", "tests")
    files = [file for folder in folders for file in (ROOT / folder).rglob("*")]
    for file in (file for file in files if file.suffix in (".py", ".rs", ".js", ".toml")):
        for page in re.findall(r"docs/[\w/-]+\.md", file.read_text(encoding="utf-8")):
            assert (ROOT / page).exists(), (file, page)


@pytest.mark.parametrize(("seats", "block"), [("greedy,greedy", 0), ("greedy", 1)])
def test_the_turns_that_replay_is_said_to_print(seats, block, tmp_path, capsys):
    file = str(tmp_path / "game.json")
    assert main(["play", file, "--seats", seats, "--seed", "1"]) == main(["replay", file]) == 0
    turns = [text for text in blocks(DOCS / "cli.md", "text") if text.startswith("Turn")]
    assert turns[block] in capsys.readouterr().out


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


def test_the_experts_example(capsys):
    assert run_python(DOCS / "expert.md").turn == capsys.readouterr().out.count(" lost ") == 6


@pytest.mark.parametrize(
    ("page", "actions"),
    [("api.md", ["play SA1"]), ("events.md", ["recharge"] * 2), ("solo.md", ["recharge"])],
)
def test_the_opening_example(page, actions, capsys):
    game = run_python(DOCS / page)
    assert [game.action_text(taken) for taken in game.history] == actions
    assert capsys.readouterr().out.endswith("".join(blocks(DOCS / page, "text")))
