"""A Baron's steps, payments and gains."""

from functools import partial

import pytest

from tests.events.reading import changes, story
from tests.solo.builder import STOP, Solo


@pytest.fixture
def solo(engine):
    return partial(Solo, engine)


def test_its_starting_supply_follows_the_step_that_sets_it_up(engine):
    told = story(engine(1, seed=1, experiments=("A",)), 0)
    first = told.index("1 baron")
    assert told[first + 1 : first + 3] == ["1 setup +3 thaler", "1 setup +3 workers"]


def test_its_roll_is_its_own_draw_and_a_refill_is_the_tables(solo):
    game = solo().resolve("contract").game
    draws = [(e.seat, game.describe(e.action).kind) for e in game.events() if e.kind == "draw"]
    assert draws == [(1, "roll"), (None, "draw_contract")]
    assert changes(game) == ["1 contract +4 vp"]


def test_its_recharge_names_the_rule_and_holds_kings_day(solo):
    game = solo().player(markers=[9]).recharge().game
    step = next(event for event in game.events() if event.kind == "baron")
    assert (step.seat, step.text, step.rule) == (1, "recharges", "the stopblock is at the front")
    assert [line for line in story(game, 0)[4:] if line != "1 baron"] == [
        "1 income +4 thaler",
        "1 income +3 workers",
        "kings_day",
        "0 kings_day +6 vp",
        "1 kings_day +2 vp",
        "0 turn",
    ]


def test_workers_that_its_reserve_lacks_are_not_told(solo):
    run = solo().baron(workers=15).owns("Leipzig-Riesa").recharge()
    assert changes(run.game) == ["1 income +4 thaler", "1 income +1 workers"]


def test_its_third_recharge_triggers_the_end_without_a_condition(solo):
    run = solo().baron(markers=[1, 7, 13]).recharge()
    assert story(run.game, 0)[-2:] == ["last_round", "0 turn"]


def test_it_scores_for_drawing_the_last_tile(solo):
    game = solo().decks(tiles=1).resolve("develop").game
    assert story(game)[1:3] == ["1 end_condition tiles", "1 end_condition +3 vp"]


@pytest.mark.parametrize("action", ["urbanize", "industrialize", "energize"])
def test_it_pays_1_thaler_for_an_action(solo, action):
    run = solo().owns("Plauen-Zwickau").has("Plauen 1").resolve(action)
    assert changes(run.game) == [f"1 {action} -1 thaler"]


def test_its_railway_costs_a_worker_and_its_line_scores_at_once(solo):
    run = solo().railway("Glashütte-Brüx 2", "T08").spare("T03").turn().play("done")
    assert changes(run.game) == ["1 railway -1 workers", "1 contract +4 vp", "1 inauguration +2 vp"]


def test_its_fee_is_vp(solo):
    s = solo().lines("Zittau-Aussig", "Bautzen-Zittau").board(nucleums=["Zittau"])
    s.mine(1, "Aussig mine 1", uranium=3).building("Residence III", "Bautzen 2")
    s.has("Zittau turbine 1", "Zittau turbine 2")
    game = s.start("energize", "1 achievement")
    game.apply("do energize")
    assert changes(game)[:2] == ["0 energize -2 thaler", "1 fee +2 vp"]


def test_the_bookkeepers_vp_is_told_apart_from_the_subsidy(solo):
    run = solo("M").queue("T24", STOP).turn()
    assert changes(run.game) == ["1 subsidize +1 vp", "1 patron +1 vp"]
