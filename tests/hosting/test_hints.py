import msgspec
import pytest

import nucleum
from nucleum.bots import RandomBot
from nucleum.formats.log import Face
from nucleum.hosting.hints import hint_of, hints
from nucleum.hosting.trials import half_chosen
from tests.events.test_whole_games import EVERYTHING
from tests.hosting.lines import bots_line, kinds, line_of, until


def opening(seed=1):
    return nucleum.Game(seed=1, experiments=("A", "C")).clone(seed=seed)


def told(game, hint):
    """Each step's text, with its choices."""
    return [
        (entry.text, [game.action_text(c.action) for c in hint.choices if c.step == step])
        for step, entry in enumerate(hint.log)
    ]


def test_each_step_is_a_line_of_the_log_with_its_choices():
    game = opening()
    hint = hint_of(game, line_of(game, "play SA2", "do 1 thaler income", "done"))
    assert told(game, hint) == [
        ("Blue plays [Contract | 1 Thaler income]", ["play SA2"]),
        ("Blue takes the tile's bonus: +1 Thaler income", ["do 1 thaler income"]),
        ("Blue ends the turn", ["done"]),
    ]
    assert not hint.cut_short


@pytest.mark.parametrize("table", [{"players": 3, **EVERYTHING}, {"players": 1}])
def test_a_hint_that_is_played_reads_as_the_log_then_does(table):
    game, rivals, draws = nucleum.Game(seed=2, **table), 0, 0
    until(lambda game: game.turn == 1 + game.options.barons, game)
    while game.turn < 120 and not game.is_over:
        start, turn, hint = len(game.history), game.turn, hint_of(game, bots_line(game, RandomBot))
        for choice in hint.choices:
            assert game.current_player == choice.seat
            rivals, draws = rivals + (choice.seat != game.turn_player), draws + choice.draws
            game.apply(choice.action)
        real = [entry.text for entry in game.log(start) if entry.turn == turn]
        promised = [entry.text for entry in hint.log if entry.kind != "forfeit"]
        assert hint.cut_short or set(promised) <= set(real)
    assert draws and (rivals or game.options.barons)


def test_a_hint_is_the_same_whatever_will_be_drawn():
    games = [opening(seed) for seed in range(4)]
    for game in games:
        game.apply("play SA1")
        game.apply("do develop")
    assert len({msgspec.json.encode(hints(game, 50)) for game in games}) == 1
    for game in games:
        game.apply("buy T12")
        game.apply("done")
    assert len({game.board.market for game in games}) > 1


def test_a_hint_ends_before_a_tile_that_is_still_to_be_drawn():
    game = until(lambda game: "buy" in kinds(game))
    position = game.to_dict()
    position["players"][game.current_player]["thaler"] = 20
    position["pending"].append({"step": "effect", "seat": game.current_player, "effect": "develop"})
    game = nucleum.Game.from_dict(position, seed=1)
    real, market = game.clone(), game.board.market
    real.apply(first := f"buy {market[-1]}")
    real.apply("done")
    [drawn] = set(real.board.market) - set(market)
    hint = hint_of(game, line_of(game, first, "done", f"buy {drawn}", "done"))
    assert [game.action_text(choice.action) for choice in hint.choices] == [first, "done"]
    assert hint.cut_short and hint.choices[-1].draws
    assert drawn.encode() not in msgspec.json.encode(hint)


def test_a_made_up_draw_is_never_told():
    """The top tile of the deck can be laid on the same space, whichever it is."""
    position = opening().to_dict()
    steps = [{"step": "income", "seat": 0, "count": 1}, {"step": "draw_railway", "seat": 0}]
    game = nucleum.Game.from_dict(position | {"turn_kind": "tile", "pending": steps}, seed=1)
    real = game.clone()
    real.apply("advance vp")
    assert "lay" in kinds(real)
    hint = hint_of(game, line_of(game, "advance vp", real.legal_actions()[0]))
    assert hint.cut_short and len(hint.choices) == 1
    assert not any(isinstance(part, Face) for entry in hint.log for part in entry.parts)


def test_a_hint_that_is_cut_short_leaves_no_action_half_chosen():
    game = opening()
    hint = hint_of(game, line_of(game, "play SA1", "do develop", cut_short=True))
    for choice in hint.choices:
        game.apply(choice.action)
    assert len(hint.choices) == 1 and not half_chosen(game)
