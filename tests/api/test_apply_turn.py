"""`apply_turn` and `after`, on both engines."""

import itertools
from itertools import islice

import numpy as np
import pytest

from nucleum import CHANCE, Game, IllegalAction
from nucleum import rules as r
from nucleum.interface.turns import TurnTaking
from tests.api.games import facts, played, walk
from tests.api.turns import VARIANTS, with_forced_steps

STEPS = ["do 2 thaler", "do 1 achievement"]


def gaining(scenario):
    return scenario().start("1 achievement", "2 thaler")


def refused(game, turn):
    before = facts(game)
    with pytest.raises(IllegalAction) as caught:
        game.apply_turn(turn)
    assert facts(game) == before
    return str(caught.value)


@pytest.mark.parametrize("variant", ["3-players", "everything", "solo"])
def test_a_listed_turn_is_its_steps_one_by_one(engine, variant):
    game, twin = Game(seed=3, **VARIANTS[variant]), engine(seed=3, **VARIANTS[variant])
    for number in range(25):
        turns = game.legal_turns(400)
        turn = turns[number * 37 % len(turns)]
        for action in turn.actions:
            game.apply(action)
        twin.apply_turn([turn, turn.text, turn.actions][number % 3])
        assert (twin.to_dict(), twin.history) == (game.to_dict(), game.history)


def test_every_form_of_a_turn_is_taken(scenario):
    ids = [gaining(scenario).parse_action(step) for step in STEPS]
    typed = " Do 2 THALER ;\n do 1  achievement;\n"
    for turn in ";".join(STEPS), typed, STEPS, ids, np.array(ids), iter(ids), [ids[0], STEPS[1]]:
        game = gaining(scenario)
        game.apply_turn(turn)
        assert (game.history, game.current_player) == (ids, 1)


def test_steps_that_stop_short_leave_the_seat_to_decide(scenario):
    action = gaining(scenario).parse_action(STEPS[0])
    for turn in STEPS[0], action, np.int64(action), np.array(action):
        game = gaining(scenario)
        game.apply_turn(turn)
        assert (game.history, game.current_player, game.turn) == ([action], 0, 0)


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        (
            "do 2 thaler; do 2 thaler",
            "step 2 of 2: 'do 2 thaler' is not legal: seat 0 has no such choice",
        ),
        ("do 2 thaler; dome; done", "step 2 of 3: there is no action 'dome'; did you mean 'done'"),
        ("done; recharge", "step 2 of 2: 'recharge' is not legal: the turn is over"),
        ([0, 10**6], "step 2 of 2: there is no action 1000000"),
        ([0, -1], "step 2 of 2: there is no action -1"),
        ([0, None], "step 2 of 2: an action is an integer or a text, not NoneType"),
        (" ; ", "a turn has 1 to 1000 steps, and this one has none"),
        ([], "a turn has 1 to 1000 steps, and this one has none"),
        (itertools.repeat(0), "a turn has 1 to 1000 steps, and this one has more"),
        *((bad, "an action is an integer or a text") for bad in (None, 0.0, True, b"\0", {0})),
    ],
)
def test_an_illegal_turn_names_its_step_and_changes_nothing(scenario, turn, message):
    assert refused(gaining(scenario), turn).startswith(message)


@pytest.mark.parametrize("chance", ["sampled", "explicit"])
def test_a_turn_cannot_run_past_a_draw(scenario, chance):
    game = scenario(chance=chance).start("contract", "2 thaler")
    steps = f"do contract; take {game.board.offer[0]}; space 1"
    outcome = game.action_text(game.after(steps).legal_actions()[0])
    for further in "done", outcome:
        message = refused(game, f"{steps}; {further}")
        assert message.startswith(f"step 4 of 4: {further!r} is not legal: a draw is due")
    game.apply_turn(steps)
    assert game.current_player == (0 if chance == "sampled" else CHANCE)


def test_a_turn_cannot_move_for_a_rival(scenario):
    game = scenario(3).railway("Leipzig-Riesa 1", "T03", seat=1).player(pool=["T08"]).start()
    message = refused(game, "rail T08; lay Leipzig-Riesa 2; done; done")
    assert message.startswith("step 4 of 4: 'done' is not legal: seat 1 decides here")


def test_a_turn_cannot_run_from_the_setup_into_play(engine):
    game = engine(2, seed=1)
    game.apply("experiment A")
    assert "the setup is over" in refused(game, "experiment B; recharge")


def test_no_turn_is_taken_at_a_draw_or_at_the_end(engine):
    drawing = engine(2, seed=1, chance="explicit")
    assert "a draw is due" in refused(drawing, drawing.legal_actions()[:1])
    assert "the game is over" in refused(played(engine(2, seed=1, max_turns=2)), "done")


@pytest.mark.parametrize("variant", ["4-players", "everything", "solo-expanded"])
def test_the_core_takes_just_the_steps_that_the_plain_check_allows(variant):
    end = played(Game(seed=4, **VARIANTS[variant]), 4, 150)
    taken = set()
    for game in islice(walk(Game(seed=4, **VARIANTS[variant]), 4), len(end.history)):
        for count in 2, 5:
            steps = end.history[len(game.history) :][:count]
            taken.add(legal := game.clone()._apply_steps(steps))
            assert legal == TurnTaking._apply_steps(game.clone(), steps)
    assert taken == {True, False}


def test_a_name_may_hold_a_semicolon(engine):
    gain = r.Gain(vp=1)
    fields = {"title": "Z", "turbine": (), "technologies": [r.Technology("ZT", 3, gain)]}
    content = [r.Tile("Z; 1", [gain]), r.Experiment(name="Z", tiles=["Z; 1"], **fields)]
    game = engine(seed=1, content=content, experiments=("Z", "A"))
    game.apply_turn("play Z; 1; done")
    assert [*map(game.action_text, game.history)] == ["play Z; 1", "done"]


def test_apply_says_where_a_whole_turn_goes(engine):
    game = engine(2, seed=1)
    for turn in Game(2, seed=1).legal_turns()[0], "done; done", [0, 0]:
        with pytest.raises(IllegalAction, match="apply_turn takes several actions at once"):
            game.apply(turn)


def test_after_gives_a_copy(scenario):
    game = gaining(scenario)
    before, after = facts(game), game.after(STEPS)
    assert after.players[0].thaler == game.players[0].thaler + 2
    assert facts(game) == before


def test_a_turn_from_a_game_with_other_ids_does_what_it_says():
    two, three = (Game(n, seed=1, experiments=[*"ACB"][:n]) for n in (2, 3))
    turn = next(turn for turn in two.legal_turns() if "lay Leipzig-Riesa 1" in turn.text)
    assert [*map(three.action_text, turn.actions)] != turn.text.split("; ")
    three.apply_turn(turn)
    assert [*map(three.action_text, three.history)] == turn.text.split("; ")


def one_worker(scenario):
    """The one Worker pays only for the first row, whose Mine is built."""
    table = scenario().player(workers=1, thaler=0).pieces("Plauen 1")
    table.mine(1, "Brüx mine 1")
    return table.start("industrialize", "2 thaler")


def test_a_forced_step_may_be_named_in_its_place(scenario):
    short, whole = one_worker(scenario), one_worker(scenario)
    site = short.action_text(short.after("do industrialize").legal_actions()[0])
    short.apply_turn(f"do industrialize; {site}")
    whole.apply_turn(f"do industrialize; turbine 1; {site}")
    assert [turbine.row for turbine in whole.position.players[0].turbines] == [1]
    assert facts(whole) == facts(short)


@pytest.mark.parametrize(
    ("turn", "step"),
    [
        ("turbine 1; do industrialize", "1 of 2: 'turbine 1'"),
        ("do industrialize; turbine 2", "2 of 2: 'turbine 2'"),
        ("do industrialize; turbine 1; turbine 1", "3 of 3: 'turbine 1'"),
        ("do industrialize; turbine 1; SITE; turbine 1", "4 of 4: 'turbine 1'"),
    ],
)
def test_a_forced_step_is_refused_out_of_its_place(scenario, turn, step):
    game = one_worker(scenario)
    site = game.action_text(game.after("do industrialize").legal_actions()[0])
    assert refused(game, turn.replace("SITE", site)).startswith(f"step {step} is not legal")


@pytest.mark.parametrize("variant", ["3-players", "everything", "solo"])
def test_a_turn_may_be_written_with_all_its_forced_steps(engine, variant):
    game, twin = Game(seed=5, **VARIANTS[variant]), engine(seed=5, **VARIANTS[variant])
    named = 0
    for number in range(12):
        turns = game.legal_turns(400)
        turn = turns[number * 37 % len(turns)]
        written = with_forced_steps(game, turn)
        named += len(written) - len(turn.actions)
        game.apply_turn(turn)
        twin.apply_turn("; ".join(written))
        assert (twin.to_dict(), twin.history) == (game.to_dict(), game.history)
    assert named > 3
