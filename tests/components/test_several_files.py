import json
import pickle

import pytest

import nucleum
from nucleum.cli import main
from nucleum.components import load_components, read_corrections
from nucleum.components.export import export_text

NEW_TILE = {"deck": "advanced", "halves": ["urbanize", "develop"], "colors": ["wild", "wild"]}


def loaded(*files):
    return load_components(2, read_corrections(files))


def building(name, **fields):
    return {"buildings": {name: fields}}


def tile(name, **fields):
    return {"tiles": {name: fields}}


@pytest.fixture
def files(tmp_path):
    paths = [tmp_path / "first.toml", tmp_path / "second.toml"]
    paths[0].write_text('[buildings."Neutral 5"]\nneed = 11\nvp = 3')
    paths[1].write_text('[buildings."neutral 5"]\nneed = 12')
    return paths


def test_the_later_file_wins_and_the_earlier_one_still_counts(files, capsys):
    for order, need in ((files, 12), (files[::-1], 11)):
        assert main(["components", "--json", *(f"--components={path}" for path in order)]) == 0
        values = json.loads(capsys.readouterr().out)["values"]
        assert [value["value"] for value in values if value["status"] == "corrected"] == [need, 3]


def test_a_game_keeps_all_its_files(files, tmp_path):
    flags = [f"--components={path}" for path in files]
    assert main(["simulate", "--games=1", "--seed=1", f"--save={tmp_path}", *flags]) == 0
    options = nucleum.Game(components=files).options
    for path in files:
        path.unlink()
    game = nucleum.load(tmp_path / "seed-1-game-000000.json")
    assert game.options == options == pickle.loads(pickle.dumps(options))
    assert [(b.need, b.vp) for b in game.ruleset.buildings if b.name == "Neutral 5"] == [(12, 3)]


def test_an_untouched_export_undoes_nothing(tmp_path):
    export = tmp_path / "export.toml"
    export.write_text(export_text(2, ["base"], False), encoding="utf-8")
    box = loaded(building("Neutral 5", need=11), tile("T50", remove=True), export).box
    assert (box.buildings["Neutral 5"].need, "T50" in box.tiles) == (11, False)


def test_a_later_file_changes_or_removes_what_an_earlier_one_added():
    added = tile("Z1", **NEW_TILE)
    changed = loaded(added, tile("z1", halves=["energize", "develop"]))
    assert changed.box.tiles["Z1"].halves == ("energize", "develop")
    gone = loaded(added, tile("Z1", remove=True))
    assert ("Z1" in gone.box.tiles, gone.removed, gone.corrected) == (False, (), frozenset())


def test_a_removed_entry_returns_only_whole():
    removal = tile("T50", remove=True)
    for later in (removal, tile("T50", colors=["wild", "wild"])):
        assert loaded(removal, later).removed == (("tiles", "T50"),)
    back = loaded(removal, tile("t50", **NEW_TILE))
    assert (back.box.tiles["T50"].halves, back.removed) == (("urbanize", "develop"), ())


def test_a_fault_names_its_file(files):
    files[0].write_text("[tiles.T99]\nremove = true")
    with pytest.raises(nucleum.InvalidData) as caught:
        nucleum.Game(components=files)
    assert caught.value.file == str(files[0])


def test_stored_layers_are_never_paths_and_are_limited(files):
    with pytest.raises(nucleum.InvalidData, match=r"layers\[0\]"):
        read_corrections({"layers": [str(files[0])]})
    with pytest.raises(nucleum.InvalidData, match="from 1 to 16 files"):
        read_corrections([{}] * 17)
