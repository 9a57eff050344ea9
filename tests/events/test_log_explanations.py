"""The log's explanations, checked against the positions of seeded games."""

import re

import pytest

from nucleum import Game
from nucleum.bots import GreedyBot
from nucleum.wording.components import patron_power_words
from tests.events.test_whole_games import EVERYTHING, moves, played
from tests.solo.builder import Solo

BOOKKEEPER = {"players": 1, "experiments": ("C", "M"), "sly": True, **EVERYTHING}


def by_greedy(game):
    bot = GreedyBot(0)
    while not game.is_over:
        game.apply(bot.choose(game))
    return game


@pytest.fixture(scope="module")
def games():
    tables = [{"players": 4, "experiments": ("J", "L", "B", "C"), **EVERYTHING}, {"players": 2}]
    return [by_greedy(Game(seed=seed, **table)) for table in tables for seed in range(6)]


def entries(games, kind):
    return [(game, entry) for game in games for entry in game.log() if entry.kind == kind]


def pairs(game, seat):
    own = game.position.players[seat]
    slots = {each.slot for each in own.coal_mines}
    rows = {each.row for each in own.mines} & {each.row for each in own.turbines}
    return len(rows), sum(slots >= set(b.slots) for b in game.ruleset.player_board.borders)


def test_a_pair_is_told_exactly_when_it_is_completed(games):
    seen = set()
    for game, entry in entries(games, "industrialize"):
        before, after = (pairs(game.at(n), entry.seat) for n in (entry.start, entry.end))
        told = "Mine and Turbine pair for [" in entry.text, "pair of Coal Mines for [" in entry.text
        assert told == (after[0] > before[0], after[1] > before[1]), entry
        assert entry in game.log(entry.end - 1)
        seen.add(told)
    assert len(seen) == 3


def test_an_energize_names_its_fuel_or_says_that_it_needs_none(games):
    seen = set()
    for _, entry in entries(games, "energize"):
        fuelled = bool(re.search(r" with .*\d+ (Uranium|coal)", entry.parts[0]))
        assert fuelled != ("using only" in entry.parts[0]), entry
        seen.add(fuelled)
    assert seen == {True, False}


def test_a_building_says_if_it_is_neutral_or_energized_at_once(games):
    for game, entry in entries(games, "urbanize"):
        spy = game.players[entry.seat].experiment == "J"
        assert ("builds only Neutral Buildings" in entry.text) == spy
        paid = any(change.cause == "energize" for change in entry.changes)
        assert (", energized at once" in entry.parts[0]) == paid


def test_tiles_from_the_market_are_listed_together(games):
    assert max(entry.text.count("from the market") for _, entry in entries(games, "develop")) == 1


def test_a_tile_that_is_not_used_says_so(engine):
    game = engine(2, seed=1, experiments=("A", "C"))
    game.apply("play SA3")
    game.apply("done")
    assert game.log()[-1].text == "Blue plays [Urbanize | Industrialize] and leaves it unused"


def test_a_choice_of_any_two_gains_names_each_once():
    [patron] = (e.patron for e in Game(2, **EVERYTHING).ruleset.experiments if e.name == "L")
    assert patron_power_words(patron) == "two of: 2 Thaler, 1 Worker, 1 Uranium, 2 Achievements"


def test_the_flag_is_named_where_it_stood():
    position = Game(seed=1, **BOOKKEEPER).to_dict()
    flag = Game(seed=1, **BOOKKEEPER).ruleset.setup.flag
    position["players"][0]["vp"] = flag - 2
    game, stood = Game.from_dict(position, seed=1), None
    for _ in moves(game):
        if stood is None and "vp" in game.position.end_conditions:
            stood = flag - game.position.solo.flag_lowered
    assert stood > flag - game.position.solo.flag_lowered
    assert sum(f"the flag at {stood} VP is reached" in entry.text for entry in game.log()) == 1


def test_the_end_names_its_cause(engine):
    *_, last = Solo(engine).baron(markers=[1, 7, 13]).recharge().game.log()
    assert last.text.startswith("The end is triggered, as the Baron has recharged three times")
    for players, needed in ((2, 3), (4, 2)):
        [(_, entry)] = entries([played(Game(players, seed=1))], "last_round")
        assert entry.text.startswith(f"The end is triggered, as {needed} end conditions are met")


def test_a_barons_useless_bonus_says_so():
    bonuses = [
        entry
        for seed in range(8)
        for entry in played(Game(1, seed=seed)).log()
        if (entry.seat, entry.kind) == (1, "subsidize")
    ]
    useless = [entry for entry in bonuses if "of no use" in entry.text]
    assert useless == [entry for entry in bonuses if "Achievement" in entry.text] != []
    assert not any(entry.changes for entry in useless)
