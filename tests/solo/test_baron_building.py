"""The Baron's Urbanize and Industrialize. Unless a test says otherwise, the highest city wins."""

import pytest

RESIDENCES = ["Residence I", "Residence II", "Residence IV", "Residence III"]


@pytest.mark.parametrize(
    ("first", "covered", "expected"),
    [
        ("residence", [], "Residence I on Zwickau 1"),
        ("factory", [], "Factory I on Zwickau 3"),
        ("laboratory", [], "Laboratory I on Zwickau 2"),
        ("residence", ["Zwickau 1"], "Residence I on Zwickau 2"),
        ("residence", ["Zwickau 1", "Zwickau 2"], "Residence I on Zwickau 4"),
        ("factory", ["Zwickau 3", "Zwickau 4"], "Laboratory I on Zwickau 2"),
        ("factory", ["Zwickau 2", "Zwickau 3", "Zwickau 4"], "Residence I on Zwickau 1"),
    ],
)
def test_the_cards_first_type_that_fits_takes_its_best_site(solo, first, covered, expected):
    s = solo().owns("Zwickau-Joachimsthal").board(urban_rubble=covered)
    run = s.resolve("urbanize", first=first)
    assert (run.built(), run.gains()) == ([expected], {"thaler": -1})


def test_two_icons_come_before_an_earlier_red_site(solo):
    run = solo().present_in("Leipzig").resolve("urbanize", first="factory")
    assert run.built() == ["Factory I on Leipzig 4"]


@pytest.mark.parametrize(("built", "top"), list(enumerate([*RESIDENCES, "Factory I"])))
def test_the_stack_runs_i_ii_iv_iii_and_then_the_next_type(solo, built, top):
    s = solo().owns("Zwickau-Joachimsthal")
    sites = ("Dresden 1", "Dresden 2", "Dresden 4", "Bautzen 2")
    for name, site in zip(RESIDENCES[:built], sites, strict=False):
        s.building(name, site, seat=1)
    assert s.resolve("urbanize").built()[0].startswith(f"{top} on Zwickau")


def test_a_government_building_fits_a_government_site(solo):
    s = solo().building("Factory I", "Praha 3", seat=1).building("Factory II", "Praha 4", seat=1)
    assert s.resolve("urbanize", first="factory").built() == ["Factory IV on Praha 2"]


def test_urbanize_without_a_site_is_forfeited_unpaid(solo):
    run = solo().has("Aussig mine 1").lines("Aussig-Praha").resolve("urbanize")
    assert (run.built(), run.gains()) == ([], {})


@pytest.mark.parametrize(
    ("lines", "nucleums", "site", "rule"),
    [
        ([], [], "Praha 1", "it prefers Praha"),
        (["Dresden-Glashütte"], [], "Dresden 1", "the city is joined to a power plant"),
        (["Dresden-Glashütte", "Plauen-Zwickau"], [], "Zwickau 1", "the highest city number"),
        (["Dresden-Glashütte", "Plauen-Zwickau"], ["Glashütte"], "Dresden 1", "to a Nucleum"),
    ],
)
def test_a_nucleum_comes_before_a_plant_before_praha(solo, lines, nucleums, site, rule):
    s = solo().owns("Zwickau-Joachimsthal").present_in("Dresden", "Praha")
    run = s.lines(*lines).board(nucleums=nucleums).resolve("urbanize")
    assert run.built() == [f"Residence I on {site}"]
    assert run.rules("builds")[0].endswith(rule)


@pytest.mark.parametrize(
    ("action", "built"), [("urbanize", "Residence I on Riesa 2"), ("industrialize", "Brüx mine 1")]
)
def test_with_no_piece_on_the_map_it_builds_anywhere(solo, action, built):
    assert solo().resolve(action).built() == [built]


def test_a_city_with_a_plant_is_joined_to_it(solo):
    run = solo().present_in("Grimma", "Praha").resolve("urbanize")
    assert run.built() == ["Residence I on Grimma 1"]


@pytest.mark.parametrize(("factory", "site"), [("Praha 3", "Praha 1"), ("Zwickau 3", "Dresden 1")])
def test_praha_comes_before_a_city_without_its_buildings(solo, factory, site):
    s = solo().present_in("Dresden").building("Factory I", factory, seat=1)
    assert s.resolve("urbanize").built() == [f"Residence I on {site}"]


@pytest.mark.parametrize(("tiebreak", "site"), [("highest", "Freiberg 2"), ("lowest", "Dresden 1")])
def test_the_city_is_chosen_before_the_site(solo, tiebreak, site):
    run = solo().present_in("Dresden", "Freiberg").resolve("urbanize", tiebreak=tiebreak)
    assert run.built() == [f"Residence I on {site}"]


@pytest.mark.parametrize(
    ("piece", "has", "site"),
    [
        ("mine", [], "Aussig mine 1"),
        ("turbine", [], "Plauen turbine 1"),
        ("fewest", [], "Plauen turbine 1"),
        ("fewest", ["Grimma turbine 1"], "Aussig mine 1"),
        ("fewest", ["Chemnitz mine 1"], "Plauen turbine 1"),
        ("fewest", ["Chemnitz mine 1", "Grimma turbine 1"], "Plauen turbine 1"),
        ("turbine", [f"Glashütte turbine {number}" for number in range(1, 5)], "Aussig mine 1"),
        ("mine", ["Chemnitz mine 1", *(f"Brüx mine {n}" for n in (1, 2, 3))], "Plauen turbine 1"),
    ],
)
def test_the_card_names_the_piece_while_one_is_left(solo, piece, has, site):
    run = solo().present_in("Aussig", "Plauen").has(*has).resolve("industrialize", piece=piece)
    assert (run.built(), run.gains()) == ([site], {"thaler": -1})


def test_it_builds_the_other_piece_if_there_is_no_site(solo):
    run = solo().present_in("Plauen").resolve("industrialize", piece="mine")
    assert run.built() == ["Plauen turbine 1"]
    assert run.rules("builds")[0].startswith("it cannot build a Mine")


def test_industrialize_without_a_site_is_forfeited_unpaid(solo):
    run = solo().present_in("Dresden").lines("Dresden-Glashütte").resolve("industrialize")
    assert (run.built(), run.gains()) == ([], {})


@pytest.mark.parametrize(
    ("cities", "tiebreak", "site", "rule"),
    [
        (["Aussig", "Joachimsthal"], "highest", "Joachimsthal mine 1", "highest Uranium bonus"),
        (["Brüx"], "highest", "Brüx mine 1", "highest Uranium bonus"),
        (["Aussig", "Chemnitz"], "highest", "Aussig mine 1", "the highest city number"),
        (["Aussig", "Chemnitz"], "lowest", "Chemnitz mine 1", "the lowest city number"),
    ],
)
def test_a_mine_goes_by_bonus_then_by_city_and_red_is_free(solo, cities, tiebreak, site, rule):
    run = solo().present_in(*cities).resolve("industrialize", tiebreak=tiebreak)
    assert (run.built(), run.gains()) == ([site], {"thaler": -1})
    assert run.rules("builds")[0].endswith(rule)


def test_the_players_network_comes_before_the_bonus(solo):
    run = solo().present_in("Aussig", "Brüx").lines("Zittau-Aussig").resolve("industrialize")
    assert run.built() == ["Aussig mine 1"]


@pytest.mark.parametrize(
    ("nucleums", "player", "site"),
    [
        ([], [], "Glashütte turbine 1"),
        (["Plauen"], [], "Plauen turbine 1"),
        (["Plauen"], ["Grimma 1"], "Grimma turbine 1"),
    ],
)
def test_a_turbine_goes_to_the_players_network_then_to_a_nucleum(solo, nucleums, player, site):
    s = solo().present_in("Plauen", "Grimma", "Glashütte").board(nucleums=nucleums)
    assert s.pieces(*player).resolve("industrialize", piece="turbine").built() == [site]


def test_a_red_space_comes_last_in_its_city(solo):
    s = solo().present_in("Glashütte").board(industry_rubble=["Glashütte turbine 1"])
    assert s.resolve("industrialize").built() == ["Glashütte turbine 2"]
    assert s.pieces("Glashütte turbine 2").resolve("industrialize").built() == [
        "Glashütte turbine 3"
    ]
