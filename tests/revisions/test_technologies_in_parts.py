"""From revision 2 on, each action of a Technology may be skipped, and the other parts happen."""

import pytest

from tests.scenario import choices, gains, legal, play, resolve

FULL_SPACES = [["C05"], ["C07"], ["C08"], ["C09"]]


@pytest.fixture
def powered(table):
    """Call it with an Experiment. Its third Turbine alone powers a Neutral Residence in Grimma."""
    return lambda name: table(name).turbine(3, "Grimma turbine 1").building("Neutral 1", "Grimma 1")


def test_h6_gives_its_tokens_with_nothing_to_energize(table, revision):
    game = table("H").player(thaler=0, workers=0).unlock("H6")
    if revision == 2:
        resolve(game)
    assert (gains(game), game.current_player) == ({1: {}, 2: {"achievements": 4}}[revision], 1)


def test_the_energize_of_h6_may_be_skipped(powered, revision):
    game = powered("H").use("H6")
    if revision == 2:
        assert (legal(game), gains(game)) == ({"do energize", "done"}, {})
        play(game, "done")
    assert gains(game)["achievements"] == {1: 2 + 4, 2: 4}[revision]


def test_the_tokens_of_h6_follow_its_energize(powered, revision):
    game = powered("H").use("H6")
    if revision == 2:
        play(game, "do energize")
    assert gains(game) == {"achievements": 2 + 4, "workers": 1, "worker_income": 1}


@pytest.mark.parametrize("technology", ["J6", "K11"])
def test_the_energize_after_two_uranium_may_be_skipped(powered, revision, technology):
    game = powered(technology[0]).mine(2, "Brüx mine 2").use(technology)
    if revision == 2:
        assert {"do energize", "done"} <= legal(game)
        play(game, "done")
    assert game.players[0].uranium == 2
    assert game.board.neutral[0].energized == {1: True, 2: False}[revision]


def test_k3_gives_its_token_with_no_space_for_a_contract(table, revision):
    game = table("K").player(contracts=FULL_SPACES).unlock("K3")
    if revision == 2:
        resolve(game)
    assert gains(game) == {1: {}, 2: {"achievements": 1}}[revision]


def test_the_contract_action_of_k3_may_be_skipped(table, revision):
    game = table("K").use("K3")
    assert ("done" in legal(game)) == {1: False, 2: True}[revision]
    if revision == 2:
        play(game, "done")
        assert (gains(game), game.players[0].contracts) == ({"achievements": 1}, ((),) * 4)


def test_the_second_urbanize_of_j7_may_be_skipped(table, revision):
    game = table("J").player(thaler=4, workers=0).use("J7")
    play(game, "build Neutral Residence I", "site Leipzig 1")
    second = {1: {"build Neutral Factory I", "build Neutral Laboratory I"}}
    second[2] = {"do urbanize anywhere", "done"}
    assert legal(game) == second[revision]


def test_j7_builds_twice(table, revision):
    game = table("J").player(thaler=4, workers=0).use("J7")
    play(game, "build Neutral Residence I", "site Leipzig 1")
    if revision == 2:
        play(game, "do urbanize anywhere")
    play(game, "build Neutral Factory I", "site Riesa 1")
    assert [b.site for b in game.board.neutral] == ["Leipzig 1", "Riesa 1"]


def test_j7_is_not_offered_if_neither_urbanize_is_possible(table):
    game = table("J").player(thaler=1, workers=0).unlock("J7")
    assert (choices(game, "do"), game.current_player) == (set(), 1)


def test_the_whole_technology_may_still_be_forfeited(powered):
    game = powered("H").unlock("H6")
    play(game, "done")
    assert (gains(game), game.current_player) == ({}, 1)
