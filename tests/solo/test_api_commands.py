"""The commands, the text of a position and the example, for solo games."""

import json
import re
import runpy
from pathlib import Path

import pytest

from nucleum import Game
from nucleum.cli import main
from nucleum.verify import compare
from tests.api.games import played, walk
from tests.verify.failures import replayable

FACE = "lowest laboratory factory residence mine"
ONE_FACE = "".join(
    f'[logic_cards.{number}]\ntiebreak = "lowest"\nindustrialize = "mine"\n'
    'urbanize = ["laboratory", "factory", "residence"]\n'
    for number in range(1, 16)
)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert main([str(argument) for argument in arguments]) == 0
        return capsys.readouterr().out

    return run


def test_the_engines_agree_and_every_part_of_the_baron_is_exercised():
    both = {"expansions": ("australia", "eri"), "patrons": True}
    report = compare(10, positions=60, seed=0, players=[1], barons=1, **both)
    assert report.difference is None, replayable(report.difference)
    coverage = report.coverage()
    assert "".join(coverage["baron_patron"]) == "GHIKLMN"
    assert (len(coverage["baron_job"]), len(coverage["specialization"])) == (24, 4)
    assert "recharges" not in coverage["end_condition"]
    for category in ("baron_job", "baron_patron", "specialization"):
        assert all(coverage[category].values()), coverage[category]


@pytest.mark.parametrize("expansions", [(), ("australia",), ("eri",)], ids=str)
def test_the_engines_agree_in_the_other_variants(expansions):
    report = compare(2, positions=10, seed=0, players=[1], expansions=expansions)
    assert report.difference is None, replayable(report.difference)
    assert (report.games, report.positions) == ({1: 2}, 10)


def test_corrections_change_the_logic_deck(engine, tmp_path):
    (tmp_path / "box.toml").write_text(ONE_FACE)
    game = played(engine(1, seed=1, components=tmp_path / "box.toml"), steps=20)
    cards = {step.text for step in game.baron_log() if step.text.startswith("draws the Logic")}
    assert cards == {f"draws the Logic card {FACE}"}


def test_verify_takes_one_player_and_corrections(run, tmp_path):
    (tmp_path / "box.toml").write_text(ONE_FACE)
    flags = ("--players", 1, "--barons", 1, "--components", tmp_path / "box.toml")
    out = run("verify", "--games", 1, "--positions", 2, "--seed", 0, *flags)
    assert "Whole games: 1 solo." in out
    assert out.endswith("No difference.\n")


def test_simulate_names_the_barons_and_counts_only_the_players_experiment(run):
    flags = ("--players", 1, "--barons", 2, "--sly", "--games", 5, "--seed", 1)
    out = run("simulate", *flags)
    assert out.startswith("5 games of 1 player against 2 Sly Barons, seed 1\n")
    assert re.findall(r"^(?:Seat|Baron) \d", out, re.MULTILINE) == ["Seat 0", "Baron 1", "Baron 2"]
    report = json.loads(run("simulate", *flags, "--json"))
    assert sum(each["games"] for each in report["experiments"].values()) == 5
    assert (report["options"]["barons"], report["options"]["sly"]) == (2, True)


def test_the_barons_flags_alone_soak_only_solo_games(run):
    [line] = run("soak", "--sly", "--games", 3, "--seed", 1).splitlines()[1:]
    assert re.match(r"1 player against the Sly Baron: 3 games, \d+ decisions, no fault", line)


def test_replay_tells_each_of_the_barons_steps_in_its_turn(run, tmp_path):
    game = played(Game(1, seed=2, barons=2))
    game.save(tmp_path / "game.json")
    out = run("replay", tmp_path / "game.json")
    assert re.findall(r"^Turn .*", out, re.MULTILINE) == [f"Turn {n + 1}" for n in range(game.turn)]
    rest = " ".join(out.split())
    for entry in game.log():
        rest = rest[rest.index(f"{entry.text} Why: {entry.rule}" if entry.rule else entry.text) :]
    assert re.search(r"Final score +Blue +Yellow Baron +Red Baron", out)


def test_the_text_shows_the_queue_the_logic_card_and_the_flag():
    game = Game(1, chance="explicit")
    card = next(filter(None, (each.to_dict()["solo"]["logic_card"] for each in walk(game))))
    text = str(game)
    assert re.search(rf"logic card +{card}, \d+ of 15 in the deck", text)
    assert re.search(r"flag +70 VP", text)
    shown = re.findall(
        r"^ {2}.{13}(the stopblock|\w+)", text.split("Baron (seat 1)")[1], re.MULTILINE
    )
    queue = [name.replace("Directive", "the stopblock") for name in game.players[1].baron.queue]
    assert shown[: len(queue)] == queue


def test_the_example_runs_the_baron_from_what_is_typed(monkeypatch, capsys):
    answers = {"you> ": ["experiment A", *["recharge"] * 300], "roll> ": ["7", *["2"] * 300]}

    def type_in(prompt):
        if prompt in answers:
            return answers[prompt].pop(0)
        return FACE if prompt == "draw_logic> " else ""

    monkeypatch.setattr("builtins.input", type_in)
    game = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "table_baron.py"))["game"]
    out = capsys.readouterr().out
    assert game.is_over
    assert "there is no action 'roll 7'" in out
    assert [line for line in out.splitlines() if line.startswith("Baron")] == [
        *map(str, game.baron_log())
    ]
    assert set(re.findall(r"Baron 1 (?:rolls|draws the Logic card) (.*)", out)) == {"2", FACE}
