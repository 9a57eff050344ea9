"""Revision 2's components, and files of corrections that were written for the other revision."""

import json
import tomllib

import pytest

from nucleum import Game, InvalidData
from nucleum.cli import main
from nucleum.components import EXPANSIONS, list_values, load_components, read_corrections
from nucleum.components.export import export_text

BOTH = {"players": 4, "expansions": EXPANSIONS}
SOUTH = "australia-3-4"


def exported(revision, printed=False):
    data = tomllib.loads(export_text(revision, ("base", *EXPANSIONS), printed))
    assert data["revision"] == revision
    if revision == 1:
        del data["revision"]  # The first release wrote none.
    return data


def numbers(components, **options):
    cities = Game(components=components, **options).ruleset.map.cities
    found = {city.name: city.number for city in cities}
    assert len(set(found.values())) == len(found)
    return found


def bendigo(components):
    world = Game(components=components, **BOTH).ruleset.map
    sites = [site.icons for site in world.urban_sites if site.city == "Bendigo"]
    return len(sites), {link.name for link in world.links if "Bendigo" in link.between}


def statuses(components=None):
    loaded = load_components(2, components and read_corrections(components))
    return {(*value.entry[1::2], value.field): value.status for value in list_values(loaded)}


def test_every_side_has_printed_numbers_from_1_without_a_gap():
    sizes = {"saxony-1-2": 17, "saxony-3-4": 19, "australia-1-2": 21, SOUTH: 23}
    marked = statuses()
    for name, world in load_components(2).box.maps.items():
        assert sorted(city.number for city in world.cities.values()) == [*range(1, sizes[name] + 1)]
        assert {marked[name, city, "number"] for city in world.cities} == {"printed"}
    assert numbers(None, **BOTH)["Bendigo"] == 13


def test_a_printed_number_leaves_the_other_marks_of_its_city():
    marked = statuses()
    assert marked["saxony-1-2", "Bautzen", "urban[0]"] == "printed"
    assert marked["saxony-1-2", "Bautzen", "urban[1]"] == "stand-in"
    assert marked[SOUTH, "Sydney", "color"] == marked[SOUTH, "Bendigo", "color"] == "stand-in"
    assert marked["XK2", "halves[1]"] == "stand-in"


@pytest.mark.parametrize("printed", [False, True])
@pytest.mark.parametrize(("written", "played"), [(1, 2), (2, 1), (1, 3), (2, 3), (3, 2)])
def test_an_untouched_export_changes_nothing_in_the_other_revision(written, played, printed):
    loaded = load_components(played, read_corrections(exported(written, printed)))
    assert (loaded.box, loaded.corrected) == (load_components(played).box, frozenset())


def test_an_edit_is_kept_beside_the_new_values():
    data = exported(1)
    data["maps"]["saxony-1-2"]["cities"]["Bautzen"]["number"] = 60
    data["tiles"]["XK2"]["halves"] = ["contract", "2 thaler"]
    found = numbers(data, players=2)
    assert (found["Bautzen"], found["Joachimsthal"], found["Praha"]) == (60, 6, 8)
    assert load_components(2, read_corrections(data)).box.tiles["XK2"].halves[1] == "2 thaler"


def test_a_city_gives_way_to_a_number_that_the_owner_set():
    data = exported(1)
    cities = data["maps"]["saxony-1-2"]["cities"]
    cities["Bautzen"]["number"], cities["Joachimsthal"]["number"] = 8, 6
    found = numbers(data, players=2)
    assert (found["Bautzen"], found["Joachimsthal"], found["Praha"]) == (8, 6, 9)
    assert statuses(data)["saxony-1-2", "Praha", "number"] == "stand-in"


def test_a_checked_entry_keeps_its_old_number():
    data = exported(1)
    del data["maps"][SOUTH]["cities"]["Mildura"]["stand_in"]
    found = numbers(data, **BOTH)
    assert (found["Mildura"], found["Bendigo"]) == (13, 12)


def test_the_owners_bendigo_replaces_the_stand_in_with_its_links():
    city = {"number": 30, "color": "green", "at": [48, 58], "mining": ["black"]}
    links = {"Melbourne-Bendigo": {"spaces": ["red"]}, "Bendigo-Geelong": {"spaces": ["red"]}}
    data = {"maps": {SOUTH: {"cities": {"Bendigo": city}, "links": links}}}
    assert bendigo(data) == (0, set(links))


def test_a_file_without_a_revision_can_correct_bendigo():
    data = {"maps": {SOUTH: {"cities": {"bendigo": {"urban": ["red"]}}}}}
    assert bendigo(data) == (1, {"Mildura-Bendigo", "Bendigo-Melbourne"})


def test_a_new_link_goes_with_a_removed_city():
    data = {"maps": {SOUTH: {"cities": {"Melbourne": {"remove": True}}}}}
    links = load_components(2, read_corrections(data)).box.maps[SOUTH].links
    assert [name for name in links if "Bendigo" in name] == ["Mildura-Bendigo"]


def test_bendigo_stays_off_a_map_that_the_owner_has_filled():
    added = ("Sydney-Wollongong", "Toongi-Mount Thorley", "Wooltana-Broken Hill")
    data = {"maps": {SOUTH: {"links": {name: {"spaces": ["red"]} for name in added}}}}
    assert len(Game(components=data, revision=1, **BOTH).ruleset.map.links) == 32
    assert bendigo(data) == (0, set())


@pytest.mark.parametrize("revision", [0, 4, "2", True])
def test_an_unknown_revision_is_refused(revision):
    with pytest.raises(InvalidData, match="revision: must be a whole number from 1 to 3"):
        read_corrections({"revision": revision})


def test_the_commands_take_a_revision(capsys):
    def output(*arguments):
        assert main([*arguments]) == 0
        return capsys.readouterr().out

    assert json.loads(output("components", "--json", "--revision", "1"))["revision"] == 1
    assert tomllib.loads(output("components", "export", "--revision", "1"))["revision"] == 1
    assert tomllib.loads(output("components", "--revision", "1", "export"))["revision"] == 1
    assert "readings" not in json.loads(output("ruleset", "--revision", "1"))
    assert "readings" in json.loads(output("ruleset"))
