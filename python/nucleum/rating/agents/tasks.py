"""The tasks, and the solvers that seat a model at their samples."""

from collections.abc import Sequence

import msgspec
from anyio.to_thread import run_sync
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.solver import Generate, Solver, TaskState, solver

from nucleum.bots.deciding import derived_seed
from nucleum.bots.specs import make_bot
from nucleum.editions.options import whole_number
from nucleum.engine.game import Game
from nucleum.errors import InvalidOptions
from nucleum.rating.agents import prompts
from nucleum.rating.agents.conversation import play_match
from nucleum.rating.agents.matches import BotMatch, Match
from nucleum.rating.agents.scoring import Outcome, game_score, puzzle_score
from nucleum.rating.agents.turn import Settings
from nucleum.rating.endgames import suite
from nucleum.rating.endgames.making import band_of
from nucleum.rating.endgames.puzzle import Puzzle

MAX_DEALS = 10_000


@task
def puzzles(
    count: int | None = None,
    seed: int | None = None,
    file: str | None = None,
    tries: int = 3,
    calls: int = 50,
    tools: bool = True,
) -> Task:
    """The model plays the last turn of a game, and must reach the best final lead.

    Args:
        count: Only the first so many puzzles. Default: all.
        seed: Fresh puzzles, which are made first and take about a second each.
        file: Puzzles that `nucleum puzzles make` stored. Not with `seed`.
        tries: So many illegal answers in a row lose.
        calls: A turn that is not finished after so many tool calls and replies loses.
        tools: If false, the model gets no tools and answers in text.
    """
    settings = Settings.checked(tries, calls, tools)
    if file is not None and seed is not None:
        raise InvalidOptions("give the puzzles' file or their seed, not both")
    chosen = suite.puzzles(seed) if file is None else suite.read_puzzles(file)
    count = len(chosen) if count is None else whole_number("count", count, 1, len(chosen))
    samples = [
        Sample(
            input=f"Puzzle {puzzle.number}: {puzzle.game.options.table_words()}",
            target=puzzle.solution,
            id=puzzle.number,
            metadata={"band": band_of(puzzle), "puzzle": msgspec.to_builtins(puzzle)},
        )
        for puzzle in chosen[:count]
    ]
    return Task(samples, solver=solve_puzzle(*settings), scorer=puzzle_score())


@task
def games(
    opponent: str = "greedy",
    deals: int = 5,
    seed: int = 0,
    players: int = 2,
    expansions: str | Sequence[str] | None = None,
    patrons: bool = False,
    max_turns: int | None = None,
    tries: int = 3,
    calls: int = 50,
    tools: bool = True,
) -> Task:
    """The model plays whole games against a bot, each deal once from every seat.

    Args:
        opponent: Who plays the other seats, as for `make_bot`. A solo game is against the Baron.
        deals: How many setups, each with random Experiments.
        seed: Fixes the deals, their luck and the opponent's.
        players: As for `Game`.
        expansions: As for `Game`.
        patrons: As for `Game`.
        max_turns: As for `Game`. A game that stops there is scored as it stands.
        tries: So many illegal answers in a row lose.
        calls: A turn that is not finished after so many tool calls and replies loses.
        tools: If false, the model gets no tools and answers in text.
    """
    settings = Settings.checked(tries, calls, tools)
    seed = whole_number("seed", seed, 0, 2**64 - 1)
    # A bad spec or option must stop the task before any model is paid.
    make_bot(opponent, 0)
    options = Game(
        players, expansions=expansions, patrons=patrons, max_turns=max_turns, experiments="random"
    ).options
    samples = [
        Sample(
            input=f"Deal {deal} from seat {seat}: {options.table_words()}",
            id=deal * options.players + seat,
            metadata={
                "deal": deal,
                "seat": seat,
                # As text, because the log's viewer would round 64 bits.
                "seed": str(derived_seed("deal", seed, deal)),
                "options": options.to_dict(),
            },
        )
        for deal in range(whole_number("deals", deals, 1, MAX_DEALS))
        for seat in range(options.players)
    ]
    return Task(samples, solver=play_game(opponent, *settings), scorer=game_score())


@solver
def solve_puzzle(tries: int, calls: int, tools: bool) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        puzzle = msgspec.convert(state.metadata["puzzle"], Puzzle)
        settings, goal = Settings(tries, calls, tools), prompts.PUZZLE_GOAL
        return await _play(puzzle.attempt(), puzzle.seat, goal, settings, state, generate)

    return solve


@solver
def play_game(opponent: str, tries: int, calls: int, tools: bool) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        seat, settings = state.metadata["seat"], Settings(tries, calls, tools)
        game = Game(seed=int(state.metadata["seed"]), **state.metadata["options"])
        match = await run_sync(BotMatch, game, seat, opponent)
        return await _play(match, seat, prompts.GAME_GOAL, settings, state, generate)

    return solve


async def _play(
    match: Match, seat: int, goal: str, settings: Settings, state: TaskState, generate: Generate
) -> TaskState:
    try:
        await play_match(match, goal, settings, state, generate)
    finally:
        # Inspect also scores a sample that one of its limits has ended with an exception.
        state.store_as(Outcome).note(match.game, seat)
    return state
