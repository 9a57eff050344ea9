import numpy as np
import pytest

import nucleum
from nucleum import Game, InvalidOptions
from nucleum import rules as r
from tests.expert.games import BOTH, greedy_game, start_of_turn


def named(game, seat=0):
    values, names = nucleum.features([game])
    return dict(zip(names, values[0, seat].tolist(), strict=True))


def test_each_seat_has_a_row_from_its_own_side():
    games = [start_of_turn(greedy_game(3), turn) for turn in (10, 41)]
    values, names = nucleum.features(games)
    assert (values.shape, values.dtype) == ((2, 3, len(set(names))), np.float32)
    for game in games:
        for player in game.players:
            row = named(game, player.seat)
            assert row["thaler.up_to_30"] == player.thaler
            assert row["workers.up_to_2"] == min(player.workers, 2)
            assert row["pool.up_to_30"] == len(player.pool)
            assert row["turn.is_next"] == (player.seat == game.turn_player)


def test_the_names_are_the_same_for_all_options():
    names = nucleum.features(Game(players=1)).names
    assert names == nucleum.features(Game(players=4, **BOTH)).names


def with_tile(name, *halves):
    tile = r.Tile(name, list(halves), [r.WHITE, r.PURPLE])
    technology = r.Technology(f"{name}1", 1, r.Gain(vp=1))
    turbine = r.When(r.ENERGIZED, r.Gain(workers=1))
    board = r.Experiment(
        name="R", title=name, tiles=[name, "Directive"], turbine=turbine, technologies=[technology]
    )
    return named(Game(seed=1, content=[tile, board], experiments=("R", "A")))


def test_they_tell_what_a_component_does_and_not_its_name():
    depot = with_tile("Depot", r.Urbanize(), r.Gain(thaler=2))
    assert depot == with_tile("Yard", r.Urbanize(), r.Gain(thaler=2))
    richer = with_tile("Depot", r.Urbanize(), r.Gain(thaler=5))
    changes = {name: richer[name] - depot[name] for name in depot if richer[name] != depot[name]}
    assert changes == {"pool.thaler": 3, "owned.thaler": 3}


@pytest.mark.parametrize(
    ("games", "cause"),
    [([], "one or more"), (3, "one or more"), ([Game(2), Game(3)], r"games\[1\] has another")],
)
def test_bad_games(games, cause):
    with pytest.raises(InvalidOptions, match=cause):
        nucleum.features(games)
