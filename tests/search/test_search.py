"""What a search hands out, and what it makes of the answers."""

import numpy as np
import pytest

from nucleum import Game, Search
from tests.search.evaluators import arbitrary, even, results, spread
from tests.toolkit.variants import as_bytes, every_variant

each_method = pytest.mark.parametrize("method", ["gumbel", "puct"])


def opening():
    """Seat 0's first turn, with more than 8 legal actions."""
    return Game(2, seed=1, experiments=("A", "C"), revision=2)


@every_variant
def test_each_leaf_is_a_position_that_play_reaches(options):
    games = spread(options)
    search, batches = Search(games, 20, dtype=np.uint8, scores=True), 0
    while (leaves := search.leaves()) is not None:
        for i, root in enumerate(games):
            leaf = search.leaf(i)
            seat, depth = leaf.current_player, len(leaf.history) - len(root.history)
            assert leaf.history[: len(root.history)] == root.history
            assert (depth > 0) == (batches > 0 and leaves.needed[i])
            assert leaves.seats[i] == seat
            assert np.array_equal(leaves.observations[i], as_bytes(leaf.observe(seat)))
            assert np.array_equal(leaves.masks[i], leaf.legal_mask())
            assert np.array_equal(leaves.scores[i], np.roll(leaf.scores(), -seat))
        search.backup(*arbitrary(root.num_seats)(leaves))
        batches += 1
    assert (batches, search.leaves()) == (21, None)


@every_variant
@each_method
def test_the_results_are_about_the_legal_actions(options, method):
    games = spread(options)
    search = Search(games, 30, method=method).run(arbitrary(games[0].num_seats))
    legal, rows = np.array([game.legal_mask() for game in games]), np.arange(len(games))
    assert search.visits[rows, search.actions].all()
    assert search.visits.sum(axis=1).tolist() == [30] * len(games)
    assert not (search.visits[~legal].any() or search.policies[~legal].any())
    assert search.policies.sum(axis=1) == pytest.approx(1)
    assert search.values.sum(axis=1) == pytest.approx(1)
    assert np.array_equal(np.isnan(search.action_values), search.visits == 0)


@every_variant
def test_values_stay_with_their_seats(options):
    games = spread(options, 30)[:20]  # No simulation reaches the end from these.
    shares = np.array([0.1, 0.2, 0.3, 0.4])[: games[0].num_seats]

    def evaluate(leaves):
        return leaves.masks, [np.roll(shares, -seat) for seat in leaves.seats]

    search = Search(games, 40).run(evaluate)
    for game, values, by_action in zip(games, search.values, search.action_values, strict=True):
        assert values == pytest.approx(np.roll(shares, -game.current_player))
        assert by_action[~np.isnan(by_action)] == pytest.approx(shares[game.current_player])


def valued(search, game, worth):
    """Runs it with even priors. A line is worth what `worth` says of its first action."""
    while (leaves := search.leaves()) is not None:
        line = search.leaf(0).history[len(game.history) :]
        share = worth[line[0]] if line else 0.5
        search.backup(leaves.masks, [np.roll([share, 1 - share], leaves.seats[0])])
    return search


def test_halving_spends_a_like_share_on_each_phase():
    game = opening()
    worth = {action: 0.9 - 0.02 * place for place, action in enumerate(game.legal_actions())}
    search = valued(Search([game], 48, considered=8, noise=False), game, worth)
    # Three phases of 16: 2 for each of eight, 4 for each of four, 8 for each of two.
    assert search.visits[0, game.legal_actions()[:9]].tolist() == [14, 14, 6, 6, 2, 2, 2, 2, 0]
    assert search.actions[0] == game.legal_actions()[0]


def test_the_improved_policy_is_the_papers():
    game = opening()
    legal = game.legal_actions()
    search = Search([game], 2, noise=False, value_scale=0.5)
    valued(search, game, {legal[0]: 0.6, legal[1]: 0.7})
    untried = (0.5 + 2 * 0.65) / 3
    weights = np.exp((50 + 1) * 0.5 * np.array([0.6, 0.7] + [untried] * (len(legal) - 2)))
    assert search.policies[0, legal] == pytest.approx(weights / weights.sum(), rel=1e-4)
    assert search.values[0, 0] == pytest.approx(np.average([0.6, 0.7], weights=weights[:2]))
    assert search.actions[0] == legal[1]


def with_priors(game, weights, rows):
    priors = np.zeros((rows, game.num_actions))
    priors[:, game.legal_actions()[: len(weights)]] = weights
    return lambda leaves: (priors, np.full((rows, 2), 0.5))


def test_between_equal_values_gumbel_noise_draws_from_the_priors():
    game = opening()
    search = Search([game] * 3000, 3, dtype=np.uint8).run(with_priors(game, [6, 3, 1], 3000))
    shares = [np.mean(search.actions == action) for action in game.legal_actions()[:3]]
    assert shares == pytest.approx([0.6, 0.3, 0.1], abs=0.03)


def test_puct_visits_by_the_priors_and_their_noise():
    game = opening()
    evaluate, first = with_priors(game, [9, 1], 200), game.legal_actions()[0]
    plain = Search([game] * 200, 50, method="puct", noise=False).run(evaluate).policies[:, first]
    assert plain == pytest.approx(0.9, abs=0.021)
    noisy = Search([game] * 200, 50, method="puct").run(evaluate).policies[:, first]
    # A quarter of the prior is Beta(5, 5), whose mean is 0.5 and whose deviation is 0.15.
    assert noisy.mean() == pytest.approx(0.75 * 0.9 + 0.25 * 0.5, abs=0.02)
    assert noisy.std() == pytest.approx(0.25 * 0.15, abs=0.01)


@each_method
def test_only_the_ratios_of_the_legal_weights_count(method):
    games = spread({"players": 2})

    def changed(change):
        def evaluate(leaves):
            priors, values = arbitrary(2)(leaves)
            return change(priors, leaves.masks), values

        return results(Search(games, 20, method=method).run(evaluate))

    expected = changed(lambda priors, masks: priors)
    assert changed(lambda priors, masks: priors * masks * 2.0**115) == expected
    assert changed(lambda priors, masks: np.asfortranarray(priors / 2.0**130)) == expected
    assert changed(lambda priors, masks: 0 * priors) == changed(lambda priors, masks: masks)


@each_method
def test_an_action_of_weight_0_is_never_tried(method):
    game = opening()
    search = Search([game], 100, method=method).run(with_priors(game, [0, 1, 0, 1], 1))
    tried = game.legal_actions()[1:4:2]
    assert (
        search.visits[0].nonzero()[0].tolist() == search.policies[0].nonzero()[0].tolist() == tried
    )


def test_a_game_whose_simulations_reach_its_end_needs_fewer_leaves():
    first, last = spread({"players": 2}, 2)
    search, needed = Search([first, last], 300), []
    search.run(lambda leaves: needed.append(leaves.needed) or even(2)(leaves))
    assert np.sum(needed, axis=0)[1] < np.sum(needed, axis=0)[0] == 301
    assert search.visits.sum(axis=1).tolist() == [300, 300]


def test_a_long_run_of_simulations_that_reach_the_end_is_cut_into_batches():
    game, needed = Game(2, seed=1, experiments=("A", "C"), max_turns=1), []
    only = np.eye(game.num_actions)[[game.parse_action("recharge")]]
    search = Search([game], 100_000)
    search.run(lambda leaves: needed.append(leaves.needed[0]) or (only, [[0.5, 0.5]]))
    assert needed.count(False) >= 4
    assert search.visits.sum() == 100_000
