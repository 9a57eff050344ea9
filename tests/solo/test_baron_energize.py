"""The Baron's Energize. Plauen has a power plant and the Ruhr's coal."""

import pytest

from tests.scenario import choices


@pytest.fixture
def grid(solo):
    """The player's lines join Plauen, Zwickau and Chemnitz."""
    return lambda *barons: solo(*barons).lines("Plauen-Zwickau", "Chemnitz-Plauen")


def place(s, buildings):
    for name, site in buildings.items():
        s.building(name, site, seat=1)
    return s


def test_it_needs_no_electricity_and_ignores_the_benefit(grid):
    run = grid().building("Laboratory III", "Zwickau 2", seat=1).resolve("energize")
    assert (run.energized(), run.gains(), run.gains(0)) == ({"Zwickau 2"}, {"thaler": -1}, {})


def test_it_needs_a_thaler(grid):
    assert grid().baron(thaler=0).has("Zwickau 1").resolve("energize").energized() == set()


def test_it_passes_over_the_players_and_energized_buildings(grid):
    run = grid().pieces("Zwickau 1").has("Zwickau 2", energized=True).resolve("energize")
    assert (run.energized(), run.gains()) == (set(), {})


def test_coal_without_a_plant_is_not_enough(solo):
    run = solo().has("Dresden 1").present_in("Glashütte").resolve("energize")
    assert run.rules("forfeits") == ["no Building is joined to a power plant with fuel"]
    assert (run.energized(), run.gains()) == (set(), {})


@pytest.mark.parametrize(("owner", "flipped"), [(1, {"Bautzen 1"}), (0, set())])
def test_only_its_own_mine_is_fuel_even_without_a_nucleum(solo, owner, flipped):
    s = solo().lines("Bautzen-Zittau", "Zittau-Aussig").has("Bautzen 1")
    assert s.pieces("Aussig mine 1", seat=owner).resolve("energize").energized() == flipped


@pytest.mark.parametrize(
    ("buildings", "site", "rule"),
    [
        ({"Residence I": "Zwickau 1", "Factory IV": "Chemnitz 1"}, "Chemnitz 1", "Government"),
        ({"Residence II": "Zwickau 1", "Factory I": "Chemnitz 1"}, "Chemnitz 1", "lowest require"),
        ({"Factory III": "Chemnitz 1"}, "Chemnitz 1", "before a Neutral"),
        ({}, "Zwickau 4", "the only Building"),
    ],
)
def test_government_then_lowest_requirement_then_neutral(grid, buildings, site, rule):
    run = place(grid().building("Neutral 1", "Zwickau 4"), buildings).resolve("energize")
    assert run.energized() == {site}
    assert rule in run.rules("energizes")[0]


@pytest.mark.parametrize(("tiebreak", "site"), [("highest", "Zwickau 2"), ("lowest", "Chemnitz 1")])
@pytest.mark.parametrize(
    "names",
    [("Laboratory I", "Factory I"), ("Laboratory IV", "Factory IV"), ("Neutral 9", "Neutral 10")],
)
def test_the_logic_card_decides_among_equals(grid, names, tiebreak, site):
    s = place(grid(), dict(zip(names, ("Zwickau 2", "Chemnitz 1"), strict=True)))
    run = s.resolve("energize", tiebreak=tiebreak)
    assert (run.energized(), run.cards) == ({site}, 1)


@pytest.mark.parametrize(
    ("buildings", "site"),
    [
        ({"Neutral 6": "Zwickau 1", "Neutral 2": "Zwickau 2"}, "Zwickau 2"),
        ({"Neutral 5": "Zwickau 1", "Neutral 2": "Zwickau 2"}, "Zwickau 1"),
        ({"Laboratory IV": "Zwickau 2", "Factory IV": "Zwickau 3"}, "Zwickau 3"),
    ],
)
def test_within_a_city_the_lowest_requirement_then_the_first_site(grid, buildings, site):
    run = place(grid(), buildings).resolve("energize")
    assert (run.energized(), run.cards) == ({site}, 0)
    assert run.rules("energizes")[0].endswith("the first with the lowest requirement in that city")


@pytest.mark.parametrize(
    ("name", "ruhr"),
    [
        ("Neutral 6", (3, 1)),
        ("Residence I", (3, 1)),
        ("Residence II", (2, 2)),
        ("Residence III", (1, 3)),
        ("Residence IV", (0, 4)),
    ],
)
def test_it_imports_free_coal_by_level_even_with_a_mine(grid, name, ruhr):
    run = grid().has("Chemnitz mine 1").building(name, "Zwickau 1", seat=1).resolve("energize")
    assert (run.wagons(), run.gains()) == ([ruhr, (4, 0)], {"thaler": -1})


@pytest.fixture
def both_areas(solo):
    """Call it with the wagons of the Ruhr and Silesia; Riesa reaches both."""

    def make(name, ruhr, silesia):
        s = solo().lines("Leipzig-Riesa", "Riesa-Dresden").building(name, "Riesa 2", seat=1)
        for area, (at_1, at_2) in (("Ruhr", ruhr), ("Silesia", silesia)):
            s.wagons(area, at_1=at_1, at_2=at_2)
        return s

    return make


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("Factory II", [(1, 3), (4, 0)], [(1, 3), (2, 2)]),
        ("Factory III", [(1, 3), (0, 2)], [(0, 2), (0, 2)]),
        ("Factory III", [(0, 0), (0, 1)], [(0, 0), (0, 0)]),
    ],
)
def test_each_coal_is_the_cheapest_from_the_area_with_most_of_it(both_areas, name, before, after):
    run = both_areas(name, *before).resolve("energize")
    assert (run.wagons(), run.energized()) == (after, {"Riesa 2"})
    assert run.waits_for() == ("player", 0)


@pytest.mark.parametrize(
    ("area", "after"), [("Ruhr", [(2, 2), (3, 1)]), ("Silesia", [(3, 1), (2, 2)])]
)
def test_equal_areas_go_by_lot(both_areas, area, after):
    run = both_areas("Factory II", (4, 0), (3, 1)).resolve("energize")
    assert choices(run.game, "draw area") == {"Ruhr", "Silesia"}
    assert run.play(f"draw area {area}").wagons() == after


@pytest.mark.parametrize(("nucleums", "vp"), [([], 2), (["Plauen"], 3)])
def test_it_scores_the_turbines_and_with_a_nucleum_the_mines_of_that_network(solo, nucleums, vp):
    s = solo().owns("Chemnitz-Plauen").lines("Plauen-Joachimsthal").board(nucleums=nucleums)
    s.has("Plauen turbine 1", "Plauen turbine 2", "Chemnitz mine 1", "Chemnitz 1")
    run = s.has("Joachimsthal mine 1", "Zittau turbine 1").resolve("energize")
    assert run.gains() == {"thaler": -1, "vp": vp}


def test_a_plant_outside_its_networks_scores_nothing(grid):
    s = grid().has("Chemnitz mine 1", "Chemnitz 1").board(nucleums=["Plauen"])
    assert s.resolve("energize").gains() == {"thaler": -1}


def plant(run):
    [text] = [step.text for step in run.game.baron_log() if step.text.startswith("energizes")]
    return text.split(" from ")[1]


@pytest.mark.parametrize(
    ("has", "tiebreak", "expected", "rule"),
    [
        (["Plauen 1"], "highest", "Plauen for 0 VP", "it is in its network"),
        (["Plauen turbine 1", "Grimma 1"], "highest", "Grimma for 0 VP", "the highest city number"),
        ([], "highest", "Grimma for 0 VP", "the highest city number"),
        ([], "lowest", "Plauen for 0 VP", "the lowest city number"),
    ],
)
def test_the_plant_is_in_its_network_then_the_logic_cards(grid, has, tiebreak, expected, rule):
    s = grid().lines("Grimma-Chemnitz").has("Chemnitz 1").has(*has, energized=True)
    run = s.resolve("energize", tiebreak=tiebreak)
    assert plant(run) == expected
    assert run.rules("energizes")[0].endswith(rule)
