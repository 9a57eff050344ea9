"""Which turn the Baron takes, the order of its actions, Subsidize, and the Logic deck."""

import pytest

from tests.scenario import choices
from tests.solo.builder import STOP

IDLE = ["T24", "T38", "T39", "SC2", "T28"]


def odds(game):
    return {game.action_text(outcome): odds for outcome, odds in game.chance_outcomes()}


def test_the_die_shows_1_1_2_2_3_4(solo):
    game = solo().play("play SA2", "done").game
    assert odds(game) == pytest.approx(
        {"roll 1": 2 / 6, "roll 2": 2 / 6, "roll 3": 1 / 6, "roll 4": 1 / 6}
    )


@pytest.mark.parametrize(("roll", "tile"), [(1, "T24"), (2, "T38"), (3, "T39"), (4, "SC2")])
def test_the_selected_tile_goes_to_the_end(solo, roll, tile):
    run = solo().baron(workers=0).queue(*IDLE, STOP).turn(roll)
    assert run.queue() == [*(other for other in IDLE if other != tile), STOP, tile]
    assert run.waits_for() == ("player", 0)


@pytest.mark.parametrize("roll", [3, 4])
def test_a_roll_at_or_past_the_stopblock_selects_the_tile_before_it(solo, roll):
    run = solo().baron(workers=0).queue("T24", "T38", STOP, "T39").turn(roll)
    assert run.queue() == ["T24", STOP, "T39", "T38"]
    assert run.rules("selects") == ["the stopblock is in the way"]


@pytest.mark.parametrize(
    ("thaler", "workers", "markers"), [(0, 0, [1, 7]), (1, 0, [1]), (0, 1, [1])]
)
def test_it_recharges_without_workers_and_thaler(solo, thaler, workers, markers):
    assert solo().baron(thaler=thaler, workers=workers).turn().baron()["markers"] == markers


def test_it_tries_again_after_forfeiting_both_actions(solo):
    run = solo().baron(thaler=0).present_in("Plauen").queue("T18", "T09", "T24", STOP).turn(1, 1)
    assert (run.built(), run.gains()) == ([], {"vp": 4})
    assert run.queue() == ["T24", STOP, "T18", "T09"]
    assert run.rules("tries again") == ["it forfeited every action"]


def test_trying_again_can_end_in_a_recharge(solo):
    run = solo().baron(thaler=0).queue("T18", STOP, "T09").turn()
    assert (run.gains(), run.queue()) == ({"thaler": 4, "workers": 3}, ["T09", "T18", STOP])
    assert run.rules("recharges") == ["the stopblock is at the front"]


def test_one_resolved_action_ends_the_turn(solo):
    run = solo().baron(thaler=0).queue("T03", "T24", STOP).turn()
    assert (run.gains(), run.waits_for()) == ({"vp": 4}, ("player", 0))


def test_a_railway_turn_is_never_tried_again(solo):
    run = solo().baron(thaler=0).spare("T18", "T24").turn()
    assert (run.gains(), run.waits_for()) == ({"workers": -1}, ("player", 0))


@pytest.mark.parametrize(
    ("tile", "verbs"),
    [
        ("T45", ["builds Residence", "builds on"]),
        ("SC3", ["builds on", "takes T"]),
        ("T46", ["takes T", "takes C"]),
        ("T17", ["takes C", "energizes"]),
        ("T39", ["energizes", "gains nothing"]),
    ],
)
def test_the_order_of_its_actions(solo, tile, verbs):
    game = solo().has("Plauen 1").owns("Plauen-Zwickau").queue(tile, STOP).turn().game
    done = [verb for step in game.baron_log() for verb in verbs if step.text.startswith(verb)]
    assert list(dict.fromkeys(done)) == verbs


def test_thaler_are_checked_before_each_action(solo):
    run = solo().baron(thaler=1).present_in("Plauen").queue("T45", STOP).turn()
    assert (run.built(), run.gains()) == (["Residence I on Plauen 1"], {"thaler": -1})
    assert run.rules("forfeits") == ["it has no Thaler"]


def test_a_thaler_gained_in_time_pays_for_the_next_action(solo):
    s = solo().baron(thaler=0, fulfilled=["C05", "C06", "C08"]).has("Plauen 1")
    run = s.queue("T17", STOP).turn()
    assert (run.energized(), run.gains()) == ({"Plauen 1"}, {})


def test_equal_halves_act_twice_on_one_logic_card_and_ignore_modifiers(solo):
    run = solo().present_in("Dresden").queue("T07", STOP).turn()
    assert run.built() == ["Residence I on Dresden 1", "Residence II on Dresden 2"]
    assert (run.gains(), run.cards) == ({"thaler": -2}, 1)


@pytest.mark.parametrize(
    ("tile", "supply", "gains"),
    [
        ("T39", {}, {}),
        ("T24", {}, {"vp": 1}),
        ("T28", {}, {"vp": 2}),
        ("T29", {}, {"vp": 1}),
        ("T30", {}, {"vp": 2}),
        ("T41", {}, {"vp": 1}),
        ("T41", {"thaler": 0}, {"vp": 1}),
        ("SC4", {}, {"thaler": 2}),
        ("SC4", {"workers": 0}, {"workers": 1}),
    ],
)
def test_subsidize_counts_as_resolved(solo, tile, supply, gains):
    run = solo().cornered().baron(**supply).queue(tile, "T09", STOP).turn()
    assert (run.gains(), run.waits_for()) == (gains, ("player", 0))


def test_a_tile_without_colours_or_a_plain_action_gives_nothing(solo):
    run = solo("G").queue("Directive2", STOP).turn()
    assert (run.gains(), run.queue()) == ({}, [STOP, "Directive2"])
    assert run.rules("takes a Regular") == ["the tile cannot be a railway"]


def test_a_turn_that_needs_no_logic_card_draws_none(solo):
    assert solo().resolve("contract").cards == 0


def test_the_logic_card_lasts_through_a_retry_and_is_then_discarded(solo):
    s = solo().baron(workers=0).has("Aussig mine 1").queue("T07", "T05", STOP)
    run = s.turn(1, 1)
    assert (run.built(), run.cards) == (["Aussig mine 2"], 1)
    assert run.position["solo"]["logic_card"] is None


@pytest.mark.parametrize(("drawn", "left"), [(0, range(15)), (14, [14]), (15, range(15))])
def test_the_logic_deck_is_reshuffled_only_when_it_is_empty(solo, drawn, left):
    s = solo().present_in("Dresden").queue("T06", STOP).turn_of(1)
    deck = [card.name for card in s.start().ruleset.solo.logic_cards]
    game = s.solo(logic_drawn=deck[:drawn]).start()
    game.apply("roll 1")
    possible = {text for text, chance in odds(game).items() if chance}
    assert possible == {f"draw logic {deck[index]}" for index in left}


def test_a_face_that_the_deck_lacks_is_accepted(solo):
    game = solo().present_in("Dresden").queue("T06", STOP).turn_of(1).start()
    game.apply("roll 1")
    face = "lowest factory laboratory residence turbine"
    assert face not in [card.name for card in game.ruleset.solo.logic_cards]
    game.apply(f"draw logic {face}")
    assert game.players[1].buildings[0].building == "Factory I"
    assert "SA1" in choices(game, "play")
