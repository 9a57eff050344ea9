from functools import cache
from itertools import pairwise
from random import Random

import pytest

import nucleum
from nucleum import CHANCE, Game, InvalidOptions, oracle
from nucleum.analysis import costliest
from nucleum.bots import ExpertBot, GreedyBot, RandomBot
from nucleum.engine.expert import load_weights
from nucleum.hosting.advice import review_data
from tests.expert.games import BOTH, finish, greedy_game, margin, start_of_turn


@pytest.mark.parametrize(("players", "turn"), [(1, 8), (2, 0), (2, 21), (3, 40), (4, 13)])
def test_lines_are_whole_turns_that_can_be_played(players, turn):
    game = start_of_turn(greedy_game(players), turn)
    before, found = game.record, nucleum.analyze(game, 1000)
    assert game.record == before
    assert len(found.win) == len(found.margin) == game.num_seats
    assert sum(found.win) == pytest.approx(1)
    assert (found.lines[0].win, found.seat) == (found.win[found.seat], game.current_player)
    assert len({line.actions for line in found.lines}) == len(found.lines) > 1
    for line in found.lines:
        after = game.clone()
        for action in line.actions:
            assert after.turn == turn
            after.apply(action)
        assert after.turn > turn or turn == 0 or line.cut_short
        assert line.cut_short == line.text.endswith("The rest depends on the draw.")
        first = next(e for e in after.log(len(game.history)) if e.end > len(game.history))
        assert line.text.startswith(first.text)


PAYMENT = ("done", "plant", "import", "burn", "fee", "store", "convert_worker", "convert_uranium")


@pytest.mark.parametrize(("players", "turn"), [(1, 20), (2, 10), (2, 21), (2, 34), (3, 40)])
def test_lines_are_five_different_plans(players, turn):
    game = start_of_turn(greedy_game(players), turn)
    plans, positions = set(), set()
    for line in nucleum.analyze(game, 2000).lines:
        after = game.clone(seed=0)
        for action in line.actions:
            after.apply(action)
        told = after.events(len(game.history))
        taken = [e.action for e in told if e.kind in ("choice", "forced") and e.turn == turn]
        plans.add(tuple(sorted(a for a in taken if game.describe(a).kind not in PAYMENT)))
        positions.add(after.key())
    assert len(plans) == len(positions) == 5


def test_it_follows_from_the_seed_and_not_from_the_draws_to_come():
    game = start_of_turn(greedy_game(), 15)
    first = nucleum.analyze(game, 500, seed=3)
    assert first == nucleum.analyze(game.clone(seed=99), 500, seed=3)
    assert first != nucleum.analyze(game, 500, seed=4)


def test_a_large_lead_near_the_end_is_a_sure_win():
    whole = greedy_game()
    position = start_of_turn(whole, whole.turn - 2).to_dict()
    position["players"][1]["vp"] += 200
    found = nucleum.analyze(Game.from_dict(position), 500)
    assert found.win == (0, 1)
    assert found.margin[1] == -found.margin[0] > 100


@pytest.mark.parametrize("players", [2, 4])
def test_a_small_lead_with_turns_to_play_is_no_sure_win(players):
    whole = greedy_game(players)
    position = start_of_turn(whole, whole.turn - players - 1).to_dict()
    margins = nucleum.analyze(Game.from_dict(position), 500).margin
    leader = margins.index(max(margins))
    position["players"][leader - 1]["vp"] += round(-margins[leader - 1]) - 2
    assert max(nucleum.analyze(Game.from_dict(position), 500).win) < 0.9


def test_the_margin_against_the_baron_is_below_the_networks_own_hope():
    # In 1,900 solo games the expert ended about 12 VP below what its network first expected.
    forecast = load_weights(None).forecast(start_of_turn(greedy_game(1), 2))
    assert forecast.scores[0] - forecast.scores[1] - forecast.margins[0] == pytest.approx(12, abs=3)


def test_a_finished_game_gives_its_result():
    game = greedy_game(3)
    found = nucleum.analyze(game)
    assert (found.seat, found.lines, list(found.win)) == (None, (), game.returns())
    assert found.margin == pytest.approx([margin(game, seat) for seat in range(3)], abs=1e-3)


def test_a_game_that_waits_for_a_draw():
    found = nucleum.analyze(Game(players=2, seed=1, chance="explicit"), 400)
    assert (found.seat, found.lines) == (CHANCE, ())
    assert 0.25 < found.win[0] < 0.75


@cache
def expert_against_random():
    game = Game(players=2, seed=4, max_turns=24)
    finish(game, ExpertBot(300, 1), RandomBot(1))
    return game, nucleum.review(game, 600)


def test_a_review_covers_each_turn_once():
    game, turns = expert_against_random()
    assert [(turn.turn, turn.seat) for turn in turns] == [(n, n % 2) for n in range(24)]
    assert all(turn.end == following.start for turn, following in pairwise(turns))
    assert (turns[-1].end, list(turns[-1].win)) == (len(game.history), game.returns())
    for turn in turns:
        told = [e.text for e in game.log() if e.turn == turn.turn and e.kind != "setup"]
        assert turn.text == ". ".join(told) + "."
        assert turn.best.actions[0] in game.at(turn.start).legal_actions()


def test_random_turns_lose_far_more_than_the_experts():
    _, turns = expert_against_random()
    expert, random = (sum(turn.lost for turn in turns[seat::2]) for seat in (0, 1))
    assert min(turn.lost for turn in turns) >= 0
    assert random > 3 * expert
    # With so few nodes the expert errs too, but most of the five worst turns are Random's.
    seats = [turn.seat for turn in costliest(turns)]
    assert len(seats) == 5 and seats[0] == 1 and seats.count(1) >= 3


@pytest.mark.parametrize("chance", ["sampled", "explicit"])
def test_a_turn_that_lost_is_not_its_own_best_line(chance):
    game, after_a_draw, drawn = Game(players=2, seed=4, max_turns=24, chance=chance), 0, None
    expert, careless, outcomes = ExpertBot(200, 1), RandomBot(1), Random(1)
    while not game.is_over:
        if game.current_player == CHANCE:
            game.apply(outcomes.choice(game.legal_actions()))
        else:
            game.apply((careless if game.turn == drawn else expert).choose(game))
        drawn = next((each.turn for each in game.events(-1) if each.kind == "draw"), drawn)
    for turn in nucleum.review(game, 200):
        played, best = game.history[turn.start : turn.end], list(turn.best.actions)
        assert turn.lost == 0 or best != played[: len(best)]
        shared = next((n for n, (a, b) in enumerate(zip(played, best)) if a != b), 0)  # noqa: B905
        told = game.at(turn.start + shared).events(turn.start)
        after_a_draw += turn.turn > 0 and any(event.kind == "draw" for event in told)
    assert after_a_draw


def test_the_app_tells_each_best_line_from_the_start_of_its_turn():
    game, _ = expert_against_random()
    for turn in review_data(game, 100):
        told = " ".join(entry.text for entry in turn["best"]["log"])
        assert turn["best"]["text"][:25] == told[:25]
        assert {entry.turn for entry in turn["best"]["log"]} == {turn["turn"]}


def test_a_margin_counts_on_whichever_rival_ends_best():
    game = Game(players=4, seed=1, experiments="random")
    forecast = load_weights(None).forecast(game)
    for seat, score in enumerate(forecast.scores):
        rivals = [other for place, other in enumerate(forecast.scores) if place != seat]
        assert forecast.margins[seat] < score - max(rivals) - 3


def test_the_opening_margin_of_four_players_is_what_experts_reach():
    # Between experts, a seat ended 14 VP behind the best other one, over 170 games.
    games = [Game(players=4, seed=seed, experiments="random") for seed in range(40)]
    assert nucleum.evaluate(games).margin.mean() == pytest.approx(-14, abs=2.5)


def test_only_draws_are_luck():
    game, turns = expert_against_random()
    drawing = {event.turn for event in game.events(turns[0].start) if event.kind == "draw"}
    lucky = {turn.turn for turn in turns if turn.luck}
    assert lucky and lucky <= drawing


def test_the_draw_after_a_choice_changes_its_luck_and_not_its_loss():
    game = Game(players=1, seed=1, experiments=("A",))
    reviews = []
    for seed in range(4):
        (after := game.clone(seed=seed)).apply("recharge")
        reviews += nucleum.review(after, 400)
    assert len({turn.lost for turn in reviews}) == 1
    assert len({turn.luck for turn in reviews}) > 1


def test_a_wasted_last_turn_loses_what_it_could_have_scored():
    whole = greedy_game()
    last = Game.from_dict(start_of_turn(whole, whole.turn - 1).to_dict(), seed=0)
    best, wasted = finish(last.clone(), ExpertBot(5000, 1)), finish(last.clone(), RandomBot(2))
    gap = margin(best, last.turn_player) - margin(wasted, last.turn_player)
    assert nucleum.review(wasted, 5000)[0].lost == pytest.approx(gap, abs=0.01) != 0
    assert nucleum.review(best, 5000)[0].lost == pytest.approx(0, abs=0.01)


@pytest.mark.parametrize("players", [1, 3])
def test_a_record_with_explicit_chance_that_stops_anywhere(players):
    game = Game(players=players, seed=1, chance="explicit", auction=players > 1, **BOTH)
    bot, began = GreedyBot(1), None
    while game.turn < 4:
        chance = game.current_player == CHANCE
        if began is None and not chance and game.position.phase == "play":
            began = len(game.history)
        game.apply(game.legal_actions()[0] if chance else bot.choose(game))
    for length in [0, *range(began - 1, len(game.history) + 1, 3)]:
        turns = nucleum.review(game.at(length), 20)
        assert [turn.start for turn in turns[:1]] == [began] * (length > began)
        assert [turn.end for turn in turns[-1:]] == [length] * (length > began)


@pytest.mark.parametrize("function", [nucleum.analyze, nucleum.review])
def test_bad_arguments(function):
    with pytest.raises(InvalidOptions, match=r"must be a nucleum\.Game"):
        function(oracle.Game(seed=1))
    with pytest.raises(InvalidOptions, match="nodes must be"):
        function(Game(), nodes=-1)
