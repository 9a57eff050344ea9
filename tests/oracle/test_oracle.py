"""The oracle plays whole games on its own, and they survive every way of copying them."""

import pickle
import random
import subprocess
import sys

import pytest

from nucleum.errors import IllegalAction, InvalidOptions
from nucleum.oracle import Game
from nucleum.rules.terms import CHANCE

every_mode = pytest.mark.parametrize(
    "options",
    [
        {"players": players, "chance": chance, "conversions": conversions}
        for players in (2, 3, 4)
        for chance in ("sampled", "explicit")
        for conversions in ("when_short", "any_time")
    ],
    ids=lambda options: "-".join(map(str, options.values())),
)

every_expansion = pytest.mark.parametrize(
    "options",
    [
        {**options, "conversions": conversions}
        for options in (
            {"players": 2, "expansions": ("australia",)},
            {"players": 3, "expansions": ("australia",), "auction": True},
            {"players": 2, "expansions": ("eri",), "patrons": True, "experiments": "random"},
            {"players": 3, "expansions": ("eri",)},
            {"players": 4, "expansions": ("australia", "eri"), "patrons": True, "auction": True},
        )
        for conversions in ("when_short", "any_time")
    ],
    ids=lambda options: "-".join(
        map(str, (options["players"], *options["expansions"], options["conversions"]))
    ),
)


def random_action(game, rng):
    """Uniform among the kinds of action, so that tiles are not all laid as railways at once."""
    by_kind = {}
    for action in game.legal_actions():
        by_kind.setdefault(game.describe(action).kind, []).append(action)
    return rng.choice(rng.choice(list(by_kind.values())))


def play(game, actions=100_000, seed=0):
    rng = random.Random(seed)
    for _ in range(actions):
        if game.is_over:
            break
        game.apply(random_action(game, rng))
    return game


def assert_reads_back_to_the_end(game):
    rng = random.Random(game.seed)
    while not game.is_over:
        game.apply(random_action(game, rng))
        twin = Game.from_dict(game.to_dict(), chance=game.options.chance)

        assert twin.to_dict() == game.to_dict()
        assert twin.key() == game.key()
        assert twin.legal_actions() == game.legal_actions()


def head_start(experiments, conversions, seed):
    """Random play earns little, so each seat starts with VP, resources and Technologies to pick."""
    game = Game(
        len(experiments),
        seed=seed,
        expansions=("australia", "eri"),
        experiments=tuple(experiments),
        patrons=True,
        conversions=conversions,
        max_turns=40,
    )
    while game.to_dict()["phase"] == "setup":
        play(game, 1)
    position = game.to_dict()
    for seat, player in enumerate(position["players"]):
        player.update(vp=20, thaler=40, workers=12)
        position["pending"] += [{"step": "unlock", "seat": seat, "level": 3}] * 6
    return Game.from_dict(position, seed=seed)


def test_it_plays_without_the_native_module():
    script = (
        "import sys\n"
        "sys.modules['nucleum._core'] = None\n"
        "from nucleum.oracle import Game\n"
        "game = Game(seed=1, max_turns=10)\n"
        "while not game.is_over:\n"
        "    game.apply(game.legal_actions()[-1])\n"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@every_mode
@pytest.mark.parametrize("seed", range(2))
def test_a_random_game_ends(options, seed):
    game = play(Game(seed=seed, **options), seed=seed)

    assert game.is_over
    assert game.current_player is None
    assert game.legal_actions() == []
    assert {game.scores()[seat] for seat in game.winners()} == {max(game.scores())}
    assert sum(game.returns()) == pytest.approx(1)


@every_mode
def test_every_position_reads_back(options):
    assert_reads_back_to_the_end(Game(seed=3, max_turns=60, **options))


@every_mode
def test_undo_takes_back_an_action_with_its_luck(options):
    game, rng = Game(seed=4, **options), random.Random(4)
    for _ in range(8):
        play(game, 15)
        before, action = game.to_dict(), random_action(game, rng)
        game.apply(action)
        after = game.to_dict()

        game.undo()
        assert game.to_dict() == before
        game.apply(action)
        assert game.to_dict() == after


@every_mode
def test_a_record_gives_the_same_game_and_the_same_future(options, tmp_path):
    game = play(Game(seed=5, max_turns=80, **options), 100)
    game.save(tmp_path / "game.json")
    twins = [Game.load(tmp_path / "game.json"), pickle.loads(pickle.dumps(game)), game.clone()]

    assert all(twin.history == game.history for twin in twins)
    play(game)
    assert all(play(twin).to_dict() == game.to_dict() for twin in twins)


def test_history_replays_from_any_point():
    game = play(Game(3, seed=6), 120)
    twin = game.at(40)
    for action in game.history[40:]:
        twin.apply(action)

    assert twin.to_dict() == game.to_dict()
    with pytest.raises(InvalidOptions):
        game.at(121)


def test_a_change_of_modes_survives_undo_and_records():
    start = Game.from_dict(play(Game(seed=7), 20).to_dict(), seed=7)
    game = play(play(start, 20).clone(conversions="any_time", seed=8), 2)
    for _ in range(4):
        game.undo()
        twin = pickle.loads(pickle.dumps(game))

        assert (twin.options.conversions, twin.seed) == ("any_time", 8)
        assert (twin.history, twin.to_dict()) == (game.history, game.to_dict())


def test_sampling_takes_over_at_a_chance_node():
    game = Game(seed=9, chance="explicit")

    assert game.current_player == CHANCE
    assert sum(probability for _, probability in game.chance_outcomes()) == pytest.approx(1)
    assert not game.legal_mask().any()
    assert game.clone(chance="sampled").to_dict() == Game(seed=9).to_dict()


def test_a_refusal_changes_nothing():
    game = Game(seed=10, experiments="random")
    before = game.to_dict()

    with pytest.raises(IllegalAction):
        game.apply("marker 0")
    with pytest.raises(IllegalAction):
        game.undo()
    with pytest.raises(InvalidOptions):
        game.networks(2)
    assert (game.to_dict(), game.history) == (before, [])


def test_an_observer_hears_of_actions_that_the_engine_takes_too():
    game, heard = Game(seed=11, experiments="random"), []
    game.observer = lambda category, name: heard.append((category, name))
    game.apply("recharge")

    assert heard == [("action", "recharge"), ("action", "marker")]


@every_expansion
def test_a_random_game_with_expansions_ends(options):
    game = play(Game(seed=12, **options), seed=12)

    assert game.is_over
    assert sum(game.returns()) == pytest.approx(1)


@every_expansion
def test_every_position_with_expansions_reads_back(options):
    assert_reads_back_to_the_end(Game(seed=13, max_turns=40, **options))


@pytest.mark.parametrize("conversions", ["when_short", "any_time"])
@pytest.mark.parametrize("experiments", ["ABCD", "GHIJ", "KLMN"])
def test_patrons_and_technologies_come_into_play(experiments, conversions):
    game, heard = head_start(experiments, conversions, seed=14), set()
    game.observer = lambda category, name: heard.add((category, name))
    assert_reads_back_to_the_end(game)

    players = game.to_dict()["players"]
    used = {player["experiment"] for player in players if player["patron_used"]}
    assert used
    assert {name for category, name in heard if category == "patron"} == used
    assert {"trigger", "immediate", "modifier"} <= {category for category, _ in heard}
