"""The named parts hold what docs/appendix/observations.md says."""

from functools import partial

import numpy as np

from nucleum import Game
from nucleum.rules.inventory import all_effects
from tests.scenario import Scenario, play
from tests.toolkit.variants import BOTH

table = partial(Scenario, Game)


def part(game, name, seat=0):
    return game.observe(seat)[game.observation_layout[name]]


def amounts(game, name, seat=0):
    return (16 * part(game, name, seat)).tolist()


def marked(game, name, things, row=0, seat=0):
    """A row's cells that are not 0, by the names of the things that they stand for."""
    cells = part(game, name, seat).reshape(-1, len(things))[row]
    names = [getattr(thing, "name", thing) for thing in things]
    return {names[index]: cells[index] for index in np.flatnonzero(cells)}


def effect_number(game, text):
    return [*all_effects(game.ruleset)].index(text) + 1


def test_the_start_of_a_game():
    game = Game(3, seed=1, experiments=("A", "C", "D"), revision=1)
    assert part(game, "phase").tolist() == [0, 1, 0, 0]
    assert amounts(game, "thaler") == [4, 4, 4]
    assert amounts(game, "workers") == [2, 2, 2]
    assert amounts(game, "reserve") == [16, 16, 16]
    assert marked(game, "experiment", game.ruleset.experiments, row=1, seat=1) == {"D": 1}
    assert part(game, "current_player", seat=1).tolist() == [0, 0, 1]
    market = {tile: 1 + slot / 16 for slot, tile in enumerate(game.board.market)}
    assert marked(game, "market", game.ruleset.tiles) == market
    assert not market.keys() & marked(game, "unseen_tiles", game.ruleset.tiles)
    base, advanced, silver, gold = amounts(game, "decks")
    board = game.board
    assert (base + advanced, silver, gold) == (board.tiles_left, board.silver_left, board.gold_left)


def test_a_seats_supply():
    s = table().player(seat=1, thaler=9, workers=5, achievements=7, vp=31, markers=[0, 2, 8])
    s.player(seat=1, income={"thaler": 3, "vp": 1}, technologies=["C2"], fulfilled=["C20", "C21"])
    game = s.player(pool=["SA1"], played=["SA2"]).contract("C05", space=3).start()
    supply = {"thaler": [9, 4], "workers": [5, 2], "achievements": [7, 0], "vp": [31, 0]}
    supply |= {"recharges": [3, 0], "fulfilled": [2, 0], "slots_filled": [0, 1]}
    assert {name: amounts(game, name, seat=1) for name in supply} == supply
    assert amounts(game, "income") == [0, 0, 0, 3, 0, 1]
    assert amounts(game, "markers", seat=1)[:6] == [2, 0, 8, 0, 0, 0]
    assert marked(game, "technologies", range(1, 9), row=1) == {2: 1}
    assert marked(game, "tiles", game.ruleset.tiles) == {"SA1": 1, "SA2": 0.5, "Directive": 1}
    assert marked(game, "contracts", game.ruleset.contracts) == {"C05": 1 + 2 / 16}


def test_the_map():
    s = table().building("Residence II", "Leipzig 1", seat=1, energized=True)
    s.mine(2, "Brüx mine 1", uranium=2).turbine(1, "Plauen turbine 2").lines("Leipzig-Grimma")
    s.board(urban_rubble=["Leipzig 3"], industry_rubble=["Plauen turbine 1"], nucleums=["Grimma"])
    game = s.wagons("Ruhr", at_1=1, at_2=3).wagons("Silesia", at_1=0, at_2=2).start()
    world = game.ruleset.map
    urban = partial(marked, game, things=world.urban_sites)
    assert urban("buildings") == urban("neutral") == urban("site_icons", row=1) == {}
    assert (
        urban("buildings", row=1) == urban("energized") == urban("site_icons") == {"Leipzig 1": 1}
    )
    assert urban("site_building") == {"Leipzig 1": 2 / 16}
    assert urban("site_need") == {"Leipzig 1": 4 / 16}
    assert urban("urban_rubble") == {"Leipzig 3": 1}
    industry = partial(marked, game, things=world.industry_sites)
    assert industry("industry") == {"Brüx mine 1": 1 + 1 / 16, "Plauen turbine 2": 1}
    assert industry("industry_rubble") == {"Plauen turbine 1": 1}
    assert amounts(game, "uranium")[:4] == [0, 2, 0, 0]
    assert amounts(game, "coal") == [1, 3, 0, 2]
    assert marked(game, "nucleums", [plant.city for plant in world.plants]) == {"Grimma": 1}
    spaces = [space for link in world.links for space in link.spaces]
    assert marked(game, "railways", spaces) == {"Leipzig-Grimma 1": 1}
    assert {*marked(game, "networks", world.cities)} == {"Leipzig", "Grimma", "Brüx", "Plauen"}


def test_the_half_that_faces_a_gap():
    # SA1 has a green Develop and a wild gain. Leipzig-Riesa is the first link with two spaces.
    def halves(space, reversed):
        game = table().railway(f"Leipzig-Riesa {space}", "SA1", reversed=reversed).start()
        return part(game, "open_halves").reshape(-1, 11)[:2].tolist()

    number, nothing = partial(effect_number, table().start()), [0] * 11
    develop = [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, number("develop") / 16]
    gain = [1, 1, 1, 1, 0, 0, 0, 0, 0, 1, number("1 worker or 2 thaler") / 16]
    assert halves(1, False) == [gain, nothing]
    assert halves(1, True) == [develop, nothing]
    assert halves(2, False) == [nothing, develop]


def test_the_pending_decision():
    game = table().player(thaler=9).start("develop", "urbanize -1 thaler")
    effects = [*all_effects(game.ruleset)]
    develop, urbanize = (effect_number(game, text) for text in ("develop", "urbanize -1 thaler"))
    assert part(game, "turn_kind").tolist() == [1, 0, 0, 0, 0]
    assert marked(game, "step", range(28)) == {1: 1}
    assert marked(game, "step_effects", effects) == {"develop": 1, "urbanize -1 thaler": 1}
    assert amounts(game, "steps")[:7] == [2, 1, develop, urbanize, 1, 0, 0]
    assert amounts(game, "steps", seat=1)[1] == 2
    assert not part(game, "action").any()
    play(game, "do urbanize -1 thaler", "build Factory I")
    assert marked(game, "action", range(9)) == {1: 1}
    assert amounts(game, "action_terms") == [1, 0, 0, 0, urbanize, 0, 0, 0, 0]
    assert marked(game, "chosen_buildings", game.ruleset.buildings) == {"Factory I": 1}


def test_the_choices_of_an_energize():
    s = table().player(thaler=20).building("Residence III", "Leipzig 1").lines("Leipzig-Grimma")
    s.lines("Grimma-Chemnitz").mine(1, "Chemnitz mine 1", uranium=2)
    game = s.board(nucleums=["Grimma"]).start("energize")
    play(game, "do energize", "burn 1 from mine 1")
    world = game.ruleset.map
    assert marked(game, "chosen_urban_sites", world.urban_sites) == {"Leipzig 1": 1}
    assert marked(game, "chosen_plant", [plant.city for plant in world.plants]) == {"Grimma": 1}
    assert part(game, "chosen_amounts")[0] == 1 + 1 / 16


def test_the_end():
    game = Game(seed=1, max_turns=3, experiments=("A", "C"))
    while not game.is_over:
        game.apply("recharge")
    assert (part(game, "phase").tolist(), amounts(game, "turn")) == ([0, 0, 0, 1], [3])
    assert not part(game, "current_player").any()
    game = table().decks(tiles=0, silver=0, gold=0).player(vp=70).start()
    assert part(game, "end_conditions").tolist() == [1, 1, 0, 0, 1]
    assert part(game, "turns_left").tolist() == [1, 3 / 16]


def test_the_expansions():
    s = table(experiment="K", **BOTH).player(technology_points=5, patron_used=True)
    lanes = s.start().ruleset.map.lanes
    game = s.boats(lanes[0].name, seat=1).board(neutral_boats=[lanes[1].name]).start()
    assert part(game, "extras")[:4].tolist() == [5 / 16, 0, 0, 1]
    assert marked(game, "boats", lanes, row=1) == {lanes[0].name: 1}
    assert marked(game, "neutral_boats", lanes) == {lanes[1].name: 1}
    game = Game(3, seed=1, auction=True)
    play(game, "bid 4", "pass")
    assert (amounts(game, "bid"), amounts(game, "passed")) == ([4, 0, 0], [0, 1, 0])


def test_the_barons_queues():
    game = Game(1, seed=1, barons=2, experiments=("A",))
    for row, player in enumerate(game.to_dict()["players"][1:]):
        queue = {tile: place / 16 for place, tile in enumerate(player["baron"]["queue"], 1)}
        assert marked(game, "queues", game.ruleset.tiles, row) == queue
