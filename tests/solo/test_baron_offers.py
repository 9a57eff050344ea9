"""The Baron's Develop and Contract."""

import pytest

from tests.solo.builder import STOP

# With the selected Develop tile, each of these queues shows the other main actions twice.
ALL_TWICE = ("SC1", "SC2", "SC3", "SC4", "T18", "T17")
CONTRACT_ONCE = ("SC1", "SC2", "SC3", "SC4", "T18", "T01")
NO_ENERGIZE = ("SC1", "SC3", "SC4", "T18", "T09")
RECHARGED = [1, 7]


@pytest.mark.parametrize(
    ("queue", "market", "taken"),
    [
        # T12 shows Contract; after it has gone, T08 is the only tile that does.
        (CONTRACT_ONCE, "T20 T08 T12 T16 T50", ["T12", "T08"]),
        (CONTRACT_ONCE, "T16 T12 T50 T25 T26", ["T12", "T26"]),
        # Only T20 shows Energize.
        (ALL_TWICE, "T20 T16 T50 T25 T26", ["T20", "T26"]),
        (ALL_TWICE, "T23 T16 T50 T25 T26", ["T26"]),
        (NO_ENERGIZE, "T20 T27 T16 T50 T26", ["T27", "T20"]),
    ],
)
def test_develop_takes_up_to_two_tiles_by_its_three_steps(solo, queue, market, taken):
    run = solo().baron(workers=0).board(market=market.split()).queue("T02", STOP, *queue).turn()
    assert (run.queue(), run.gains()) == ([*taken, STOP, *queue, "T02"], {})
    assert None not in run.position["board"]["market"]


def test_the_log_names_each_step_of_develop(solo):
    s = solo().baron(workers=0).board(market=["T20", "T16", "T50", "T25", "T26"])
    assert s.queue("T02", STOP, *ALL_TWICE).turn().rules("takes T") == [
        "the cheapest tile with a main action that the market shows once",
        "the cheapest tile",
    ]


def test_develop_needs_no_thaler(solo):
    assert len(solo().baron(thaler=0).resolve("develop").queue()) == 4


def test_revealing_the_last_tile_scores_3(solo):
    run = solo().decks(tiles=1).resolve("develop")
    assert (run.gains(), run.position["end_conditions"]) == ({"vp": 3}, ["tiles"])


def test_develop_is_forfeited_with_an_empty_market(solo):
    run = solo().without("market").queue("T11", "T24", STOP).turn()
    assert (run.queue(), run.waits_for()) == (["T24", STOP, "T11"], ("roll", 1))


@pytest.mark.parametrize(
    ("markers", "offer", "taken", "vp", "rule"),
    [
        ([1], "C05 C14 C27 C22", "C14", 4, "Silver Contract that is worth most"),
        ([1], "C07 C14 C27 C22", "C14", 4, "with the higher Technology"),
        ([1], "C16 C05 C27 C22", "C16", 3, "the topmost of those"),
        ([1], "C15 C06 C27 C22", "C15", 1, "the topmost of those"),
        (RECHARGED, "C07 C14 C26 C27", "C27", 8, "Gold Contract that is worth most"),
        (RECHARGED, "C07 C14 C27 C19", "C19", 8, "with the higher Technology"),
        (RECHARGED, "C07 C14 C24 C31", "C24", 2, "the topmost of those"),
        # A Contract goes by its colour, not by its slot; the other colour serves if it must.
        ([1], "C27 C11 C22 C23", "C11", 1, "Silver Contract that is worth most"),
        (RECHARGED, "C27 C11 C22 C23", "C27", 8, "Gold Contract that is worth most"),
        ([1], "C22 C27 C23 C24", "C27", 8, "that is worth most"),
        (RECHARGED, "C11 C07 C05 C06", "C07", 4, "that is worth most"),
    ],
)
def test_a_contract_gives_its_vp_and_technology_level_only(solo, markers, offer, taken, vp, rule):
    run = solo().baron(markers=markers, thaler=0).board(offer=offer.split()).resolve("contract")
    assert (run.baron()["fulfilled"], run.gains()) == ([taken], {"vp": vp})
    assert run.rules("takes C")[0].endswith(rule)


def test_it_takes_a_third_contract(solo):
    assert solo().baron(fulfilled=["C05", "C06"]).resolve("contract").gains() == {"vp": 4}


@pytest.mark.parametrize("empty", [False, True])
def test_with_three_contracts_it_gains_a_thaler_and_has_acted(solo, empty):
    s = solo().cornered().baron(fulfilled=["C05", "C06", "C08"]).queue("T03", "T24", STOP)
    run = (s.without("offer") if empty else s).turn()
    assert (run.gains(), run.waits_for()) == ({"thaler": 1}, ("player", 0))


def test_contract_is_forfeited_with_an_empty_offer_and_never_takes_purple(solo):
    run = solo().cornered().contract("C36").without("offer").queue("T03", "T24", STOP).turn()
    assert (run.gains(), run.waits_for()) == ({}, ("roll", 1))


def test_revealing_the_last_contract_scores_3(solo):
    run = solo().decks(silver=0, gold=1).resolve("contract")
    assert (run.gains(), run.position["end_conditions"]) == ({"vp": 4 + 3}, ["contracts"])


def test_discarded_contracts_do_not_return_to_the_stacks(solo):
    run = solo().baron(fulfilled=["C05", "C06"]).decks(silver=1).recharge()
    assert (run.baron()["fulfilled"], run.game.board.silver_left) == ([], 1)
