"""A position's text shows what the expansions add, and only when it is in use."""

from msgspec.structs import replace

from nucleum.formats.positions import PlacedCoalMine, unwrap
from nucleum.oracle import Game
from nucleum.wording.position import position_text


def test_a_base_game_shows_none_of_it():
    text = str(Game(players=2, seed=1, experiments=("A", "B")))
    assert not any(word in text for word in ("patron", "tokens", "revealed", "bid", "boats"))


def test_every_new_field_is_shown():
    game = Game(2, seed=1, expansions=("australia", "eri"), patrons=True, experiments=("A", "J"))
    _, position = unwrap(game.to_dict())
    player = replace(
        position.players[1],
        boats=("Sydney-Hobart",),
        coal_mines=(PlacedCoalMine(2, "Toongi coal mine"),),
        technology_points=3,
        special_vp=4,
        potential=2,
        presence="Hobart",
        energized_on_board=("Neutral Factory I",),
        patron_used=True,
        bid=7,
    )
    board = replace(
        position.board, experiments=("G", "K"), passed=(1,), neutral_boats=("Brisbane-Sydney",)
    )
    position = replace(position, players=(position.players[0], player), board=board)
    text = position_text(game.edition, position, 0, [])
    assert {" ".join(line.split()) for line in text.splitlines()} >= {
        "boats Brisbane-Sydney (Neutral)",
        "revealed G [Marketeer], K [Genius]",
        "passed seat 1",
        "patron for 6 VP: 3 Uranium from unconnected Mines in an Energize",
        "Shipping [boat; chaining]",
        "tokens Technology points 3, Special VP 4, Potential tiles 2",
        "bid 7 VP",
        "patron used",
        "presence Hobart",
        "on board Neutral Factory I (energized)",
        "coal mines slot 2 from Toongi coal mine",
        "boats Sydney-Hobart",
    }
