import hashlib
import pickle

import pytest

from nucleum import Game, IllegalAction, InvalidOptions, oracle
from nucleum.bots import ExpertBot, GreedyBot, make_bot
from nucleum.engine.expert import Weights
from tests.expert.games import BOTH, finish, greedy_game, margin, start_of_turn


@pytest.mark.parametrize(
    "options",
    [
        {"players": 2, "revision": 1},
        {"players": 3, "expansions": "australia", "conversions": "any_time"},
        {"players": 4, "auction": True, **BOTH},
        {"players": 2, "expansions": "eri", "beginner": True},
        {"players": 1, "barons": 2, "sly": True, **BOTH},
    ],
    ids=str,
)
def test_it_plays_every_kind_of_game_to_its_end(options):
    game = finish(Game(seed=2, **options), ExpertBot(20, seed=1))
    assert not game.truncated
    assert min(game.scores()[: game.num_players]) > 60


@pytest.mark.parametrize("players", [1, 2])
def test_with_few_nodes_it_beats_the_baron_and_greedy(players):
    games = [Game(players=players, seed=seed) for seed in range(10)]
    assert sum(finish(game, ExpertBot(50, 1), GreedyBot(1)).returns()[0] for game in games) >= 9


def test_it_uses_its_patron():
    games = [finish(Game(players=2, seed=seed, **BOTH), ExpertBot(50, 1)) for seed in range(4)]
    assert sum(player.patron_used for game in games for player in game.players) >= 4


def test_a_seed_gives_the_same_game_on_every_machine():
    # A golden value: it changes with the shipped weights or the search, and with nothing else.
    game = finish(Game(players=2, seed=1), ExpertBot(600, seed=1))
    assert hashlib.sha256(str(game.history).encode()).hexdigest()[:12] == "35b71c743c24"


@pytest.mark.parametrize("turn", [3, 12, 25])
def test_it_cannot_see_the_draws_to_come(turn):
    game = start_of_turn(greedy_game(), turn)
    assert len({ExpertBot(600, 1).choose(game.clone(seed=seed)) for seed in range(6)}) == 1


def best_margin(game, seat):
    """By enumeration, with the rival choosing against the seat."""
    if game.is_over:
        return margin(game, seat)
    results = []
    for action in game.legal_actions():
        (after := game.clone()).apply(action)
        results.append(best_margin(after, seat))
    return (max if game.current_player == seat else min)(results)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_last_turn_is_the_best_that_there_is(seed):
    game = start_of_turn(greedy_game(2, seed), greedy_game(2, seed).turn - 1)
    seat = game.current_player
    assert margin(finish(game.clone(), ExpertBot(50_000_000, 1)), seat) == best_margin(game, seat)


def test_more_nodes_never_play_a_last_turn_worse():
    for seed in range(1, 7):
        game = start_of_turn(greedy_game(2, seed), greedy_game(2, seed).turn - 1)
        ends = [
            finish(game.clone(), ExpertBot(nodes, 1)) for nodes in (10, 119, 121, 299, 300, 900)
        ]
        margins = [margin(end, game.current_player) for end in ends]
        assert margins == sorted(margins)


def searched_nodes(bot, game, monkeypatch):
    """The budget of each search that the bot makes for one choice."""
    budgets, search = [], Weights.search

    def spy(self, game, seed, number, budget):
        budgets.append(budget.nodes)
        return search(self, game, seed, number, budget)

    with monkeypatch.context() as patch:
        patch.setattr(Weights, "search", spy)
        bot.choose(game)
    return budgets


def test_a_turn_has_the_whole_budget_whatever_came_before(monkeypatch):
    game, bot = Game(seed=1), ExpertBot(200, 1)
    while game.position.phase == "setup":
        game.apply(bot.choose(game))
    assert searched_nodes(bot, game, monkeypatch) == [200]
    assert searched_nodes(bot, game, monkeypatch) == [200]
    game.apply(next(id for id in game.legal_actions() if game.describe(id).kind == "rail"))
    assert searched_nodes(ExpertBot(200, 1), game, monkeypatch) == [50]


def test_a_turn_does_not_depend_on_what_the_bot_was_asked_before():
    starts, used = [start_of_turn(greedy_game(), turn) for turn in (5, 9, 14, 9)], ExpertBot(300, 1)
    for game in starts:
        fresh = ExpertBot(300, 1)
        assert (used.choose(game), used.last_value) == (fresh.choose(game), fresh.last_value)


def test_its_value_is_the_deciding_seats_lead():
    whole, bot = greedy_game(), ExpertBot(300, 1)
    position = start_of_turn(whole, whole.turn - 2).to_dict()
    position["players"][1]["vp"] += 500
    game = Game.from_dict(position, seed=1)
    while not game.is_over:
        seat = game.current_player
        game.apply(bot.choose(game))
        assert 300 < bot.last_value * (1 if seat == 1 else -1) < 700
    assert bot.last_value == pytest.approx(margin(game, seat), abs=0.01)


def test_a_pickle_goes_on_in_the_middle_of_a_turn():
    game, bot = start_of_turn(greedy_game(), 8), ExpertBot(30, seed=5)
    game.apply(bot.choose(game))
    copy = pickle.loads(pickle.dumps(bot))
    assert finish(game.clone(), copy).history == finish(game, bot).history


@pytest.mark.parametrize("spec", ["expert", "expert:1", "Expert:500", "expert:0.01s"])
def test_specs(spec):
    game, bot = start_of_turn(greedy_game(), 8), make_bot(spec, seed=1)
    assert isinstance(bot, ExpertBot)
    assert bot.choose(game) in game.legal_actions()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"nodes": 0}, "nodes must be a whole number from 1"),
        ({"nodes": 2.5}, "nodes must be a whole number"),
        ({"seconds": 0}, "seconds must be above 0"),
        ({"seconds": float("nan")}, "seconds must be above 0"),
        ({"seconds": "1"}, "seconds must be above 0"),
        ({"weights": 3}, "weights must be the path of a file"),
    ],
)
def test_bad_arguments(arguments, cause):
    with pytest.raises(InvalidOptions, match=cause):
        ExpertBot(**arguments)


def test_a_game_in_which_no_seat_decides():
    for game in greedy_game(), Game(seed=1, chance="explicit"):
        with pytest.raises(IllegalAction):
            ExpertBot().choose(game)
    with pytest.raises(InvalidOptions, match=r"plays a nucleum\.Game"):
        ExpertBot().choose(oracle.Game(seed=1))
