import json
import re

import pytest

import nucleum
from nucleum import Game
from nucleum.analysis import costliest
from nucleum.bots import RandomBot
from tests.expert.games import finish, greedy_game, start_of_turn

NAMES = ("Blue", "Yellow")


@pytest.fixture
def record(tmp_path):
    finish(Game(players=2, seed=3, max_turns=10), RandomBot(1)).save(tmp_path / "game.json")
    return tmp_path / "game.json"


def test_a_record_is_reviewed_turn_by_turn(run, record):
    status, out, _ = run("analyze", record, "--nodes", 300)
    worst = costliest(nucleum.review(nucleum.load(record), 300))[0]
    assert status == 0
    assert re.findall(r"(?m)^(\d+) +([BY]\w+) ", out) == [
        (str(n + 1), NAMES[n % 2]) for n in range(10)
    ]
    assert f"Turn {worst.turn + 1}: {NAMES[worst.seat]} lost {worst.lost:.1f} ± " in out
    assert worst.best.text in " ".join(out.split())


def test_json_holds_what_python_gives(run, record):
    found = json.loads(run("analyze", record, "--nodes", 300, "--seed", 2, "--json").out)
    turns = nucleum.review(nucleum.load(record), 300, seed=2)
    assert [(each["lost"], each["luck"]) for each in found["turns"]] == [
        (turn.lost, turn.luck) for turn in turns
    ]
    assert found["position"]["win"] == nucleum.load(record).returns()


def test_a_position_gets_its_best_turns(run, tmp_path):
    game = start_of_turn(greedy_game(), 9)
    (tmp_path / "position.json").write_text(json.dumps(game.to_dict()))
    greedy_game().save(tmp_path / "game.json")
    out = run("analyze", tmp_path / "position.json", "--nodes", 300).out
    assert out == run("analyze", tmp_path / "game.json", "--nodes", 300, "--turn", 9).out
    assert all(line.text in " ".join(out.split()) for line in nucleum.analyze(game, 300).lines)


def test_bad_input(refused, record):
    assert "nodes must be a whole number" in refused("analyze", record, "--nodes", 0)
    assert "no whole safetensors file" in refused("analyze", record, "--weights", record)
    assert "missing.json" in refused("analyze", record.with_name("missing.json"))
