"""A file of corrections has all its faults reported at once, and none that it does not have."""

import pytest

import nucleum
from nucleum.cli import main

MAP = "maps.saxony-3-4"
MANY = f"""
[{MAP}.cities.Leipzig]
nmber = 3
colour = "gren"
urban = ["factroy", "red", "labratory"]

[{MAP}.cities.Dresdn]
number = 4

[{MAP}.links.Riesa-Atlantis]
spaces = ["red"]

[tiles.T10]
halves = ["energise", "2 taler"]

[tiles.T51]
halves = ["Place a Boat", "5 income of any kind"]

[buildings."Neutral 5"]
need = 25
benefit = ["1 VP for each Mines in Atlantis"]

[side_board]
market_prices = [1, 0]
"""


def faults(*paths):
    with pytest.raises(nucleum.InvalidData) as caught:
        nucleum.Game(components=paths)
    return caught.value.faults


@pytest.fixture
def write(tmp_path):
    def write(text, name="box.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def test_faults_of_every_kind(write, capsys):
    assert main(["components", "check", str(write(MANY))]) == 2
    assert sorted(line.split(": ")[2] for line in capsys.readouterr().err.splitlines()) == [
        'buildings."Neutral 5".benefit[0]',
        'buildings."Neutral 5".need',
        f"{MAP}.cities.Dresdn",
        f"{MAP}.cities.Leipzig.color",
        f"{MAP}.cities.Leipzig.nmber",
        f"{MAP}.cities.Leipzig.urban[0]",
        f"{MAP}.cities.Leipzig.urban[2]",
        f"{MAP}.links.Riesa-Atlantis",
        "side_board.market_prices",
        "tiles.T10.halves[0]",
        "tiles.T10.halves[1]",
        "tiles.T51.halves[1]",
    ]


def test_a_faulty_new_city_is_one_fault(write):
    text = f"""
    {MAP}.cities.Halle = {{ number = 50, color = "pink", at = [5, 5] }}
    {MAP}.links.Halle-Leipzig.spaces = ["red"]
    """
    assert [fault.place for fault in faults(write(text))] == [f"{MAP}.cities.Halle.color"]


def test_a_removed_city_lists_its_links_and_hides_nothing(write):
    text = f"{MAP}.cities.Leipzig.remove = true\ntiles.T51.halves = ['boat', 'baot']"
    assert {fault.place for fault in faults(write(text))} == {
        f"{MAP}.links.Leipzig-Grimma",
        f"{MAP}.links.Leipzig-Riesa",
        "tiles.T51.halves[1]",
    }


def test_each_fault_names_its_own_file(write):
    first = write("tiles.T10.halves = ['energise', 'develop']", "first.toml")
    second = write("tiles.T11.colors = 3\nside_board.market_prices = [1]", "second.toml")
    assert {(fault.file, fault.place) for fault in faults(first, second)} == {
        (str(first), "tiles.T10.halves[0]"),
        (str(second), "tiles.T11.colors"),
        (str(second), "side_board.market_prices"),
    }


def test_check_refuses_what_would_never_end(write, capsys):
    path = write("player_board.contract_rewards = ['contract', '1 vp', '1 vp', '1 vp']")
    assert main(["components", "check", str(path)]) == 2
    assert "can lead to itself without end" in capsys.readouterr().err


def test_a_count_names_its_place_in_any_spelling():
    halves = ["1 VP for each Mines in tasmania", "1 Thaler for each Factories in SYDNEY"]
    game = nucleum.Game(expansions="australia", components={"tiles": {"T51": {"halves": halves}}})
    (mines, factories), *_ = (tile.effects for tile in game.ruleset.tiles if tile.name == "T51")
    assert (mines.count.city, mines.count.region) == (None, "Tasmania")
    assert (factories.count.city, factories.count.icon) == ("Sydney", "factory")
