"""A tile that the package lacks is added where it is drawn."""

import pytest

import nucleum
from nucleum.hosting.faces import faces
from nucleum.hosting.real_table import with_drawn_tile
from nucleum.rules import Develop, Energize

FACE = ["energize +3", "develop"], ["green", "green"]


def until(game, job):
    while [step.get("job") for step in game.position.pending[:1]] != [job]:
        game.apply(game.legal_actions()[0])
    return game


def test_it_takes_the_place_of_a_stand_in_of_its_deck_and_is_saved_with_the_game(tmp_path):
    game = nucleum.Game(1, chance="explicit")
    game.apply("draw T10")
    changed = with_drawn_tile(with_drawn_tile(game, *FACE, "base"), *FACE, "advanced")
    changed.save(tmp_path / "game.json")
    changed = nucleum.load(tmp_path / "game.json")
    *_, advanced, base, first = changed.board.market
    old, new = faces(game)["tiles"], faces(changed)["tiles"]
    assert (first, len(new)) == ("T10", len(old))
    assert [name for name in old if old[name] != new[name]] == [base, advanced]
    for name, deck in ((base, "base"), (advanced, "advanced")):
        assert (new[name]["effects"], new[name]["deck"]) == (
            (Energize(electricity=3), Develop()),
            deck,
        )
        assert old[name]["stand_in"]
        assert not new[name]["stand_in"]


def test_the_baron_can_take_one_from_the_box():
    game = until(nucleum.Game(1, chance="explicit", experiments=("A", "C")), "unbox_tile")
    changed = with_drawn_tile(game, *FACE, "advanced")
    tiles = faces(changed)["tiles"]
    assert ("green", "green") in [tiles[name]["colors"] for name in changed.players[1].baron.queue]


def test_what_cannot_be_added_is_refused():
    game = nucleum.Game(1, chance="explicit", experiments=("A", "C"))
    with pytest.raises(nucleum.InvalidData, match="dance"):
        with_drawn_tile(game, ["dance", "develop"], FACE[1], "base")
    with pytest.raises(nucleum.IllegalAction, match="on the table already"):
        with_drawn_tile(until(game, "shuffle"), *FACE, "base")
    with pytest.raises(nucleum.IllegalAction, match="no Action tile"):
        with_drawn_tile(nucleum.Game(1), *FACE, "base")
