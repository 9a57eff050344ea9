import pytest

from nucleum.render.words import need_words
from nucleum.rules import Buildings, Cities, CoalMines, Icon, LargestNetwork, Mines, Technologies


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
