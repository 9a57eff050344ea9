"""What single entries of the log say."""

from nucleum import Change, Game
from nucleum.rules import baron as b
from nucleum.wording.log.baron_catalog import GAINS, STEPS
from nucleum.wording.log.baron_reasons import PICKS, REASONS
from tests.events.test_whole_games import EVERYTHING
from tests.solo.builder import Solo


def fuelled(engine):
    s = Solo(engine).lines("Zittau-Aussig", "Bautzen-Zittau").board(nucleums=["Zittau"])
    s.mine(1, "Aussig mine 1", uranium=3).building("Residence III", "Bautzen 2")
    s.has("Zittau turbine 1", "Zittau turbine 2")
    return s.start("energize", "1 achievement")


def test_an_energize_is_one_entry_with_its_fuel_and_the_rivals_fee(engine):
    game = fuelled(engine)
    game.apply("do energize")
    [entry] = (entry for entry in game.log() if entry.kind == "energize")
    assert entry.text.startswith("Blue energizes Residence III in Bautzen (site 2) from the Zittau")
    assert "with 3 Uranium and 2 of Baron's Turbines" in entry.text
    assert entry.text.endswith("; Baron +2 VP")
    assert entry.changes[:2] == (Change(0, "thaler", -2, "energize"), Change(1, "vp", 2, "fee"))
    assert entry.pieces == ("Bautzen_2", "Zittau_plant")


def test_an_action_that_a_position_has_under_way_is_told_whole(engine):
    game = engine(2, seed=1, experiments=("A", "C"))
    game.apply("rail SA3")
    game = engine.from_dict(game.to_dict())
    game.apply("lay Leipzig-Riesa 1 reversed")
    assert game.log()[1].text == (
        "Blue lays [Urbanize | Industrialize] between Leipzig and Riesa "
        "(the space next to Leipzig), its white end toward Riesa: \N{MINUS SIGN}1 Worker"
    )


def test_kings_day_follows_the_recharge_that_brings_it(engine):
    *_, recharge, kings_day = Solo(engine).player(markers=[9]).recharge().game.log()
    assert recharge.text == (
        "Baron recharges and places a Milestone marker on 7 (for King's Day only): "
        "+4 Thaler, +3 Workers"
    )
    assert recharge.rule.startswith("the stopblock is at the front")
    assert (kings_day.seat, kings_day.text) == (
        None,
        "King's Day scores the highest Milestone marker (6 VP) and the second highest (2 VP): "
        "Blue +6 VP; Baron +2 VP",
    )


def test_an_inauguration_names_its_line(engine):
    run = Solo(engine).railway("Glashütte-Brüx 2", "T08").spare("T03").turn().play("done")
    entry = run.game.log()[-1]
    assert entry.text.startswith("The line between Glashütte and Brüx is inaugurated: ")
    assert entry.changes == (Change(1, "vp", 2, "inauguration"),)
    assert entry.tracks == (Change(0, "vp_income", 2),)
    assert entry.pieces == ("Glashütte-Brüx_1", "Glashütte-Brüx_2")


def test_a_users_own_card_is_told_by_faces_and_names_its_pieces(engine):
    admire = b.Pick(
        "site",
        [b.Require(b.site.own)],
        "it is its own",
        then=b.Pick(
            "tile",
            [b.Require(b.tile.named("SC1"))],
            then=b.Say("shows {tile} around {site}[ and {lane}]", "{site}, {amount} times", 3),
        ),
    )
    card = b.BaronCard("Proud", [b.Rule("turn", "It only boasts.", admire)])
    game = engine(1, seed=1, experiments=("A", "C"), content=[card])
    game.apply("recharge")
    entry, [built] = game.log()[-1], game.players[1].buildings
    city = built.site.rpartition(" ")[0]
    assert (entry.kind, entry.rule) == ("baron", "it is its own, 3 times")
    assert entry.text.startswith(f"Baron shows {entry.parts[1].words} around {city}")
    assert (entry.parts[1].name, entry.pieces) == ("SC1", (built.site.replace(" ", "_"),))
    assert "SC1" not in entry.text


def nodes(body):
    if isinstance(body, list | tuple):
        for part in body:
            yield from nodes(part)
    elif hasattr(body, "__struct_fields__"):
        yield body
        yield from nodes([getattr(body, field) for field in body.__struct_fields__])


def test_the_catalog_has_exactly_the_steps_of_the_built_in_cards():
    declared = list(nodes(Game(1, sly=True, **EVERYTHING).ruleset.solo.cards))
    says = [node for node in declared if isinstance(node, b.Say)]
    gains = [node for node in declared if isinstance(node, b.Gain) and node.why]
    assert {say.text for say in says} == set(STEPS)
    assert {gain.why for gain in gains} == set(GAINS)
    whys = {getattr(node, "why", "").removeprefix("[{why}, then ]") for node in declared}
    assert set(PICKS) <= whys
    reasons = {(STEPS[say.text].kind, say.why) for say in says}
    assert set(REASONS) <= reasons | {(GAINS[gain.why].kind, gain.why) for gain in gains}
