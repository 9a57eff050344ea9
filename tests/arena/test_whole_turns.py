"""Bots that answer with a whole turn, wherever bots play."""

import shlex
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from nucleum import Game, IllegalAction, InvalidOptions
from nucleum.arena import run_arena, run_selfplay
from nucleum.bots.answers import PlannedSteps
from nucleum.envs import gymnasium_env
from nucleum.hosting.seating import Seating
from tests.api.turns import with_forced_steps
from tests.arena.runs import games_in
from tests.arena.test_selfplay import rows_in

BOT, OVERREACHING = "own.py:WholeTurns", "own.py:Overreaching"

PROGRAM = """
import json, sys
for message in map(json.loads, sys.stdin):
    if message["type"] == "start":
        print(json.dumps({"protocol": 1, "legal_turns": 300}), flush=True)
    elif message["type"] == "choose":
        assert message["complete"] or len(message["legal_turns"]) == 300
        print(json.dumps({"action": message["legal_turns"][-1][sys.argv[1]]}), flush=True)
"""


def answers():
    """The place in the history and the ids of each answer."""
    lines = Path("answers").read_text().splitlines()
    return [(start, steps) for start, *steps in (map(int, line.split()) for line in lines)]


def assert_played_as_answered(history):
    assert max(len(steps) for _, steps in answers()) > 2
    end = 0
    for start, steps in answers():
        assert start >= end and history[start : start + len(steps)] == steps
        end = start + len(steps)


def first_game(bot, out):
    assert run_arena([bot, "random"], 1, seed=1, out=out, max_turns=8).forfeited == 0
    return games_in(out)[0]


def test_every_form_of_answer_plays_the_same_game_in_the_arena():
    game = first_game(BOT, "turn")
    assert_played_as_answered(game["actions"])
    assert game["seats"][0]["moves"] == sum(len(steps) for _, steps in answers())
    Path("program.py").write_text(PROGRAM)
    program = f"p=exec:{shlex.quote(sys.executable)} -S program.py"
    others = f"{BOT}:form=text", f"{BOT}:form=ids", f"{program} text", f"{program} actions"
    for number, bot in enumerate(others):
        assert first_game(bot, f"out-{number}")["actions"] == game["actions"]


def test_an_illegal_turn_is_a_forfeit_and_none_of_it_is_played():
    run_arena([OVERREACHING, "random"], 1, seed=1, out="out", experiments=("A", "C"))
    (game,), [(_, steps)] = games_in("out"), answers()
    assert (game["forfeit"]["kind"], game["actions"]) == ("illegal", [])
    count = len(steps) + 1
    assert game["forfeit"]["reason"].startswith(f"step {count} of {count}: 'recharge' is not legal")


def test_self_play_has_a_row_for_each_step_and_the_value_at_the_first():
    run_selfplay([BOT], 1, out="out", seed=1, max_turns=8)
    rows = rows_in("out")
    assert rows["action"].tolist() == [step for _, steps in answers() for step in steps]
    valued = np.flatnonzero(~np.isnan(rows["value"]))
    assert [(row, rows["value"][row]) for row in valued] == [(i, len(s)) for i, s in answers()]


def test_the_bot_is_asked_again_when_exploration_leaves_its_turn():
    run_selfplay([BOT], 1, out="out", seed=1, max_turns=16, explore=0.3)
    rows = rows_in("out")
    assert rows["mask"][np.arange(len(rows["step"])), rows["choice"]].all()
    left = np.flatnonzero(rows["action"] != rows["choice"])
    own = {row + 1 for row in left if row + 1 < len(rows["step"])}
    assert len(own) > 3 and own <= {start for start, _ in answers()}


def test_simulate_plays_whole_turns(run):
    run("simulate", "--bots", f"{BOT},random", "--games", "1", "--max-turns", "8")
    spans = [(start, start + len(steps)) for start, steps in answers()]
    assert spans == sorted(spans) and any(end - start > 2 for start, end in spans)
    assert all(end <= start for (_, end), (start, _) in pairwise(spans))


def test_a_seated_bot_plays_its_turn_one_action_at_a_time():
    game = Game(2, seed=1, max_turns=8)
    seating = Seating(game, [BOT, "random"])
    while not game.is_over:
        game = seating.after_bots_action(game)
    assert_played_as_answered(game.history)


def test_a_seated_bot_is_asked_again_after_an_undo():
    game = Game(2, seed=1, experiments=("A", "C"))
    seating = Seating(game, [BOT, "human"])
    for _ in range(2):
        game.apply(seating.bot_choice(game).id)
    assert seating.bot_choice(game.at(0)).id == game.history[0]
    assert [start for start, _ in answers()] == [0, 0]


def test_a_seated_bots_illegal_turn_is_its_failure():
    game = Game(2, seed=1, experiments=("A", "C"))
    with pytest.raises(InvalidOptions, match=r"Overreaching failed: .*step \d+ of \d+: 'recharge'"):
        Seating(game, [OVERREACHING, "human"]).bot_choice(game)


def test_an_environments_opponent_plays_whole_turns():
    env = gymnasium_env(opponents=BOT, seat=0, max_turns=8)
    info, over = env.reset(seed=1)[1], False
    while not over:
        *_, over, info = env.step(np.flatnonzero(info["action_mask"])[0])
    assert_played_as_answered(env.unwrapped.game.history)
    with pytest.raises(IllegalAction, match="the opponent in seat 0: step"):
        gymnasium_env(opponents=OVERREACHING, seat=1, experiments=("A", "C")).reset(seed=1)


def test_an_answer_may_name_its_forced_steps():
    game, planned = Game(2, seed=1, experiments=("A", "C")), PlannedSteps()
    for turn in game.legal_turns()[::40]:
        copy = game.clone()
        step = planned.accept(copy, with_forced_steps(game, turn))
        while step is not None:
            copy.apply(step)
            step = planned.step_for(copy)
        assert copy.history == list(turn.actions)
