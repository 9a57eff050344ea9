"""Each kind of event, and the order in which they come."""

from tests.events.reading import story
from tests.scenario import play

MARKET = ["T02", "T03", "T04", "T05", "T06"]


def test_a_new_game_tells_the_supplies_then_the_draws_then_the_first_turn(engine):
    game = engine(2, seed=1, experiments=("A", "B"))
    told = story(game, 0)
    assert told[:4] == [
        "0 setup +4 thaler",
        "0 setup +2 workers",
        "1 setup +4 thaler",
        "1 setup +2 workers",
    ]
    assert told[4:] == [*(f"draw {text}" for text in game.record.actions), "0 turn"]
    assert {(event.index, event.turn) for event in game.events()} == {(0, 0)}


def test_a_position_starts_with_what_the_seats_hold(scenario):
    s = scenario().player(thaler=1, workers=0, achievements=5, vp=7)
    game = s.mine(1, "Chemnitz mine 1", uranium=2).mine(2, "Brüx mine 2", uranium=1).start()
    assert story(game, 0) == [
        "0 setup +1 thaler",
        "0 setup +3 uranium",
        "0 setup +5 achievements",
        "0 setup +7 vp",
        "1 setup +4 thaler",
        "1 setup +2 workers",
    ]


def test_the_engine_takes_the_only_legal_action_and_the_next_turn_begins(scenario):
    game = scenario().start()
    play(game, "recharge")
    assert story(game, 0)[4:] == [
        "0 choice recharge",
        "0 forced marker 0",
        "0 effect +2 thaler",
        "0 effect +1 workers",
        "1 turn",
    ]
    play(game, "play Directive")
    assert [(e.index, e.turn) for e in game.events()[-3:]] == [(0, 0), (0, 1), (1, 1)]
    assert story(game) == ["1 choice play Directive"]


def test_kings_day_pays_first_then_second_before_the_achievements_go_back(scenario):
    s = scenario(3).board(segment_nucleums=[False] * 4).player(achievements=5)
    game = s.player(seat=1, markers=[9]).player(seat=2, markers=[4]).start()
    play(game, "recharge", "marker 4")
    assert story(game) == [
        "0 choice marker 4",
        "kings_day",
        "1 kings_day +6 vp",
        "0 kings_day +2 vp",
        "2 kings_day +2 vp",
        "0 recharge -5 achievements",
        "1 turn",
    ]


def test_drawing_the_last_tile_meets_an_end_condition(scenario):
    s = scenario(chance="explicit").board(market=MARKET).decks(tiles=1)
    game = s.start("develop", "1 achievement")
    play(game, "do develop", "buy T06", "done")
    [tile] = map(game.action_text, game.legal_actions())
    play(game, tile)
    assert story(game) == [f"draw {tile}", "0 end_condition tiles", "0 end_condition +3 vp"]
    assert {event.index for event in game.events(-1)} == {3}


def test_the_condition_that_triggers_the_end_is_followed_by_the_last_round(scenario):
    s = scenario().player(vp=69).decks(tiles=0, silver=0, gold=0)
    game = s.pending("technology", level=1).start()
    play(game, "score")
    assert story(game)[-5:] == [
        "0 technology +1 vp",
        "0 end_condition vp",
        "last_round",
        "0 end_condition +3 vp",
        "1 turn",
    ]
    play(game, "recharge", "recharge", "recharge")
    assert story(game)[-2:] == ["1 effect +1 workers", "game_over over"]
    assert game.events()[-1].turn == 4


def test_a_game_stops_at_its_limit_of_turns(scenario):
    game = scenario(max_turns=1).start()
    play(game, "play Directive", "done")
    assert story(game) == ["0 choice done", "game_over truncated"]


def test_a_clone_tells_its_switch_and_the_original_does_not(scenario):
    game = scenario().start()
    play(game, "recharge", "play Directive")
    assert story(game.clone(conversions="any_time"))[1:] == ["switch any_time"]
    assert story(game) == story(game.clone(conversions="when_short")) == ["1 choice play Directive"]
