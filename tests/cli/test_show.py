import json

import pytest

from nucleum import Game
from tests.api.games import played


@pytest.fixture
def game(tmp_path, monkeypatch):
    """A game that is saved as game.json in the working folder."""
    monkeypatch.chdir(tmp_path)
    game = played(Game(2, seed=1), steps=30)
    game.save("game.json")
    return game


def test_a_record_at_any_action(game, run):
    for flags, length in (([], 30), (["--at", 0], 0), (["--at", 12], 12), (["--at", -1], 29)):
        assert run("show", "game.json", *flags) == (0, f"{game.at(length)}\n", "")


def test_a_record_after_a_turn(game, run):
    assert "Turn 1, of seat 0: seat 0 decides\n  legal" in run("show", "game.json", "--turn", 0).out
    assert "Turn 4, of seat 1: seat 1 decides\n  legal" in run("show", "game.json", "--turn", 3).out


def test_a_position_as_notepad_saves_it(game, run, tmp_path):
    text = json.dumps(game.to_dict(), indent=1, ensure_ascii=False)
    (tmp_path / "position.json").write_text(text, encoding="utf-16", newline="\r\n")
    assert run("show", "position.json").out == f"{game}\n"


def test_a_picture_goes_to_a_file_or_to_standard_output(game, run, tmp_path):
    assert run("show", "game.json", "--at", 9, "--svg", "board.svg") == (0, "", "")
    assert (tmp_path / "board.svg").read_text(encoding="utf-8") == game.at(9).to_svg() + "\n"
    assert run("show", "game.json", "--svg", "-").out == game.to_svg() + "\n"


def test_bad_input_is_refused_and_the_record_kept(game, refused, tmp_path):
    record = (tmp_path / "game.json").read_bytes()
    (tmp_path / "other.json").write_text("[]")
    (tmp_path / "broken.json").write_text('{\n"format":\n}')
    assert "from -30 to 30, not 31" in refused("show", "game.json", "--at", 31)
    assert f"from 0 to {game.turn}, not 99" in refused("show", "game.json", "--turn", 99)
    assert "not both" in refused("show", "game.json", "--turn", 1, "--at", 1)
    assert '"nucleum-record" or "nucleum-position"' in refused("show", "other.json")
    assert "broken.json: line 3: is not" in refused("show", "broken.json")
    assert "no/board.svg: No such file" in refused("show", "game.json", "--svg", "no/board.svg")
    assert "holds the game itself" in refused("show", "game.json", "--svg", "./game.json")
    assert "holds the game itself" in refused("replay", "game.json", "--html", "game.json")
    assert (tmp_path / "game.json").read_bytes() == record
