"""The manual's programs and commands run, and its links and citations lead somewhere."""

import io
import os
import re
import shlex
import subprocess
import sys
import tomllib
from itertools import pairwise
from pathlib import Path

import pytest

from nucleum.cli import main
from tests.pages import DOCS, ROOT, WALKTHROUGHS, all_blocks, file_name, name, prose

PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
# Added to a command to make it quick. The last of two flags counts.
LESS_WORK = {
    "analyze": "--nodes 10",
    "arena": "--games 2 --max-turns 30 --jobs 1",
    "puzzles": "--count 1 --jobs 1",
    "rate": "--games 0 --puzzles 1 --jobs 1",
    "replay": "--nodes 10",
    "selfplay": "--games 2 --max-turns 6 --jobs 1",
    "simulate": "--games 2",
    "train": "--games 4 --nodes 2 --generations 1 --jobs 1",
    "verify": "--games 1 --positions 1 --seed 1 --jobs 1",
}


def start_server(arguments):
    # A test listens only on loopback, whatever address the page gives.
    arguments = [*arguments, *["--host", "127.0.0.1"] * ("--host" in arguments)]
    address = dict(pairwise(arguments)).get("--url", "http://127.0.0.1:")
    command = [sys.executable, "-m", "nucleum", *arguments, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert address in server.stdout.readline()
        finally:
            server.kill()


def run_command(line):
    """Runs a `nucleum` command. Of those that build or install, it checks what they name."""
    match shlex.split(line, comments=True):
        case ["nucleum", "serve", *flags]:
            start_server(["serve", *flags])
        case ["nucleum", command, *flags]:
            assert main([command, *flags, *LESS_WORK.get(command, "").split()]) == 0, line
        case ["make", target]:
            assert f"\n{target}:" in (ROOT / "Makefile").read_text()
        case ["pip", "install", package]:
            project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
            assert package in (".", *(f".[{extra}]" for extra in project["optional-dependencies"]))
        case [program, *_]:
            assert program in ("caddy", "cargo", "inspect", "python3", "source"), line


@pytest.mark.parametrize("page", [*WALKTHROUGHS, DOCS / "development.md"], ids=name)
def test_a_page_can_be_followed_from_the_top(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    names, printed = {"__name__": "__main__"}, None
    for language, text in all_blocks(page):
        if file := file_name(text):
            Path(file).write_text(text, encoding="utf-8")
        elif language == "python":
            exec(text, names)
        elif language == "sh":
            for line in text.splitlines():
                run_command(line)
        elif printed is not None:
            assert (language, text) == ("text", printed)
        # A command does less work here, so only a program's output can be compared.
        output = capsys.readouterr().out
        printed = output if language == "python" else None


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", prose(page))
    for file, _, anchor in (target.partition("#") for target in targets if "://" not in target):
        yield (page.parent / file).resolve() if file else page, anchor


def has_anchor(page, anchor):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    slugs = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    # The reference's headings are generated, and `make docs` checks them.
    return anchor in slugs or page.parent.name == "reference"


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links(page):
    broken = [
        (file, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and not has_anchor(file, anchor))
    ]
    assert broken == []


def test_the_index_names_every_page():
    index = DOCS / "index.md"
    assert set(DOCS.rglob("*.md")) - {file for file, _ in links(index)} == {index}


def test_the_sources_name_pages_that_exist():
    folders = ("python", "rust", "benches", "examples", "tests")
    files = [file for folder in folders for file in (ROOT / folder).rglob("*")]
    for file in (file for file in files if file.suffix in (".py", ".rs", ".js", ".toml")):
        for page in re.findall(r"docs/[\w/-]+\.md", file.read_text(encoding="utf-8")):
            assert (ROOT / page).exists(), (file, page)
