"""Over all expansions: exactly the actions that are not legal have a reason, and it is true."""

import random
from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from nucleum import CHANCE, Game
from nucleum.verify.generation import rich_position
from tests.api.games import EXPANDED, walk

VARIANTS = {
    "base": {"players": 2},
    "any time": {"players": 3, "conversions": "any_time", "chance": "explicit"},
    "all expansions": {"players": 4, **EXPANDED},
    "institute": {"players": 3, "expansions": "eri", "patrons": True},
    "revision 1": {"players": 2, "revision": 1, **EXPANDED},
    "solo": {"players": 1, "expansions": ("australia", "eri"), "patrons": True},
}
HELD = ("thaler", "workers", "vp", "achievements", "technology_points", "potential")
# Of these kinds a decision asks for one source at a time, or for one of several things.
PARTLY_ASKED = {"burn", "fee", "import", "enrich", "do", "patron_do", "rail", "power", "buy"}


@cache
def positions(variant, games=1, rich=12):
    """From random games, and from crowded positions, in half of which the seat is poor."""
    found, dice = [], random.Random(variant)
    for seed in range(games):
        game = Game(seed=seed, max_turns=40, **VARIANTS[variant])
        found += [now.clone() for now in walk(game, seed) if now.is_over or dice.random() < 0.2]
    options = Game(**VARIANTS[variant]).options
    for seed in range(0 if options.barons else rich):
        game = Game.from_options(options, seed, rich_position(options, dice))
        seat = game.players[game.current_player]
        if seed % 2 and not game.position.action:
            game = with_more(game, thaler=-seat.thaler, workers=min(0, 1 - seat.workers))
        found += [now.clone() for now in walk(game, seed, steps=5)]
    return found


def with_more(game, **amounts):
    position, seat = game.position, game.current_player
    players = list(position.players)
    held = {name: getattr(players[seat], name) + amount for name, amount in amounts.items()}
    players[seat] = replace(players[seat], **held)
    options = replace(game.options, chance="explicit")
    return Game.from_options(options, 0, replace(position, players=tuple(players)))


@pytest.mark.parametrize("variant", VARIANTS)
def test_exactly_the_actions_that_are_not_legal_have_a_reason(variant):
    for game in positions(variant):
        actions, legal = game.edition.table.actions, game.legal_actions()
        every = [game.why_not(action.id) for action in actions]
        assert [action.id for action in actions if every[action.id] is None] == legal
        assert all(reason == every[reason.action] for reason in game.reasons())
        asked = {actions[each].kind for each in legal} - PARTLY_ASKED
        unasked = {actions[each.action].kind for each in every if each and each.kind == "not_asked"}
        assert not asked & unasked


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_shortfall_is_exact(variant):
    checked = Counter()
    for game in positions(variant):
        richer = cache(lambda kind, amount, game=game: with_more(game, **{kind: amount}))
        for reason in game.reasons():
            kind, amount, action = reason.kind, reason.amount, reason.action
            if kind in HELD:
                nearly = richer(kind, amount - 1).why_not(action)
                assert (nearly.kind, nearly.amount) == (kind, 1)
                then = richer(kind, amount)
                if taken_by_the_engine(then, action):
                    continue
                left = then.why_not(action)
                assert left is None or (kind != "thaler" and left.kind in set(HELD) - {kind})
                checked[kind] += 1
    assert checked.total() > 10


def taken_by_the_engine(game, action):
    return any(event.action == action for event in game.events())


@pytest.mark.parametrize("variant", VARIANTS)
def test_other_reasons_outlast_any_number_of_thaler(variant):
    for game in positions(variant):
        lasting = [reason for reason in game.reasons() if reason.kind != "thaler"]
        if lasting:
            legal = with_more(game, thaler=500).legal_actions()
            assert not {reason.action for reason in lasting} & set(legal)


@pytest.mark.parametrize("variant", VARIANTS)
def test_looking_ahead_agrees_with_playing_on(variant):
    for game in positions(variant):
        if game.current_player in (None, CHANCE):
            assert game.reasons() == []
            continue
        action = game.legal_actions()[-1]
        after, ahead = game.after(action), game.reasons(after=action)
        if all(event.kind not in ("forced", "turn") for event in after.events(-1)):
            assert ahead == (after.reasons() if after.current_player == game.current_player else [])


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_sources_add_up_to_each_row_of_the_score(variant):
    for game in positions(variant)[::3]:
        for seat, score in enumerate(game.score_breakdown()):
            sums = Counter()
            for source in game.score_sources(seat):
                sums[source.row] += source.vp
            rows = score.__struct_fields__[:-1]
            assert [sums[row] for row in rows] == [getattr(score, row) for row in rows]


@pytest.mark.parametrize("variant", VARIANTS)
def test_progress_agrees_with_what_can_be_fulfilled_and_with_the_end(variant):
    for game in positions(variant):
        assert all(end.met for end in game.end_progress() if end.name in game.board.end_conditions)
        if game.current_player in (None, CHANCE):
            continue
        for name, progress in game.contract_progress(game.current_player).items():
            reason = game.why_not(f"fulfill {name}")
            if reason is None or reason.kind == "requirement":
                assert max(0, progress.need - progress.have) == (reason.amount if reason else 0)
