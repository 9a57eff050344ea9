import json

from typer.testing import CliRunner

from nucleum.cli.components import app
from nucleum.errors import InvalidData


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def test_the_summary_is_short_and_names_the_stand_ins():
    output = run().output
    assert len(output.splitlines()) < 70
    assert "Bautzen (urban[1])" in output
    assert "T10, " in output
    assert "all links, all cities but for their number" in output
    assert "SN4, XK1" in output
    assert "T01" not in output


def test_all_lists_every_value():
    lines = run("--all").output.splitlines()
    assert 'printed    tiles.T01.halves[0] = "energize +1"' in lines
    assert 'stand-in   maps.saxony-1-2.cities.Plauen.urban[0] = "red"' in lines
    assert len(lines) == len(json.loads(run("--json").output)["values"])


def test_corrections_are_shown_as_plain_text(tmp_path):
    (path := tmp_path / "box.toml").write_text("""
        tiles.T50.remove = true
        buildings."[bold]x[/red]" = { icons = ["factory"], need = 2, benefit = [] }
    """)
    output = run("--components", path).output
    assert 'buildings."[bold]x[/red]".need = 2' in output
    assert "Removed\n  tiles.T50" in output
    report = json.loads(run("--components", path, "--json").output)
    assert (report["counts"]["corrected"], report["removed"]) == (3, ["tiles.T50"])


def test_a_file_that_no_game_accepts_is_refused(tmp_path):
    (path := tmp_path / "box.toml").write_text('maps.saxony-3-4.links.Riesa-Rom.spaces = ["red"]')
    assert isinstance(run("--components", path).exception, InvalidData)
