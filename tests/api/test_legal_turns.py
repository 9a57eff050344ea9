"""`legal_turns`: one turn for each distinct position, against a plain enumeration on the oracle."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from nucleum import CHANCE, Game, InvalidOptions, Turn, oracle
from tests.api.games import facts, played, walk
from tests.api.test_interrupts import interrupted
from tests.api.test_limits import FREE_MOVES
from tests.api.turns import VARIANTS, plain_turns
from tests.scenario import Scenario, play


def ids(turns):
    return [turn.actions for turn in turns]


def opening():
    return Game(2, seed=1, experiments=("A", "C"))


def rich_spy():
    """Moves of the Presence marker and conversions at any time make millions of turns."""
    table = Scenario(Game, experiment="J", expansions=("eri",), conversions="any_time")
    return table.player(presence="Leipzig", pool=6, workers=8, thaler=400)


@pytest.mark.parametrize("conversions", ["when_short", "any_time"])
@pytest.mark.parametrize(("number", "variant"), list(enumerate(VARIANTS)), ids=VARIANTS)
def test_the_turns_are_those_of_a_plain_enumeration_on_the_oracle(number, variant, conversions):
    options = VARIANTS[variant] | {"conversions": conversions, "revision": number % 3 + 1}
    game, twin = Game(seed=number, **options), oracle.Game(seed=number, **options)
    compared = 0
    for step, _ in enumerate(walk(game, number, 150)):
        for action in game.history[len(twin.history) :]:
            twin.apply(action)
        if step < 3 or step % 30 == 0:
            turns = game.legal_turns(25)
            assert (ids(turns), turns.complete) == plain_turns(twin, 25), step
            compared += len(turns)
    assert compared > 40


@pytest.mark.parametrize("variant", ["2-players", "everything", "solo-expanded"])
def test_whole_lists_match_a_plain_enumeration_on_the_core(variant):
    whole = 0
    for game in islice(walk(Game(seed=5, **VARIANTS[variant]), 5, 200), 0, None, 20):
        turns = game.legal_turns(1500)
        assert (ids(turns), turns.complete) == plain_turns(game, 1500)
        whole += turns.complete
    assert whole >= 4


def test_two_orders_of_the_same_gains_are_one_turn():
    game = Scenario(Game).start("1 achievement", "2 thaler")
    assert [turn.text for turn in game.legal_turns()] == [
        "done",
        "do 1 achievement; done",
        "do 1 achievement; do 2 thaler",
        "do 2 thaler; done",
    ]


def test_a_turn_stops_where_a_draw_is_due():
    game = Scenario(Game).start("contract", "2 thaler")
    taking = [turn for turn in game.legal_turns() if "take" in turn.text]
    # 4 Contracts on offer, 4 empty spaces, and the Thaler first or not yet.
    assert len(taking) == 4 * 4 * 2
    assert {game.after(turn).current_player for turn in taking} == {CHANCE}
    assert all(game.after(turn).board.offer.count(None) == 1 for turn in taking)


def test_a_turn_stops_where_a_rival_decides():
    table = Scenario(Game, 3).railway("Leipzig-Riesa 1", "T03", seat=1).player(pool=["T08"])
    game = table.start()
    play(game, "rail T08", "lay Leipzig-Riesa 2")
    assert game.current_player == 0
    after = game.after(game.legal_turns()[0])
    assert (after.current_player, after.turn_player) == (1, 0)


def test_moves_that_cost_nothing_do_not_go_round_in_circles():
    game = next(g for g in walk(Game(seed=1, **FREE_MOVES)) if g.position.phase == "play")
    turns = game.legal_turns()
    assert (ids(turns), True) == plain_turns(game, 5000)
    assert turns.complete
    assert any("move" in turn.text for turn in turns)


def test_the_last_pick_of_the_setup_does_not_run_on_into_the_first_turn():
    game = Game(2, seed=1)
    game.apply("experiment A")
    assert [turn.text for turn in game.legal_turns()] == [f"experiment {name}" for name in "BCD"]
    assert game.after("experiment B").current_player == game.current_player == 0


@pytest.mark.parametrize("variant", ["2-players", "solo", "everything"])
def test_games_that_differ_only_in_their_luck_have_the_same_turns(variant):
    for game in islice(walk(Game(seed=2, **VARIANTS[variant]), 2, 120), 0, None, 15):
        others = [game.clone(seed=1), game.clone(seed=2), game.clone(chance="explicit")]
        turns = list(game.legal_turns(1000))
        for other in others:
            assert list(other.legal_turns(1000)) == turns
            assert all(other.after(turn).key() == game.after(turn).key() for turn in turns[::20])


def test_there_is_no_turn_at_a_draw_or_at_the_end():
    for game in Game(2, seed=1, chance="explicit"), played(Game(2, seed=1, max_turns=2)):
        turns = game.legal_turns()
        assert (list(turns), len(turns), bool(turns), turns.complete) == ([], 0, False, True)


def test_a_limit_gives_the_start_of_the_list_and_says_whether_that_is_all():
    game = opening()
    every = list(game.legal_turns())
    assert ids(every) == sorted(ids(every), key=lambda actions: (len(actions), actions))
    for limit in 1, 300, len(every) - 1, len(every), len(every) + 1:
        turns = game.legal_turns(limit)
        assert (list(turns), turns.complete) == (every[:limit], limit >= len(every))


@pytest.mark.parametrize("limit", [0, -1, 1_000_001, 2.5, "9", True])
def test_a_bad_limit_is_refused(limit):
    with pytest.raises(InvalidOptions, match="limit must be a whole number from 1 to 1000000"):
        opening().legal_turns(limit)


def test_it_is_a_sequence_that_outlasts_the_position():
    game = opening()
    every, before, turns = list(game.legal_turns()), facts(game), game.legal_turns()
    assert facts(game) == before
    played(game, steps=20)
    assert (turns[3], turns[-1], turns[5:50:7]) == (every[3], every[-1], every[5:50:7])
    assert turns.index(every[9]) == 9
    assert repr(turns) == f"<{len(every)} turns>"
    for index in len(every), -len(every) - 1, 10**30:
        with pytest.raises(IndexError):
            turns[index]


def test_the_first_turn_needs_no_long_search():
    turns = rich_spy().start().legal_turns()
    assert len(turns[0].actions) == 2
    assert turns._search.find(0) < 100


def test_turns_pickle():
    turns = opening().legal_turns(40)
    copy = pickle.loads(pickle.dumps(turns))
    assert (list(copy), copy.complete) == (list(turns), False)
    assert pickle.loads(pickle.dumps(turns[7])) == Turn(turns[7].actions, turns[7].text)


def test_an_interrupted_search_goes_on_where_it_was():
    game = rich_spy().start()
    turns = game.legal_turns(1_000_000)
    with interrupted():
        len(turns)
    assert 0 < turns._search.find(0) < 1_000_000
    assert list(islice(turns, 500)) == list(game.legal_turns(500))


def test_threads_may_share_one_sequence():
    turns = opening().legal_turns()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(list, [turns] * 4)) == [list(opening().legal_turns())] * 4
