"""What a newcomer types before reading the manual."""

import io
import json
import sys
from pathlib import Path

import pytest

import nucleum


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.StringIO())


@pytest.fixture
def options(run):
    """The options that a command line comes to."""

    def options(line):
        status, out, err = run(*line.split(), "--games", 1, "--max-turns", 2, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)["options"]

    return options


@pytest.mark.parametrize(
    ("line", "players"),
    [
        ("simulate", 2),
        ("simulate --bots greedy,random,random", 3),
        ("simulate --experiments A,B,C,D", 4),
        ("simulate --barons 2", 1),
        ("simulate --sly --experiments A,B", 1),
        ("arena --bots greedy,random --jobs 1 --barons 1", 1),
        ("selfplay --bots random --jobs 1 --out data --sly", 1),
    ],
)
def test_the_player_count_follows_from_the_other_flags(options, line, players):
    assert options(line)["players"] == players


def test_a_given_player_count_must_fit_the_bots(refused):
    line = "simulate --players 2 --bots greedy,random,random"
    assert "3 bots for 2 players" in refused(*line.split())


def test_names_in_lists_and_in_any_case(options):
    given = options("simulate --expansion ERI,australia --experiments a,k")
    assert (given["expansions"], given["experiments"]) == (["australia", "eri"], ["A", "K"])
    assert options("simulate --experiments Random")["experiments"] == "random"


@pytest.mark.parametrize(
    ("flags", "seats"),
    [
        ("--players 1", "human"),
        ("--players 3", "human,greedy,greedy"),
        ("--experiments A,B,C", "human,greedy,greedy"),
        ("--players 2 --seats human,human", "human,human"),
    ],
)
def test_play_fills_the_seats_and_resumes_with_the_same_flags(run, flags, seats):
    for opening in ("A new game", "Resuming"):
        status, out, _ = run("play", *flags.split())
        assert status == 0 and out.startswith(opening) and out.endswith(f"--seats {seats}\n")
    assert nucleum.load("nucleum-game.json").num_players == len(seats.split(","))


def test_play_refuses_a_player_count_that_does_not_fit(run, refused):
    assert "--seats names 2" in refused("play", "--players", 3, "--seats", "human,greedy")
    assert "from 1 to 4" in refused("play", "--players", 0)
    assert not [*Path().iterdir()]
    run("play")
    assert "number of seats" in refused("play", "--players", 3)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("show game.json --svg board.PNG", "name a .svg file"),
        ("play new.json --svg board.jpg", "name a .svg file"),
        ("replay game.json --html other.json", "name a .html file"),
    ],
)
def test_an_output_is_not_written_under_the_name_of_another_format(refused, line, advice):
    nucleum.Game(seed=1).save("game.json")
    assert advice in refused(*line.split())
    assert [*Path().iterdir()] == [Path("game.json")]


def test_a_position_and_a_record_are_told_apart(refused):
    game = nucleum.Game(seed=1)
    game.save("game.json")
    Path("position.json").write_text(json.dumps(game.to_dict()))
    for command in ("replay", "play"):
        assert "this is a position, which `nucleum show`" in refused(command, "position.json")
    with pytest.raises(nucleum.InvalidData, match="this is a record"):
        nucleum.Game.from_dict(json.loads(Path("game.json").read_bytes()))
