import time
from itertools import count

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from nucleum.components import list_values, load_components, read_corrections
from nucleum.editions.assembly import build_ruleset
from nucleum.errors import InvalidData

MAP = "maps.saxony-3-4"
CITY = f"{MAP}.cities.Leipzig"
OZ = "maps.australia-3-4"
ROW = "player_board.rows.2"

# A key and its value; what the place adds to the key, or another place; part of the cause.
FAULTS = [
    ("tile", "{}", "", "did you mean 'tiles'?"),
    (f"{CITY}.nmber", "3", "", "did you mean 'number'?"),
    (f"{CITY}.number", '"3"', "", "whole number from 0 to 99, not the text '3'"),
    (f"{CITY}.number", "true", "", "not true"),
    (f"{CITY}.number", "0x" + "f" * 5000, "", "a number of that size"),
    (f"{CITY}.color", '"gren"', "", "did you mean 'green'?"),
    (f"{CITY}.at", "[1, 101]", "[1]", "from 0 to 100"),
    (f"{CITY}.urban", '"red"', "", "a list"),
    (f"{CITY}.urban", '["red", "factroy"]', "[1]", "did you mean 'factory'?"),
    (f"{CITY}.urban", '["red+factory"]', "[0]", "an urban site is 'red', or"),
    (f"{CITY}.mining", '["blue"]', "[0]", "'black' or 'red'"),
    (f"{CITY}.turbines", '["red"]', "", "without a plant"),
    (f"{CITY}.nucleum_bonus", '"1 vp"', "", "unless plant is 'nucleum'"),
    (f"{CITY}.clockwise", '["Reisa"]', "[0]", "did you mean 'Riesa'?"),
    (f"{CITY}.urban", str(["red"] * 30), f"{MAP}.cities", "urban sites must be at most 64"),
    (CITY, "{ remove = true }", f"{MAP}.links.Leipzig-Grimma", "no city"),
    (CITY, "{ remove = true, number = 1 }", "", "no other keys"),
    (f"{MAP}.cities.Leipzg", "{ number = 3 }", "", "did you mean 'Leipzig'?"),
    (f"{MAP}.cities.Leipzg", "{ remove = true }", "", "did you mean 'Leipzig'?"),
    (f'{MAP}.cities."a\\u001b[2J"', "{}", "", "control character"),
    (f'{MAP}.cities.""', "{}", "", "cannot be empty"),
    (f"{MAP}.cities.{'x' * 41}", "{}", "", "limit of 40 characters"),
    (f"{MAP}.links.Leipzig-Atlantis", '{ spaces = ["red"] }', "", "named 'Atlantis'"),
    (f"{MAP}.links.Leipzig-Leipzig", '{ spaces = ["red"] }', "", "two different cities"),
    (f"{MAP}.links.Leipzig", '{ spaces = ["red"] }', "", "after its two cities"),
    (f"{MAP}.links.Leipzig-Riesa.spaces", "[]", "", "1 to 3 items"),
    (f"{MAP}.coal.Ruhr.cities", '["Liepzig"]', "[0]", "did you mean 'Leipzig'?"),
    (f"{MAP}.coal.Ruhr.wagons", "16", "", "from 0 to 15"),
    (f"{MAP}.players", "[2, 3, 4]", "", "also for 2 players"),
    (f"{MAP}.players", "[3]", "maps", "no map is for 4 players"),
    ("setup_cards.saxony.1.nucleum", '"Riesa"', "", "no power plant with a Nucleum space"),
    ("setup_cards.saxony.1.neutral", '"Karlsbad"', "", "no city on saxony-1-2"),
    ("setup_cards.saxony.1.urban_rubble_3", '["Nowhere"]', "[0]", "no city on saxony-3-4"),
    ("setup_cards.saxny", '{ 1.nucleum = "Zittau" }', "", "did you mean 'saxony'?"),
    ("tiles", "{ T01 = {}, t01 = {} }", "tiles.t01", "twice"),
    ("tiles.T01.halves", '["develop"]', "", "must be exactly 2"),
    ("tiles.T01.colors", "[]", "", "must be exactly 2"),
    ("tiles.Deal", '{ colors = ["wild", "wild"] }', "", "Chaining tile is never a railway"),
    ("tiles.T51.halves", '["boat", "baot"]', "[1]", "did you mean 'boat'?"),
    ("tiles.T01.halves", '["boat", "count as building"]', "[1]", "whole effect of a Patron"),
    ("tiles.T01.halves", '["boat", "3 potential tiles"]', "[1]", "at most 2 Potential"),
    ("tiles.T01.halves", '["boat", "energize remote 16"]', "[1]", "at most 15 remote"),
    ('buildings."Park Factory II".icons', '["park"]', "", "must start with"),
    ('buildings."Neutral Factory I".level', "0", "experiments.J.buildings", "level 0"),
    ('buildings."Neutral 1".level', "1", 'buildings."Neutral 1"', "no Experiment builds it"),
    (f"{OZ}.lanes.Sydney-Perth", "{ number = 6 }", "", "named 'Perth'"),
    (
        f"{OZ}.lanes.Hobart-Melbourne",
        "{ number = 1 }",
        f"{OZ}.lanes.Hobart-Melbourne.number",
        "also has",
    ),
    (
        f"{OZ}.lanes.Hobart-Sydney.remove",
        "true",
        "setup_cards.australia.1.boats_3_4[1]",
        "number 2",
    ),
    ("setup_cards.australia.1.coal_mine_rubble", '["Sydney"]', "[0]", "no Coal Mine"),
    ("setup_cards.australia.1.nucleum", '"Hobart"', "", "no power plant with a Nucleum space"),
    ("setup_cards.saxony.1.boats_2", "[1]", "[0]", "no Shipping lane"),
    ("player_board.extraction.slots", "3", "player_board.extraction.borders.2-4", "3 slots"),
    ("player_board.rows.5.remove", "true", "experiments.H.H3", "needs row 5"),
    ("tiles.T01.halves", '["develop", "energise"]', "[1]", "did you mean 'energize'?"),
    ("tiles.T01.halves", '["develop", "5 any income"]', "[1]", "at most 4 any income"),
    ("tiles.T01.halves", '["develop", "gain tiles T02"]', "[1]", "no special tile 'T02'"),
    ("tiles.T01.halves", '["develop", "1 vp or (2 vp or 3 vp)"]', "[1]", "a choice itself"),
    ("tiles.T01", '{ deck = "starting" }', "", "no Experiment starts with this tile"),
    ("tiles.SA1", "{ remove = true }", "", "Experiment A starts with it"),
    ("tiles.XB1", "{ remove = true }", "experiments.B.B7", "no special tile 'XB1'"),
    ('buildings."Factory I".need', "25", "", "from 1 to 24"),
    ('buildings."Factory I".icons', '["government"]', "", "must start with"),
    ('buildings."Factory I".benefit', str(["1 uranium"] * 3), "", "at most 2"),
    ("logic_cards.2.urbanize", str(["factory"] * 3), "", "each type of Building once"),
    ("player_board.remove", "true", "", "only a named entry"),
    ("player_board.rows.6", "{}", "", "use one of 1, 2, 3, 4, 5"),
    (ROW, "{ remove = true }", "player_board.rows", "exactly 4"),
    (ROW, "{ turbine_electricity = 1 }", "", "turbine_of_experiment"),
    ("player_board.income.thaler", "[1, 2]", "", "as long as the other tracks"),
    ("side_board.market_prices", "[1, 0]", "", "exactly 5"),
    ("side_board.tiers", "[[1], [3], [2], [4], [5], [6]]", "[2][0]", "ascend"),
    ("side_board.tiers", "[[1], [2], [3], [4], [5], [23]]", "[5][0]", "in no segment"),
    ("side_board.segments.2.first", "6", "", "ascend"),
    ("side_board.purple_groups", '[["C36"], ["C37"], ["C36"]]', "", "'C36' occurs twice"),
    ("side_board.purple_groups", '[["C01"], [], []]', "[0][0]", "no Purple Contract"),
]


def refusal(path):
    with pytest.raises(InvalidData) as caught:
        build_ruleset(2, 1, read_corrections(path))
    assert caught.value.file == str(path)
    assert all(str(fault).isprintable() for fault in caught.value.faults)
    return caught.value


@pytest.mark.parametrize(("key", "value", "place", "cause"), FAULTS, ids=lambda text: text[-24:])
def test_a_fault_is_reported_with_file_place_and_cause(key, value, place, cause, tmp_path):
    (path := tmp_path / "box.toml").write_text(f"{key} = {value}")
    error = refusal(path)
    assert error.place == (place if place[:1].isalpha() else key + place)
    assert cause in error.cause


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\n[tiles", "not valid TOML"),
        ("[maps.saxony-1-2.cities.Brüx]".encode(), "in quotes"),
        ("a = \u201cx\u201d".encode(), "straight quotes"),
        ("# Brüx".encode("cp1252"), "save it as UTF-8"),
        (b"#" * (2**20 + 1), "limit of 1 MiB"),
        (b"a = " + b"[" * 500_000, "32 levels"),
        (b"a = " + b"{a = " * 100_000, "32 levels"),
        (b"a." * 500_000 + b"a = 1", "32 levels"),
        (b"[" + b'"a".' * 200_000 + b"a]", "32 levels"),
        (b'a = "' + b'\\"' * 400_000, "not valid TOML"),
        (b"a = " + b"9" * 5000, "too many digits"),
        (b"a." * 40 + b"a = 1", "32 levels"),
        (b"".join(b"k%d." % n + b"a." * 900 + b"a = 1\n" for n in range(500)), "32 levels"),
        (b"[" + b"a." * 900 + b"a]\n" + b"".join(b"k%d=1\n" % n for n in range(10**5)), "32 lev"),
        (b"a = " + (b"{" + b"a." * 78 + b"a = ") * 79 + b"1" + b"}" * 79, "32 levels"),
        (b"a = {" + b"a." * 500_000 + b"a = 1}", "32 levels"),
        (b"a = " + b"[" * 40 + b"]" * 40, "32 levels"),
    ],
    ids=count(),
)
def test_unreadable_files_are_refused_quickly(data, cause, tmp_path):
    (path := tmp_path / "box.toml").write_bytes(data)
    start = time.process_time()
    assert cause in refusal(path).cause
    assert time.process_time() - start < 3


@pytest.mark.parametrize(
    ("data", "place"),
    [
        ("\n\n# Brüx".encode("cp1252"), "line 3"),
        (b"\xef\xbb\xbf\n\n\xfc", "line 3"),
        # One byte of this letter is that of a line break.
        ("# \u010a\n\n#".encode("utf-16")[:-1], "line 3"),
        ("# Brüx\r\n[tiles]\r\n[tiles]".encode(), "line 3, column 7"),
    ],
)
def test_unreadable_files_are_refused_with_the_line(data, place, tmp_path):
    (path := tmp_path / "box.toml").write_bytes(data)
    assert refusal(path).place == place


def test_a_missing_file(tmp_path):
    assert "cannot be read" in refusal(tmp_path / "none.toml").cause


def test_brackets_and_dots_in_comments_and_text_are_not_nesting(tmp_path):
    (path := tmp_path / "box.toml").write_text(
        f"# {'[' * 40}\n# {'a.' * 40}\n[tiles.'{'[.' * 20}']"
    )
    assert read_corrections(path).to_dict() == {"tiles": {"[." * 20: {}}}


def test_a_mapping_that_holds_itself():
    data = {}
    data["maps"] = data
    with pytest.raises(InvalidData, match="32 levels"):
        read_corrections(data)


FIELDS = sorted({(*v.entry, v.field.partition("[")[0]) for v in list_values(load_components(1))})
scalars = st.one_of(
    st.sampled_from([None, True, 1.5, b"x", "red", "Praha", "1 vp", "special", "\ud800"]),
    st.integers(-1, 101),
    st.text(max_size=4),
)


def test_any_change_gives_a_ruleset_or_invalid_data():
    accepted, values = set(), st.recursive(scalars, st.lists, max_leaves=4)

    @seed(1)
    @settings(deadline=None, database=None)
    @given(st.sampled_from(FIELDS), st.integers(1, 5), values)
    def change(place, depth, value):
        for keys, data in ((place, value), (place[:depth], {"remove": True})):
            for key in reversed(keys):
                data = {key: data}
            try:
                build_ruleset(2, 1, read_corrections(data))
                accepted.add(True)
            except InvalidData as error:
                assert error.place
                accepted.add(False)

    change()
    assert accepted == {True, False}
