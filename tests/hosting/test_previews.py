"""A preview tells only what that choice causes, and all of it."""

import random
from collections import Counter

import pytest

import nucleum
from nucleum.bots import GreedyBot
from nucleum.hosting.energize import plan
from nucleum.hosting.menu import choices
from nucleum.hosting.previews import preview, previews
from tests.scenario import Scenario, play
from tests.solo.builder import STOP, Solo


@pytest.fixture
def s():
    return Scenario(nucleum.Game)


def totals(shown, seat=0):
    found = Counter()
    for change in shown.changes:
        found[change.resource] += change.amount * (change.seat == seat)
    return {resource: amount for resource, amount in found.items() if amount}


def test_ending_a_turn_is_not_credited_with_the_barons_next():
    # The Baron recharges at once, and holds a King's Day on which the player's marker wins.
    position = Solo(nucleum.Game).queue(STOP, "T24").player(markers=[40]).to_dict()
    position["turn_kind"] = "tile"
    position["pending"] = [
        {"step": "actions", "seat": 0, "effects": ["2 achievements"], "window": "tile"}
    ]
    game = nucleum.Game.from_dict(position, seed=0)
    shown = preview(game, "done")
    assert (shown.changes, shown.follows, shown.wastes) == ([], [], ["2 achievements"])
    assert next(choices(game, 0)) == "Do nothing more  [gives up 2 Achievements]"
    game.apply("done")
    assert game.players[0].vp == 6


def test_a_recharge_shows_the_forced_penalty(s):
    shown = preview(s.start(), "recharge")
    assert totals(shown) == {"thaler": 2, "workers": 1, "penalty": -3}
    assert shown.forced == ["Place a Milestone marker on 0."]


def test_a_marker_shows_kings_day_though_a_nucleum_is_placed_first(s):
    game = s.player(achievements=5).player(seat=1, markers=[2]).start()
    play(game, "recharge")
    shown = preview(game, "marker 5")
    assert (totals(shown), totals(shown, 1)) == ({"vp": 6, "achievements": -5}, {"vp": 2})
    assert shown.follows == ["King's Day", "place a Nucleum"]
    play(game, "marker 5")
    assert totals(preview(game, "nucleum Zittau")) == {"thaler": 2}


def test_an_inauguration_belongs_to_the_railway_and_not_to_what_follows(s):
    game = s.railway("Grimma-Chemnitz 2", "T01", seat=1).start()
    play(game, "rail SA3")
    laid = "lay Grimma-Chemnitz 1 reversed"
    shown = preview(game, laid)
    assert (totals(shown), shown.matches) == ({"workers": -1}, ["industrialize"])
    assert shown.follows[-1].startswith("completes the line")
    play(game, laid)
    assert preview(game, "done").changes == []
    play(game, "done")
    assert game.players[0].income.vp > 0


def test_the_price_shows_though_the_seat_must_choose_what_to_convert(s):
    game = s.player(thaler=1).mine(1, "Brüx mine 1", uranium=2).pieces("Plauen 1").start("develop")
    play(game, "do develop", f"buy {game.board.market[0]}")
    shown = preview(game, "done")
    assert (totals(shown), shown.converts, shown.continues) == ({"thaler": -2}, True, True)
    assert shown.wastes == []


def test_the_last_tile_shows_its_end_condition_and_not_its_face(s):
    game = s.decks(tiles=1).start("develop")
    play(game, "do develop", f"buy {game.board.market[-1]}")
    shown = preview(game, "done")
    assert (totals(shown), shown.follows) == ({"vp": 3}, ["an end condition is met"])


def test_an_action_that_makes_the_other_impossible_says_so(s):
    game = s.player(thaler=1, workers=0).start(
        "pay 1 thaler for 1 any income", "urbanize -1 thaler"
    )
    assert preview(game, "do urbanize -1 thaler").wastes == []
    play(game, "do urbanize -1 thaler", "build Residence I")
    assert preview(game, "site Leipzig 1").wastes == ["pay 1 thaler for 1 any income"]


def test_energize_takes_uranium_before_coal_and_draws_its_ways(s):
    s.board(nucleums=["Grimma"]).lines("Leipzig-Grimma", "Grimma-Chemnitz")
    s.building("Residence II", "Leipzig 1").mine(1, "Chemnitz mine 1", uranium=3)
    cheapest = plan(game := s.start("energize"), ["do energize"])
    texts = [field.chosen["text"] for field in cheapest.fields]
    assert texts == ["power Leipzig 1", "plant Grimma", "burn 1 from mine 1", "import 2 from Ruhr"]
    assert totals(cheapest.preview) == {
        "thaler": -2,
        "uranium": -1,
        "achievements": 4,
        "worker_income": 2,
    }
    assert {route.carries: route.pieces for route in cheapest.routes} == {
        "uranium": ["Chemnitz_mine_1", "Grimma-Chemnitz_2", "Grimma-Chemnitz_1", "Grimma_plant"],
        "coal": ["coal_from_Ruhr", "Leipzig", "Leipzig-Grimma_1", "Grimma_plant"],
        "electricity": ["Grimma_plant", "Leipzig-Grimma_1", "Leipzig_1"],
    }
    assert totals(plan(game, ["do energize", "burn 0 from mine 1"]).preview)["thaler"] == -4
    with pytest.raises(nucleum.IllegalAction, match="no Energize"):
        plan(game)


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1, "barons": 2},
        {
            "players": 3,
            "expansions": ("australia", "eri"),
            "patrons": True,
            "experiments": ("J", "K", "G"),
        },
    ],
)
def test_in_whole_games_previews_ignore_luck_and_plans_are_cheapest(options):
    game, bot, dice, planned = nucleum.Game(seed=4, **options), GreedyBot(4), random.Random(4), 0
    while not game.is_over:
        shown = previews(game)
        assert [each.action["id"] for each in shown] == game.legal_actions()
        if dice.random() < 0.2:
            assert previews(game.clone(seed=99)) == shown
        for each in shown:
            if each.energizes and each.action.get("effect") in ("energize", "energize +1"):
                cheapest = plan(game, [each.action["id"]])
                paid = [c for c in cheapest.preview.changes if c.cause == "energize"]
                cost = -sum(change.amount for change in paid if change.resource == "thaler")
                assert cost == min(option.cost for option in cheapest.options)
                planned += 1
        game.apply(bot.choose(game))
    assert planned > 0
