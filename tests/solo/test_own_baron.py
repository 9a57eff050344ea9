"""A user's own BaronCards."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from nucleum import Game, InvalidOptions
from nucleum.rules.baron import (
    BaronCard,
    ByCard,
    ByLot,
    Count,
    Do,
    Gain,
    If,
    Most,
    Next,
    Pick,
    Require,
    Rule,
    Say,
    Use,
    baron,
    half,
    site,
    tile,
)
from nucleum.rules.baron.nodes import Fact
from tests.api.games import played

EXAMPLE = Path(__file__).parents[2] / "examples" / "own_baron.py"
CARDS = [runpy.run_path(str(EXAMPLE))[name] for name in ("SUBSIDIZE", "CHALLENGE")]


def card(name, body, **fields):
    return BaronCard("Mine", [Rule(name, "", body)], **fields)


def changes(game, cause, resource):
    events = game.events()
    return [e.amount for e in events if (e.seat, e.cause, e.resource) == (1, cause, resource)]


def test_the_examples_cards_change_subsidize_income_and_the_city(engine):
    games = [played(engine(1, seed=seed, content=CARDS)) for seed in range(3)]
    for game in games:
        # It has 1, 2 and 3 markers when it recharges.
        assert changes(game, "income", "vp")[:3] == [1, 2, 3]
    assert {amount for game in games for amount in changes(game, "subsidize", "vp")} == {2}
    assert {amount for game in games for amount in changes(game, "subsidize", "thaler")} <= {1, -1}
    rules = " ".join(step.rule or "" for game in games for step in game.baron_log())
    assert "our rule for income" in rules
    assert "stand-in" not in rules


def test_a_record_replays_without_the_users_code(tmp_path):
    game = played(Game(1, seed=4, content=CARDS))
    game.save(tmp_path / "game.json")
    script = "import nucleum; g = nucleum.load('game.json'); print(g.scores(), len(g.events()))"
    out = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert out == f"{game.scores()} {len(game.events())}\n"


def test_a_card_keeps_the_ids_and_is_ignored_without_a_baron():
    assert Game(1, content=CARDS).spec_id == Game(1).spec_id
    assert Game(2, seed=1, content=CARDS).key() == Game(2, seed=1).key()


def test_a_patron_card_builds_on_a_general_one(engine):
    cards = [card("Worker income", 1)]
    game = played(engine(1, seed=1, expansions="eri", experiments=("A", "M"), content=cards))
    incomes = [step.text for step in game.baron_log() if step.rule == "its income"]
    assert set(incomes) == {"gains 4 Thaler, 2 Workers"}


@pytest.mark.parametrize(("experiment", "thaler"), [("B", 9), ("C", 4)])
def test_a_card_for_one_experiment(engine, experiment, thaler):
    cards = [card("Thaler income", 9, experiment="B")]
    game = played(engine(1, seed=1, experiments=("A", experiment), content=cards))
    assert set(changes(game, "income", "thaler")) == {thaler}


def test_a_card_sets_the_die_and_the_final_amounts(engine):
    cards = [BaronCard("Mine", die=(5,), leftover_vp=3, milestone_vp=(0, 0, 0, 0))]
    game = played(engine(1, seed=1, content=cards))
    own, score = game.players[1], game.score_breakdown()[1]
    assert {step.text for step in game.baron_log() if "rolls" in step.text} == {"rolls 5"}
    assert (score.leftovers, score.milestones) == (3 * (own.thaler + own.workers), 0)


def test_the_order_of_actions_is_a_rule(engine):
    actions = ["urbanize", "industrialize"]
    rules = [Rule(name, "", [Say(name), Do("count_as_action")]) for name in actions]
    rules += [Rule("find a railway", "", []), Rule("selected tile", "", Require(tile.named("SA3")))]
    backwards = card("order of actions", half.rank(*reversed(actions)))
    for more, expected in (([], actions), ([backwards], actions[::-1])):
        game = engine(1, seed=1, experiments=("B", "A"), content=[BaronCard("Log", rules), *more])
        game.apply("recharge")
        assert [step.text for step in game.baron_log()[-2:]] == expected


def test_a_turn_that_would_never_end_is_cut_short(engine):
    game = engine(
        1,
        seed=1,
        experiments=("A",),
        content=[card("turn", [Gain("income", thaler=1), Next(["turn"])])],
    )
    game.apply("recharge")
    assert (game.turn, game.players[1].thaler) == (2, 3 + 1 + 1000)


LOOP = BaronCard("Mine", [Rule("VP income", "", Use("a")), Rule("a", "", Use("VP income"))])
DEEP = Count("site", Count("tile", Count("city", 1)))


@pytest.mark.parametrize(
    ("faulty", "message"),
    [
        (card("Thaler incme", 1), "no rule uses 'Thaler incme'; did you mean 'Thaler income'?"),
        (
            card("VP income", Use("Thaler incme")),
            "rule 'VP income': there is no rule 'Thaler incme'",
        ),
        (
            card("VP income", Fact("baron.taler")),
            "no fact 'baron.taler'; did you mean 'baron.thaler'?",
        ),
        (card("VP income", site.has_icon("castle")), "site.has_icon takes residence, factory"),
        (card("VP income", Do("build")), "stands where a value is needed"),
        (card("VP income", [1, 2]), "a list stands where one value is needed"),
        (card("VP income", DEEP), "more than 2 of Count and Joined"),
        (card("recharge", baron.thaler), "stands where a deed is needed"),
        (card("recharge", Say("builds {sight}")), "a text has no field 'sight'"),
        (card("recharge", Say("builds [{site}")), "brackets or braces"),
        (card("city to build in", ByLot()), "cannot narrow a pick of a site"),
        (card("city to build in", Say("x")), "cannot narrow a pick of a site"),
        (card("after Urbanize", Do("roll")), "step 'urbanize': may need the die"),
        (card("develop", [Pick("tile", [ByLot()]), Pick("city", [ByCard()])]), "step 'develop'"),
        (card("VP income", 1, experiment="Z"), "there is no Experiment 'Z'"),
        (card("VP income", 1, specialization="Contracts"), "there is no Specialization"),
        (BaronCard("Mine", experiment="A", die=(1,)), "only a card for every Baron can set die"),
        (BaronCard("Mine", die=()), "die"),
        (card("VP income", 10**6), "Expected `int` <= 1000"),
        (LOOP, "leads back to it"),
    ],
)
def test_a_faulty_card_is_refused_with_the_cause(engine, faulty, message):
    with pytest.raises(InvalidOptions) as error:
        engine(1, content=[faulty])
    assert message in str(error.value)


def test_rules_that_double_at_each_level_are_refused_quickly():
    rules = [Rule(f"r{n}", "", Use(f"r{n + 1}") + Use(f"r{n + 1}")) for n in range(16)]
    rules += [Rule("r16", "", 1), Rule("VP income", "", Use("r0"))]
    with pytest.raises(InvalidOptions, match="written out, the rules pass"):
        Game(1, content=[BaronCard("Mine", rules)])


def test_pythons_own_and_is_refused():
    with pytest.raises(TypeError, match="combine it with &"):
        If(site.red and site.empty, Most(site.order))
