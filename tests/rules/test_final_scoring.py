"""Final scoring: Milestones, the final marker, leftovers, Buildings and income."""

import pytest

from tests.scenario import play

MILESTONES = ["residences", "mines", "turbines", "factories"]


def breakdown(s):
    return s.start().score_breakdown()[0]


@pytest.mark.parametrize(
    ("tile", "times"),
    [
        ("building-pairs", 3),
        ("residences", 4),
        ("factories", 2),
        ("laboratories", 1),
        ("mines", 3),
        ("turbines", 2),
        ("railway-pairs", 2),
        ("energized-cities", 2),
    ],
)
def test_each_milestone_tile_counts_your_own_pieces(scenario, tile, times):
    others = [name for name in MILESTONES if name != tile]
    s = scenario().board(milestones=[others[0], tile, *others[1:3]]).player(markers=[7])
    s.building("Residence I", "Leipzig 1", energized=True).building("Residence II", "Dresden 1")
    s.building("Residence III", "Praha 1", energized=True).building("Residence IV", "Dresden 2")
    s.building("Factory I", "Leipzig 4", energized=True).building("Factory IV", "Praha 2")
    s.building("Laboratory I", "Grimma 2").building("Neutral 2", "Freiberg 2", energized=True)
    s.pieces("Brüx mine 1", "Brüx mine 2", "Aussig mine 1", "Plauen turbine 1", "Zittau turbine 1")
    s.lines("Leipzig-Riesa", "Grimma-Chemnitz").railway("Aussig-Praha 1")
    s.pieces("Zwickau 1", "Zwickau 3", "Brüx mine 3", "Plauen turbine 2", seat=1, energized=True)
    assert breakdown(s.lines("Leipzig-Grimma", seat=1)).milestones == 3 * times


@pytest.mark.parametrize(
    ("space", "segment", "multiplier"),
    [
        *((1, 0, 1), (2, 0, 1), (3, 0, 2), (6, 0, 2), (7, 1, 3), (9, 1, 3), (10, 1, 4), (12, 1, 4)),
        *((13, 2, 4), (14, 2, 4), (16, 2, 5), (22, 2, 5), (24, 3, 5), (26, 3, 5), (28, 3, 6)),
        (40, 3, 6),
    ],
)
def test_the_segment_names_the_tile_and_the_tier_multiplies(scenario, space, segment, multiplier):
    tiles = ["residences", "turbines", "factories"]
    tiles.insert(segment, "mines")
    s = scenario().board(milestones=tiles).player(markers=[space])
    assert breakdown(s.pieces("Brüx mine 1", "Brüx mine 2")).milestones == 2 * multiplier


def test_each_marker_on_0_costs_3_vp_and_the_total_may_be_negative(scenario):
    score = breakdown(scenario().player(markers=[0, 0], workers=0))
    assert (score.penalty, score.total) == (-6, -6)


@pytest.mark.parametrize(
    ("tokens", "markers", "vp"),
    [(0, [], 0), (6, [], 0), (7, [], 6), (10, [], 8), (14, [], 8), (16, [], 8), (12, [13], 4 + 6)],
)
def test_the_final_marker_takes_the_best_space_of_an_unused_tier(scenario, tokens, markers, vp):
    s = scenario().board(milestones=MILESTONES).player(achievements=tokens, markers=markers)
    score = breakdown(s.pieces("Brüx mine 1", "Brüx mine 2", "Plauen turbine 1"))
    assert (score.milestones, score.penalty) == (vp, 0)


def test_the_final_marker_has_no_effects(scenario):
    s = scenario().board(milestones=MILESTONES).player(achievements=40, workers=0)
    score = breakdown(s.player(seat=1, markers=[1]).building("Factory I", "Riesa 1"))
    assert (score.milestones, score.total) == (6, 6)


def test_the_final_marker_is_placed_for_milestones_and_b8_together(scenario):
    s = scenario(experiment="B").board(milestones=MILESTONES).pieces("Leipzig 1", "Dresden 1")
    score = breakdown(s.player(achievements=10, markers=[16], technologies=["B8"]))
    assert (score.milestones, score.goals) == (0, 10)


@pytest.mark.parametrize(
    ("uranium", "workers", "thaler", "vp"),
    [
        (2, 0, 0, 1),
        (0, 5, 0, 2),
        (0, 0, 14, 2),
        (1, 1, 0, 1),
        (0, 1, 4, 1),
        (1, 0, 4, 1),
        (0, 1, 3, 0),
        (3, 3, 10, 5),
        (3, 2, 9, 4),
    ],
)
def test_leftovers_score_after_the_best_conversions(scenario, uranium, workers, thaler, vp):
    s = scenario().player(workers=workers, thaler=thaler).mine(1, "Brüx mine 2", uranium=uranium)
    assert breakdown(s).leftovers == vp


def test_the_last_conversions_respect_the_reserve(scenario):
    s = scenario(4).player(workers=1, thaler=0).mine(1, "Brüx mine 1", uranium=1)
    s.lines("Leipzig-Riesa", "Chemnitz-Plauen", "Plauen-Joachimsthal", "Karlsbad-Praha")
    assert breakdown(s.lines("Grimma-Chemnitz", "Freiberg-Riesa")).leftovers == 1
    assert breakdown(s.lines("Grimma-Freiberg")).leftovers == 0


@pytest.mark.parametrize(
    ("kind", "values"),
    [("Residence", (1, 3, 5, 2)), ("Factory", (2, 4, 6, 2)), ("Laboratory", (2, 5, 5, 3))],
)
@pytest.mark.parametrize(
    ("site", "energized", "times"),
    [("Leipzig 3", True, 1), ("Praha 3", True, 2), ("Praha 3", False, 0)],
)
def test_energized_buildings_score_and_double_in_praha(
    scenario, kind, values, site, energized, times
):
    scored = [
        breakdown(scenario().building(f"{kind} {level}", site, energized=energized)).buildings
        for level in ("I", "II", "III", "IV")
    ]
    assert scored == [value * times for value in values]


def test_a_government_building_counts_its_type_in_its_network_whoever_owns_it(scenario):
    s = scenario().building("Laboratory IV", "Leipzig 2", energized=True).lines("Leipzig-Grimma")
    s.building("Laboratory I", "Grimma 2", seat=1).building("Neutral 2", "Grimma 3")
    s.building("Residence IV", "Leipzig 1").building("Laboratory II", "Freiberg 2")
    assert breakdown(s.lines("Grimma-Freiberg", seat=1)).buildings == 3 * 3


def test_buildings_in_praha_count_once_for_a_government_building_elsewhere(scenario):
    s = scenario().building("Residence IV", "Zwickau 1", energized=True)
    s.lines("Zwickau-Joachimsthal", "Joachimsthal-Praha").building("Residence I", "Praha 1")
    assert breakdown(s).buildings == 2 * 2


@pytest.mark.parametrize("track", ["thaler", "workers", "vp"])
@pytest.mark.parametrize(("steps", "vp"), [(11, 0), (12, 3), (13, 6), (14, 10)])
def test_the_income_bonus_needs_no_played_tile(scenario, track, steps, vp):
    assert breakdown(scenario().player(income={track: steps})).income == vp


def test_the_final_score_is_the_sum_and_leaves_the_track_alone(scenario):
    s = scenario(3, experiment="B").decks(tiles=0, silver=0, gold=0).board(milestones=MILESTONES)
    s.player(vp=50, markers=[0, 10], technologies=["B8"], thaler=5, income={"vp": 13})
    s.player(pool=["T03"])
    game = s.pieces("Brüx mine 1").building("Factory III", "Praha 1", energized=True).start()
    play(game, "play Directive", "done", "recharge", "play Directive", "done")
    play(game, "play T03", "done", "recharge", "play SC3", "done")
    score = game.score_breakdown()[0]
    assert (score.track, score.milestones, score.penalty, score.goals) == (50, 4, -3, 4)
    assert (score.leftovers, score.buildings, score.income, score.total) == (2, 12, 6, 75)
    assert (game.is_over, game.scores()[0], game.players[0].vp) == (True, 75, 50)
