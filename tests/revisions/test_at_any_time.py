"""From revision 2 on, a Patron and the Presence marker are offered at each step of an own turn."""

import pytest

from nucleum import rules as r
from tests.scenario import choices, gains, legal, play

STEPS = {
    "technology": {"level": 2},
    "income": {"count": 1},
    "uranium": {"count": 1},
    "rewards": {"effects": ["1 any income", "level 1 technology"]},
    "second_reward": {"space": 1},
    "nucleum": {},
}


def waiting_at(s, step):
    return s.mine(1, "Brüx mine 2").mine(2, "Brüx mine 3").pending(step, **STEPS[step]).start()


@pytest.mark.parametrize("step", STEPS)
def test_a_patron_is_offered_at_every_decision(table, revision, step):
    game = waiting_at(table("C", patrons=True), step)
    assert ("patron" in legal(game)) == {1: False, 2: True}[revision]


@pytest.mark.parametrize("step", STEPS)
def test_the_presence_marker_may_move_at_every_decision(table, revision, step):
    game = waiting_at(table("J").player(thaler=4), step)
    assert ("move Riesa" in legal(game)) == {1: False, 2: True}[revision]


def test_the_vp_of_a_contract_pay_a_patron_whose_thaler_pay_for_its_technology(table, revision):
    s = table("L", patrons=True).player(vp=0, thaler=0, workers=0, achievements=17)
    game = s.contract("C37").start("1 achievement")
    play(game, "fulfill C37", "unlock L7")
    if revision == 1:
        assert legal(game) == {"do 1 achievement", "patron", "done"}, "L7 is forfeited"
    else:
        assert legal(game) == {"patron", "done"}
        play(game, "patron", "do 2 thaler + 2 achievements", "do urbanize energized")
        play(game, "build Residence I", "site Leipzig 1")
        assert gains(game) == {"vp": 4 - 3, "achievements": 2 + 2, "worker_income": 1}


def test_the_uranium_of_j6_pays_for_a_move_before_its_energize(table, revision):
    s = table("J").player(thaler=3, workers=0).turbine(3, "Zittau turbine 1")
    game = s.use("J6")
    if revision == 1:
        assert game.current_player == 1
    else:
        # With no Mine the two cubes are two Workers, and one of them is sold for the move.
        play(game, "move Riesa", "(convert worker)", "do energize", "(power Neutral Residence I)")
        assert game.players[0].energized_on_board == ("Neutral Residence I",)
    assert game.players[0].workers == {1: 2, 2: 1}[revision]


def test_nothing_is_offered_inside_an_action(table):
    game = table("J", patrons=True).player(thaler=9, presence="Riesa").start("urbanize")
    play(game, "do urbanize")
    assert legal(game) == {f"build {name}" for name in choices(game, "build")}


def test_nothing_is_offered_inside_a_payment(table):
    s = table("L", patrons=True).player(thaler=1, workers=1).mine(1, "Brüx mine 2", uranium=1)
    game = s.lines("Leipzig-Grimma").start("urbanize")
    play(game, "do urbanize", "build Residence I", "site Leipzig 1")
    assert legal(game) == {"convert worker", "convert uranium 1"}


def test_nothing_is_offered_on_an_opponents_turn(table):
    s = table("J", patrons=True).player(thaler=9).turn_of(1)
    game = s.pending("technology", seat=0, level=1).start()
    assert legal(game) == {"unlock J1", "unlock J2", "unlock J3", "score"}


@pytest.fixture
def triggered(table):
    """Call it with an effect, to get an Experiment that has it after fulfilling a Contract.

    Its Patron gives 2 Thaler for 1 VP, and it has neither Thaler nor Workers.
    """

    def make(effect, **fields):
        own = r.Experiment(
            name="X",
            title="Own",
            tiles=["Directive"],
            turbine=r.Modifier(),
            ability=r.When(r.CONTRACT_FULFILLED, effect),
            technologies=[r.Technology("X1", 1, r.Gain(thaler=1))],
            patron=r.Patron(1, r.Gain(thaler=2)),
        )
        s = table("X", content=[own], patrons=True).player(thaler=0, workers=0, achievements=6)
        game = s.player(**fields).contract("C07").start("1 achievement")
        play(game, "fulfill C07")
        return game

    return make


def test_an_action_that_only_the_patron_makes_possible_waits(triggered, revision):
    game = triggered(r.Urbanize())
    if revision == 1:
        assert legal(game) == {"do 1 achievement", "patron", "done"}
    else:
        assert legal(game) == {"patron", "done"}
        play(game, "patron", "(do urbanize)", "build Residence I", "site Leipzig 1")
        assert gains(game) == {"vp": 4 - 1}


def test_rewards_that_only_the_patron_makes_possible_wait(table, revision):
    s = table("L", patrons=True).player(thaler=0, workers=0)
    game = s.pending("rewards", effects=["urbanize"]).start()
    if revision == 2:
        assert legal(game) == {"patron", "done"}
        play(game, "patron", "do 2 thaler + 2 achievements", "(do urbanize)")
    assert ("build Residence I" in legal(game)) == {1: False, 2: True}[revision]


def test_a_copy_that_only_a_move_makes_possible_waits(table, revision):
    s = table("J", "A").player(thaler=4, workers=0).player(seat=1, technologies=["A6"])
    game = s.pending("copy", level=2).start()
    if revision == 2:
        assert choices(game, "do") == set()
        play(game, "move Grimma", "(do energize +4)")
    assert ("power Neutral Factory I" in legal(game)) == {1: False, 2: True}[revision]


def test_an_action_that_must_be_taken_waits_for_the_patron_and_cannot_be_skipped(
    triggered, revision
):
    game = triggered(r.Urbanize(), thaler=2)
    builds = {"build Residence I", "build Factory I", "build Laboratory I"}
    assert legal(game) == {1: builds, 2: {"do urbanize", "patron"}}[revision]


def test_no_step_waits_once_the_patron_is_used(triggered):
    game = triggered(r.Urbanize(), patron_used=True)
    assert legal(game) == {"do 1 achievement", "done"}
