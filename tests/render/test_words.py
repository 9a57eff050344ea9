import pytest

from nucleum import Game
from nucleum.editions.index import Index
from nucleum.rules import Buildings, Cities, CoalMines, Icon, LargestNetwork, Mines, Technologies
from nucleum.wording.actions import sentence
from nucleum.wording.counts import need_words


@pytest.mark.parametrize(
    ("count", "one", "two"),
    [
        (CoalMines(), "Coal Mine", "Coal Mines"),
        (Technologies(), "Technology", "Technologies"),
        (Buildings(icon=Icon.FACTORY), "Factory", "Factories"),
        (Buildings(icon=Icon.GOVERNMENT), "Government Building", "Government Buildings"),
        (Buildings(energized=True), "energized Building", "energized Buildings"),
        (Mines(city="Cairns"), "Mine in Cairns", "Mines in Cairns"),
        (Cities(Mines()), "city with Mines", "cities with Mines"),
        (LargestNetwork(), "city in one network", "cities in one network"),
    ],
)
def test_a_requirement_agrees_with_its_number(count, one, two):
    assert (need_words(1, count), need_words(2, count)) == (f"1 {one}", f"2 {two}")


@pytest.mark.parametrize("piece", ["mine", "turbine"])
@pytest.mark.parametrize(("row", "cost"), [(1, "1 Worker"), (2, "2 Workers")])
def test_a_cost_agrees_with_its_number(piece, row, cost):
    game = Game(seed=1, experiments=("A", "C"))
    words = sentence(Index(game.ruleset), game.position, 0, game.describe(f"{piece} {row}"))
    assert f": {cost};" in words
