"""Positions as a person types them: short, in their own words, and with several mistakes."""

import json
import pickle

import pytest

from nucleum import Game, InvalidData
from nucleum.cli import main
from tests.api.games import played, walk


def typed(top=(), board=(), **seat):
    players = [{"experiment": "A", **seat}, {"experiment": "C"}]
    return {"players": players, "board": dict(board), **dict(top)}


def faults(position, engine=Game):
    with pytest.raises(InvalidData) as caught:
        engine.from_dict(position, seed=1)
    return {fault.place: fault.cause for fault in caught.value.faults}


def test_what_is_left_out_is_as_at_the_start(engine):
    game, new = engine.from_dict(typed(), seed=1), Game(2, experiments=("A", "C"))
    expected = [seat | {"contracts": [[], [], [], []]} for seat in new.to_dict()["players"]]
    assert game.to_dict()["players"] == expected
    board = game.board
    assert (game.turn, game.current_player, board.coal) == (0, 0, new.board.coal)
    assert None not in board.market + board.offer + board.purple + board.milestones
    assert (board.tiles_left, board.silver_left, board.gold_left) == (25, 4, 8)
    assert board.market == Game.from_dict(typed(), seed=1).board.market
    assert board.market != Game.from_dict(typed(), seed=2).board.market


def test_the_defaults_follow_from_what_is_given(engine):
    position = typed(
        board={"coal": {"ruhr": {"at_2": 1}}},
        income={"vp": 2},
        played=["sa1"],
        contracts=[None, "c05"],
        markers=[3],
        mines=[{"site": "brux mine 1"}, {"site": "Brüx mine 2", "row": 1, "uranium": 2}],
        railways=[{"space": "Leipzig-Riesa 1", "tile": "SA2"}],
    )
    game = engine.from_dict(position, seed=1)
    seat = game.to_dict()["players"][0]
    assert seat["pool"] == ["SA3", "SA4", "Directive"]
    assert seat["contracts"] == [[], ["C05"], [], []]
    assert seat["income"] == {"thaler": 0, "workers": 0, "vp": 2}
    assert [(mine["row"], mine["uranium"]) for mine in seat["mines"]] == [(1, 2), (2, 0)]
    assert game.to_dict()["board"]["coal"]["Ruhr"] == {"at_1": 3, "at_2": 1}
    assert game.board.segment_nucleums == (False, True, True, False)
    assert "C05" not in game.board.offer


def test_only_a_stored_position_without_a_revision_is_of_the_first(engine):
    position = {"players": [{"experiment": "A"}, {"experiment": "C"}]}
    assert engine.from_dict(position).options.revision == engine().options.revision
    stored = position | {"format": "nucleum-position", "version": 1}
    assert engine.from_dict(stored).options.revision == 1


def test_the_end_follows_from_the_rest():
    players = [{"experiment": name, "markers": [0, 0, 0], "vp": 70} for name in "ABC"]
    board = Game.from_dict({"players": players, "turn_player": 1}, seed=1).board
    assert (board.end_conditions, board.turns_left) == (("recharges", "vp"), 4)


def test_a_solo_position(engine):
    baron = {"experiment": "C", "markers": [1], "baron": {"queue": ["SC1", "Directive"]}}
    position = {
        "players": [{"experiment": "A"}, baron],
        "board": {"removed_tiles": ["SC2", "SC3", "SC4"]},
    }
    game = engine.from_dict(position, seed=1)
    assert (game.num_players, game.options.barons, game.current_player) == (1, 1, 0)


def test_the_draws_and_the_end_can_be_left_out_of_any_position():
    game = Game(3, seed=4, expansions=("australia", "eri"))
    for now in list(map(Game.to_dict, walk(game)))[20::25]:
        if now["action"] is None and now["phase"] == "play":
            short = {k: v for k, v in now.items() if k not in ("end_conditions", "turns_left")}
            again = Game.from_dict(short, seed=1).to_dict()
            assert again["end_conditions"] == now["end_conditions"]
            short["board"] = {k: v for k, v in now["board"].items() if k not in ("market", "offer")}
            assert played(Game.from_dict(short, seed=1), steps=5).history


@pytest.mark.parametrize(
    ("space", "given", "expected"),
    [
        ("Leipzig-Riesa 1", {}, ("Leipzig-Riesa 1", False)),
        ("Riesa-Leipzig 1", {}, ("Leipzig-Riesa 2", True)),
        ("riesa \N{EN DASH} leipzig 2", {"reversed": True}, ("Leipzig-Riesa 1", False)),
        ("Grimma-Leipzig", {}, ("Leipzig-Grimma 1", True)),
    ],
)
def test_a_railway_counts_and_faces_from_the_city_named_first(engine, space, given, expected):
    position = typed(railways=[{"space": space, "tile": "SA1", **given}])
    (railway,) = engine.from_dict(position, seed=1).players[0].railways
    assert (railway.space, railway.reversed) == expected


def test_lanes_and_links_in_either_order(engine):
    top = {
        "options": {"expansions": ["australia"]},
        "pending": [
            {"step": "income", "count": 1},
            {"step": "inauguration", "link": "sydney-toongi"},
        ],
    }
    game = engine.from_dict(typed(top, boats=["Hobart-Sydney"]), seed=1)
    assert game.players[0].boats == ("Sydney-Hobart",)
    assert game.position.pending[1] == {"step": "inauguration", "seat": 0, "link": "Toongi-Sydney"}


def test_effects_as_the_menus_word_them(engine):
    effects = ["Energize +1 electricity", "Contract with double reward"]
    game = engine.from_dict(typed({"pending": [{"step": "actions", "effects": effects}]}), seed=1)
    assert set(game.position.pending[0]["effects"]) == {"energize +1", "contract x2"}


def test_all_faults_at_once():
    position = typed(
        {"trun": 3, "pending": [{"step": "win"}]},
        {"market": ["T01", "T02", "T033"], "coal": {"Rur": {}}},
        thaler="7",
        workers=19,
        technologies=["C1"],
        markers=[1, 2],
        buildings=[{"building": "Residence 1", "site": "Leipzig 9"}, {"site": "Riesa 1"}],
        mines=[{"site": "Brüx mine 1", "uranium": 9}],
        turbines=[{"site": "Zittau turbine 1", "row": 0}],
    )
    position["players"][1]["played"] = ["SA1"]
    expected = {
        None: "unknown field `trun`; did you mean 'turn'?",
        "pending[0].step": "win",
        "board.market": "must have 5 entries, not 3",
        "board.market[2]": "there is no tile 'T033'; did you mean 'T33'?",
        "board.coal": "did you mean 'Ruhr'?",
        "players[0].thaler": "Expected `int`",
        "players[0].workers": "there are only 18",
        "players[0].technologies": "C1 is not on the board of Experiment A",
        "players[0].markers": "the same tier",
        "players[0].buildings[0].building": "did you mean 'Residence I'?",
        "players[0].buildings[0].site": "there is no site 'Leipzig 9'",
        "players[0].buildings[1]": "needs the field `building`",
        "players[0].mines": "holds 3 cubes",
        "players[0].turbines[0].row": "must be from 1 to 4",
        "players[1].played": "SA1 cannot be here",
    }
    found = faults(position)
    assert found.keys() == expected.keys()
    assert [place for place, cause in expected.items() if cause not in found[place]] == []


def test_a_misspelling_brings_no_other_fault(engine):
    pool = ["SA11", "SA2", "SA3", "SA4", "Directive"]
    assert list(faults(typed(pool=pool), engine)) == ["players[0].pool[0]"]
    assert list(faults(typed(experiment="AA", pool=pool[1:]), engine)) == ["players[0].experiment"]


def test_the_faults_are_limited_and_pickle():
    with pytest.raises(InvalidData) as caught:
        Game.from_dict(typed(fulfilled=["x"] * 100_000))
    assert len(str(pickle.loads(pickle.dumps(caught.value))).splitlines()) == 100


def test_show_reads_it_and_gives_each_fault_a_line(tmp_path, capsys):
    (path := tmp_path / "mine.json").write_text(json.dumps(typed(thaler=33)))
    assert main(["show", str(path)]) == 0
    assert "33 Thaler" in capsys.readouterr().out
    path.write_text(json.dumps(typed(thaler=-1, workers=19)))
    assert main(["show", str(path)]) == 2
    places = [line.split(": ")[1:3] for line in capsys.readouterr().err.splitlines()]
    assert places == [[str(path), "players[0].thaler"], [str(path), "players[0].workers"]]
