"""When a Patron may be used, and how it is paid."""

import pytest

from tests.scenario import choices, legal, play

COSTS = {"C": 5, "D": 8, "G": 3, "H": 5, "I": 3, "J": 3, "L": 3, "M": 4, "N": 4}
"""Of those that are used between actions."""


@pytest.mark.parametrize(("name", "cost"), COSTS.items())
def test_a_patron_is_paid_with_vp_from_the_track(patron, name, cost):
    s = patron(name).pieces("Zittau turbine 1")
    if name == "J":
        s.player(presence="Plauen")
    assert "patron" not in legal(s.player(vp=cost - 1).start())
    game = s.player(vp=cost).start()
    play(game, "patron")
    assert game.players[0].vp == 0


def test_special_vp_do_not_pay_for_a_patron(patron):
    assert "patron" not in legal(patron("M").player(vp=3, special_vp=9).start())


def test_patrons_are_off_unless_the_table_agrees(eri):
    assert [text for text in legal(eri("C").player(vp=10).start()) if "patron" in text] == []


def test_a_patron_is_used_once_a_game(patron):
    game = patron("C").start()
    play(game, "patron", "play Directive", "done", "recharge")
    assert (game.current_player, game.players[0].vp, "patron" in legal(game)) == (0, 5, False)


@pytest.mark.parametrize(
    "turn", [["play T03"], ["rail T03", "lay Zittau-Aussig 1"], ["recharge", "marker 0"]]
)
def test_a_patron_can_be_used_in_any_kind_of_turn(patron, turn):
    game = patron("C").player(pool=["T03"]).start()
    play(game, *turn, "patron")
    assert (game.players[0].vp, game.players[0].patron_used) == (5, True)


def test_a_patron_is_not_used_inside_an_action(patron):
    game = patron("C").start("urbanize")
    play(game, "do urbanize")
    assert legal(game) == {f"build {name}" for name in choices(game, "build")}


def test_a_patron_is_not_used_on_an_opponents_turn(patron):
    s = patron("C").railway("Leipzig-Riesa 1", "T02", reversed=True).player(seat=1, pool=["T03"])
    game = s.turn_of(1).start()
    play(game, "rail T03", "lay Leipzig-Riesa 2 reversed", "done")
    assert (game.current_player, legal(game)) == (0, {"do 2 achievements", "done"})


def test_dropping_below_the_flag_undoes_nothing_and_it_is_not_met_again(patron):
    game = patron("C").player(vp=72, achievements=6).contract("C07").start("1 achievement")
    play(game, "patron")
    assert (game.players[0].vp, game.board.end_conditions) == (67, ("vp",))
    play(game, "fulfill C07")
    assert game.players[0].vp == 71
