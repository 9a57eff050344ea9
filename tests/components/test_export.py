import tomllib
from pathlib import Path

import pytest

from nucleum import Game
from nucleum.cli import main
from nucleum.components import list_values, load_components, read_corrections


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(["components", *arguments]), *capsys.readouterr())


def edit(old, new):
    text = Path("box.toml").read_text(encoding="utf-8")
    assert old in text
    Path("box.toml").write_text(text.replace(old, new, 1), encoding="utf-16", newline="\r\n")


def statuses(corrections=None):
    values = list_values(load_components(2, corrections and read_corrections(corrections)))
    return {(*value.entry, value.field): value.status for value in values}


@pytest.mark.parametrize("flags", [[], ["--all"]])
def test_an_export_changes_nothing(flags, run):
    assert run("export", "box.toml", *flags)[0] == 0
    assert run("check", "box.toml") == (0, "box.toml is valid, and changes nothing.\n", "")
    assert statuses("box.toml") == statuses()
    options = {"players": 4, "expansions": ("australia", "eri")}
    assert Game(components="box.toml", **options).ruleset == Game(**options).ruleset


def test_an_export_holds_every_stand_in_and_no_other_field(run):
    def fields(table, place=()):
        for key, value in table.items():
            yield from fields(value, (*place, key)) if isinstance(value, dict) else [(*place, key)]

    exported = {
        place for place in fields(tomllib.loads(run("export")[1])) if "stand_in" not in place
    }
    values = list_values(load_components(2))
    assert exported - {("revision",)} == {
        (*v.entry, v.key) for v in values if v.status == "stand-in"
    }


def test_one_box_alone(run):
    base = tomllib.loads(run("export", "--box", "Base")[1])
    assert list(base["maps"]) == ["saxony-1-2", "saxony-3-4"]
    assert ("T10" in base["tiles"], "T51" in base["tiles"]) == (True, False)


def test_only_what_was_edited_counts_as_corrected(run):
    run("export", "box.toml", "--box", "base")
    edit('nucleum_bonus = "tile -2 thaler"', 'nucleum_bonus = "2 vp"')
    assert run("check", "box.toml")[1].splitlines() == [
        'changed  maps.saxony-1-2.cities.Plauen.nucleum_bonus: "tile -2 thaler" -> "2 vp"',
        "box.toml is valid, and makes 1 change.",
    ]
    corrected = [place for place, status in statuses("box.toml").items() if status == "corrected"]
    assert corrected == [("maps", "saxony-1-2", "cities", "Plauen", "nucleum_bonus")]


def test_check_lists_added_and_removed_entries(run):
    Path("box.toml").write_text("""
        maps.saxony-1-2.links.Brux-Glashuette.spaces = ["RED", "black"]
        maps.saxony-1-2.links.Leipzig-Plauen.spaces = ["red"]
        tiles.t50.remove = true
    """)
    assert run("check", "box.toml")[1].splitlines() == [
        'changed  maps.saxony-1-2.links."Glashütte-Brüx".spaces: '
        '["black", "black"] -> ["black", "red"]',
        "added    maps.saxony-1-2.links.Leipzig-Plauen",
        "removed  tiles.T50",
        "box.toml is valid, and makes 3 changes.",
    ]


def test_a_fault_is_one_line_and_edits_are_never_overwritten(run):
    run("export", "box.toml")
    edit('"tile -2 thaler"', '"tyle -2 thaler"')
    edited = Path("box.toml").read_bytes()
    for arguments, cause in (
        (["check", "box.toml"], "box.toml: maps.saxony-1-2.cities.Plauen.nucleum_bonus: 'tyle"),
        (["export", "box.toml"], "exists already"),
        (["export", "--box", "mars"], "not 'mars'"),
    ):
        status, out, err = run(*arguments)
        assert (status, out, err.count("\n"), cause in err) == (2, "", 1, True)
    assert Path("box.toml").read_bytes() == edited
