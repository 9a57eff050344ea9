"""Setting up the Baron."""

import pytest

from tests.scenario import choices, legal, play
from tests.solo.builder import STOP

# Card 13 puts a Nucleum in Grimma, and Rubble on Chemnitz's one site and the red site of Dresden.
# The Neutral Buildings go to Leipzig and Grimma.
TABLE_CARDS = ("13", "1", "2", "3")
EXTRAS = ("T21", "T22")


@pytest.fixture
def laid_out(engine):
    """Call it to get a game at the Baron's first draw."""

    def make(baron="C", *expansions, cards=TABLE_CARDS, **options):
        expansions += ("eri",) * (baron != "C")
        options |= {"experiments": ("A", baron), "expansions": expansions, "revision": 3}
        game, waiting = engine(1, chance="explicit", **options), list(cards)
        while waiting or not min(legal(game)).startswith("draw T"):
            card = waiting and f"draw card {waiting[0]}" in legal(game)
            game.apply(f"draw card {waiting.pop(0)}" if card else min(legal(game)))
        return game

    return make


def draw(game, *lots):
    play(game, *(f"draw {lot}" for lot in lots))
    return game


def to_the_card(game):
    """Draw anything until the Baron's Setup card is next."""
    while not choices(game, "draw card"):
        game.apply(min(legal(game)))
    return game


def buildings(game):
    return [f"{b.building} on {b.site}" for b in game.players[1].buildings]


def covered_but(engine, game, *free):
    """The same game with Rubble on every other empty black site."""
    position = game.to_dict()
    board = position["board"]
    kept = {*free, *(b["site"] for b in board["neutral"])}
    sites = game.ruleset.map.urban_sites
    board["urban_rubble"] = [s.name for s in sites if not s.red and s.name not in kept]
    return engine.from_dict(position, chance="explicit")


def test_its_supply_marker_and_queue(laid_out):
    game = draw(laid_out(), *EXTRAS, "SC3", "T22", "SC1", "SC4", "T21", "card 6")
    baron = game.players[1]
    assert baron.baron.queue == ("SC3", "T22", "SC1", "SC4", "T21", "SC2", STOP)
    assert (baron.thaler, baron.workers, baron.vp, baron.markers) == (3, 3, 0, (1,))
    assert (baron.contracts, baron.pool) == (((), (), (), ()), ())
    assert game.to_dict()["board"]["segment_nucleums"] == [True, True, True, False]
    assert (game.current_player, game.turn) == (0, 0)


def test_its_extra_tiles_are_unused_ones_without_dots(laid_out):
    game = laid_out()
    advanced = {f"T{number}" for number in range(21, 51)}
    assert choices(game, "draw") == advanced
    assert choices(draw(game, "T21"), "draw") == advanced - {"T21"}


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("6", "Residence I on Dresden 1"),
        ("10", "Residence I on Zwickau 1"),
        ("5", "Laboratory I on Freiberg 1"),
    ],
)
def test_it_starts_with_the_lowest_requirement_on_a_black_site(laid_out, card, expected):
    game = draw(to_the_card(laid_out()), f"card {card}")
    assert (buildings(game), game.players[1].thaler) == ([expected], 3)


@pytest.mark.parametrize("lot", ["Factory I", "Laboratory I"])
def test_equal_requirements_go_by_lot(laid_out, lot):
    game = draw(to_the_card(laid_out()), "card 7")
    assert choices(game, "draw") == {"Factory I", "Laboratory I"}
    assert buildings(draw(game, lot)) == [f"{lot} on Bautzen 1"]


def test_a_card_without_a_city_or_a_site_is_passed_over(laid_out):
    game = to_the_card(laid_out())
    assert choices(game, "draw card") == {str(number) for number in range(4, 13)}
    draw(game, "card 11", "card 4")
    assert choices(game, "draw card") == {"5", "6", "7", "8", "9", "10", "12"}
    assert buildings(draw(game, "card 12")) == ["Residence I on Praha 1"]


def test_the_cards_are_reshuffled_when_they_run_out(engine, laid_out):
    game = covered_but(engine, to_the_card(laid_out()), "Grimma 1")
    draw(game, *(f"card {number}" for number in range(4, 12)))
    # Card 12 is the last, and only card 3 can then end the search: neither needs a lot.
    assert buildings(game) == ["Residence I on Grimma 1"]
    assert "draws Setup card 3" in [step.text for step in game.baron_log()]


@pytest.mark.parametrize(("free", "expected"), [(["Riesa 1"], ["Factory I on Riesa 1"]), ([], [])])
def test_any_city_serves_when_no_card_does(engine, laid_out, free, expected):
    game = covered_but(engine, to_the_card(laid_out()), *free)
    while cards := choices(game, "draw card"):
        draw(game, f"card {min(cards)}")
    assert (buildings(game), game.current_player) == (expected, 0)


def test_it_starts_without_a_building_if_an_edit_covers_its_city(engine, laid_out):
    game = covered_but(engine, draw(to_the_card(laid_out()), "card 7"))
    assert (buildings(game), game.current_player) == ([], 0)


def test_the_sly_baron_starts_with_its_extra_tiles_behind_the_stopblock(laid_out):
    game = draw(laid_out(sly=True), *EXTRAS, "SC3", "SC1", "SC4")
    assert game.players[1].baron.queue == ("SC3", "SC1", "SC4", "SC2", STOP, *EXTRAS)


@pytest.mark.parametrize("sly", [False, True])
def test_the_shipping_and_park_tiles_are_shuffled_in(laid_out, sly):
    game = draw(laid_out("L", "australia", sly=sly), *EXTRAS)
    own = {"SL1", "SL2", "SL3", "SL4", "Shipping", "Park"}
    assert choices(game, "draw") == (own if sly else own | set(EXTRAS))


def test_the_marketeer_adds_a_contract_to_each_stack(engine):
    plain, marketeer = (
        engine(1, seed=1, expansions=("eri",), experiments=("A", baron)).board for baron in "CG"
    )
    assert (plain.silver_left, plain.gold_left) == (4, 8)
    assert (marketeer.silver_left, marketeer.gold_left) == (5, 9)


def test_the_chief_miner_starts_at_the_nucleum_and_in_place_of_the_first_rubble(laid_out):
    game = draw(to_the_card(laid_out("H")), "card 6")
    baron = game.players[1]
    assert [piece.site for piece in baron.turbines] == ["Grimma turbine 1"]
    assert [piece.site for piece in baron.mines] == ["Aussig mine 2"]
    assert game.to_dict()["board"]["industry_rubble"] == ["Preßnitz mine 2"]


def test_the_chief_miner_does_not_start_in_hobart(laid_out):
    game = to_the_card(laid_out("H", "australia"))
    assert [piece.site for piece in game.players[1].turbines] == ["Geelong turbine 1"]


def test_one_of_the_governors_extra_tiles_shows_industrialize(laid_out):
    industrialize = {"T21", "T25", "T27", "T40", "T41", "T45", "T47", "T50"}
    assert choices(draw(laid_out("I"), "T22"), "draw") == industrialize
    assert len(choices(draw(laid_out("I"), "T21"), "draw")) == 29


def test_the_genius_starts_with_one_specialization(laid_out):
    game = draw(laid_out("K"), *EXTRAS, "SK1", "SK2", "SK3", "SK4", "T21")
    names = {"Development", "Industrialization", "Urbanization", "Contracts"}
    assert choices(game, "draw specialization") == names
    baron = draw(game, "specialization Industrialization", "card 6").players[1]
    assert (baron.baron.specializations, baron.workers) == (("Industrialization",), 5)


def test_the_scholar_does_nothing_for_its_first_building(laid_out):
    game = draw(to_the_card(laid_out("N")), "card 6")
    assert (len(game.players[1].baron.queue), game.current_player) == (7, 0)
