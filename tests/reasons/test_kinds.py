"""Reasons and counts in positions whose answers follow from the rulebook."""

from pathlib import Path
from typing import get_args

import pytest

from nucleum import Game, IllegalAction, InvalidOptions
from nucleum.formats.reasons import ReasonKind
from nucleum.hosting.energize import plan
from nucleum.hosting.previews import preview
from tests.scenario import Scenario, play


@pytest.fixture
def s():
    return Scenario(Game)


def why(game, *actions):
    return [(r.kind, r.amount) for r in map(game.why_not, actions)]


def test_what_is_missing_for_a_building_counts_conversions(s):
    game = s.player(thaler=1, workers=1).start("urbanize")
    play(game, "do urbanize")
    assert game.why_not("build Factory I") is None
    assert why(game, "build Factory II", "build Factory IV") == [("thaler", 1), ("thaler", 3)]
    with pytest.raises(IllegalAction, match="needs 3 more Thaler, even after converting"):
        game.apply("build Factory IV")


def test_each_site_has_its_own_reason():
    """Leipzig: residence, factory, red, red, residence or factory, laboratory, government."""
    s = Scenario(Game, 4).player(thaler=3, workers=0).railway("Leipzig-Riesa 1")
    game = s.pieces("Leipzig 4", seat=1).start("urbanize")
    sites = (f"site {name}" for name in ("Leipzig 2", "Leipzig 3", "Leipzig 4", "Leipzig 5"))
    play(game, "do urbanize")
    # Leipzig 1 is the only site left, so the engine would not ask.
    ahead = {game.action_text(r.action): r for r in game.reasons(after="build Residence I")}
    assert [(ahead[site].kind, ahead[site].amount) for site in sites] == [
        ("wrong_kind", None),
        ("thaler", 1),
        ("occupied", None),
        ("simpler_site", None),
    ]
    assert ahead["site Dresden 1"].text == "not in your network"
    assert "site Leipzig 1" not in ahead


@pytest.mark.parametrize(
    ("effect", "text"),
    [
        ("urbanize", "no free site in your network"),
        ("industrialize", "needs 2 more Workers"),
        ("energize", "there is no Building, yours or Neutral, to energize"),
    ],
)
def test_a_half_that_cannot_be_used(s, effect, text):
    """Brüx has only mining sites, and the cheapest Mine that is left costs 2 Workers."""
    game = s.player(thaler=9, workers=0).mine(1, "Brüx mine 1").start(effect, "1 achievement")
    assert [str(reason) for reason in game.reasons()] == [text]
    assert (game.reasons(kind="do"), game.reasons(kind="boat")) == (game.reasons(), [])


def test_each_building_to_energize(s):
    """Plauen has a plant and coal, Grimma only a plant, and Dresden neither."""
    s.player(thaler=2, workers=0).building("Factory II", "Plauen 1").pieces("Grimma 2", seat=1)
    s.building("Residence II", "Grimma 1").building("Residence I", "Dresden 1")
    game = s.building("Factory I", "Riesa 1").start("energize +3")
    ahead = {game.describe(r.action).site: r for r in game.reasons(after="do energize +3")}
    assert "Plauen 1" not in ahead
    assert (ahead["Grimma 1"].kind, ahead["Grimma 1"].amount) == ("electricity", 1)
    assert (ahead["Dresden 1"].kind, ahead["Grimma 2"].kind) == ("not_joined", "rivals_building")


def test_a_contract_and_a_marker(s):
    game = s.player(achievements=3).contract("C05").pieces("Grimma 2").start("1 achievement")
    assert game.contract_progress(0)["C05"].text == "1 of 2"
    assert game.why_not("fulfill C05").text == "needs 1 more Laboratory"
    play(game, "done", "recharge")
    assert preview(game, "recharge").markers == [0, 1, 2, 3]
    play(game, "recharge")
    assert why(game, "marker 9", "done") == [("achievements", 6), ("required", None)]


def test_a_recharge_tells_what_comes_back(s):
    game = s.player(played=2, achievements=4, markers=[1]).start()
    shown = preview(game, "recharge")
    assert (shown.returns, shown.markers) == (list(game.players[0].played), [0, 3, 4])
    assert shown.follows == ["2 tiles back", "marker on 0, 3 or 4", "uses up 4 Achievements"]


def test_the_only_site_and_its_price_are_told(s):
    game = s.player(thaler=4).turbine(1, "Plauen turbine 1").start("urbanize -1 thaler")
    play(game, "do urbanize -1 thaler")
    shown = preview(game, "build Factory I")
    assert shown.forced_piece == "Plauen_1"
    assert shown.price == "3 Thaler = 2 printed + 2 for a red site \N{MINUS SIGN} 1 discount"


def test_the_electricity_of_a_plan_adds_up(s):
    game = s.turbine(3, "Plauen turbine 1").building("Factory I", "Plauen 1").start("energize")
    assert plan(game, ["do energize"]).electricity.text == "needs 3 = 1 coal + 2 from Turbines"
    more = plan(game, ["do energize", "import 2 from Ruhr"]).electricity
    assert more.text == "needs 3, gets 4 = 2 coal + 2 from Turbines; the spare 1 is lost"


def test_the_counts_of_the_end_conditions(s):
    game = s.decks(tiles=3, silver=1, gold=1).player(seat=1, vp=30, markers=[0, 2]).start()
    assert [(end.name, end.missing, end.seat) for end in game.end_progress()] == [
        ("tiles", 3, None),
        ("contracts", 2, None),
        ("recharges", 4, None),
        ("technologies", 8, 0),
        ("vp", 40, 1),
    ]
    assert "Yellow: 30 of 70 VP" in game.to_text()


def test_how_a_score_arises(s):
    s.player(vp=4, thaler=4, workers=3, markers=[0, 3]).mine(1, "Brüx mine 1")
    game = s.building("Residence I", "Praha 1", energized=True).start()
    assert [(x.row, x.vp, x.text) for x in game.score_sources(0) if x.vp] == [
        ("track", 4, "At the start"),
        ("milestones", 2, "Marker on 3, for Mines: 1 \N{MULTIPLICATION SIGN} 2 VP"),
        ("penalty", -3, "1 marker on space 0"),
        ("leftovers", 2, "2 Workers, 5 Thaler"),
        ("buildings", 2, "Residence I on Praha 1: 2 \N{MULTIPLICATION SIGN} 1 VP"),
    ]


def test_bad_arguments():
    game = Game(seed=1)
    assert [len(game.score_sources(1)), game.plant_output(0, "Riesa").per_uranium] == [4, 2]
    for call in (
        game.contract_progress,
        game.score_sources,
        lambda n: game.plant_output(n, "Riesa"),
    ):
        with pytest.raises(InvalidOptions, match="seat"):
            call(-1)
    with pytest.raises(InvalidOptions, match="plant must be one of"):
        game.plant_output(0, "Leipzig")
    with pytest.raises(InvalidOptions, match="kind must be one of"):
        game.reasons(kind="urbanize")
    with pytest.raises(IllegalAction, match="'recharge' is not legal"):
        game.reasons(after="recharge")


def test_the_appendix_lists_every_kind():
    page = (Path(__file__).parents[2] / "docs/appendix/protocols.md").read_text(encoding="utf-8")
    table = page.split("#### Reasons")[1].split("####")[0]
    assert [kind for kind in get_args(ReasonKind) if f"`{kind}`" not in table] == []
