"""Ctrl-C is a prompt `KeyboardInterrupt`. Time here is the process's, not the clock's."""

import signal
import time
from contextlib import contextmanager

import pytest

import nucleum
from nucleum import Game, Search
from nucleum.bots import MctsBot
from nucleum.engine import native
from tests.api.games import facts, played, python


@contextmanager
def interrupted():
    handler, started = (
        signal.signal(signal.SIGPROF, signal.default_int_handler),
        time.process_time(),
    )
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_PROF, 0.05)
            yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
    assert time.process_time() - started < 5


LONG_CALLS = {
    "playout": lambda game: game.playout(10**7),
    "playout-threads": lambda game: game.playout(10**7, threads=256, policy="greedy"),
    "soak": lambda game: native.soak(game, range(10**7), 0, 256),
    "mcts": lambda game: MctsBot(10**9).choose(game),
    "analyze": lambda game: nucleum.analyze(game, nodes=10**8),
    "afterstates": lambda game: nucleum.afterstates([game] * 20_000, threads=256, dtype="uint8"),
}


@pytest.mark.parametrize("call", LONG_CALLS.values(), ids=LONG_CALLS)
def test_a_long_call_ends_and_changes_nothing(call):
    game = Game(1, seed=1, experiments=("A", "C"))
    before, scores = facts(game), game.playout(3).scores.tolist()
    with interrupted():
        call(game)
    assert facts(game) == before
    assert game.playout(3, threads=2).scores.tolist() == scores


def test_a_search_that_needs_no_evaluation_ends_and_can_go_on():
    over = played(Game(2, seed=1, max_turns=2))
    game = over.at(len(over.history) - 1)
    search = Search([game] * 4, 300_000)

    def evaluate(leaves):
        return leaves.masks, [[0.5, 0.5]] * 4

    with interrupted():
        search.run(evaluate)
    assert search.run(evaluate).visits.sum(axis=1).tolist() == [300_000] * 4


# Python raises Ctrl-C in its own code, so this raises it in each function that a call enters, in
# turn. A fork for each call makes every one the first to use numpy from Rust.
EVERY_MOMENT = """
import itertools, os, sys, numpy, nucleum
from nucleum import Search, VecGame, afterstates, observe_many
from nucleum.bots import GreedyBot
game = nucleum.Game(seed=1)

class Games:
    def __iter__(self):
        return iter([game])

def ends_at(moment, call):
    entered = itertools.count()
    def trace(frame, event, argument):
        if not frame.f_code.co_flags & 0x20 and next(entered) == moment:  # Not a generator.
            raise KeyboardInterrupt
    sys.settrace(trace)
    try:
        exec(call)
    except KeyboardInterrupt:
        return True
    sys.settrace(None)
    assert next(entered) <= moment, "it was swallowed"

for text in sys.argv[1:]:
    if os.fork() == 0:
        call = compile(text, "", "exec")
        print(next(moment for moment in itertools.count() if not ends_at(moment, call)), flush=True)
        os._exit(0)
    assert os.wait()[1] == 0, text
"""


def test_ctrl_c_at_any_moment_of_a_first_call():
    calls = [
        "game.playout(1)",
        "game.observe(0)",
        "game.observe(numpy.int64(0), dtype='uint8')",
        "game.legal_mask()",
        "game.board, game.players[0], game.apply(game.action_text(game.legal_actions()[0]))",
        "observe_many(Games(), threads=2)",
        "afterstates([game])",
        "GreedyBot(1).prices(game)",
        "Search([game]).leaves()",
        "VecGame(1).sample_actions()",
    ]
    moments = list(map(int, python("-c", EVERY_MOMENT, *calls).split()))
    assert len(moments) == len(calls) and min(moments) > 1
