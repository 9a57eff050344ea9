"""The tasks for Inspect AI, played by its mock model.

Inspect takes seconds to import, so the tests import it, and not every worker that collects them.
"""

import math
import socket
import tomllib
from importlib import import_module

import pytest

from nucleum import Game, InvalidOptions
from nucleum.bots import GreedyBot
from nucleum.rating import puzzles
from nucleum.records import record_from
from tests.pages import ROOT

TOKENS = 10


@pytest.fixture(scope="module")
def puzzle():
    return puzzles()[0]


@pytest.fixture
def evaluate(tmp_path, monkeypatch):
    """Runs a task by its name. `reply(messages)` gives a text, or tool calls as tuples."""
    import inspect_ai
    from inspect_ai.model import ModelOutput, ModelUsage, get_model
    from inspect_ai.tool import ToolCall

    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    import_module(project["entry-points"]["inspect_ai"]["nucleum"])
    monkeypatch.chdir(tmp_path)
    for folder in "XDG_DATA_HOME", "XDG_CACHE_HOME":
        monkeypatch.setenv(folder, str(tmp_path))
    connections = []
    for name in "connect", "bind":
        monkeypatch.setattr(socket.socket, name, lambda _, to: connections.append(to))
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *_, **__: connections.append(host))

    def evaluate(name, reply, task_args, **limits):
        def generate(messages, *_):
            answer = reply(messages)
            is_text = isinstance(answer, str)
            output = ModelOutput.from_content("mockllm", answer if is_text else "")
            output.message.tool_calls = [
                ToolCall(f"{len(messages)}-{n}", tool, arguments)
                for n, (tool, arguments) in enumerate(() if is_text else answer)
            ]
            # Without it, the mock model would download a tokenizer to count with.
            output.usage = ModelUsage(input_tokens=TOKENS, total_tokens=TOKENS)
            return output

        model = get_model("mockllm/model", custom_outputs=generate, memoize=False)
        quiet = {"display": "none", "ctl_server": False, "log_realtime": False}
        (log,) = inspect_ai.eval(f"nucleum/{name}", model, task_args=task_args, **quiet, **limits)
        assert (log.status, connections) == ("success", []), log.error
        return log

    return evaluate


def in_order(*replies):
    left = iter(replies)
    return lambda messages: next(left, None) or f"ANSWER: {messages[-1].text.splitlines()[-1]}"


def score_of(sample):
    (score,) = sample.scores.values()
    return score


def metrics_of(log):
    return {score.name: score.metrics["mean"].value for score in log.results.scores}


def test_a_model_looks_ahead_errs_and_solves_a_puzzle(evaluate, puzzle):
    game = puzzle.game
    reply = in_order(
        [("list_actions", {}), ("try_turn", {"turn": "done"})],
        [("try_turn", {"turn": puzzle.solution})],
        [("play_turn", {"turn": "done"})],
        [("play_turn", {"turn": puzzle.solution})],
    )
    log = evaluate("puzzles", reply, {"count": 1})
    system, user, *later = log.samples[0].messages
    assert system.text.startswith(game.rules_text()) and user.text == game.to_text()
    listed, mistried, tried, refused, *_ = (each for each in later if each.role == "tool")
    assert len(listed.text.splitlines()) == len(game.legal_actions())
    assert mistried.error.message.startswith("'done' is not legal")
    assert "Final scoring would then give" in tried.text
    assert refused.error.message == f"{mistried.error.message}\nNothing was played. Tries left: 2."
    replies = sum(each.role == "assistant" for each in later)
    assert metrics_of(log) == {
        "solved": 1,
        "vp_missed": 0,
        "forfeited": 0,
        "illegal_answers": 1,
        "tokens": TOKENS * replies,
    }


def test_a_model_without_tools_answers_in_text(evaluate, puzzle):
    worse = next(
        turn
        for turn in puzzle.game.legal_turns()
        if puzzle.game.after(turn).is_over and not puzzle.is_solved_by(turn)
    )
    reply = in_order(f"Answer: done? No.\n**ANSWER:** `{worse}`.")
    values = metrics_of(evaluate("puzzles", reply, {"count": 1, "tools": False}))
    assert (values["solved"], values["illegal_answers"], values["forfeited"]) == (0, 0, 0)
    assert values["vp_missed"] > 0


def test_illegal_answers_of_any_kind_lose_and_nothing_is_played_for_the_model(evaluate, puzzle):
    late = ("play_turn", {"turn": puzzle.solution})
    reply = in_order("Hello", [("resign", {})], [("play_turn", {"turn": "done"}), late])
    score = score_of(evaluate("puzzles", reply, {"count": 1}).samples[0])
    assert math.isnan(score.value.pop("vp_missed"))
    assert score.value == {"solved": 0, "forfeited": 1, "illegal_answers": 3, "tokens": 3 * TOKENS}
    assert score.metadata["record"]["actions"] == []


@pytest.mark.parametrize(
    ("arguments", "limits", "cause"),
    [({"calls": 2}, {}, "too many calls"), ({}, {"token_limit": TOKENS + 1}, "a limit")],
)
def test_a_model_that_never_answers_loses(evaluate, arguments, limits, cause):
    arguments |= {"players": 1, "deals": 1}
    log = evaluate("games", lambda _: [("list_actions", {})], arguments, **limits)
    values = metrics_of(log)
    assert (values["win"], values["forfeited"], values["tokens"]) == (0, 1, 2 * TOKENS)
    assert cause in score_of(log.samples[0]).explanation


def test_a_model_plays_both_seats_of_a_deal_against_a_bot(evaluate):
    starts = []

    def reply(messages):
        starts.extend([messages[-1].text] * (len(messages) == 2))
        return [("play_turn", {"turn": messages[-1].text.splitlines()[-1]})]

    log = evaluate("games", reply, {"deals": 1, "max_turns": 4, "opponent": "mcts:2"})
    games = [Game.from_record(record_from(score_of(s).metadata["record"])) for s in log.samples]
    assert games[0].at(0).to_dict() == games[1].at(0).to_dict()
    for seat, (game, sample) in enumerate(zip(games, log.samples, strict=True)):
        value, scores = score_of(sample).value, game.scores()
        assert game.is_over and value["illegal_answers"] == 0
        assert value["lead"] == scores[seat] - scores[1 - seat]
        assert value["win"] == game.returns()[seat]
    # Only the game's very first turn has nothing before it.
    assert len(starts) >= 4 and sum("## Since your last turn" not in text for text in starts) == 1


def test_looking_ahead_shows_no_luck():
    from nucleum.rating.agents import prompts

    game, bot = Game(2, seed=1, experiments=("A", "C")), GreedyBot(1)
    while not (buying := [turn for turn in game.legal_turns(300) if "buy" in turn.text]):
        game.apply(bot.choose(game))
    for tell in prompts.preview, prompts.action_list:
        texts = {tell(game.clone(seed=seed), buying[0]) for seed in range(5)}
        assert len(texts) == 1 and "A draw is then due" in texts.pop()


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("games", {"opponent": "gredy"}, "no bot 'gredy'"),
        ("games", {"tries": 0}, "tries"),
        ("puzzles", {"count": 501}, "count"),
        ("puzzles", {"seed": 1, "file": "mine.json"}, "not both"),
    ],
)
def test_bad_parameters_stop_a_task_before_it_starts(name, arguments, cause):
    with pytest.raises(InvalidOptions, match=cause):
        getattr(import_module("nucleum.rating.agents"), name)(**arguments)
