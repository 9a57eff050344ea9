"""The form of an observation, and `observe_many`."""

import json

import numpy as np
import pytest

from nucleum import Game, InvalidOptions, observe_many, oracle
from tests.api.games import played
from tests.toolkit import golden
from tests.toolkit.variants import BOTH, VARIANTS, as_bytes, every_variant, positions
from tests.verify.own_content import CONTENT


@pytest.mark.parametrize("name", VARIANTS)
def test_released_observations_stay_the_same(name):
    assert golden.fingerprint(VARIANTS[name]) == json.loads(golden.FILE.read_bytes())[name]


@every_variant
def test_the_parts_fill_the_observation_whatever_the_seed_and_the_modes(options):
    game = Game(seed=0, **options)
    layout, size = game.observation_layout, game.observation_size
    assert [cell for part in layout.values() for cell in range(size)[part]] == [*range(size)]
    modes = {"beginner": True, "max_turns": 7, "conversions": "any_time", "chance": "explicit"}
    if not options.get("auction"):
        modes["experiments"] = "random"
    other = played(Game(seed=1, **options | modes))
    assert (other.observation_layout, other.spec_id) == (layout, game.spec_id)
    assert (other.observe(0).shape, other.observe(0).dtype) == ((size,), np.float32)


@pytest.mark.parametrize(
    "options",
    [*VARIANTS.values(), BOTH | {"players": 3, "content": CONTENT, "experiments": ("X", "Y", "L")}],
    ids=[*VARIANTS, "own-content"],
)
def test_every_seat_sees_the_same_table_from_its_side(options):
    for number, game in enumerate(positions(options, 1, greedy=True)):
        if number % 7:
            continue
        first, layout, seats = game.observe(0), game.observation_layout, game.num_seats
        assert first.min() == 0
        names = [*layout]
        by_seat = {"current_player", "turn_player"}
        by_seat |= {*names[names.index("thaler") : names.index("market")]}
        seat = 1 + number % (seats - 1)
        seen = game.observe(seat)
        assert seen[layout["seat"]].tolist() == np.eye(seats)[seat].tolist()
        # `steps` and `chosen_amounts` name seats by number.
        for name in {*names} - {"seat", "steps", "chosen_amounts"}:
            expected = first[layout[name]]
            if name in by_seat:
                expected = np.roll(expected.reshape(seats, -1), -seat, axis=0).ravel()
            assert np.array_equal(seen[layout[name]], expected), name


@every_variant
def test_neither_luck_nor_history_shows(options):
    for number, game in enumerate(positions(options, 2, greedy=True)):
        if number % 25 == 0:
            for twin in (game.clone(seed=number), Game.from_dict(game.to_dict(), seed=number)):
                assert np.array_equal(twin.observe(0), game.observe(0))


def test_out_is_filled_whole_and_returned():
    game = Game(seed=1)
    batch = np.full((2, game.observation_size), np.nan, np.float32)
    row = batch[1]
    assert game.observe(np.int64(1), row) is row
    assert np.array_equal(row, game.observe(1))
    assert np.isnan(batch[0]).all()
    assert not np.shares_memory(game.observe(1), game.observe(1))


def unfit(shape, dtype):
    """Arrays that cannot stand for one of this shape and type."""
    *rows, width = shape
    frozen = np.ones(shape, dtype)
    frozen.flags.writeable = False
    return [
        frozen,
        np.ones(shape, np.float64),
        np.ones(shape, ">f4"),
        np.ones((*rows, width + 1), dtype),
        np.ones((1, *shape), dtype),
        np.ones((*rows, 2 * width), dtype)[..., ::2],
        np.ones(shape, dtype).tolist(),
    ]


def test_a_bad_seat_or_array_is_refused():
    game = Game(seed=1)
    for seat in (-1, 2, 2**70, 0.5, True, None, "0"):
        with pytest.raises(InvalidOptions, match="seat must be"):
            game.observe(seat)
    for out in unfit((game.observation_size,), np.float32):
        with pytest.raises(InvalidOptions, match=rf"out must .* \({game.observation_size},\)"):
            game.observe(0, out)
        assert np.all(out)


@every_variant
def test_many_are_seen_by_the_seats_that_decide(options):
    games = [game.clone() for game in positions(options | {"max_turns": 30}, 3)]
    games.append(Game(chance="explicit", **options))
    out = np.ones((len(games), games[0].observation_size), np.float32)
    masks = np.ones((len(games), games[0].num_actions), bool)
    assert observe_many(games, out, masks) is out
    for game, row, mask in zip(games, out, masks, strict=True):
        seat = game.current_player if mask.any() else game.turn_player
        assert np.array_equal(row, game.observe(seat))
        assert np.array_equal(mask, game.legal_mask())
    assert np.array_equal(observe_many(iter(games + games)), np.tile(out, (2, 1)))


def test_many_refuses_bad_games_and_arrays_before_it_writes():
    game = Game(seed=1)
    for games in ([], game, None, [game, None], [oracle.Game()]):
        with pytest.raises(InvalidOptions, match="games must be"):
            observe_many(games)
    out = np.ones((2, game.observation_size), np.float32)
    masks = np.ones((2, game.num_actions), bool)
    with pytest.raises(InvalidOptions, match=r"games\[1\] has another spec_id"):
        observe_many([game, Game(3)], out, masks)
    for bad in unfit(out.shape, np.float32):
        with pytest.raises(InvalidOptions, match="out must be"):
            observe_many([game, game], bad, masks)
    for bad in unfit(masks.shape, bool):
        with pytest.raises(InvalidOptions, match="masks must be"):
            observe_many([game, game], out, bad)
    assert out.all() and masks.all()


@every_variant
def test_bytes_are_sixteenths(options):
    games = [game.clone() for game in positions(options, 3, greedy=True)][::5]
    floats, out = observe_many(games), np.full((len(games), games[0].observation_size), 7, np.uint8)
    assert observe_many(games, out) is out
    assert np.array_equal(out, as_bytes(floats))
    assert observe_many(games, dtype=np.uint8).tobytes() == out.tobytes()
    for game, row in zip(games, out, strict=True):
        assert game.observe(1, row) is row
        assert np.array_equal(row, as_bytes(game.observe(1)))
        assert game.observe(1, dtype="uint8").tobytes() == row.tobytes()


@pytest.mark.parametrize("amount", [254, 255, 256, 1_000_000])
def test_a_byte_is_capped_and_a_float_is_not(amount):
    data = played(Game(2, seed=1), steps=20).to_dict()
    data["turn"] = min(amount, 300)
    data["players"][0] |= {"thaler": amount, "achievements": amount}
    game = Game.from_dict(data)
    for name in ("thaler", "achievements", "turn"):
        cell, value = game.observation_layout[name].start, game.turn if name == "turn" else amount
        assert game.observe(0)[cell] == value / 16
        assert game.observe(0, dtype=np.uint8)[cell] == min(value, 255)


def test_out_must_have_the_dtype_that_is_asked_for():
    game = Game(2, seed=1)
    out, masks = (
        np.zeros((1, game.observation_size), np.float32),
        np.zeros((1, game.num_actions), bool),
    )
    with pytest.raises(InvalidOptions, match="out must be a writable, contiguous uint8 array"):
        observe_many([game], out, masks, dtype=np.uint8)
    assert not (out.any() or masks.any())
