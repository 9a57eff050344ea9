import copy
import pickle

import numpy as np
import pytest

from nucleum import CHANCE, Game, InvalidOptions, Player
from nucleum.bots import GreedyBot
from nucleum.formats.views import Players, board_view
from tests.api.games import played, walk
from tests.toolkit.variants import every_variant


def test_views_show_the_position(engine):
    game = played(engine(3, seed=1), steps=200)
    position = game.to_dict()
    assert [player.seat for player in game.players] == [0, 1, 2]
    for player, data in zip(game.players, position["players"], strict=True):
        assert (player.thaler, player.vp) == (data["thaler"], data["vp"])
        assert player.uranium == sum(mine["uranium"] for mine in data["mines"])
        assert player.workers + player.reserve + len(player.railways) == 18
    assert list(game.board.market) == position["board"]["market"]


def test_a_new_game_shows_its_decks(engine):
    board = engine(2, seed=1).board
    assert (board.tiles_left, board.end_conditions, board.turns_left) == (25, (), None)


def test_views_are_read_only_snapshots(engine):
    game = engine(2, seed=1)
    players, board = game.players, game.board
    with pytest.raises(AttributeError):
        players[0].thaler = 99
    with pytest.raises(TypeError):
        board.coal["Ruhr"] = None
    game.to_dict()["players"][0]["thaler"] = 99
    played(game, steps=50)
    assert players == game.at(0).players != game.players


@every_variant
def test_the_cores_views_equal_those_of_the_position_whenever_they_are_read(options):
    """Clones share the last views, from which the next are made, so two games take turns."""
    first = Game(seed=1, chance="explicit", **options)
    bot, kept = GreedyBot(0), []
    second = first.clone(seed=2, chance="sampled")
    for step, game in enumerate(walk(first, steps=500)):
        if not second.is_over:
            second.apply(bot.choose(second))
        for each in (game, second) if step % 50 < 5 else (second,):
            position = each.position
            expected = Players(each.ruleset, position)
            assert list(each.players) == list(expected)
            assert each.board == board_view(each.ruleset, position)
        kept.append((second.players, expected))
    assert all(unread == expected for unread, expected in kept)


def test_players_are_a_sequence_of_values(engine):
    game = played(engine(3, seed=1), steps=60)
    players, expected = game.players, Players(game.ruleset, game.position)
    a, b, c = expected
    assert isinstance(players, Players) and type(players[1]) is Player
    assert (len(players), repr(players), hash(players[1])) == (3, repr(expected), hash(b))
    assert (players[1:], players[::-2], [*reversed(players)]) == ((b, c), (c, a), [c, b, a])
    assert (players[np.int64(2)], players.index(b), players.count(c)) == (c, 1, 1)
    assert players[0] is players[0] and a in players
    for copied in (pickle.loads(pickle.dumps(players)), copy.copy(players), copy.deepcopy(players)):
        assert copied == expected == players
    with pytest.raises(TypeError):
        players["0"]
    with pytest.raises(TypeError, match="unhashable"):
        hash(players)
    match players:
        case [first, *_]:
            assert first == a
        case _:
            pytest.fail("the players match no sequence pattern")


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_does_not_exist_is_refused(engine, seat):
    game = engine(2, seed=1)
    with pytest.raises(IndexError, match=f"no seat {seat}"):
        game.players[seat]
    for query in (game.networks, game.energize_options):
        with pytest.raises(InvalidOptions, match="seat must be a whole number from 0 to 1"):
            query(seat)


def test_the_mask_marks_the_legal_actions(engine):
    out = np.ones(engine(2).num_actions, bool)
    for game in walk(engine(2, chance="explicit", max_turns=30)):
        legal = game.legal_actions()
        assert legal == sorted(set(legal))
        assert game.legal_mask(out) is out
        assert np.flatnonzero(out).tolist() == ([] if game.current_player == CHANCE else legal)
        assert np.array_equal(game.legal_mask(), out)


def test_an_unfit_mask_is_refused(engine):
    game = engine(2, seed=1)
    size = game.num_actions
    frozen = np.zeros(size, bool)
    frozen.flags.writeable = False
    for out in (np.zeros(size - 1, bool), np.zeros(size), np.zeros((1, size), bool), frozen, []):
        with pytest.raises(InvalidOptions, match="out must be"):
            game.legal_mask(out)
        assert not np.any(out)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_action_has_a_text_that_parses_back(engine, players):
    game = engine(players, seed=1)
    ids = list(range(game.num_actions))
    assert [game.parse_action(game.action_text(action)) for action in ids] == ids
    assert engine(players, seed=2, experiments="random").spec_id == game.spec_id


def test_an_action_is_an_int_a_numpy_integer_or_text(engine):
    game = engine(2, seed=1)
    action = game.parse_action("experiment B")
    for given in (action, np.int64(action), np.uint16(action), " Experiment  b "):
        clone = game.clone()
        clone.apply(given)
        assert clone.history == [action]
    assert game.describe(action).experiment == "B"


def test_results_come_with_the_end(engine):
    game = played(engine(3, seed=1, max_turns=20), steps=10)
    assert (game.is_over, game.winners(), game.returns()) == (False, [], [0, 0, 0])
    scores = played(game).scores()
    assert (game.truncated, game.turn, game.current_player) == (True, 20, None)
    assert game.winners() == [seat for seat in range(3) if scores[seat] == max(scores)]
    assert sum(game.returns()) == pytest.approx(1)
    assert [score.total for score in game.score_breakdown()] == scores


def test_every_position_prints_who_decides(engine):
    for game in walk(engine(2, chance="explicit", max_turns=40)):
        seat = game.current_player
        status = {None: "was truncated", CHANCE: "chance decides"}.get(seat, f"seat {seat} decides")
        assert status in str(game)
        assert f"turn {game.turn}" in repr(game)


def test_a_subclass_is_cloned_to_its_own_class():
    class Own(Game):
        pass

    for kind in (Own, Game):
        game = played(kind(2, seed=1), steps=30)
        assert [type(each) for each in (game.clone(), game.at(3))] == [kind, kind]
        assert game.clone().players == game.players
