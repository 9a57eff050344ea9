"""What a real table is told to do with the pieces, checked against what became of them."""

import random
import re

import pytest

from nucleum import Game
from nucleum.formats.log import Face
from nucleum.hosting.real_table import instructions
from tests.events.test_whole_games import EVERYTHING


@pytest.fixture(scope="module")
def told():
    """Each instruction of some games, as it first stood, with the game at that moment."""
    found = []
    for seed, table in enumerate([{}, {"sly": True}, {"experiments": ("A", "H"), **EVERYTHING}]):
        game, dice = Game(1, seed=seed, chance="explicit", **table), random.Random(seed)
        while not game.is_over:
            start = len(game.history)
            game.apply(dice.choice(game.legal_actions()))
            new = (each for each in instructions(game, start) if each["end"] > start)
            found += ((game.clone(), each, " ".join(each["handling"])) for each in new)
    return found


def barons(told, *kinds):
    found = [each for each in told if each[1]["seat"] == 1 and each[1]["kind"] in kinds]
    assert found
    return found


def test_the_players_own_moves_need_no_instruction(told):
    own = (each for _, each, _ in told if each["seat"] == 0 and each["kind"] != "end_condition")
    assert not any(each["handling"] for each in own)


def test_a_site_goes_by_what_is_printed_on_it(told):
    for game, entry, how in barons(told, "urbanize", "industrialize"):
        board, name = game.ruleset.map, entry["pieces"][0].replace("_", " ")
        [site] = (s for s in (*board.urban_sites, *board.industry_sites) if s.name == name)
        assert site.city in how and (" red " in how) == site.red
        assert all(icon.title() in how for icon in getattr(site, "icons", ()))
        assert ("+1 Uranium" in how) == (getattr(site, "bonus", 0) == 1)
        assert ("any of its Turbines" in how) == ("turbine" in name)


def test_the_chief_miner_starts_with_its_special_pieces(told):
    special = {
        found for *_, how in barons(told, "setup") for found in re.findall(r"special \w+", how)
    }
    assert special == {"special Mine", "special Turbine"}


def test_a_railway_names_the_city_beside_its_space_and_the_one_that_an_end_faces(told):
    for game, entry, how in barons(told, "railway"):
        [laid] = (
            r for r in game.players[1].railways if r.space.replace(" ", "_") in entry["pieces"]
        )
        [link] = (k for k in game.ruleset.map.links if laid.space in [s.name for s in k.spaces])
        assert f"toward {link.between[laid.reversed]}" in entry["text"] and "Worker" in how
        if len(link.spaces) == 2:
            assert f"next to {link.between[laid.space.endswith('2')]})" in entry["text"]


def test_the_queue_is_kept_as_the_rules_move_it(told):
    for _, entry, how in barons(told, "tile"):
        played = any(isinstance(part, Face) for part in entry["parts"])
        assert ("end of its queue" in how) == played
    for _, entry, how in barons(told, "develop"):
        assert ("front of its queue" in how) == (" takes " in entry["text"])
        assert ("to the box" in how) == (" removes " in entry["text"])
    assert all("stopblock" in how for *_, how in barons(told, "recharge"))


def test_the_coal_that_is_told_adds_up_to_the_imports():
    most = 0
    for seed in range(6):
        game, dice = Game(1, seed=seed), random.Random(seed)
        while not game.is_over:
            game.apply(dice.choice(game.legal_actions()))
        texts = " ".join(entry.text for entry in game.log() if entry.seat == 1)
        amounts = [int(amount) for amount in re.findall(r"imports (\d) coal", texts)]
        assert sum(amounts) == sum("imports 1 coal" in step.text for step in game.baron_log())
        most = max([most, *amounts])
    assert most > 1
