"""How a user's declarations join a ruleset, and how faulty ones are refused."""

import json
from functools import reduce

import pytest
from msgspec.structs import replace

from nucleum import InvalidData, InvalidOptions
from nucleum import rules as r
from nucleum.editions.catalog import edition_for
from nucleum.editions.options import make_options
from nucleum.formats.positions import stored_options

VP = r.Gain(vp=1)
TILE = r.Tile("Own", [VP, r.Develop()], [r.WILD, r.GREEN])
OWN = r.Experiment(
    name="P",
    title="Own",
    tiles=["Directive"],
    turbine=r.Modifier(electricity=1),
    technologies=[r.Technology("P1", 1, VP)],
)
DEAL = r.Contract("Mine", r.SILVER, r.AtLeast(1, r.Mines()), [VP])
HUT = r.Building(name="Hut", icons=[r.RESIDENCE], level=1, cost=1, need=1, benefit=[], vp=1)


def ruleset(*content, **options):
    return edition_for(make_options(4, {"content": content, **options})).ruleset


def technology(effect):
    return replace(OWN, technologies=[r.Technology("P1", 1, effect)])


def needing(count):
    return replace(DEAL, needs=r.AtLeast(1, count))


def names(things):
    return [thing.name for thing in things]


def test_each_declaration_follows_its_kind():
    made = ruleset(
        replace(OWN, tiles=["Own"], buildings=["Hut"]),
        TILE,
        replace(TILE, name="Sold", deck="advanced"),
        DEAL,
        HUT,
        r.MilestoneTile("cubes", r.Uranium(), per=2),
    )
    assert (made.tiles[50].name, made.tiles[-1].name) == ("Sold", "Own")
    assert names(made.contracts[16:19]) == ["C17", "Mine", "C18"]
    assert names(made.buildings[11:14]) == ["Laboratory IV", "Hut", "Neutral 1"]
    assert (made.milestones[-1].name, made.experiments[-1].name) == ("cubes", "P")


def test_a_purple_contract_joins_its_group():
    made = ruleset(replace(DEAL, deck=r.PURPLE_DECK, group=3))
    assert made.side_board.purple_groups[2] == ("C48", "C49", "C50", "Mine")


def test_an_own_experiment_gets_shipping_and_keeps_its_patron_only_with_patrons():
    own = replace(OWN, patron=r.Patron(2, VP))
    assert ruleset(own, expansions="australia").experiments[-1].tiles == ("Directive", "Shipping")
    assert ruleset(own, expansions="eri").experiments[-1].patron is None
    assert ruleset(own, expansions="eri", patrons=True).experiments[-1] == own


def test_options_hold_the_content_in_full():
    built_in = ruleset(expansions=("australia", "eri"), patrons=True)
    content = [*built_in.experiments, *built_in.contracts, *built_in.milestones, TILE, HUT]
    options = make_options(2, {"content": content})
    stored = json.loads(json.dumps(options.to_dict()))
    assert stored == options.to_dict()
    assert make_options(stored.pop("players"), stored) == options
    assert options.content == tuple(content)


def test_equal_content_shares_an_edition():
    assert ruleset(DEAL) is edition_for(make_options(4, {"content": replace(DEAL)})).ruleset


FAULTS = [
    ("Prospector", "must be a list of declarations"),
    ([VP], r"content\[0\] must be an Experiment, .* not a Gain"),
    ([{"type": "Tile", "name": "Own"}], r"\(Tile 'Own'\): .*`effects`"),
    ([DEAL] * 257, "more than 256"),
    ([TILE, replace(DEAL, reward=[r.Gain(vp=41)])], r"\[1\] \(Contract 'Mine'\): reward.*<= 40"),
    ([replace(DEAL, reward=[r.Gain(vp=1.5)])], "Expected `int`, got `float`"),
    ([replace(DEAL, reward=VP)], "reward: Expected `array`"),
    ([replace(DEAL, reward=[r.Gain])], "Contract 'Mine'.*unsupported"),
    ([replace(DEAL, reward=[r.Mines()])], "Invalid value 'Mines'"),
    ([replace(DEAL, deck="bronze")], "deck: Invalid enum value"),
    ([replace(DEAL, reward=[reduce(lambda e, _: r.May(e), range(99), VP)])], "32 levels"),
    ([replace(DEAL, name="c05")], "'c05' occurs twice"),
    ([replace(DEAL, name="")], "1 to 40 characters"),
    ([replace(DEAL, name="a\nb")], "invisible character"),
    ([replace(DEAL, name="\ud800")], "content"),
    ([replace(DEAL, name="T01")], "two actions would read 'draw T01'"),
    ([needing(r.Buildings(city="Dresdn"))], "Contract Mine names; did you mean 'Dresden'"),
    ([needing(r.Cities(r.Mines(region="Tasmania")))], "region Tasmania, which Contract Mine"),
    ([technology(r.ForEach(r.Mines(city="Rom"), VP))], "Rom, which experiments.P.P1 names"),
    ([TILE], "tiles.Own: no Experiment starts with this tile"),
    ([replace(TILE, chaining=True)], "Chaining tile"),
    ([HUT], "Hut: .*no Experiment builds it"),
    ([replace(OWN, name="A")], "'A' occurs twice"),
    ([replace(OWN, tiles=["Directiv"])], "Experiment P starts with it; did you mean 'Directive'"),
    ([replace(OWN, tiles=["T01"])], "must not be a tile of the market"),
    ([replace(OWN, tiles=["SA1"])], "SA1 is Experiment A's"),
    ([replace(OWN, tiles=["Directive"] * 2)], "P.tiles: 'Directive' occurs twice"),
    ([replace(OWN, buildings=["Castle"])], "P.buildings: there is no Building 'Castle'"),
    ([replace(OWN, buildings=["Neutral 1"])], "level 0"),
    ([replace(OWN, technologies=[])], "Technologies must be at least 1"),
    ([replace(OWN, technologies=OWN.technologies * 17)], "Technologies must be at most 16"),
    ([replace(OWN, technologies=[r.Technology("A1", 1, VP)])], "'A1' occurs twice"),
    ([replace(OWN, extra_contracts=2)], "extra_contracts of P need 2 spare Silver"),
    ([replace(OWN, ability=r.Modifier(espionage=True))], "espionage shares no Buildings"),
    ([replace(OWN, ability=r.Goal(r.Mines(), [1, 2, 3]))], "cannot hold a Goal"),
    ([replace(OWN, turbine=r.Modifier(espionage=True))], "P.turbine: espionage can only"),
    ([technology([r.Modifier(technology_points=True)])], "P.P1: technology_points can only"),
    ([technology(r.Modifier(extension=True))], "needs row 5"),
    ([technology(r.Goal(r.Mines(), [1, 2]))], "needs as many vp"),
    ([technology(r.Goal(r.Mines(), [3, 2, 1]))], "must ascend"),
    ([technology(r.CountAsBuilding())], "whole effect of a Patron"),
    ([technology(r.ForEach(r.Mines(), r.Gain(uranium=1)))], "only a plain gain"),
    ([technology([r.When(r.ENERGIZED, r.GainTiles(["X"]))])], "no special tile 'X'"),
    (
        [
            *(replace(TILE, name=name) for name in ("X", "Y", "X Y")),
            technology(r.Sequence([r.GainTiles(["X", "Y"]), r.GainTiles(["X Y"])])),
        ],
        "'gain tiles X Y' is also the text of another effect",
    ),
    (
        [
            replace(OWN, name=e, technologies=[r.Technology(f"{e}{n}", 1, VP) for n in range(16)])
            for e in "PQRSTUV"
        ],
        "Technologies in all must be at most 128",
    ),
]


@pytest.mark.parametrize(("content", "message"), FAULTS, ids=[m[-30:] for _, m in FAULTS])
def test_faulty_content_is_explained(content, message):
    with pytest.raises(InvalidOptions, match=message):
        edition_for(make_options(4, {"content": content}))


@pytest.mark.parametrize(
    ("power", "message"),
    [
        (r.RemoteUranium(16), "at most 15 remote"),
        (r.May(r.CountAsBuilding()), "whole effect of a Patron"),
        (r.AfterIndustrialize(r.CountAsBuilding()), "whole effect of a Patron"),
    ],
)
def test_faulty_patrons(power, message):
    with pytest.raises(InvalidOptions, match=f"P.patron: .*{message}"):
        ruleset(replace(OWN, patron=r.Patron(1, power)), expansions="eri", patrons=True)


def test_faulty_content_in_a_stored_file_is_invalid_data():
    stored = make_options(2, {"content": [TILE]}).to_dict()
    with pytest.raises(InvalidData, match=r"options: content: tiles\.Own"):
        stored_options(stored)
