"""A solo game has the whole API: seeds, explicit chance, copies, history, records and options."""

import pickle
from collections import Counter

import pytest

from nucleum import CHANCE, IllegalAction, InvalidOptions
from nucleum.rules.solo import LOGIC_FACES
from tests.api.games import facts, played, walk

RICH = {
    "barons": 2,
    "sly": True,
    "expansions": ("australia", "eri"),
    "patrons": True,
    "experiments": ("A", "K", "L"),
}


def due(game):
    return game.describe(game.legal_actions()[0]).kind


def first_node(engine, kind, **options):
    game = engine(1, chance="explicit", **options)
    return next(game for game in walk(game) if due(game) == kind)


def test_the_caller_sees_only_their_own_decisions(engine):
    game = engine(1, seed=3, barons=2)
    assert (game.num_players, game.num_seats) == (1, 3)
    assert {each.current_player for each in walk(game)} == {0, None}
    assert not game.truncated
    assert max(game.history) < game.num_actions


def test_a_seed_fixes_the_barons_luck(engine):
    one, again, other = (played(engine(1, seed=seed), steps=20) for seed in (5, 5, 6))
    assert facts(one) == facts(again)
    assert one.baron_log() == again.baron_log() != other.baron_log()


def test_the_die_has_its_six_faces(engine):
    game = first_node(engine, "roll")
    assert (game.current_player, game.turn_player) == (CHANCE, 1)
    odds = {game.action_text(outcome): p for outcome, p in game.chance_outcomes()}
    assert odds == {"roll 1": 2 / 6, "roll 2": 2 / 6, "roll 3": 1 / 6, "roll 4": 1 / 6}


def test_the_logic_deck_runs_out_before_it_is_shuffled(engine):
    game = engine(1, chance="explicit", barons=2)
    sizes = [
        len(each.legal_actions()) for each in walk(game, steps=250) if due(each) == "draw_logic"
    ]
    drawn = [game.describe(a).card for a in game.history if game.describe(a).kind == "draw_logic"]
    assert Counter(drawn[:15]) == Counter(card.name for card in game.ruleset.solo.logic_cards)
    assert sizes[14] == 1
    assert sizes[15] == sizes[0]


def test_a_face_that_the_deck_lacks_is_accepted_and_recorded(engine):
    game = first_node(engine, "draw_logic")
    face = next(face for face in LOGIC_FACES if face not in game.ruleset.solo.logic_cards)
    assert game.parse_action(f"draw logic {face.name}") not in game.legal_actions()
    game.apply(f"draw logic {face.name}")
    assert game.to_dict()["solo"]["logic_drawn"] == [face.name]
    assert f"draws the Logic card {face.name}" in [step.text for step in game.baron_log()]
    assert facts(pickle.loads(pickle.dumps(game))) == facts(game)


@pytest.mark.parametrize(
    ("kind", "action", "reason"),
    [
        ("roll", "recharge", "the Baron's die must be rolled first. Legal: 'roll 1', "),
        ("roll", f"draw logic {LOGIC_FACES[0].name}", "the Baron's die must be rolled first"),
        ("draw_logic", "roll 1", "the Baron's Logic card must be drawn first"),
    ],
)
def test_a_refusal_says_what_the_baron_waits_for(engine, kind, action, reason):
    game = first_node(engine, kind)
    before = facts(game)
    with pytest.raises(IllegalAction, match=reason):
        game.apply(action)
    assert facts(game) == before


@pytest.mark.parametrize("options", [{}, RICH], ids=["plain", "rich"])
def test_every_node_can_be_copied_and_read_back(engine, options):
    game, kinds = engine(1, chance="explicit", **options), set()
    for _ in walk(game):
        position, legal = game.to_dict(), game.legal_actions()
        for twin in (game.clone(), engine.from_dict(position, chance="explicit")):
            assert (twin.to_dict(), twin.legal_actions()) == (position, legal)
            assert (twin.key(), twin.chance_outcomes()) == (game.key(), game.chance_outcomes())
        if position["turn_kind"] == "baron" and game.current_player == CHANCE:
            kinds.add(due(game))
    assert kinds >= {"roll", "draw_logic", "draw_tile", "draw_contract"}


@pytest.mark.parametrize(("chance", "steps"), [("explicit", 85), ("sampled", 15)])
def test_undo_at_and_pickle_reach_every_node(engine, chance, steps):
    game, past = engine(1, seed=2, chance=chance, **RICH), []
    for _ in walk(game, steps=steps):
        past.append(facts(game))
        assert facts(pickle.loads(pickle.dumps(game))) == past[-1]
    assert game.turn > 6
    assert [facts(game.at(n)) for n in range(len(past))] == past
    while game.history:
        game.undo()
        assert facts(game) == past[len(game.history)]


def test_undo_takes_back_the_barons_luck(engine):
    game = played(engine(1, seed=4), steps=1)
    game.apply("recharge")
    after = facts(game)
    assert game.turn == 2
    game.undo()
    game.apply("recharge")
    assert facts(game) == after


def test_a_record_goes_on_from_the_middle_of_the_barons_turn(engine, tmp_path):
    game = first_node(engine, "draw_logic", **RICH)
    game.save(tmp_path / "game.json")
    loaded = engine.load(tmp_path / "game.json")
    assert (facts(loaded), loaded.baron_log()) == (facts(game), game.baron_log())
    ours, theirs = (played(each.clone(chance="sampled"), steps=10) for each in (game, loaded))
    assert facts(ours) == facts(theirs)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (1, {"expansions": "eri", "experiments": ("J",)}, "not played in the solo game"),
        (1, {"expansions": "eri", "experiments": ("A", "J")}, "not played in the solo game"),
        (1, {"auction": True}, "auction is not played in the solo game"),
        (2, {"sly": True}, "set players=1"),
        (2, {"barons": 1}, "set players=1"),
        (1, {"barons": 3}, "barons must be a whole number from 1 to 2"),
        (1, {"barons": 0}, "barons must be a whole number from 1 to 2"),
        (1, {"sly": "yes"}, "sly must be True or False"),
        (1, {"experiments": ("A", "B", "C")}, "3 Experiments for 2 seats"),
    ],
)
def test_bad_options(engine, players, options, cause):
    with pytest.raises(InvalidOptions, match=cause):
        engine(players, **options)


def test_a_baron_that_is_matched_gives_the_other_no_second_turn(request, engine):
    """A railway that follows the Shipping tile is an action, whoever acts after it."""
    position = played(engine(1, seed=1, barons=2, expansions="australia"), steps=1).to_dict()
    tile = position["players"][1]["baron"]["queue"][0]
    position["solo"]["acted"] = True
    position["pending"] = [
        {"step": "baron_actions", "seat": 2, "effects": ["contract"]},
        {"step": "baron", "seat": 1, "job": "finish", "tile": tile},
    ]
    game = engine.from_dict(position | {"turn_player": 1, "turn_kind": "baron"}, chance="explicit")
    game.apply(game.legal_actions()[0])
    assert (due(game), game.turn_player) == ("roll", 2)
