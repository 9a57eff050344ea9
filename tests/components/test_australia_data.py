"""Australia's stand-in maps keep to the rulebook, and everything can be played on them."""

from collections import Counter
from itertools import permutations

import pytest

from nucleum import rules as r
from nucleum.components import list_values, load_components
from nucleum.editions.assembly import Variant, build_ruleset


@pytest.fixture(scope="module", params=[2, 3, 4])
def ruleset(request):
    return build_ruleset(request.param, 1, None, Variant(("australia",)))


def reached(start, joints):
    found = {start}
    for _ in joints:
        found = found.union(*(joint.between for joint in joints if found & set(joint.between)))
    return found


def cities_with(world, piece):
    return Counter(site.city for site in world.industry_sites if site.piece == piece)


def test_what_the_rulebook_says(ruleset):
    world = ruleset.map
    plants = {p.city: (p.nucleum, p.nucleum_space, p.bonus) for p in world.plants}
    assert len(plants) == 5
    assert plants["Hobart"] == (True, False, None)
    assert plants["Lucas Heights"] == (False, True, r.Unlock(1))
    assert plants["Geelong"] == (False, True, r.May(r.PlaceBoat(free=True)))
    assert cities_with(world, "turbine")["Hobart"]
    assert cities_with(world, "coal_mine").total() == 8
    assert {"Toongi coal mine", "Latrobe coal mine"} <= {s.name for s in world.industry_sites}
    assert "Toongi-Sydney" in [link.name for link in world.links]
    assert {"Sydney-Hobart", "Brisbane-Sydney"} <= {lane.name for lane in world.lanes}
    assert len(world.lanes) == (4 if ruleset.seats == 2 else 5)
    assert [(area.name, area.cities, area.wagons) for area in world.coal_areas] == [
        ("Queensland", ("Brisbane",), 6 if ruleset.seats == 2 else 9),
        ("Adelaide", ("Adelaide",), 0),
    ]
    rewards = Counter(space.reward for link in world.links for space in link.spaces)
    assert rewards.keys() == {None, r.Gain(uranium=1)}
    board = ruleset.player_board
    assert board.extraction_slots == 4
    assert (board.borders[0].slots, board.borders[0].reward) == ((1, 2), r.Gain(thaler=2))


def test_tasmania_is_reached_only_by_sea(ruleset):
    world = ruleset.map
    cities = {city.name for city in world.cities}
    tasmania = {city.name for city in world.cities if city.region == "Tasmania"}
    assert reached("Hobart", world.links) == tasmania == {"Hobart", "Launceston"}
    assert reached("Sydney", world.links) == cities - tasmania
    assert reached("Sydney", world.links + world.lanes) == cities


def test_every_setup_card_can_be_laid_out(ruleset):
    world = ruleset.map
    sites = Counter(site.city for site in world.urban_sites)
    types = {building.icons[0] for building in ruleset.buildings if not building.level}
    usable = {s.city for s in world.urban_sites if s.red or types & set(s.icons)}
    for card in world.setup_cards:
        assert card.neutral is None or card.neutral in usable
        assert Counter(card.mining_rubble) <= cities_with(world, "mine")
        assert Counter(card.coal_mine_rubble) <= cities_with(world, "coal_mine")
        assert len(card.boats) == (3 if ruleset.seats == 2 else 2)
    for first, *others in permutations(world.setup_cards, 3):
        neutrals = (card.neutral for card in (first, *others) if card.neutral)
        assert Counter([*first.urban_rubble, *neutrals]) <= sites


def room_for(pieces, ruleset, card):
    """How many of the pieces each city surely has room for, after this card's setup."""
    world = ruleset.map
    room = Counter()
    if isinstance(pieces, r.Buildings | r.Structures):
        fitting = (
            s
            for s in world.urban_sites
            if s.red or getattr(pieces, "icon", None) in (None, *s.icons)
        )
        room += Counter(s.city for s in fitting) - Counter([*card.urban_rubble, card.neutral])
    if isinstance(pieces, r.Mines | r.Structures):
        room += cities_with(world, "mine") - Counter(card.mining_rubble)
    if isinstance(pieces, r.CoalMines | r.Structures) or getattr(pieces, "coal", False):
        room += cities_with(world, "coal_mine") - Counter(card.coal_mine_rubble)
    if isinstance(pieces, r.Turbines | r.Structures):
        room += Counter(
            s.city for s in world.industry_sites if s.piece == "turbine" and not s.rubble
        )
    return {
        city: room[city.name]
        for city in world.cities
        if room[city.name]
        and pieces.color in (None, city.color)
        and pieces.city in (None, city.name)
        and pieces.region in (None, city.region)
    }


def most(count, ruleset, card):
    """The highest count that the map allows; None if the map does not bound it."""
    world = ruleset.map
    match count:
        case r.Colors():
            return len({city.color for city in room_for(count.holding, ruleset, card)})
        case r.Boats():
            return len(world.lanes)
        case r.Railways():
            return sum(len(link.spaces) for link in world.links)
        case r.LargestNetwork():
            return len(world.cities)
        case r.ActionTiles() | r.Achievements() | r.Uranium() | r.FulfilledContracts():
            return None
    return sum(room_for(count, ruleset, card).values())


def test_every_contract_can_be_met_after_every_setup_card(ruleset):
    for card in ruleset.map.setup_cards:
        for contract in ruleset.contracts:
            highest = most(contract.needs.count, ruleset, card)
            assert highest is None or highest >= contract.needs.amount, (card.name, contract.name)


def test_the_maps_are_marked_as_stand_ins():
    values = list_values(load_components(1))
    printed = {
        value.entry[2:3]
        for value in values
        if value.entry[0] == "maps" and "australia" in value.entry[1] and value.status == "printed"
    }
    assert printed == {(), ("coal",)}
