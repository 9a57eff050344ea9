"""The core against the oracle, with Barons that users could declare."""

from random import Random

import pytest

from nucleum import Game, InvalidOptions
from nucleum.editions.catalog import edition_for
from nucleum.editions.options import make_options
from nucleum.engine.native import soak
from nucleum.oracle.box import box_for
from nucleum.oracle.solo.context import things
from nucleum.rules import baron as b
from nucleum.verify import Case, Lockstep
from tests.verify.own_barons import Maker, card

BOXES = [{}, {"expansions": ("australia",)}, {"expansions": ("australia", "eri"), "patrons": True}]


def random_options(seed):
    """Raises InvalidOptions if validation refuses the cards."""
    random = Random(seed)
    box = random.choice(BOXES) | {"barons": random.randint(1, 2), "sly": random.random() < 0.5}
    patron = random.choice("GHIKLMN") if "patrons" in box else None
    box |= {"experiments": ("A", patron or "B", "C")[: 1 + box["barons"]], "max_turns": 16}
    names = things(box_for(edition_for(make_options(1, box))))
    chance = random.choice(["sampled", "explicit"])
    return make_options(1, box | {"chance": chance, "content": Maker(random, names).cards(patron)})


def play(options, seed, most=100):
    """Plays in lockstep, and gives the pair."""
    pair, random = Lockstep(Case(options, seed)), Random(seed)
    for _ in range(most):
        if legal := pair.core.legal_actions():
            pair.apply(random.choice(legal))
    pair.check_queries()
    assert pair.core.log() == pair.oracle.log()
    return pair


def assert_sound(options, seed):
    assert soak(Game.from_options(options, seed), range(2), seed, 1)[1] == []


def test_the_engines_agree_on_random_cards():
    seeds, played = range(20), 0
    for seed in seeds:
        try:
            options = random_options(seed)
            edition_for(options)
        except InvalidOptions:
            continue
        play(options, seed)
        assert_sound(options, seed)
        played += 1
    assert played >= len(seeds) / 2


def said(game, text):
    return sum(event.kind == "baron" and event.text == text for event in game.events())


def endless(*deeds):
    """Options for two turns of a Baron that does only this."""
    rules = {"turn": b.Next(["again"]), "again": deeds}
    modes = {"experiments": ("A", "B"), "chance": "explicit", "max_turns": 4}
    return make_options(1, modes | {"content": [card("Endless", rules)]})


@pytest.mark.parametrize("times", [1, 2, 255])
def test_each_turn_ends_after_1000_added_steps(times):
    options = endless(b.Say("goes on"), b.Next(["again"], times))
    pair = play(options, seed=0)
    assert pair.core.truncated
    assert said(pair.oracle, "goes on") == 2 * 1000
    assert_sound(options, 0)


@pytest.mark.parametrize("times", [1, 3])
def test_the_count_of_added_steps_survives_clone_and_undo(times):
    options = endless(b.Do("roll"), b.Do("use_die"), b.Say("goes on"), b.Next(["again"], times))
    pair = play(options, seed=0, most=100)
    assert 0 < said(pair.oracle, "goes on") < 1000
    for game in (pair.core, pair.oracle):
        game.undo()
    pair.core, pair.oracle = pair.core.clone(), pair.oracle.clone()
    while pair.core.turn == 1:
        pair.apply(pair.core.legal_actions()[0])
    assert said(pair.oracle, "goes on") == 1000
