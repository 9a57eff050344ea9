"""What is measured: four players, the base game and one thread, unless the title says otherwise."""

from collections.abc import Callable

from nucleum.bench.timing import Case, Work, repeated
from nucleum.bench.work import (
    clones,
    middles,
    playouts,
    python_loop,
    reading_loop,
    replays,
    root,
    searches,
    start_up,
    vec_steps,
)

BOTH = ("australia", "eri")
ROWS, MANY_ROWS = 256, 2560

_GAMES = 250


def case(
    name: str, title: str, make: Callable[[], Work], unit: str = "decisions", as_time: bool = False
) -> Case:
    return Case(name, title, lambda: repeated(make()), unit, as_time)


CASES = (
    case("replay", "Replay of Greedy's games", lambda: replays(root())),
    case("playout", "playout", lambda: playouts(root(), _GAMES)),
    case("playout-threads", "playout, two threads", lambda: playouts(root(), 2 * _GAMES, 2)),
    case("loop", "Python loop", lambda: python_loop(root())),
    case("loop-players", "Python loop that reads a player", lambda: reading_loop(root())),
    case("vec", f"VecGame of {ROWS}", lambda: vec_steps(ROWS)),
    case("vec-threads", f"VecGame of {ROWS}, two threads", lambda: vec_steps(ROWS, 2)),
    case(
        "vec-read-only", f"VecGame of {ROWS}, read-only", lambda: vec_steps(ROWS, reuse="read_only")
    ),
    case("vec-uint8", f"VecGame of {ROWS}, uint8", lambda: vec_steps(ROWS, dtype="uint8")),
    case("vec-default", f"VecGame of {ROWS}, new arrays", lambda: vec_steps(ROWS, reuse=False)),
    case(
        "vec-uint8-read-only",
        f"VecGame of {ROWS}, uint8, read-only",
        lambda: vec_steps(ROWS, reuse="read_only", dtype="uint8"),
    ),
    case(
        "vec-uint8-large",
        f"VecGame of {MANY_ROWS:,}, uint8",
        lambda: vec_steps(MANY_ROWS, dtype="uint8"),
    ),
    case("clone", "clone()", lambda: clones(middles(root())), "clones", as_time=True),
    Case("start", "import and the first Game", lambda: start_up, "starts", as_time=True),
    case("playout-2p", "playout, 2 players", lambda: playouts(root(2), _GAMES)),
    case("playout-3p", "playout, 3 players", lambda: playouts(root(3), _GAMES)),
    case(
        "playout-both", "playout, both expansions", lambda: playouts(root(expansions=BOTH), _GAMES)
    ),
    case("playout-solo", "playout, solo", lambda: playouts(root(1), _GAMES)),
    case(
        "playout-solo-threads",
        "playout, solo, two threads",
        lambda: playouts(root(1), 2 * _GAMES, 2),
    ),
    case("loop-2p", "Python loop, 2 players", lambda: python_loop(root(2))),
    case("loop-3p", "Python loop, 3 players", lambda: python_loop(root(3))),
    case("loop-both", "Python loop, both expansions", lambda: python_loop(root(expansions=BOTH))),
    case("loop-solo", "Python loop, solo", lambda: python_loop(root(1))),
    case(
        "vec-both", f"VecGame of {ROWS}, both expansions", lambda: vec_steps(ROWS, expansions=BOTH)
    ),
    case("greedy", "playout by Greedy", lambda: playouts(root(), 25, policy="greedy")),
    case("mcts", "MCTS simulations", lambda: searches(middles(root())), "simulations"),
)
