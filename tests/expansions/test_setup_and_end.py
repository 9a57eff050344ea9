"""What the expansions change in the setup and in the end of the game."""

import pytest

from tests.scenario import choices, gains, legal, play

AUSTRALIA, ERI, BOTH = ("australia",), ("eri",), ("australia", "eri")


def stacks(game):
    """The Silver and the Gold stack, each with its two Contracts in the offer."""
    return game.board.silver_left + 2, game.board.gold_left + 2


def draw_until(game, verb):
    while not choices(game, verb):
        game.apply(game.chance_outcomes()[0][0])
    return game


@pytest.mark.parametrize(
    ("expansions", "players", "sizes"),
    [
        *((AUSTRALIA, 2, (8, 12)), (AUSTRALIA, 3, (11, 14)), (AUSTRALIA, 4, (14, 18))),
        *((ERI, 2, (6, 10)), (ERI, 3, (9, 12)), (ERI, 4, (12, 16))),
    ],
)
def test_australia_alone_adds_two_contracts_to_each_stack(new, expansions, players, sizes):
    assert stacks(new(players, expansions=expansions, experiments=tuple("ABCD"[:players]))) == sizes


@pytest.mark.parametrize(
    ("expansions", "players", "sizes"),
    [
        *((ERI, 2, (7, 11)), (ERI, 3, (10, 13)), (ERI, 4, (13, 17))),
        *((BOTH, 2, (9, 13)), (BOTH, 3, (12, 15)), (BOTH, 4, (15, 19))),
    ],
)
def test_example_of_the_stacks_with_the_marketeer(new, expansions, players, sizes):
    assert stacks(new(players, expansions=expansions, experiments=tuple("AGCD"[:players]))) == sizes


@pytest.mark.parametrize(("pick", "sizes"), [("G", (7, 11)), ("H", (6, 10))])
def test_the_marketeers_contracts_come_only_if_she_is_picked(new, pick, sizes):
    game = draw_until(new(2, expansions=ERI, chance="explicit"), "draw experiment")
    play(game, "draw experiment A", "draw experiment G", "draw experiment H")
    assert stacks(game) == (6, 10)
    play(game, f"experiment {pick}", "experiment A")
    assert stacks(game) == sizes


def test_the_marketeers_extra_contract_delays_that_end_condition(eri):
    s = eri("G").decks(silver=1, gold=0).board(offer=["C05", "C06", "C18", "C19"])
    game = s.start("contract")
    assert (game.board.silver_left, game.board.end_conditions) == (1, ())
    play(game, "do contract", "take C05", "space 1")
    assert (game.board.end_conditions, gains(game)["vp"]) == (("contracts",), 3)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_one_experiment_more_than_players_is_revealed_and_picked_in_reverse_order(new, players):
    game = draw_until(new(players, expansions=ERI, chance="explicit"), "draw experiment")
    assert choices(game, "draw experiment") == set("ABCDGHIJKLMN")
    revealed = list("NMLKB"[: players + 1])
    play(game, *(f"draw experiment {name}" for name in revealed))
    for seat in reversed(range(players)):
        assert (game.current_player, choices(game, "experiment")) == (seat, set(revealed))
        play(game, f"experiment {revealed.pop()}")
    assert (game.current_player, "recharge" in legal(game)) == (0, True)


@pytest.mark.parametrize("offer", [3, 12])
def test_the_table_may_reveal_another_number_of_experiments(new, offer):
    assert len(choices(new(3, expansions=ERI, offer=offer), "experiment")) == offer


def test_australia_alone_offers_the_four_experiments_of_the_base_game(new):
    assert choices(new(2, expansions=AUSTRALIA), "experiment") == set("ABCD")


@pytest.mark.parametrize("name", "GHIJKLMN")
@pytest.mark.parametrize(("expansions", "extra"), [(ERI, set()), (BOTH, {"Shipping"})])
def test_a_new_experiment_starts_with_five_tiles_and_australias(new, name, expansions, extra):
    pool = new(2, expansions=expansions, experiments=(name, "A")).players[0].pool
    assert set(pool) == {*(f"S{name}{number}" for number in (1, 2, 3, 4)), "Directive", *extra}


@pytest.mark.parametrize(("players", "left"), [(2, 25), (3, 30), (4, 40)])
def test_australias_five_tiles_may_be_in_a_deck_of_the_usual_size(new, players, left):
    game = new(players, expansions=AUSTRALIA, chance="explicit")
    assert choices(game, "draw") == {f"T{number:02}" for number in range(1, 56)}
    assert draw_until(game, "draw card").board.tiles_left == left


def test_australias_milestone_tile_is_shuffled_in(new):
    game = draw_until(new(2, expansions=AUSTRALIA, chance="explicit"), "draw milestone")
    assert (len(legal(game)), "draw milestone boats" in legal(game)) == (9, True)


@pytest.mark.parametrize(("players", "lanes"), [(2, [1, 2, 4]), (3, [1, 4]), (4, [1, 4])])
def test_the_first_card_places_the_neutral_boats_and_a_nucleum_beside_hobarts(new, players, lanes):
    game = draw_until(new(players, expansions=AUSTRALIA, chance="explicit"), "draw card")
    play(game, "draw card 3")
    board = draw_until(game, "experiment").board
    numbers = {lane.name: lane.number for lane in game.ruleset.map.lanes}
    assert sorted(numbers[lane] for lane in board.neutral_boats) == lanes
    assert set(board.nucleums) == {"Lucas Heights", "Hobart"}
    assert [(p.vp, p.technologies) for p in game.players] == [(0, ())] * players


@pytest.mark.parametrize(("players", "covered"), [(2, True), (3, True), (4, False)])
def test_a_card_can_put_rubble_on_toongis_coal_mine(new, players, covered):
    game = draw_until(new(players, expansions=AUSTRALIA, chance="explicit"), "draw card")
    play(game, "draw card 12")
    rubble = draw_until(game, "experiment").board.industry_rubble
    assert ("Toongi coal mine" in rubble, "Toongi mine 1" in rubble) == (covered, False)


def gain_1_vp(s):
    game = s.player(income={"thaler": 14}).start("1 thaler income")
    play(game, "do 1 thaler income")
    return game


@pytest.mark.parametrize(("expansions", "flag"), [(AUSTRALIA, 75), (BOTH, 75), (ERI, 70)])
def test_australia_moves_the_flag_to_75(eri, expansions, flag):
    s = eri(expansions=expansions)
    assert gain_1_vp(s.player(vp=flag - 2)).board.end_conditions == ()
    game = gain_1_vp(s.player(vp=flag - 1))
    assert (game.board.end_conditions, game.players[0].vp) == (("vp",), flag + 3)


@pytest.mark.parametrize(("expansions", "flag"), [(AUSTRALIA, 75), (BOTH, 75), (ERI, 70)])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_three_conditions_end_the_game_whatever_the_experiments(eri, expansions, flag, players):
    s = eri(players=players, expansions=expansions).player(vp=flag - 1).decks(tiles=0)
    board = gain_1_vp(s).board
    assert (board.end_conditions, board.turns_left) == (("tiles", "vp"), None)
    board = gain_1_vp(s.decks(silver=0, gold=0)).board
    assert (len(board.end_conditions), board.turns_left) == (3, 2 * players - 2)
