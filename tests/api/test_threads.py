"""The rule for threads: what one reads while another plays is whole, and neither is stopped."""

import copy
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import numpy as np
import pytest

import nucleum
from nucleum import Game, NucleumError, Search, VecGame
from nucleum.bots import GreedyBot
from tests.api.games import played, python
from tests.search.evaluators import arbitrary, results, spread


@contextmanager
def meanwhile(step):
    """Repeats `step` in another thread, switching as often as Python can. Its errors come out."""
    stop, interval = threading.Event(), sys.getswitchinterval()

    def repeat():
        while not stop.is_set():
            step()

    sys.setswitchinterval(1e-6)
    with ThreadPoolExecutor(1) as pool:
        other = pool.submit(repeat)
        try:
            yield
        finally:
            stop.set()
            sys.setswitchinterval(interval)
        other.result()


READS = [
    str,
    repr,
    lambda game: game.to_dict(),
    lambda game: game.record,
    lambda game: game.events(-1),
    lambda game: game.baron_log(),
    lambda game: game.board,
    lambda game: list(game.players),
    lambda game: game.scores(),
    lambda game: game.networks(np.int64(0)),
    lambda game: game.energize_options(np.int64(0)),
    lambda game: game.legal_mask().tolist(),
    lambda game: copy.deepcopy(game).key(),
    pickle.dumps,
]
NATIVE_READS = [
    lambda game: game.to_svg(),
    lambda game: game.observe(np.int64(0)).tobytes(),
    lambda game: game.playout(1, turns=2).scores.tolist(),
    lambda game: nucleum.observe_many([game]).tobytes(),
    lambda game: nucleum.afterstates([game]).scores.tolist(),
    lambda game: GreedyBot().prices(game).tolist(),
    lambda game: nucleum.features(game).values.tobytes(),
    lambda game: nucleum.analyze(game, nodes=5),
    lambda game: results(Search([game], 2).run(arbitrary(2))),
]


@pytest.mark.parametrize("players", [1, 2])
def test_a_read_shows_one_position_while_another_thread_plays(engine, players):
    game = played(engine(players, seed=1), steps=6)
    action, after = game.legal_actions()[0], game.clone()
    after.apply(action)
    reads = READS + NATIVE_READS * (engine is Game)
    expected = [(read(game), read(after)) for read in reads]

    def to_and_fro():
        game.apply(action)
        game.undo()

    with meanwhile(to_and_fro):
        for _ in range(5 if engine is Game else 1):
            for read, either in zip(reads, expected, strict=True):
                assert read(game) in either


def test_a_search_can_be_pickled_while_another_thread_runs_it():
    games = spread({"players": 2}, 8)
    expected, search = results(Search(games, 60).run(arbitrary(2))), Search(games, 60)
    with meanwhile(lambda: search.run(arbitrary(2))):
        pickles = [pickle.dumps(search) for _ in range(8)]
        with suppress(NucleumError):
            assert results(search) == expected
    for stored in pickles:
        assert results(pickle.loads(stored).run(arbitrary(2))) == expected


def test_a_vec_game_can_be_read_and_pickled_while_another_thread_steps_it():
    vec = VecGame(16, reuse=True, max_turns=4)
    with meanwhile(lambda: vec.step(vec.sample_actions())):
        for _ in range(20):
            assert not vec.game(3).is_over
            assert vec.final_scores.shape == (16, 2)
            twin = pickle.loads(pickle.dumps(vec))
            assert np.array_equal(
                twin.observations, nucleum.observe_many(map(twin.game, range(16)))
            )


DAEMONS = """
import atexit, threading, time
stop = threading.Event()
atexit.register(lambda: (stop.set(), joined.join(), print("joined")))
import nucleum, numpy
from nucleum.bots import MctsBot
solo, vec = nucleum.Game(1, seed=1), nucleum.VecGame(8)

def viewing():
    game = solo.clone()
    for _ in range(9):
        game.apply(game.action_text(game.legal_actions()[0]))
        game.board, game.players[0], game.players[:1]

def start(work, stop=threading.Event()):
    def repeat():
        while not stop.is_set():
            work()
    work()
    thread = threading.Thread(target=repeat, daemon=True)
    thread.start()
    return thread

joined = start(viewing, stop)
start(viewing)
start(lambda: solo.observe(numpy.int64(0)))
start(lambda: nucleum.observe_many(solo for _ in range(9)))
start(lambda: nucleum.afterstates([solo]))
start(lambda: nucleum.Search([solo] * 20, threads=2).leaves())
start(lambda: vec.step(vec.sample_actions()))
start(lambda: MctsBot(10).choose(solo))
start(lambda: nucleum.features(solo))
against = nucleum.VecGame(2, opponents="mcts:5")
start(lambda: against.step(against.greedy_actions()))
threading.Thread(target=nucleum.analyze, args=(solo, 10**7), daemon=True).start()
threading.Thread(target=solo.playout, args=(10**6,), daemon=True).start()
time.sleep(0.05)
"""


def test_daemon_threads_let_python_exit():
    assert python("-c", DAEMONS) == "joined\n"
