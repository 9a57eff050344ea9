import subprocess
import sys

import pytest

from nucleum.components import load_components
from nucleum.editions.assembly import build_ruleset
from nucleum.rules import (
    GOVERNMENT,
    LABORATORY,
    WILD,
    Color,
    Develop,
    Energize,
    Gain,
    Modifier,
    TakeTile,
    Unlock,
)

RULESETS = {seats: build_ruleset(seats, 1, None) for seats in (2, 3, 4)}


def named(things, name):
    return next(thing for thing in things if thing.name == name)


@pytest.mark.parametrize(
    ("seats", "cities", "links", "wagons", "stacks", "end_conditions"),
    [
        (2, 17, 23, [4, 4], (10, 6, 10), 3),
        (3, 19, 26, [6, 5], (15, 9, 12), 2),
        (4, 19, 26, [7, 6], (25, 12, 16), 2),
    ],
)
def test_each_player_count(seats, cities, links, wagons, stacks, end_conditions):
    world, setup = RULESETS[seats].map, RULESETS[seats].setup
    assert (len(world.cities), len(world.links)) == (cities, links)
    assert [area.wagons for area in world.coal_areas] == wagons
    assert (setup.advanced_tiles, setup.silver_contracts, setup.gold_contracts) == stacks
    assert (setup.end_conditions, setup.flag) == (end_conditions, 70)
    assert [card.name for card in world.setup_cards] == [str(n) for n in range(1, 14)]
    assert [(c.name, c.color, c.vp_multiplier) for c in world.cities if c.vp_multiplier != 1] == [
        ("Praha", WILD, 2)
    ]
    assert {plant.city: plant.bonus for plant in world.plants} == {
        "Plauen": TakeTile(discount=2),
        "Grimma": Gain(workers=1),
        "Zittau": Gain(thaler=2),
        "Glashütte": Gain(uranium=1),
        "Riesa": None,
    }
    assert [plant.city for plant in world.plants if not plant.nucleum_space] == ["Riesa"]


def test_only_three_players_have_turbine_rubble():
    covered = {n: [s.name for s in r.map.industry_sites if s.rubble] for n, r in RULESETS.items()}
    assert covered == {
        2: [],
        3: ["Grimma turbine 3", "Zittau turbine 4", "Glashütte turbine 2"],
        4: [],
    }


def test_setup_cards_follow_the_player_count():
    first = {n: r.map.setup_cards[0] for n, r in RULESETS.items()}
    assert first[2].urban_rubble == ("Grimma", "Dresden", "Praha", "Praha")
    assert first[3].urban_rubble == ("Grimma", "Dresden", "Praha", "Praha", "Görlitz")
    assert first[3].mining_rubble == ("Preßnitz", "Joachimsthal", "Karlsbad")
    assert first[4].urban_rubble == first[4].mining_rubble == ()
    eleventh = [r.map.setup_cards[10].neutral for r in RULESETS.values()]
    assert eleventh == [None, "Karlsbad", "Karlsbad"]


def test_inauguration_follows_the_length_of_the_link():
    def rewards(seats):
        return {(len(k.spaces), k.inauguration, k.per_tile) for k in RULESETS[seats].map.links}

    assert rewards(2) == {(1, 0, False), (2, 2, True)}
    assert rewards(4) == {(1, 0, False), (2, 2, False), (3, 2, True)}


def test_the_sites_of_the_rulebook_examples():
    world = RULESETS[4].map
    zwickau = [(s.icons, s.red) for s in world.urban_sites if s.city == "Zwickau"]
    assert zwickau == [
        (("residence",), False),
        (("residence", "laboratory"), False),
        ((), True),
        (("factory",), False),
    ]
    brux = [(s.red, s.bonus) for s in world.industry_sites if s.city == "Brüx"]
    assert brux == [(False, 0), (False, 0), (True, 1), (True, 0)]
    assert [s.name for k in world.links for s in k.spaces if s.red] == ["Leipzig-Grimma 1"]


def test_tiles_and_their_order():
    tiles = RULESETS[2].tiles
    assert [tile.name for tile in tiles] == [
        *(f"T{n:02}" for n in range(1, 51)),
        *(f"S{letter}{n}" for letter in "ABCD" for n in range(1, 5)),
        *("XB1", "XB2", "Directive"),
    ]
    assert [tile.deck for tile in tiles] == ["base"] * 20 + ["advanced"] * 30 + [None] * 19
    assert tiles[0].effects == (Energize(electricity=1), Develop())
    assert tiles[0].colors == (Color.PURPLE, Color.GREEN)


def test_buildings():
    buildings = RULESETS[2].buildings
    assert [b.need for b in buildings[:12]] == [2, 4, 6, 8, 3, 5, 7, 10, 3, 6, 9, 12]
    assert [b.vp for b in buildings[:12]] == [1, 3, 5, 2, 2, 4, 6, 2, 2, 5, 5, 3]
    assert [b.cost for b in buildings[:12]] == [2, 3, 4, 5] * 3
    assert [b.vp_per_building for b in buildings[:12]] == [False, False, False, True] * 3
    assert named(buildings, "Laboratory IV").icons == (LABORATORY, GOVERNMENT)
    assert named(buildings, "Laboratory IV").benefit == (Gain(any_income=3),)
    assert [(b.name, b.level, b.cost, b.vp) for b in buildings[12:]] == [
        (f"Neutral {n}", 0, 0, 0) for n in range(1, 11)
    ]


def test_boards():
    board, side = RULESETS[2].player_board, RULESETS[2].side_board
    assert [(row.cost, row.capacity, row.turbine, row.pair_reward) for row in board.rows] == [
        (1, 3, Modifier(coal_discount=1), Gain(vp=1)),
        (2, 2, None, Gain(vp=2)),
        (2, 3, Modifier(electricity=2), Gain(vp=5)),
        (3, 2, Modifier(electricity=1), Unlock(3)),
    ]
    assert (board.income.thaler[0], board.income.workers[0], board.income.vp[0]) == (4, 2, 0)
    assert board.income.final_bonus[-4:] == (0, 3, 6, 10)
    assert side.market_prices == (2, 2, 1, 1, 0)
    assert [(s.first, s.last, s.nucleum, s.reward) for s in side.segments] == [
        (1, 6, True, None),
        (7, 12, True, None),
        (13, 22, True, None),
        (24, 40, False, Unlock(3)),
    ]
    assert (side.top_reward, side.bailout) == (Gain(vp=9), Gain(thaler=2, workers=1))


def test_australias_setup_cards_are_loaded():
    cards = load_components(1).box.setup_cards["australia"]
    assert len(cards) == 13
    assert (cards["12"].mining_rubble, cards["12"].coal_mine_rubble) == (
        ("Radium Hill",),
        ("Toongi",),
    )
    assert {(len(card.boats_2), len(card.boats_3_4)) for card in cards.values()} == {(3, 2)}


def test_a_base_game_loads_neither_expansions_nor_the_command_line_libraries():
    code = """if True:
        import sys
        from pathlib import Path
        opened = []
        sys.addaudithook(lambda event, args: event == "open" and opened.append(str(args[0])))
        from nucleum.editions.catalog import edition_for
        from nucleum.editions.options import make_options
        edition_for(make_options(2, {}))
        unwanted = {"typer", "rich", "nucleum.expansions.australia", "nucleum.expansions.eri"}
        assert not unwanted & set(sys.modules)
        files = [path for path in opened if path.endswith(".toml")]
        assert files and all(Path(path).parts[-4] == "base" for path in files)
    """
    subprocess.run([sys.executable, "-c", code], check=True)
