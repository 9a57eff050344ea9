"""Coal Mines and the Extraction tile."""

import pytest

from tests.scenario import amounts, choices, final_score, gains, legal, networks, play, wagons

FOUR_CITIES = ("Toongi", "Latrobe", "Newcastle", "Mount Thorley")


def take(s, effect="industrialize", slot=1):
    """Take Toongi's Coal Mine, where it is one of several in reach."""
    game = s.start(effect)
    play(game, f"do {effect}", f"coal mine {slot}", "site Toongi coal mine")
    return game


def reserve_change(game):
    return game.players[0].reserve - game.at(0).players[0].reserve


def test_a_coal_mine_takes_a_worker_for_good_and_gives_presence_but_no_uranium(australia):
    game = take(australia())
    assert (gains(game), reserve_change(game)) == ({"workers": -1}, 0)
    assert networks(game) == [["Toongi"]]


def test_with_a_discount_its_worker_comes_from_the_reserve(australia):
    game = take(australia().player(workers=0), "industrialize -1 worker")
    assert (gains(game), reserve_change(game)) == ({}, -1)


def test_with_a_discount_and_no_reserve_a_thaler_comes_back(australia):
    game = take(australia().player(workers=18), "industrialize -1 worker")
    assert (gains(game), reserve_change(game)) == ({"workers": -1, "thaler": 1}, 0)


def test_a_coal_mine_must_be_free_and_in_a_network(australia):
    s = australia().lines("Toongi-Sydney", "Newcastle-Sydney", "Mount Thorley-Newcastle")
    s.lines("Toowoomba-Mount Thorley").coal_mines("Newcastle", seat=1)
    game = s.board(industry_rubble=["Toongi coal mine"]).start("industrialize")
    play(game, "do industrialize", "coal mine 1")
    assert choices(game, "site") == {"Mount Thorley coal mine", "Toowoomba coal mine"}


def test_h4_waives_the_network_and_h2_rewards_the_action(australia):
    game = take(australia("H").player(technologies=["H2", "H4"]).pieces("Hobart 2"))
    assert (gains(game), networks(game)) == ({"workers": -1, "thaler": 1}, [["Hobart"], ["Toongi"]])


def test_b3_waives_the_network(australia):
    game = australia("B").pieces("Hobart 2").use("B3")
    play(game, "coal mine 1", "site Toongi coal mine")
    assert networks(game) == [["Hobart"], ["Toongi"]]


@pytest.mark.parametrize(
    ("effect", "cubes"), [("industrialize", 0), ("industrialize +1 uranium", 1)]
)
def test_the_tiles_cube_comes_but_not_that_of_a1(australia, effect, cubes):
    s = australia().player(technologies=["A1"]).pieces("Toongi mine 1", "Latrobe 1")
    assert take(s, effect).players[0].uranium == cubes


def test_a_new_uranium_mine_does_not_count_coal_mines(australia):
    game = australia().coal_mines("Toongi", "Latrobe").start("industrialize")
    play(game, "do industrialize", "mine 1", "site Toongi mine 1")
    assert gains(game) == {"workers": -1, "uranium": 1}


@pytest.mark.parametrize(("taken", "slots"), [(0, [1, 2, 3, 4]), (2, [3, 4]), (4, [])])
def test_any_empty_slot_of_the_four_may_be_chosen(australia, taken, slots):
    s = australia().coal_mines(*FOUR_CITIES[:taken]).pieces("Toowoomba 1")
    game = s.start("industrialize")
    play(game, "do industrialize")
    assert amounts(game, "coal mine") == slots


@pytest.mark.parametrize(
    ("filled", "slot", "reward"),
    [
        ((1,), 2, {"thaler": 2}),
        ((2,), 1, {"thaler": 2}),
        ((1,), 4, {}),
        ((1, 4), 2, {"thaler": 2, "achievements": 2}),
        ((1, 2), 4, {"achievements": 2}),
    ],
)
def test_each_border_with_a_filled_slot_pays_once(australia, filled, slot, reward):
    """The four slots form a square, with 1 and 2 above 3 and 4."""
    sites = ("Latrobe coal mine", "Newcastle coal mine")
    taken = [{"slot": n, "site": site} for n, site in zip(filled, sites, strict=False)]
    s = australia().player(coal_mines=taken).lines("Toowoomba-Toongi")
    assert gains(take(s, slot=slot)) == {"workers": -1, **reward}


def test_each_of_your_own_coal_mines_in_reach_gives_1_coal(australia):
    s = australia().coal_mines("Toowoomba", "Mount Thorley", "Latrobe").coal_mines("Toongi", seat=1)
    s.lines("Toowoomba-Mount Thorley", "Toowoomba-Toongi", "Toowoomba-Brisbane", seat=1)
    game = s.building("Factory II", "Toowoomba 1").start("energize")
    play(game, "do energize")
    assert amounts(game, "import")[0] == 5 - 2


def test_its_coal_is_free_in_every_energize_and_changes_no_wagon(australia):
    s = australia().coal_mines("Launceston").lines("Launceston-Hobart")
    s.building("Residence I", "Hobart 2").building("Neutral 1", "Launceston 1")
    game = s.start("energize +1", "energize +1")
    play(game, "do energize +1", "power Hobart 2", "do energize +1")
    assert gains(game) == {"achievements": 4, "workers": 1, "worker_income": 2}
    assert wagons(game, "Queensland") == wagons(game.at(0), "Queensland")


def test_coal_mines_count_as_structures_but_not_as_uranium_mines_or_railways(australia):
    s = australia().coal_mines(*FOUR_CITIES).pieces("Toongi mine 1").lines("Toongi-Sydney")
    game = s.contract("C01").contract("C17").contract("C08").contract("C39").start("1 achievement")
    assert choices(game, "fulfill") == {"C01"}


@pytest.mark.parametrize(("goal", "vp"), [("A8", 4), ("N8", 4), ("H8", 0)])
def test_coal_mines_count_for_a8_and_n8_but_not_for_h8(australia, goal, vp):
    s = australia(goal[0]).player(technologies=[goal]).coal_mines(*FOUR_CITIES)
    s.pieces("Toongi mine 1", "Latrobe mine 1", "Mount Thorley mine 1")
    s.pieces("Newcastle 1", "Sydney 1")
    assert final_score(s.start()).goals == vp


def test_a_coal_mine_counts_for_a_purple_contract_of_its_citys_colour(australia):
    s = australia().contract("C43").pieces("Brisbane 1", "Brisbane 2", "Brisbane 3", "Brisbane 4")
    game = s.coal_mines("Toongi", "Wollongong").start("1 achievement")
    assert choices(game, "fulfill") == {"C43"}


def test_coal_mines_do_not_count_for_the_mine_milestone(australia):
    s = australia().player(markers=[1]).coal_mines("Toongi").pieces("Latrobe mine 1")
    assert final_score(s.start()).milestones == 1


def test_saxony_has_no_coal_mines(eri):
    game = eri().start("industrialize")
    play(game, "do industrialize")
    assert {text.split()[0] for text in legal(game)} == {"mine", "turbine"}
