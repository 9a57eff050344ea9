"""Each cause of a player's changes. A payment is never set off against a reward."""

from tests.events.reading import changes
from tests.scenario import play

BOTH = ("australia", "eri")


def after(s, effect, *actions):
    game = s.start(effect)
    play(game, f"do {effect}", *actions)
    return changes(game)


def test_a_worker_that_the_reserve_lacks_shows_as_a_thaler(scenario):
    s = scenario().player(workers=18)
    assert after(s, "1 worker") == ["0 effect +1 thaler"]


def test_income_comes_before_the_reward_of_the_marker(scenario):
    game = scenario().player(played=1, income={"thaler": 1, "vp": 1}).start()
    play(game, "recharge")
    assert changes(game) == [
        "0 income +5 thaler",
        "0 income +2 workers",
        "0 income +1 vp",
        "0 effect +2 thaler",
        "0 effect +1 workers",
    ]


def test_coal_is_paid_then_achievements_come_then_steps_beyond_the_track(scenario):
    s = scenario().player(income={"workers": 14}).building("Residence I", "Plauen 1")
    assert after(s, "energize", "import 2 from Ruhr") == [
        "0 energize -2 thaler",
        "0 energize +2 achievements",
        "0 income_overflow +1 vp",
    ]


def test_conversions_are_told_apart_from_the_payment_that_needs_them(scenario):
    s = scenario().player(thaler=0, workers=0).mine(1, "Chemnitz mine 1", uranium=1)
    s.board(market=["T01", "T02", "T03", "T04", "T05"])
    assert after(s, "develop", "buy T04", "(done)") == [
        "0 conversion +1 workers",
        "0 conversion -1 uranium",
        "0 conversion +1 thaler",
        "0 conversion -1 workers",
        "0 develop -1 thaler",
    ]


def test_cubes_that_fill_every_mine_are_told_at_once_with_the_workers_for_the_rest(scenario):
    s = scenario().mine(1, "Chemnitz mine 1", uranium=2)
    game = s.pending("uranium", count=3).start()
    assert changes(game) == ["0 store +2 workers", "0 store +1 uranium"]


def test_each_cube_that_the_seat_places_is_told_by_itself(scenario):
    s = scenario().mine(1, "Chemnitz mine 1").mine(2, "Brüx mine 2")
    game = s.pending("uranium", count=2).start()
    play(game, "store 1", "store 2")
    assert changes(game) == ["0 store +1 uranium", "0 store +1 uranium"]


def test_a_mine_on_a_red_site_is_paid_and_then_stocked(scenario):
    assert after(scenario(), "industrialize", "mine 1", "site Chemnitz mine 1")[:3] == [
        "0 industrialize -2 thaler",
        "0 industrialize -1 workers",
        "0 store +1 uranium",
    ]


def test_the_thaler_for_a_coal_mines_discount_follows_the_payment(scenario):
    s = scenario(expansions=BOTH).player(workers=18)
    assert after(s, "industrialize -1 worker", "coal mine 1", "site Toongi coal mine") == [
        "0 industrialize -1 workers",
        "0 industrialize +1 thaler",
    ]


def test_a_building_on_a_red_site_is_one_payment(scenario):
    told = after(scenario(), "urbanize", "build Residence I", "site Plauen 1")
    assert told == ["0 urbanize -4 thaler"]


def test_a_building_that_is_built_energized_gives_its_achievements(scenario):
    game = scenario(experiment="L", expansions=("eri",)).player(thaler=9).use("L7")
    play(game, "build Residence I", "site Plauen 1")
    assert changes(game) == ["0 urbanize -4 thaler", "0 energize +2 achievements"]


def test_a_railway_costs_a_worker(scenario):
    game = scenario().start()
    play(game, "rail SA2", "lay Leipzig-Riesa 2")
    assert changes(game) == ["0 railway -1 workers"]


def test_the_worker_of_a_railway_from_the_deck_is_gained_and_then_spent(scenario):
    game = scenario(experiment="D", patrons=True, expansions=("eri",)).player(vp=8).start()
    play(game, "patron", "lay Leipzig-Riesa 2")
    assert changes(game) == ["0 patron -8 vp", "0 effect +1 workers", "0 railway -1 workers"]


def test_a_boat_costs_1_and_1_for_the_boat_on_its_lane(scenario):
    s = scenario(expansions=BOTH).boats("Brisbane-Sydney", seat=1)
    assert after(s, "boat", "boat Brisbane-Sydney") == ["0 boat -2 thaler"]


def test_moving_the_presence_marker_costs_4(scenario):
    game = scenario(experiment="J", expansions=("eri",)).player(presence="Freiberg").start()
    play(game, "move Grimma")
    assert changes(game) == ["0 move -4 thaler"]


def test_a_price_comes_before_its_effect(scenario):
    s = scenario().player(income={"vp": 14})
    assert after(s, "pay 1 thaler for 1 any income", "advance vp") == [
        "0 price -1 thaler",
        "0 income_overflow +1 vp",
    ]


def test_fees_go_clockwise_between_the_payment_and_the_uranium(scenario):
    s = scenario(3).turn_of(1).board(nucleums=["Zittau"])
    s.lines("Zittau-Aussig", "Bautzen-Zittau", seat=1).mine(1, "Aussig mine 1", uranium=3, seat=1)
    s.building("Residence III", "Bautzen 2", seat=1)
    s.pieces("Zittau turbine 1").pieces("Zittau turbine 2", seat=2)
    assert after(s, "energize") == [
        "1 energize -2 thaler",
        "2 fee +1 thaler",
        "0 fee +1 thaler",
        "1 energize -3 uranium",
        "1 energize +6 achievements",
    ]


def test_enriched_cubes_are_gained_before_they_burn(scenario):
    s = scenario(experiment="G", expansions=("eri",)).board(nucleums=["Grimma"]).player(workers=5)
    s.turbine(2, "Grimma turbine 1").lines("Grimma-Chemnitz").mine(1, "Chemnitz mine 1")
    assert after(s.building("Residence II", "Grimma 1"), "energize", "enrich 3 for mine 1") == [
        "0 energize -3 workers",
        "0 enrich +3 uranium",
        "0 energize -2 uranium",
        "0 energize +4 achievements",
    ]


def test_vp_instead_of_a_technology_are_its_level(scenario):
    game = scenario().pending("technology", level=2).start()
    play(game, "score")
    assert changes(game) == ["0 technology +2 vp"]
