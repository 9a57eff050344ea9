"""What a review and a prompt say beside the engine's own data."""

import msgspec
import pytest

import nucleum
from nucleum.bots import GreedyBot
from nucleum.hosting import advice
from nucleum.hosting.view import is_last_turn
from tests.hosting.lines import line_of

BUILD = ("play SA3", "do urbanize", "build Residence I", "site Grimma 1", "done")
RAILWAY = ("rail SA2", "lay Leipzig-Grimma 1 reversed", "do 1 thaler income")


@pytest.mark.parametrize(
    ("best", "told"),
    [
        (BUILD, ""),
        (
            RAILWAY,
            "The best turn ends with 1 more railway, 1 more Thaler income and 2 more Thaler; the "
            "played one with 1 more Action tile, 1 more Building, 1 more used slot and 1 more "
            "Worker. They leave different tiles to play.",
        ),
    ],
)
def test_a_review_says_how_the_results_differ(monkeypatch, best, told):
    game = nucleum.Game(seed=1, experiments=("A", "B"))
    for action in BUILD:
        game.apply(action)
    [turn] = nucleum.review(game, 1)
    scripted = msgspec.structs.replace(turn, best=line_of(game.at(0), *best))
    monkeypatch.setattr(advice, "review_turns", lambda *_, **__: [scripted])
    [reviewed] = advice.review_data(game)
    assert reviewed["difference"] == told


@pytest.mark.parametrize("options", [{"players": 1}, {"players": 3}, {"max_turns": 9}])
def test_each_players_last_turn_is_announced_and_no_other(options):
    game, bot, told = nucleum.Game(seed=1, **options), GreedyBot(1), {}
    while not game.is_over:
        if game.current_player == game.turn_player:
            told.setdefault(game.turn_player, {})[game.turn] = is_last_turn(game)
        game.apply(bot.choose(game))
    for turns in told.values():
        assert [turn for turn, last in turns.items() if last] == [max(turns)]
