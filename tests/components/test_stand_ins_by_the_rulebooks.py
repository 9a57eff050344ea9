"""The Experiments' stand-ins of the latest revision keep to what the rulebooks say of them."""

import pytest

import nucleum
from nucleum import rules as r
from nucleum.rules.effects import ActionEffect
from nucleum.rules.inventory import with_nested

RULESET = nucleum.Game(4, expansions=("eri",)).ruleset
TILES = {tile.name: tile for tile in RULESET.tiles}
EXPERIMENTS = {experiment.name: experiment for experiment in RULESET.experiments}


def pairs(letter):
    tiles = (TILES[name] for name in EXPERIMENTS[letter].tiles if name != "Directive")
    return frozenset(frozenset(zip(t.effects, t.colors, strict=True)) for t in tiles)


def halves(letter):
    return frozenset().union(*pairs(letter))


@pytest.mark.parametrize("letter", "BDGHIJKLM")
def test_a_starting_set_is_four_tiles_with_the_printed_halves(letter):
    assert (len(pairs(letter)), halves(letter)) == (4, halves("A"))


def test_the_scholar_has_worker_income_in_place_of_paying_for_any_income():
    paid = r.Pay(1, r.Gain(any_income=1))
    assert halves("N") ^ halves("A") == {(r.Gain(worker_income=1), r.GREEN), (paid, r.GREEN)}


def test_no_two_starting_sets_are_alike():
    assert len(set(map(pairs, EXPERIMENTS))) == 12


@pytest.mark.parametrize(("names", "main_actions"), [(("XB1", "XB2"), 4), (("XK1", "XK2"), 3)])
def test_special_tiles_are_action_tiles_and_one_half_of_the_genius_is_a_subsidize(
    names, main_actions
):
    tiles = [TILES[name] for name in names]
    assert [(len(tile.effects), len(tile.colors)) for tile in tiles] == [(2, 2)] * 2
    assert sum(isinstance(e, ActionEffect) for tile in tiles for e in tile.effects) == main_actions


def test_parks_give_other_rewards_and_vp_than_the_buildings_that_they_replace():
    buildings = {building.name: building for building in RULESET.buildings}
    for name in ("Residence II", "Residence III", "Factory II", "Factory III"):
        park, usual = buildings[f"Park {name}"], buildings[name]
        assert park.benefit != usual.benefit and park.vp != usual.vp


def test_no_building_gives_an_energize_action():
    # The Banker's Patron is offered only at `actions` steps, so it could not help with one.
    rewards = with_nested([e for building in RULESET.buildings for e in building.benefit])
    assert not any(isinstance(effect, r.Energize) for effect in rewards)
