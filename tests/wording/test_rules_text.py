"""`rules_text` and the glossary follow the game's options."""

import re

import pytest

from nucleum import Game
from nucleum import rules as r
from nucleum.oracle import Game as Oracle
from nucleum.rules.baron import BaronCard, Rule
from nucleum.wording.glossary import chapters, glossary
from tests.api.games import played
from tests.wording.test_to_text import every_variant


def terms(**options):
    game = Game(**options)
    return glossary(game.edition, game.options)


@every_variant
def test_it_depends_on_the_options_alone(options):
    text = Game(seed=1, **options).rules_text()
    assert played(Game(seed=2, **options), steps=80).rules_text() == text
    assert Oracle(seed=3, **options).rules_text() == text


@every_variant
def test_it_has_the_form_of_every_action(options):
    game = Game(**options)
    forms = re.findall("^`(.*?)`", game.rules_text().partition("## All forms")[2], re.MULTILINE)
    pattern = re.compile("|".join(re.sub("[A-Z_]+", ".+", re.escape(form)) for form in forms))
    assert all(pattern.fullmatch(game.action_text(n)) for n in range(game.num_actions))


@every_variant
def test_each_entry_has_a_key_of_its_own_and_one_line_of_text(options):
    game = Game(**options)
    entries = [term for each in chapters(game.edition, game.options).values() for term in each]
    by_key = glossary(game.edition, game.options)
    assert list(by_key.values()) == entries
    assert all(term.title and term.text.endswith(".") and "\n" not in term.text for term in entries)
    assert all(f"experiment:{each.name}" in by_key for each in game.ruleset.experiments)


@pytest.mark.parametrize(
    ("key", "options"),
    [
        ("boat", {"expansions": "australia"}),
        ("coal_mine", {"expansions": "australia"}),
        ("espionage", {"expansions": "eri"}),
        ("patron", {"expansions": "eri", "patrons": True}),
        ("auction", {"auction": True}),
        ("baron", {"players": 1}),
    ],
)
def test_a_rule_is_told_only_where_it_applies(key, options):
    assert key not in terms()
    assert terms(**options)[key].text in Game(**options).rules_text()


@pytest.mark.parametrize(
    ("key", "options", "words"),
    [
        ("end", {"players": 2}, "When 3 are met"),
        ("end", {"players": 3}, "When 2 are met"),
        ("end", {"players": 3}, "flag is at 70 VP"),
        ("end", {"expansions": "australia"}, "flag is at 75 VP"),
        ("workers", {}, "start with 2 "),
        ("workers", {"beginner": True}, "start with 3 "),
        ("city", {}, "Praha score 2 times"),
        ("conversion", {"conversions": "any_time"}, "at any of your decisions"),
        ("baron_rules", {"players": 1}, "[Thaler income] 4."),
        ("baron_rules", {"players": 1, "sly": True}, "[Thaler income] 3."),
        ("baron_rules", {"players": 1}, "urbanize, industrialize, develop, contract, energize"),
        ("experiment:C", {}, "+1 electricity for each Uranium"),
    ],
)
def test_amounts_are_those_of_the_game(key, options, words):
    assert words in terms(**options)[key].text


def test_corrections_and_own_content_are_told():
    prices = {"side_board": {"market_prices": [3, 2, 2, 1, 1]}}
    assert "3, 2, 2, 1, 1" in terms(components=prices)["develop"].text
    card = BaronCard("Rich", [Rule("Thaler income", "It has an uncle.", 9)], die=(1, 6))
    solo = Game(players=1, content=[card]).rules_text()
    assert "[Thaler income] 9. It has an uncle." in solo and "faces 1, 6 " in solo
    own = r.Experiment(
        name="Z",
        title="Tinker",
        tiles=["Directive"],
        turbine=r.Modifier(electricity=7),
        technologies=[r.Technology("Z1", 1, r.Modifier(enrich=True))],
    )
    entries = terms(content=[own])
    assert entries["experiment:Z"].text == "Its Turbine: +7 electricity." and "enrich" in entries


def test_experiments_that_nobody_can_have_are_left_out():
    text = Game(experiments=("A", "C")).rules_text()
    assert re.findall(r"\(Experiment (.)\)", text) == ["A", "C"]


def test_the_examples_are_legal_turns():
    tile = r.Tile("T1", [r.Urbanize(), r.Gain(vp_income=1)], [r.WHITE, r.GREEN], deck="base")
    seats = [
        {"experiment": "A", "pool": ["T1", "SA1", "SA2", "SA3", "SA4", "Directive"]},
        {"experiment": "C"},
    ]
    options = Game(content=[tile], revision=2).options.to_dict()
    game = Game.from_dict({"options": options, "players": seats}, seed=1)
    examples = re.findall("^`(.* T1; .*)`$", game.rules_text(), re.MULTILINE)
    assert len(examples) == 2
    for example in examples:
        assert game.after(example.replace("A-B", "Leipzig-Riesa").replace(" A ", " Leipzig ")).turn
