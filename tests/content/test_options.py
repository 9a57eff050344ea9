"""The options that choose expansions and variants, and the rulesets that they give."""

import pytest
from msgspec.structs import replace

from nucleum import InvalidOptions
from nucleum.editions.catalog import edition_for
from nucleum.editions.options import make_options
from nucleum.rules import ContractDeck

BOTH = ("australia", "eri")


def edition(players=3, **options):
    return edition_for(make_options(players, options))


@pytest.mark.parametrize(
    ("given", "canonical"),
    [
        (None, ()),
        ("ERI", ("eri",)),
        ("Energy Research Institute", ("eri",)),
        (["eri", "Australia", "eri"], BOTH),
    ],
)
def test_spellings_of_expansions(given, canonical):
    assert make_options(2, {"expansions": given}).expansions == canonical


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"expansions": "austria"}, "there are australia, eri"),
        ({"expansions": [1]}, "must be a name or several"),
        ({"expansions": "court-of-progress"}, "Court of Progress .* do not describe"),
        ({"expansions": ["eri", "Patron Set"]}, "Patron Set .* do not describe"),
        ({"experiments": ("A", "B", "E")}, "Experiment E .* do not describe"),
        ({"experiments": ("A", "B", "F"), "expansions": BOTH}, "Experiment F .* do not describe"),
        ({"experiments": ("A", "B", "N")}, 'Experiment N .* add "eri"'),
        ({"patrons": True, "expansions": "australia"}, 'Patrons .* add "eri"'),
        ({"patrons": 1}, "True or False"),
        ({"auction": True, "experiments": "random"}, "auction .* not for random"),
        ({"offer": 3, "experiments": ("A", "B", "C")}, "offer .* not for given"),
        ({"offer": 2}, "from 3"),
        ({"offer": 5}, "from 3 to 4"),
        ({"offer": 13, "expansions": "eri"}, "from 3 to 12"),
    ],
)
def test_forbidden_options_say_why(options, message):
    with pytest.raises(InvalidOptions, match=message):
        edition(**options)


def test_to_dict_gives_the_options_again():
    options = make_options(3, {"expansions": BOTH, "patrons": True, "auction": True, "offer": 12})
    stored = options.to_dict()
    assert stored["expansions"] == ["australia", "eri"]
    assert make_options(stored.pop("players"), stored) == options


@pytest.mark.parametrize(
    ("players", "spec_id"),
    [(2, "f46062b30112325c"), (3, "0561fb92049b3442"), (4, "26795a277c5e79f3")],
)
def test_the_expansions_leave_the_base_games_ids_alone(players, spec_id):
    assert edition(players).table.spec_id == spec_id


@pytest.mark.parametrize(("players", "stacks"), [(2, (8, 12)), (3, (11, 14)), (4, (14, 18))])
@pytest.mark.parametrize("expansions", ["australia", BOTH])
def test_australias_setup(players, stacks, expansions):
    ruleset = edition(players, expansions=expansions).ruleset
    setup = ruleset.setup
    assert (setup.silver_contracts, setup.gold_contracts) == stacks
    assert (setup.flag, setup.end_conditions) == (75, 3)
    assert [contract.deck for contract in ruleset.contracts] == [
        deck for deck, n in zip(ContractDeck, (4, 16, 21, 16), strict=True) for _ in range(n)
    ]
    assert "C59" in ruleset.side_board.purple_groups[0]
    assert ruleset.milestones[-1].name == "boats"
    assert all(e.tiles[4:] == ("Directive", "Shipping") for e in ruleset.experiments)
    assert [tile.name for tile in ruleset.tiles[:55]] == [f"T{n:02}" for n in range(1, 56)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_setup_of_energy_research_institute(players):
    ruleset = edition(players, expansions="eri").ruleset
    assert "".join(e.name for e in ruleset.experiments) == "ABCDGHIJKLMN"
    setup = ruleset.setup
    assert (setup.offer, setup.end_conditions, setup.flag) == (players + 1, 3, 70)
    assert [row.extension for row in ruleset.player_board.rows] == [False] * 4 + [True]


def test_patrons_and_the_auction_are_switches():
    plain = edition(expansions="eri").ruleset
    assert not any(e.patron for e in plain.experiments)
    assert all(e.patron for e in edition(expansions="eri", patrons=True).ruleset.experiments)
    assert (plain.setup.highest_bid, edition(auction=True).ruleset.setup.highest_bid) == (0, 50)


def test_experiments_are_named_in_any_case_unless_that_is_ambiguous():
    own = [replace(edition().ruleset.experiments[0], name=name) for name in ("King", "b")]
    named = make_options(4, {"experiments": (" a", "KING", "b", "B"), "content": own})
    assert named.experiments == ("A", "King", "b", "B")
    with pytest.raises(InvalidOptions, match="the same Experiment"):
        make_options(2, {"experiments": ("a", "A")})
