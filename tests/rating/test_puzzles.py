"""What holds for any suite that `nucleum puzzles make` gives, tried on the package's."""

import pickle
from collections import Counter
from itertools import islice
from statistics import fmean

import pytest
from msgspec.structs import replace

from nucleum import Game, IllegalAction, InvalidOptions
from nucleum.rating import puzzles
from nucleum.rating.endgames.checking import check_puzzle
from nucleum.rating.endgames.making import BANDS, band_of
from nucleum.rating.endgames.solver import lead_of
from nucleum.rating.endgames.suite import BUILT_IN


@pytest.fixture(scope="module")
def suite():
    return puzzles()


def test_the_suite_has_every_table_and_difficulty(suite):
    assert [puzzle.number for puzzle in suite] == list(range(500))
    options = [puzzle.position["options"] for puzzle in suite]
    tables = Counter((o["players"], *o["expansions"], o["patrons"]) for o in options)
    assert len(tables) == 20 and set(tables.values()) == {25}
    assert {o["revision"] for o in options} == {Game().options.revision}
    assert min(Counter(map(band_of, suite))[band] for band in BANDS) >= 50
    for puzzle in suite:
        assert puzzle.difficulty == pytest.approx(1 - fmean(puzzle.solved_by.values()), abs=1e-3)
    assert BUILT_IN.stat().st_size < 10**6


def test_each_solution_ends_a_game_at_the_best_lead_with_any_luck(suite):
    for puzzle in suite[::3]:
        game = puzzle.game.clone(seed=puzzle.number)
        assert (game.current_player, game.position.turn_kind) == (puzzle.seat, None)
        game.apply_turn(puzzle.solution)
        while not game.is_over:
            game.apply(game.legal_actions()[-1])
        assert (lead_of(game, puzzle.seat), game.truncated) == (puzzle.best, False)


def test_the_oracle_finds_the_same_best_lead(suite):
    verdicts = (check_puzzle(each, 1000) for each in sorted(suite, key=lambda each: each.nodes))
    searched = (verdict for verdict in verdicts if verdict.searched or verdict.fault)
    assert [verdict.fault for verdict in islice(searched, 2)] == [None, None]


def test_the_check_finds_a_wrong_puzzle(suite):
    puzzle = min(suite, key=lambda puzzle: puzzle.nodes)
    assert "the core finds a best lead" in check_puzzle(replace(puzzle, best=999), 0).fault
    assert "is not legal" in check_puzzle(replace(puzzle, solution="done"), 0).fault


def test_any_turn_that_reaches_the_best_lead_is_right(suite):
    verdicts = Counter()
    for puzzle in sorted(suite, key=lambda puzzle: puzzle.nodes)[:5]:
        game = puzzle.game
        for turn in game.legal_turns(400):
            if (end := game.after(turn)).is_over:
                right = puzzle.is_solved_by(turn.text)
                assert right == (lead_of(end, puzzle.seat) == puzzle.best)
                verdicts[right] += 1
    assert verdicts[False] and verdicts[True]


def test_an_unfinished_or_illegal_answer_solves_nothing(suite):
    puzzle = next(each for each in suite if each.solution.count(";") > 2)
    assert not puzzle.is_solved_by(puzzle.solution.split(";")[0])
    attempt = puzzle.attempt()
    with pytest.raises(IllegalAction, match="is not legal"):
        attempt.play(f"{puzzle.solution}; recharge")
    attempt.game.apply_turn(puzzle.solution)
    assert attempt.game.to_dict() == puzzle.game.to_dict() == puzzle.position


def test_greedy_solves_the_puzzles_that_say_so(suite):
    for puzzle in suite[:40]:
        tries = [puzzle.ask("greedy", seed) for seed in (0, 1)]
        assert fmean(each.solved for each in tries) == puzzle.solved_by["greedy"]
        assert all(each.is_over and each.lead <= puzzle.best for each in tries)


def test_a_bot_may_answer_with_a_whole_turn(suite):
    puzzle = pickle.loads(pickle.dumps(suite[0]))

    class Knowing:
        def choose(self, game):
            return game.legal_actions()[0] if game.history else puzzle.solution

    assert puzzle.ask(Knowing()).solved


def test_a_seed_must_be_a_whole_number():
    with pytest.raises(InvalidOptions, match="seed"):
        puzzles(seed=-1)
