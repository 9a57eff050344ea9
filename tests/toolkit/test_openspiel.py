import copy
import json
import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import evaluate_bots, mcts, minimax, tabular_qlearner
from open_spiel.python.observation import make_observation

import nucleum.envs.openspiel  # noqa: F401
from nucleum import Game, IllegalAction, InvalidOptions
from tests.toolkit.variants import each_reward, every_variant, final_rewards


def load(options, **more):
    joined = {k: "+".join(v) if isinstance(v, tuple) else v for k, v in options.items()}
    return pyspiel.load_game("python_nucleum", joined | more)


def following(game, history):
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


@every_variant
def test_the_checker_passes_with_serialization(options):
    seen = []
    pyspiel.random_sim_test(
        load(options, max_turns=5), 1, True, False, state_checker_fn=lambda s: seen.append(s.game)
    )
    assert seen[-1].truncated


@pytest.mark.parametrize(("players", "kind"), [(2, "ZERO_SUM"), (3, "GENERAL_SUM")])
def test_the_checker_passes_with_margins(players, kind):
    game = load({"players": players}, reward="margin", max_turns=4)
    pyspiel.random_sim_test(game, 1, True, False)
    assert game.get_type().utility.name == kind


@every_variant
@each_reward
def test_a_whole_game_has_the_same_ids_and_pays_at_its_end(options, reward):
    game, played = load(options, reward=reward), Game(chance="explicit", **options)
    played = played._random_game(1, 0, "greedy").clone(chance="explicit")
    *history, last = played._action_log()
    state = following(game, history)
    assert state.returns() == state.rewards() == [0] * options["players"]
    state.apply_action(last)
    assert state.is_terminal()
    assert state.returns() == final_rewards(played, reward)[: options["players"]]
    assert game.min_utility() <= min(state.returns()) <= max(state.returns()) <= game.max_utility()
    assert len(history) < game.max_game_length()


@every_variant
def test_the_faster_methods_answer_as_openspiels_own(options):
    state, rng = load(options, max_turns=6).new_initial_state(), np.random.default_rng(0)
    seats = range(options["players"])
    while True:
        assert state.is_chance_node() == pyspiel.State.is_chance_node(state)
        for given in [(), *((seat,) for seat in seats)]:
            assert state.legal_actions(*given) == pyspiel.State.legal_actions(state, *given)
            if given or state.current_player() >= 0:
                expected = pyspiel.State.observation_tensor(state, *given)
                assert state.observation_tensor(*given) == expected
        if state.is_terminal():
            break
        state.apply_action(rng.choice(state.legal_actions()))
    for given in [(), (-1,), (len(seats),)]:
        with pytest.raises(pyspiel.SpielError):
            state.observation_tensor(*given)


def test_a_tensor_holds_amounts_above_a_byte():
    position = Game(seed=1).to_dict()
    position["players"][0]["thaler"] = 1000
    state = load({}).new_initial_state(position)
    assert state.observation_tensor(0)[state.game.observation_layout["thaler"].start] == 1000 / 16


def test_the_python_search_plays_a_game():
    game, random = load({}, max_turns=4), np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 2, 8, mcts.RandomRolloutEvaluator(1, random), random_state=random)
    state = game.new_initial_state()
    assert sum(evaluate_bots.evaluate_bots(state, [bot, bot], random)) == 1
    assert state.game.turn == 4


def test_expectiminimax_finds_a_legal_action():
    state = load({}, reward="margin").new_initial_state(Game(seed=1))
    value, action = minimax.expectiminimax(state, 1, lambda leaf: 7, state.current_player())
    assert value == 7
    assert action in state.legal_actions()


def test_learning_agents_and_native_random_bots_play_to_the_end():
    game = load({}, max_turns=3)
    env = rl_environment.Environment(game)
    agents = [tabular_qlearner.QLearner(seat, game.num_distinct_actions()) for seat in (0, 1)]
    step = env.reset()
    while not step.last():
        step = env.step([agents[step.observations["current_player"]].step(step).action])
    bots = [pyspiel.make_uniform_random_bot(seat, 1) for seat in (0, 1)]
    assert sum(step.rewards) == sum(pyspiel.evaluate_bots(game.new_initial_state(), bots, 1)) == 1


def test_chance_observations_and_texts_are_the_games_own():
    game = pyspiel.load_game("python_nucleum(players=3,experiments=A+C+D,expansions=australia)")
    state = game.new_initial_state()
    assert state.game.options.experiments == ("A", "C", "D")
    while state.is_chance_node():
        assert state.chance_outcomes() == state.game.chance_outcomes()
        state.apply_action(state.legal_actions()[0])
    assert state.observation_tensor(1) == state.game.observe(1).tolist()
    assert state.information_state_string(1) == state.history_str()
    observer = make_observation(game)
    observer.set_from(state, 1)
    assert observer.dict["seat"].tolist() == [0, 1, 0]
    assert state.string_to_action("recharge") == state.game.parse_action("recharge")
    before = state.history()
    with pytest.raises(IllegalAction):
        state.apply_action(state.game.parse_action("done"))
    assert state.history() == state.game.history == before


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_games_and_states_can_be_copied(duplicate):
    state = duplicate(load({"players": 3}, experiments="random")).new_initial_state()
    state.apply_action(state.legal_actions()[-1])
    twin = duplicate(state)
    assert (twin.num_players(), str(twin)) == (3, str(state))
    twin.apply_action(twin.legal_actions()[0])
    assert twin.clone().game.history[:-1] == twin.history()[:-1] == state.history()


@pytest.mark.parametrize(
    ("name", "value"), [("players", 0), ("reward", "vp"), ("expansions", "mars"), ("colour", 1)]
)
def test_bad_parameters(name, value):
    with pytest.raises((InvalidOptions, pyspiel.SpielError), match=name.rstrip("s")):
        load({name: value})


@pytest.mark.parametrize("name", ["lr=0.1,a(b)/box.toml", "50%25 é/box.toml", "True", "7"])
def test_any_path_of_components_survives_the_games_text(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("[side_board]\nmarket_prices = [9, 8, 7, 6, 5]\n")
    game = load({"components": name})
    state = pickle.loads(pickle.dumps(game.new_initial_state()))
    for each in (state, pyspiel.load_game(str(game)).new_initial_state()):
        assert each.game.options.components.to_dict() == {
            "side_board": {"market_prices": [9, 8, 7, 6, 5]}
        }


@pytest.mark.parametrize("form", [Game.clone, Game.to_dict, lambda g: json.dumps(g.to_dict())])
def test_a_state_starts_from_a_position(form):
    played = Game(seed=1)
    while played.turn < 5:
        played.apply(played.legal_actions()[-1])
    state = load({}).new_initial_state(form(played))
    assert (state.history(), state.legal_actions()) == ([], played.legal_actions())
    state.apply_action(state.legal_actions()[0])
    for twin in (state.clone(), pickle.loads(pickle.dumps(state))):
        assert (twin.history(), twin.game.position) == (state.history(), state.game.position)
    with pytest.raises(InvalidOptions, match="differ in players"):
        load({"players": 3}).new_initial_state(form(played))
