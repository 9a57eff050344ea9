"""The stand-ins are marked, and keep to the pattern of the printed components."""

from collections import Counter

import msgspec

from nucleum.components import list_values, load_components
from nucleum.editions.assembly import build_ruleset
from nucleum.rules import Develop, Energize, Gain, Industrialize, TakeContract, Urbanize
from nucleum.rules.notation import effect_text

COMPONENTS = load_components(1)
BOX = COMPONENTS.box
TILES = {tile.name: tile for tile in build_ruleset(2, 1, None).tiles}
DECK = [tile for tile in TILES.values() if tile.deck]
HALVES = [half for tile in DECK for half in zip(tile.effects, tile.colors, strict=True)]
MAIN = {
    Urbanize: "white",
    Industrialize: "purple",
    Energize: "purple",
    Develop: "green",
    TakeContract: "orange",
}


def wholly_printed(entries):
    return [name for name, entry in entries.items() if not entry.stand_in]


def test_only_photographed_or_described_entries_count_as_printed():
    assert wholly_printed(BOX.tiles) == [
        *("T01", "T02", "T03", "T04", "T08", "T09", "T21", "T22"),
        *("SA1", "SA2", "SA3", "SA4", "SC1", "SC2", "SC3", "SC4"),
        *("Park", "Directive2"),
    ]
    assert wholly_printed(BOX.buildings)[12:] == [f"Neutral {n}" for n in (1, 2, 3, 4)]
    assert wholly_printed(BOX.logic_cards) == ["1"]


def test_every_mark_names_a_value():
    marked = {(v.entry, v.field) for v in list_values(COMPONENTS) if v.status == "stand-in"}
    marked |= {(entry, field.partition("[")[0]) for entry, field in marked}

    def check(table, place):
        if isinstance(marks := table.get("stand_in"), tuple | list):
            assert {(place, mark) for mark in marks} <= marked
        for key, inner in table.items():
            if isinstance(inner, dict):
                check(inner, (*place, key))

    check(msgspec.to_builtins(BOX), ())


def test_main_actions_are_even():
    for deck, each in (("base", 7), ("advanced", 8)):
        kinds = Counter(type(e) for tile in DECK if tile.deck == deck for e in tile.effects)
        assert [kinds[kind] for kind in MAIN] == [each] * 5


def test_colors_are_even_and_one_half_in_five_is_wild():
    colors = Counter(color for _, color in HALVES)
    assert colors == {"wild": 20, "purple": 21, "white": 20, "green": 20, "orange": 19}
    assert HALVES.count((Gain(achievements=2), "wild")) == 1


def test_a_main_action_has_its_own_color_or_is_wild():
    assert all(color in (MAIN[type(e)], "wild") for e, color in HALVES if type(e) in MAIN)


def test_base_tiles_pair_a_main_action_with_another_or_with_achievements():
    for tile in DECK:
        others = [effect for effect in tile.effects if type(effect) not in MAIN]
        assert len(others) <= 1
        if others and tile.deck == "base":
            assert others[0] in (Gain(achievements=1), Gain(achievements=2))


def test_every_modifier_and_subsidize_kind_of_the_rulebook_occurs():
    texts = {effect_text(effect) for effect, _ in HALVES}
    assert texts >= {
        *("urbanize -1 thaler", "urbanize -2 thaler", "develop -1 thaler", "develop -2 thaler"),
        *("industrialize -1 worker", "industrialize +1 uranium", "contract x2", "energize +1"),
        *("1 worker or 2 thaler", "1 thaler income", "1 worker income", "1 vp income"),
        *("1 achievement", "1 any income", "pay 1 thaler for 1 any income"),
    }
    assert not any(isinstance(e, Energize | Industrialize) and e.discount for e, _ in HALVES)


def test_no_two_tiles_of_the_deck_are_alike():
    assert len({frozenset(zip(t.effects, t.colors, strict=True)) for t in DECK}) == 50


def test_starting_sets_pair_the_same_eight_halves_differently():
    sets = [[TILES[f"S{letter}{n}"] for n in (1, 2, 3, 4)] for letter in "ABCD"]
    pairs = [[frozenset(zip(t.effects, t.colors, strict=True)) for t in own] for own in sets]
    assert len({frozenset().union(*own) for own in pairs}) == 1
    assert len({pair for own in pairs for pair in own}) == 16


def test_special_tiles_are_wild_and_have_two_main_actions():
    for tile in (TILES["XB1"], TILES["XB2"]):
        assert tile.colors == ("wild", "wild")
        assert all(type(effect) in MAIN for effect in tile.effects)


def test_neutral_buildings_are_small_and_of_every_type():
    neutrals = [building for building in BOX.buildings.values() if not building.level]
    assert {building.need for building in neutrals} == {2, 3}
    assert sorted(Counter(building.icons for building in neutrals).values()) == [3, 3, 4]


def test_logic_cards_are_spread_evenly():
    def spread(field):
        return sorted(Counter(getattr(card, field) for card in BOX.logic_cards.values()).values())

    assert spread("tiebreak") == [7, 8]
    assert spread("urbanize") == [2, 2, 2, 3, 3, 3]
    assert spread("industrialize") == [5, 5, 5]
    assert len({(c.tiebreak, c.urbanize, c.industrialize) for c in BOX.logic_cards.values()}) == 15
