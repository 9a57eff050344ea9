"""Costs, and the conversions that help to meet them: Uranium to Worker, Worker to Thaler."""

from dataclasses import dataclass, replace
from functools import partial

from nucleum.oracle.decisions import Decision, Moves
from nucleum.oracle.holdings import change
from nucleum.oracle.state import State

"""Thaler, for any red site or space."""


@dataclass(frozen=True)
class Cost:
    thaler: int = 0
    workers: int = 0
    refund: int = 0
    """Thaler that come back once the rest is paid."""


def can_afford(state: State, seat: int, cost: Cost, burning: int = 0) -> bool:
    """Whether some conversions would cover the cost, with `burning` cubes kept out of them."""
    player = state.players[seat]
    cubes = player.uranium - burning
    return (
        cost.workers <= player.workers + min(cubes, state.reserve(seat))
        and cost.thaler + cost.workers <= player.thaler + player.workers + cubes
    )


def pay(state: State, seat: int, cost: Cost, cause: str) -> Decision | None:
    """Pay if the seat holds the cost; otherwise ask for one conversion toward it."""
    player = state.players[seat]
    if player.thaler >= cost.thaler and player.workers >= cost.workers:
        change(state, seat, cause, thaler=-cost.thaler, workers=-cost.workers)
        change(state, seat, cause, thaler=cost.refund)
        return None
    moves = conversions(state, seat)
    if player.thaler >= cost.thaler:
        moves.pop("convert worker", None)
    return Decision(seat, moves)


def free_conversions(state: State, seat: int) -> Moves:
    """The conversions that leave the action under way, if there is one, possible to finish."""
    moves = conversions(state, seat)
    if state.action is not None:
        for text in list(moves):
            trial = with_copied_resources(state, seat)
            conversions(trial, seat)[text]()
            if not state.action.can_finish(trial):
                del moves[text]
    return moves


def conversions(state: State, seat: int) -> Moves:
    player = state.players[seat]

    def convert_worker() -> None:
        change(state, seat, "conversion", thaler=1, workers=-1)

    def convert_uranium(row: int) -> None:
        change(state, seat, "conversion", workers=1, cubes={row: -1})

    moves: Moves = {"convert worker": convert_worker} if player.workers else {}
    for row, mine in player.mines.items():
        if mine.uranium > (state.action.cubes_set_aside(row) if state.action else 0):
            moves[f"convert uranium {row}"] = partial(convert_uranium, row)
    return moves


def with_copied_resources(state: State, seat: int) -> State:
    """A state in which a gain or a conversion of the seat can be tried out, and is not told."""
    players = list(state.players)
    mines = {row: replace(mine) for row, mine in players[seat].mines.items()}
    players[seat] = replace(players[seat], mines=mines)
    return replace(state, players=players, journal=None)
