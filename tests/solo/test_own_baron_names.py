"""The names in a user's Baron cards, and the bound on their work."""

import gzip
from pathlib import Path

import pytest

import nucleum
from nucleum import Game, InvalidOptions
from nucleum.rules import FACTORY, Building
from nucleum.rules import baron as b
from nucleum.rules.baron import BaronCard, Count, Most, Pick, Rule, Say, Use, half, tile
from nucleum.rules.baron.nodes import Fact

BOTH = ["australia", "eri"]
NAMES = {
    "tile": "SA3",
    "half": "1 achievement",
    "building": "Residence II",
    "site": "Leipzig 2",
    "industry": "Glashütte turbine 4",
    "city": "Glashütte",
    "plant": "Zittau",
    "rail": "Leipzig-Grimma 1",
    "way": "reversed",
    "contract": "C49",
    "area": "Silesia",
    "specialization": "Urbanization",
}


def telling(value, **fields):
    return BaronCard("Mine", [Rule("turn", "", Say("sees {amount}", amount=value))], **fields)


def counting(kind, name):
    return telling(Count(kind, Fact(f"{kind}.named", [name])))


def seen(engine, card, **options):
    game = engine(1, seed=1, experiments=("B", "A"), content=[card], **options)
    game.apply("recharge")
    return game.baron_log()[-1].text


@pytest.mark.parametrize("kind", [kind for kind in NAMES if kind != "half"])
def test_a_name_is_matched_in_any_spelling(engine, kind):
    typed = f" {NAMES[kind].upper()}".replace("Ü", "ue").replace("-", " \N{EN DASH} ")
    assert seen(engine, counting(kind, typed)) == "sees 1"


def test_icons_levels_and_experiments_are_matched_in_any_spelling(engine):
    exact = telling(Count("building", b.building.has_icon("factory") & b.building.on_top("II")))
    typed = Count("building", b.building.has_icon("Factory") & b.building.on_top("ii"))
    assert seen(engine, telling(typed, experiment="a")) == seen(engine, exact) != "sees 0"


@pytest.mark.parametrize("kind", NAMES)
def test_a_name_that_nothing_has_is_refused_with_a_suggestion(kind):
    with pytest.raises(InvalidOptions) as error:
        Game(1, content=[telling(Fact(f"{kind}.named", [NAMES[kind] + "x"]))])
    assert f"BaronCard 'Mine', rule 'turn': there is no {kind} " in str(error.value)
    assert f"did you mean {NAMES[kind]!r}?" in str(error.value)


@pytest.mark.parametrize("kind", ["lane", "setup_card", "space"])
def test_the_other_kinds_refuse_an_unknown_name_too(kind):
    with pytest.raises(InvalidOptions, match=f"there is no {kind} '99'"):
        Game(1, content=[counting(kind, "99")])


def test_the_arguments_of_a_gift_cannot_be_mixed_up():
    with pytest.raises(InvalidOptions, match="no gift 'worker'; did you mean 'workers'"):
        Game(1, content=[telling(half.gives("worker", "other"))])
    with pytest.raises(InvalidOptions, match="no way to choose 'workers'"):
        Game(1, content=[telling(half.gives("vp", "workers"))])


@pytest.mark.parametrize(("kind", "name"), [("city", "sydney"), ("tile", "XK1")])
def test_a_name_of_another_map_or_box_stays_usable(kind, name):
    assert seen(Game, counting(kind, name)) == "sees 0"
    assert Game(1, expansions=BOTH, content=[counting("city", "Praha")])


def test_every_name_of_every_table_is_usable_at_any_other():
    names = {
        site.name
        for seats in (2, 3, 4)
        for expansions in ([], BOTH)
        for site in Game(seats, expansions=expansions).ruleset.map.urban_sites
    }
    assert Game(1, content=[telling(b.site.named(*names))])


def test_the_name_of_a_users_own_building_is_known():
    mill = Building(name="Mill", icons=[FACTORY], level=0, cost=0, need=2, benefit=[], vp=0)
    game = Game(1, seed=1, experiments=("B", "A"), content=[mill, counting("building", "mill")])
    game.apply("recharge")
    assert game.baron_log()[-1].text == "sees 1"


def test_a_record_of_release_0_2_0_with_such_names_replays_as_it_did(tmp_path):
    """The release wrote it, with a card that prefers "praha" and "Prahha" to no effect."""
    stored = Path(__file__).with_name("misspelt-names-0.2.0.json.gz")
    (path := tmp_path / "game.json").write_bytes(gzip.decompress(stored.read_bytes()))
    with pytest.warns(UserWarning, match="revision 2 plays the card as it is written") as told:
        game = nucleum.load(path)
    assert len(told) == 2
    plain = Game(1, seed=1, revision=2)
    while not plain.is_over:
        plain.apply(plain.legal_actions()[0])
    assert game.is_over
    assert game.score_breakdown() == plain.score_breakdown()
    game.save(path)
    assert '"Prahha"' in path.read_text(encoding="utf-8")


def repeated(body, doublings):
    """A card whose turn has the deeds `body` so many times over."""
    rules = [Rule(f"r{n}", "", [Use(f"r{n + 1}")] * 2) for n in range(doublings)]
    return BaronCard("Mine", [*rules, Rule(f"r{doublings}", "", body), Rule("turn", "", Use("r0"))])


NESTED = Count("rail", Count("tile", tile.rarest_in_market) + tile.place)


@pytest.mark.parametrize(
    "card",
    [
        repeated(Pick("building", [Most(NESTED)]), 0),
        repeated(Pick("building", [b.Require(NESTED)]), 0),
        repeated(Pick("building", [b.FirstOf([b.Prefer(NESTED)])]), 0),
        repeated(b.Enqueue(NESTED), 0),
        repeated(b.Gain("income", vp=NESTED), 5),
        repeated(b.If(b.baron.acted, [], b.Next(["finish"], times=NESTED)), 5),
        repeated(b.Resolve(0, b.Resolve(0, b.Resolve(0, b.Resolve(NESTED, [])))), 0),
        repeated(Say("waits"), 12),
    ],
)
def test_a_step_with_too_much_work_is_refused(engine, card):
    with pytest.raises(InvalidOptions, match=r"step 'turn': may take .* the limit is 150,000"):
        engine(1, content=[card])


def test_two_counts_within_a_pick_fit_if_they_ask_for_conditions():
    fitting = Count("building", Count("site", b.site.in_city & b.site.suits_building))
    card = repeated(Pick("city", [Most(fitting)]), 0)
    assert Game(1, barons=2, sly=True, expansions=BOTH, content=[card])


def test_a_released_revision_takes_a_slow_card_with_a_warning():
    with pytest.warns(UserWarning, match="step 'turn': may take"):
        assert Game(1, revision=1, content=[repeated(Say("rests"), 12)])
