"""The window keeps the newest positions whole, in a fixed amount of memory."""

import tracemalloc

import numpy as np

from nucleum.engine.expert import feature_names
from nucleum.learning.training import games
from nucleum.learning.training.config import variants_for
from nucleum.learning.training.weights import blank
from nucleum.learning.training.window import ExampleWindow, Window


def numbered(first, count, seats=2):
    """Positions in which every cell of a seat holds 4 times the position's number plus the seat."""
    cells = 4 * np.arange(first, first + count)[:, None] + np.arange(seats)
    return games.Samples(np.repeat(cells[..., None], len(feature_names()), 2), cells, cells, cells)


def numbers_in(window, seats=2):
    features, *others = window.sample(seats, 2000, np.random.default_rng(1))
    cells = others[0]
    assert all((each == cells).all() for each in (features[..., -1], *others))
    assert (cells % 4 == np.arange(seats)).all() and (np.diff(cells) == 1).all()
    return set(cells[:, 0] // 4)


def test_a_batch_may_be_larger_than_the_data():
    window = Window(100)
    window.add([numbered(0, 3)])
    assert numbers_in(window) == {0, 1, 2}


def test_old_generations_are_dropped_whole():
    window = Window(45)
    for first in (0, 10, 20):
        window.add([numbered(first, 10)])
    assert (len(window), numbers_in(window)) == (2, set(range(10, 30)))


def test_a_number_of_seats_leaves_with_its_last_generation():
    window = Window(45)
    window.add([numbered(0, 2), numbered(2, 3, seats=4)])
    window.add([numbered(5, 10)])
    assert window.positions() == {2: 12, 4: 3}
    window.add([numbered(15, 10)])
    assert window.positions() == {2: 20}


def test_a_generation_larger_than_the_window_keeps_its_last_positions():
    window = Window(45)
    window.add([numbered(100, 5)])
    window.add(numbered(first, 4, seats) for first in range(0, 40, 4) for seats in (2, 3))
    # The last two parts of each kind take 40 rows, and one more position of 3 seats fits.
    assert (len(window), window.newest()) == (1, {2: 8, 3: 9})
    assert (numbers_in(window), numbers_in(window, 3)) == ({*range(32, 40)}, {*range(31, 40)})


def test_memory_does_not_grow_with_the_generation():
    window = Window(1000)
    tracemalloc.start()
    window.add(numbered(0, 20) for _ in range(500))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1000 * 1200


def test_the_end_of_a_generation_has_every_variant_in_its_share():
    variants = variants_for(None, True, {"max_turns": 8})
    count = 200 * sum(variant.share for variant in variants)
    tasks = games.tasks(variants, count, 1, (blank(64),) * 2, (1, 1))
    last = tasks[-len(tasks) // 10 :]
    for variant in variants:
        assert abs(sum(task.variant is variant for task in last) - variant.share) <= 1


def test_a_rare_variant_has_its_share_of_small_matches():
    variants = variants_for(None, True, {"max_turns": 8})
    rare = min(variants, key=lambda each: each.share)
    matches = [games.tasks(variants, 20, seed, (blank(64),) * 2, (1, 1)) for seed in range(300)]
    assert {sum(len(task.deals) for task in tasks) for tasks in matches} == {10}
    deals = sum(len(task.deals) for tasks in matches for task in tasks if task.variant is rare)
    assert 15 <= deals / rare.share <= 45


def test_the_policy_learns_from_the_last_examples():
    window = ExampleWindow(10)
    for first in range(0, 24, 4):
        window.add(games.Examples(*5 * [np.arange(first, first + 4)]))
    assert set(window.sample(500, np.random.default_rng(1)).kinds) == set(range(14, 24))
