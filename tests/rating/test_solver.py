"""The solver against the rules' own amounts, and against a plain search of every draw."""

import pytest

from nucleum import CHANCE, Game
from nucleum.bots import GreedyBot
from nucleum.engine.native import solve_endgame
from nucleum.rating import Puzzle
from nucleum.rating.endgames.checking import final_leads
from nucleum.rating.endgames.solver import lead_of, prove
from tests.scenario import Scenario


def last_turn(table, *effects):
    """The game ends after this turn of seat 0."""
    data = table.start(*effects).to_dict()
    data["options"]["max_turns"] = data["turn"] + 1
    return Game.from_dict(data, chance="explicit")


def as_puzzle(game, best):
    unmeasured = {"number": 0, "solution": "", "difficulty": 0, "solved_by": {}, "nodes": 0}
    return Puzzle(best=best, position=game.to_dict(), **unmeasured)


def texts(game, proof):
    return [game.action_text(action) for action in proof.actions]


def test_the_best_lead_counts_final_scoring():
    # Leftovers give 1 VP for each 5 Thaler.
    game = last_turn(Scenario(Game).player(thaler=3, workers=0), "1 achievement", "2 thaler")
    proof = prove(game, 0)
    assert proof.best == lead_of(game, 0) + 1
    assert "do 2 thaler" in texts(game, proof)


def with_buildings():
    return Scenario(Game).pieces("Zwickau 1", "Plauen 1", "Leipzig 1", energized=True)


def can_fulfill(name):
    game = with_buildings().contract(name).start("contract")
    return game.parse_action(f"fulfill {name}") in game.legal_actions()


def drawing_a_contract():
    """The seat takes two Contracts. It can fulfill none on offer, but some that may be drawn."""
    contracts = Game().ruleset.contracts
    silver, gold = (
        [each.name for each in contracts if each.deck == deck and not can_fulfill(each.name)]
        for deck in ("silver", "gold")
    )
    return last_turn(with_buildings().board(offer=silver[:2] + gold[:2]), "contract", "contract")


def test_a_lead_that_needs_a_lucky_draw_is_no_puzzle_and_solves_none():
    game = drawing_a_contract()
    highest, secured, _, _ = solve_endgame(game, 0, 10**6)
    assert highest == max(final_leads(game, 0)) > secured
    assert prove(game, 0) is None
    assert not as_puzzle(game, highest).ask("expert:2000").solved


def test_a_rival_makes_the_choice_that_costs_the_seat_most():
    table = Scenario(Game, 3).railway("Leipzig-Riesa 1", "T03", seat=1).player(pool=["T08"])
    game = last_turn(table)
    attempt = as_puzzle(game, 0).attempt()
    turn = "rail T08; lay Leipzig-Riesa 2; done"
    assert game.after(turn).current_player == 1
    attempt.play(turn)
    assert attempt.is_over
    assert attempt.lead == min(final_leads(game.after(turn), 0))


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_the_solver_agrees_with_a_search_of_every_draw(players):
    compared = drawn = 0
    for seed in range(6):
        box = {"expansions": ("australia", "eri"), "patrons": True} if seed % 2 else {}
        game, bot = Game(players, seed=seed, max_turns=7 + seed, **box), GreedyBot(seed)
        while not game.is_over:
            game.apply(bot.choose(game))
        for back in range(1, 6):
            start = game.at(len(game.history) - back).clone(chance="explicit")
            seat = start.current_player
            if (leads := final_leads(start, seat, 3000)) is None:
                break
            highest, secured, actions, _ = solve_endgame(start, seat, 3000)
            assert highest == max(leads)
            assert secured == min(final_leads(start.after(actions), seat))
            ends = [start.after(turn) for turn in start.legal_turns()]
            assert secured == max(min(final_leads(end, seat)) for end in ends)
            compared += 1
            drawn += any(end.current_player == CHANCE for end in ends)
    assert compared > 5 and drawn


def test_a_game_far_from_its_end_is_given_up():
    assert prove(Game(2, seed=1, experiments="random"), 0) is None
