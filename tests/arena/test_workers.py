"""The pools that simulations, tournaments and the comparison of the engines share."""

import itertools
import multiprocessing
import os
import threading
import time

import pytest

from nucleum import NucleumError
from nucleum.util.workers import process_pool, thread_pool

POOLS = [(thread_pool, 1), (thread_pool, 2), (process_pool, 2)]


@pytest.mark.parametrize(("open_pool", "size"), POOLS)
def test_every_item_has_its_result_and_an_error_reaches_the_caller(open_pool, size):
    with open_pool(size) as pool:
        assert list(pool.map(str, range(300))) == [str(n) for n in range(300)]
        assert sorted(pool.map(abs, range(0, -20, -1), ordered=False)) == list(range(20))
        with pytest.raises(ValueError, match="'x'"):
            list(pool.map(int, ["1", "x"]))


@pytest.mark.parametrize(("ordered", "most"), [(True, 128), (False, 4)])
def test_items_are_read_only_as_needed(ordered, most):
    items = itertools.count()
    with thread_pool(2) as pool:
        next(pool.map(str, items, ordered))
    assert next(items) <= most


def test_unordered_results_overtake_a_slow_one():
    slow, quick = threading.Event(), threading.Event()
    quick.set()
    with thread_pool(2) as pool:
        results = pool.map(lambda event: event.wait(60) and event, [slow, quick], ordered=False)
        assert next(results) is quick
        slow.set()
        assert list(results) == [slow]


def test_leaving_a_pool_ends_its_processes_in_the_middle_of_their_work():
    before = set(multiprocessing.active_children())
    with process_pool(2) as pool:
        next(pool.map(time.sleep, [0, *[3600] * 200]))
    assert set(multiprocessing.active_children()) <= before


def test_a_worker_that_dies_is_reported():
    with pytest.raises(NucleumError, match="a worker process died"), process_pool(2) as pool:
        list(pool.map(os._exit, [1]))
