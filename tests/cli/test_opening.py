"""Opening a stored thing changes no file."""

import io
import json
import sys
from pathlib import Path

import pytest

import nucleum


def files():
    return {path: (path.read_bytes(), path.stat().st_ino) for path in Path().iterdir()}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.StringIO("hint\ntable\nscores\n"))


@pytest.mark.parametrize("seats", [None, b"\xef\xbb\xbf Me\r\n"])
@pytest.mark.parametrize("chance", ["sampled", "explicit"])
@pytest.mark.parametrize("revision", [1, 2])
def test_no_command_changes_a_record(run, revision, chance, seats):
    game = nucleum.Game(1, seed=1, experiments=("A",), revision=revision).clone(chance=chance)
    game.apply("recharge")
    game.save(path := Path("game.json"))
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=4))
    if seats:
        Path("game.json.seats").write_bytes(seats)
    before = files()
    for command, *flags in [
        ("play", "--hint", "random"),
        *[("play", "--seats", "human")] * bool(seats),
        ("show",),
        ("replay",),
        ("analyze", "--nodes", 1),
    ]:
        assert run(command, path, *flags)[::2] == (0, "")
        assert files() == before, command


def test_no_command_changes_a_position_or_a_component_file(run, refused):
    Path("at.json").write_text(json.dumps(nucleum.Game(experiments=("A", "C")).to_dict()))
    Path("Box\xa01.TOML").write_bytes(b"# mine\r\n")
    before = files()
    assert run("show", "at.json").status == run("analyze", "at.json", "--nodes", 1).status == 0
    assert run("components", "check", "Box\xa01.TOML").status == 0
    assert run("components", "--components", "Box\xa01.TOML").status == 0
    assert "format" in refused("play", "at.json")
    assert "exists already" in refused("components", "export", "Box\xa01.TOML")
    assert "name a .svg file" in refused("show", "at.json", "--svg", "Box\xa01.TOML")
    assert files() == before


@pytest.mark.parametrize("flags", [["--all"], ["--json"], ["--components", "box.toml"]])
def test_a_flag_of_the_listing_is_not_dropped_before_export(refused, flags):
    assert f"{flags[0]} is for the listing" in refused("components", *flags, "export")
