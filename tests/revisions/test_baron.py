"""Revision 2 takes from the Baron the priorities and payments that no text gives it."""

import pytest

from tests.scenario import choices, legal, play
from tests.solo.builder import STOP


@pytest.fixture
def starting_in_dresden(engine, revision):
    """Call it with sites to cover, to get the Buildings with which the Baron then starts."""

    def start(*covered):
        game = engine(1, chance="explicit", experiments=("A", "C"), revision=revision)
        cards = ["13", "1", "2", "3"]
        while cards or not choices(game, "draw card"):
            drawing = cards and choices(game, "draw card")
            game.apply(f"draw card {cards.pop(0)}" if drawing else min(legal(game)))
        position = game.to_dict()
        position["board"]["urban_rubble"] += covered
        game = engine.from_dict(position, chance="explicit")
        play(game, "draw card 6")
        return [f"{b.building} on {b.site}" for b in game.players[1].buildings]

    return start


def test_it_does_not_start_on_a_government_site(starting_in_dresden, revision):
    # Dresden 2 shows a Residence and a Government icon.
    expected = {1: ["Residence I on Dresden 2"], 2: ["Factory I on Dresden 3"]}
    assert starting_in_dresden("Dresden 1") == expected[revision]


def test_a_city_with_only_a_government_site_is_passed_over(starting_in_dresden, revision):
    expected = {1: ["Residence I on Dresden 2"], 2: []}
    assert starting_in_dresden("Dresden 1", "Dresden 3") == expected[revision]


def test_the_paid_subsidize_is_free(solo, revision):
    run = solo().cornered().queue("T41", "T09", STOP).turn()
    assert run.gains() == {1: {"thaler": -1, "vp": 1}, 2: {"vp": 1}}[revision]


def test_the_paid_subsidize_needs_no_thaler(solo, revision):
    run = solo().baron(thaler=0).queue("T41", "T09", STOP).turn()
    expected = {1: ({}, ("roll", 1)), 2: ({"vp": 1}, ("player", 0))}
    assert (run.gains(), run.waits_for()) == expected[revision]


def test_a_link_within_its_network_extends_nothing(solo, revision):
    # T22 is white twice, so it matches only at Plauen.
    s = solo().has("Zwickau 1").owns("Plauen-Zwickau", "Zwickau-Joachimsthal", "Chemnitz-Plauen")
    links = [laid.split()[2] for laid in s.spare("T22").turn().laid()]
    assert links == {1: ["Plauen-Joachimsthal"], 2: []}[revision]


def test_a_long_link_to_a_new_city_extends_its_network(solo):
    s = solo().has("Zwickau 1").owns("Plauen-Zwickau", "Chemnitz-Plauen")
    assert [laid.split()[2] for laid in s.spare("T22").turn().laid()] == ["Plauen-Joachimsthal"]


def test_either_top_contract_goes_before_a_lower_one(solo, revision):
    # The columns are C11 above C18, and C20 above C24. C18 and C20 are Gold and worth 8.
    s = solo().baron(markers=[1, 7]).board(offer=["C11", "C18", "C20", "C24"])
    assert s.resolve("contract").baron()["fulfilled"] == {1: ["C18"], 2: ["C20"]}[revision]


def test_the_logic_card_picks_the_plant_whatever_it_scores(solo, revision):
    s = solo().owns("Grimma-Chemnitz", "Chemnitz-Plauen").has("Chemnitz 1", "Chemnitz mine 1")
    # The Mine scores only at Grimma, number 4, which has a Nucleum. Plauen is number 2.
    run = s.board(nucleums=["Grimma"]).resolve("energize", tiebreak="lowest")
    assert run.gains() == {1: {"thaler": -1, "vp": 1}, 2: {"thaler": -1}}[revision]


def test_a_plant_in_its_network_goes_before_the_logic_cards(solo):
    s = solo().owns("Grimma-Chemnitz").lines("Chemnitz-Plauen").has("Chemnitz 1", "Chemnitz mine 1")
    run = s.board(nucleums=["Grimma"]).resolve("energize", tiebreak="lowest")
    assert run.gains() == {"thaler": -1, "vp": 1}


def test_the_player_picks_among_all_experiments_but_j(engine, revision):
    offered = choices(engine(1, seed=1, expansions=("eri",), revision=revision), "experiment")
    assert offered <= set("ABCDGHIKLMN")
    assert len(offered) == {1: 2, 2: 11}[revision]


def test_the_barons_experiment_is_drawn_from_all_the_others(engine, revision):
    game = engine(1, seed=1, expansions=("eri",), revision=revision)
    picked = min(choices(game, "experiment"))
    game = game.clone(chance="explicit")
    play(game, f"experiment {picked}")
    assert choices(game, "draw experiment") == set("ABCDGHIKLMN") - {picked}


def test_a_half_of_the_genius_special_tiles_is_a_subsidize(solo, revision):
    # The Master Bookkeeper scores 1 VP for each Subsidize that it resolves.
    run = solo("M").cornered().baron(workers=0).queue("XK2", "T09", STOP).turn()
    assert run.gains().get("vp", 0) == {1: 0, 2: 1}[revision]
