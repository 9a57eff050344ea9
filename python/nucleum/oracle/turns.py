"""Opening and finishing a turn."""

from nucleum.oracle.decisions import Decision, one_move_each
from nucleum.oracle.railways import PlacingRailway, placeable_tiles
from nucleum.oracle.recharge import finish_recharge, gain_income
from nucleum.oracle.state import State
from nucleum.oracle.steps import Actions, PlaceMarker


def open_turn(state: State) -> Decision:
    """Play a tile to the player board, place one as a railway, or Recharge."""
    seat, player = state.turn_player, state.players[state.turn_player]

    def play(tile: str) -> None:
        state.turn_kind = "tile"
        player.pool.remove(tile)
        player.played.add(tile)
        state.push(Actions(seat, list(state.box.tiles[tile].effects), "tile"))

    def rail(tile: str) -> None:
        state.turn_kind = "railway"
        state.action = PlacingRailway(seat, tile)

    def recharge() -> None:
        state.turn_kind = "recharge"
        gain_income(state, seat)
        state.push(PlaceMarker(seat))

    moves = {"recharge": recharge, **one_move_each("rail", placeable_tiles(state, seat), rail)}
    if len(player.played) < state.ruleset.player_board.tile_slots:
        moves |= one_move_each("play", player.pool, play)
    return Decision(seat, moves, opens_turn=True)


def finish_turn(state: State) -> None:
    if state.turn_kind == "recharge":
        finish_recharge(state, state.turn_player)
    state.turn += 1
    state.turn_kind = None
    state.contract_fulfilled = False
    state.turn_player = state.clockwise(state.turn_player)[1]

    if state.turns_left == 0:
        state.phase = "over"
        return
    if state.turns_left is not None:
        state.turns_left -= 1
    if state.turn >= state.options.max_turns:
        state.phase = "truncated"
