"""The setup, drawn by hand with explicit chance, and the choice of Experiments."""

import pytest

from tests.scenario import choices, legal, play, wagons


@pytest.fixture
def new(engine):
    return lambda players=2, **options: engine(players, seed=1, revision=3, **options)


@pytest.fixture
def at_the_cards(new):
    """A setup that has come as far as the first Setup card."""
    return lambda players=2, **options: draw_until(
        new(players, chance="explicit", **options), "draw card"
    )


def odds(game):
    return {game.action_text(action): float(chance) for action, chance in game.chance_outcomes()}


def draw_until(game, verb):
    while not choices(game, verb):
        game.apply(game.chance_outcomes()[0][0])
    return game


def evenly(*names):
    return pytest.approx({f"draw {name}": 1 / len(names) for name in names})


def contracts(first, last):
    return [f"C{number:02}" for number in range(first, last + 1)]


def neutral_sites(game):
    return {placed.building: placed.site for placed in game.board.neutral}


@pytest.mark.parametrize(
    ("players", "tiles", "silver", "gold", "ruhr", "silesia"),
    [(2, 25, 4, 8, 4, 4), (3, 30, 7, 10, 6, 5), (4, 40, 10, 14, 7, 6)],
)
def test_the_decks_and_the_wagons(new, players, tiles, silver, gold, ruhr, silesia):
    game = new(players)
    board = game.board
    assert (board.tiles_left, board.silver_left, board.gold_left) == (tiles, silver, gold)
    assert (wagons(game, "Ruhr"), wagons(game, "Silesia")) == ((ruhr, 0), (silesia, 0))
    assert (board.segment_nucleums, len(board.nucleums)) == ((True, True, True, False), 1)
    assert None not in (*board.market, *board.offer, *board.purple, *board.milestones)


@pytest.mark.parametrize(("beginner", "workers"), [(False, 2), (True, 3)])
def test_every_seat_starts_alike_with_an_initial_contract(new, beginner, workers):
    game = new(4, beginner=beginner, experiments="random")
    for player in game.players:
        assert (player.thaler, player.workers, player.reserve) == (4, workers, 18 - workers)
        assert (player.vp, player.achievements, player.contracts[:3]) == (0, 0, ((), (), ()))
        assert (player.income.thaler, player.income.workers, player.income.vp) == (0, 0, 0)
    assert sorted(player.contracts[3][0] for player in game.players) == contracts(1, 4)


@pytest.mark.parametrize(
    ("players", "base", "other"), [(2, 1 / 30, 1 / 90), (3, 1 / 35, 1 / 70), (4, 1 / 45, 1 / 54)]
)
def test_every_base_tile_is_in_the_deck_and_only_some_of_the_others(new, players, base, other):
    expected = {f"draw T{number:02}": base if number <= 20 else other for number in range(1, 51)}
    assert odds(new(players, chance="explicit")) == pytest.approx(expected)


@pytest.mark.parametrize(("first", "other"), [("T01", 10 / 29 / 30), ("T21", 9 / 29 / 29)])
def test_a_drawn_tile_changes_the_odds(new, first, other):
    game = new(chance="explicit")
    play(game, f"draw {first}")
    assert f"draw {first}" not in odds(game)
    assert (odds(game)["draw T02"], odds(game)["draw T50"]) == pytest.approx((1 / 29, other))


def test_once_ten_other_tiles_are_seen_only_base_tiles_are_left(scenario):
    s = scenario(chance="explicit").player(pool=["T26", "T27", "T28", "T29", "T30"])
    game = s.board(market=["T21", "T22", "T23", "T24", "T25"]).start("develop")
    play(game, "do develop", "buy T25", "done")
    assert odds(game) == evenly(*(f"T{number:02}" for number in range(1, 21)))


def test_contracts_and_milestone_tiles_are_drawn_evenly_from_their_kind(new):
    game = new(chance="explicit")
    play(game, "draw T01", "draw T02", "draw T03", "draw T04", "draw T05")
    for first, last in [(1, 4), (2, 4), (36, 40), (41, 47), (48, 50), (5, 17), (6, 17), (18, 35)]:
        assert odds(game) == evenly(*contracts(first, last))
        play(game, f"draw C{first:02}")
    play(game, "draw C19")
    assert list(odds(game).values()) == pytest.approx([1 / 8] * 8)
    play(game, "draw milestone mines")
    assert list(odds(game).values()) == pytest.approx([1 / 7] * 7)
    assert game.board.offer == ("C05", "C06", "C18", "C19")
    assert game.board.purple == ("C36", "C41", "C48")


def test_the_first_card_places_a_neutral_building_a_nucleum_and_rubble(at_the_cards):
    game = at_the_cards()
    assert odds(game) == evenly(*(f"card {number}" for number in range(1, 14)))
    play(game, "draw card 2")
    assert odds(game) == evenly(*(f"Neutral {number}" for number in range(1, 11)))
    play(game, "draw Neutral 1")
    assert odds(game) == {"rubble Brüx mine 2": 0.5, "rubble Brüx mine 3": 0.5}
    play(game, "rubble Brüx mine 3")
    board = game.board
    assert (neutral_sites(game), board.nucleums) == ({"Neutral 1": "Leipzig 3"}, ("Zittau",))
    assert set(board.urban_rubble) == {"Marienberg 2", "Bautzen 2", "Leipzig 1", "Praha 3"}
    assert set(board.industry_rubble) == {"Aussig mine 2", "Joachimsthal mine 2", "Brüx mine 3"}
    assert [player.thaler for player in game.players] == [4, 4]


def test_three_players_add_the_marked_cities_and_turbine_rubble(at_the_cards):
    game = at_the_cards(3)
    play(game, "draw card 1", "draw Neutral 1", "rubble Joachimsthal mine 3")
    play(game, "rubble Karlsbad mine 2")
    assert set(game.board.urban_rubble) == {
        "Grimma 2",
        "Dresden 5",
        "Praha 1",
        "Praha 5",
        "Görlitz 2",
    }
    assert set(game.board.industry_rubble) == {
        *("Preßnitz mine 3", "Joachimsthal mine 3", "Karlsbad mine 2"),
        *("Grimma turbine 3", "Zittau turbine 4", "Glashütte turbine 2"),
    }


def test_urban_rubble_runs_out_after_five(at_the_cards):
    game = at_the_cards(3)
    play(game, "draw card 6", "draw Neutral 1")
    cities = {site.split()[0] for site in game.board.urban_rubble}
    assert cities == {"Marienberg", "Bautzen", "Grimma", "Riesa", "Zwickau"}


def test_four_players_have_no_rubble(at_the_cards):
    game = at_the_cards(4)
    play(game, "draw card 1", "draw Neutral 1")
    assert (game.board.urban_rubble, game.board.industry_rubble) == ((), ())
    assert len(choices(game, "draw card")) == 12


def test_a_city_listed_twice_gets_rubble_on_red_and_then_on_one_icon(at_the_cards):
    game = at_the_cards()
    play(game, "draw card 3", "draw Neutral 2")
    assert set(game.board.urban_rubble) == {
        *("Dresden 4", "Dresden 1", "Leipzig 3", "Leipzig 1", "Zwickau 4")
    }


def test_later_cards_place_only_neutral_buildings_on_sites_that_fit(at_the_cards):
    game = at_the_cards()
    play(game, "draw card 3", "draw Neutral 2")
    before = game.board
    play(game, "draw card 1")
    assert "draw Neutral 2" not in legal(game)
    play(game, "draw Neutral 1", "draw card 4")
    assert {"Neutral 3", "Neutral 4"} <= choices(game, "draw")
    play(game, "draw Neutral 3", "draw card 6", "draw Neutral 4")
    assert neutral_sites(game) == {
        "Neutral 2": "Grimma 3",
        "Neutral 1": "Leipzig 4",
        "Neutral 3": "Chemnitz 1",
        "Neutral 4": "Dresden 3",
    }
    after = game.board
    assert (after.nucleums, after.urban_rubble) == (before.nucleums, before.urban_rubble)
    assert len(choices(game, "experiment")) == 4


def test_only_neutral_buildings_that_fit_are_drawn(at_the_cards):
    game = at_the_cards()
    play(game, "draw card 4")  # Chemnitz has one site, for a Factory.
    assert {"Neutral 3", "Neutral 4"} <= choices(game, "draw")
    assert not {"Neutral 1", "Neutral 2"} & choices(game, "draw")


def test_cards_without_a_city_or_a_free_site_are_not_replaced(at_the_cards):
    game = at_the_cards()
    play(game, "draw card 13", "draw card 4", "draw card 11", "draw card 1", "draw Neutral 1")
    assert neutral_sites(game) == {"Neutral 1": "Leipzig 3"}
    assert len(choices(game, "experiment")) == 4


def test_karlsbad_gets_a_neutral_building_on_the_larger_map(at_the_cards):
    game = at_the_cards(4)
    play(game, "draw card 11", "draw Neutral 3")
    assert neutral_sites(game) == {"Neutral 3": "Karlsbad 2"}


def test_experiments_are_picked_last_and_in_reverse_order(new):
    game, pickers = new(4), []
    assert game.board.nucleums
    for name, free in [("B", "ABCD"), ("D", "ACD"), ("A", "AC")]:
        assert legal(game) == {f"experiment {letter}" for letter in free}
        pickers.append(game.current_player)
        play(game, f"experiment {name}")
    assert pickers == [3, 2, 1]
    assert [player.experiment for player in game.players] == ["C", "A", "D", "B"]
    assert set(game.players[2].pool) == {"SD1", "SD2", "SD3", "SD4", "Directive"}
    assert (game.current_player, game.turn, "recharge" in legal(game)) == (0, 0, True)


def test_given_experiments_skip_the_choice(new):
    game = new(experiments=("B", "A"))
    assert [player.experiment for player in game.players] == ["B", "A"]
    assert choices(game, "play") == {"SB1", "SB2", "SB3", "SB4", "Directive"}


def test_random_experiments_are_drawn_evenly(at_the_cards):
    game = draw_until(at_the_cards(experiments="random"), "draw experiment")
    assert odds(game) == evenly(*(f"experiment {letter}" for letter in "ABCD"))
    play(game, "draw experiment B")
    assert odds(game) == evenly(*(f"experiment {letter}" for letter in "ACD"))
    play(game, "draw experiment D")
    assert [player.experiment for player in game.players] == ["D", "B"]


def test_a_position_does_not_give_away_the_order_of_a_deck(engine, new):
    position = new(experiments=("A", "C")).to_dict()
    drawn = set()
    for seed in range(10):
        game = engine.from_dict(position, seed=seed)
        assert game.to_dict() == position
        play(game, "play SA1", "do develop", f"buy {game.board.market[4]}", "done")
        drawn.add(game.board.market[0])
    assert len(drawn) > 1
