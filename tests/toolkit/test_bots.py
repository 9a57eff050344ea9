"""The bots that think in Rust. Nothing here depends on how exactly they play."""

import copy
import pickle
import signal
from contextlib import contextmanager
from itertools import islice

import numpy as np
import pytest

from nucleum import Game, IllegalAction, InvalidOptions, oracle
from nucleum.bots import GreedyBot, MctsBot, RandomBot
from nucleum.bots.native import MAX_SIMULATIONS
from tests.api.games import facts, played
from tests.toolkit.variants import BOTH, VARIANTS, positions
from tests.verify.own_content import CONTENT

MIXES = VARIANTS | {
    "any-time": BOTH | {"players": 3, "conversions": "any_time"},
    "solo-any-time": {"players": 1, "conversions": "any_time"},
    "own-content": BOTH | {"players": 3, "content": CONTENT, "experiments": ("X", "Y", "L")},
}
every_mix = pytest.mark.parametrize("options", MIXES.values(), ids=MIXES)
both_bots = pytest.mark.parametrize(
    "make", [GreedyBot, lambda seed: MctsBot(8, seed)], ids=["greedy", "mcts"]
)


@contextmanager
def ctrl_c(after):
    """The block must run until Ctrl-C, which comes after so many seconds of processor time."""
    handler = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, after)
            yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)


def finish(game, *bots):
    while (seat := game.current_player) is not None:
        game.apply(bots[seat % len(bots)].choose(game))
    return game


@every_mix
def test_greedy_games_end_by_the_rules(options):
    assert not finish(Game(seed=1, **options), GreedyBot(1)).truncated
    games = Game(chance="explicit", **options).playout(10, seed=1, policy="greedy")
    assert not games.truncated.any()


@every_mix
def test_searched_games_end_by_the_rules(options):
    assert not finish(Game(seed=1, **options), MctsBot(2, 1)).truncated


@both_bots
@pytest.mark.parametrize("name", ["2", "4-everything", "solo"])
def test_the_games_luck_does_not_change_the_choice_and_the_game_stays(make, name):
    for game in islice(positions(VARIANTS[name], 1, greedy=True), 0, 100, 12):
        if not game.is_over:
            before = facts(game)
            twins = (game, game.clone(seed=2), game.clone(seed=3, chance="explicit"))
            assert len({make(5).choose(twin) for twin in twins}) == 1
            assert facts(game) == before


def test_the_games_luck_does_not_change_the_search():
    game = played(Game(seed=1), steps=30)
    shares = [MctsBot(300, 5).policy(game.clone(seed=seed))[1] for seed in (1, 2)]
    assert np.array_equal(*shares)


@both_bots
def test_a_seed_fixes_the_play_and_a_copy_goes_on_alike(make):
    def history(bot):
        return finish(Game(seed=1, max_turns=8), bot).history

    bot = make(1)
    assert history(bot) == history(make(1))
    twins = [pickle.loads(pickle.dumps(bot)), copy.deepcopy(bot)]
    assert [*map(history, twins)] == [history(bot)] * 2


def test_the_policy_shares_the_simulations_among_the_legal_actions():
    game = Game(seed=1, experiments=("A", "C"))
    action, shares = MctsBot(50, 1).policy(game)
    assert action == MctsBot(50, 1).choose(game)
    assert (shares.dtype, shares[game.legal_mask()].sum()) == (np.float32, pytest.approx(1))
    assert not shares[~game.legal_mask()].any()


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("seconds", [1e-9, 0.02])
def test_a_time_budget_stops_the_search(players, seconds):
    game = Game(players, seed=1)
    assert MctsBot(seconds=seconds).choose(game) in game.legal_actions()


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
@pytest.mark.parametrize("players", [1, 2])
def test_ctrl_c_stops_the_search(players):
    game, bot = Game(players, seed=1), MctsBot(MAX_SIMULATIONS, 1)
    with ctrl_c(after=0.02):
        bot.choose(game)
    bot.simulations = 8
    assert bot.choose(game) == MctsBot(8, 1).choose(game)


def test_greedy_beats_random_from_either_seat():
    wins = 0
    for seed in range(20):
        bots = [GreedyBot(seed), RandomBot(seed)][:: -1 if seed % 2 else 1]
        wins += finish(Game(seed=seed), *bots).returns()[seed % 2]
    assert wins >= 18


def test_greedy_playouts_follow_their_seed_alone():
    game = played(Game(3, seed=1), steps=20)
    scores = game.playout(6, seed=2, policy="greedy").scores
    again = game.clone(seed=9).playout(4, seed=2, threads=3, policy="greedy").scores
    assert np.array_equal(scores[:4], again)
    assert scores.mean() > game.playout(6, seed=2).scores.mean()
    with pytest.raises(InvalidOptions, match="policy must be"):
        game.playout(1, policy="mcts")


@both_bots
def test_there_must_be_a_seat_to_choose_for(make):
    with pytest.raises(IllegalAction, match="the game is over"):
        make(1).choose(played(Game(max_turns=1)))
    with pytest.raises(IllegalAction, match="chance decides"):
        make(1).choose(Game(chance="explicit"))
    for other in (oracle.Game(), None):
        with pytest.raises(InvalidOptions, match=r"plays a nucleum\.Game"):
            make(1).choose(other)


def test_bad_budgets_and_seeds():
    bad = {
        "simulations": (0, 1.5, True, "9"),
        "seconds": (0, -1, float("nan"), float("inf"), True, "1"),
        "seed": (-1, 2**64),
    }
    for name, values in bad.items():
        for value in values:
            with pytest.raises(InvalidOptions, match=f"{name} must be"):
                MctsBot(**{name: value})
