"""Opening and finishing a turn."""

from functools import partial

from nucleum.oracle.decisions import Decision, Moves, one_move_each
from nucleum.oracle.free_actions import at_a_break
from nucleum.oracle.railways import PlacingRailway, placeable_tiles
from nucleum.oracle.recharge import finish_recharge, gain_income, potential_to_spend
from nucleum.oracle.state import State
from nucleum.oracle.steps import Actions, BaronJob, Follower, FreeActions, PlaceMarker


def open_barons_turn(state: State) -> None:
    state.turn_kind = "baron"
    state.barons_steps = 0
    state.push(BaronJob(state.turn_player, "turn"))


def open_turn(state: State) -> Decision:
    """Play a tile to the player board, place one as a railway, or Recharge."""
    seat, player = state.turn_player, state.players[state.turn_player]

    def play(tile: str) -> None:
        state.turn_kind = "tile"
        if state.box.tiles[tile].chaining:
            state.push(Follower(seat))
        _play(state, seat, tile)

    def rail(tile: str) -> None:
        state.turn_kind = "railway"
        state.action = PlacingRailway(seat, tile)

    def recharge(potential: int = 0) -> None:
        state.turn_kind = "recharge"
        gain_income(state, seat, potential)
        state.push(PlaceMarker(seat))

    moves: Moves = {"recharge": recharge, **at_a_break(state)}
    for amount in potential_to_spend(state, seat):
        moves[f"recharge with {amount} potential"] = partial(recharge, amount)
    moves |= one_move_each("rail", placeable_tiles(state, seat), rail)
    if player.slots_in_use < state.ruleset.player_board.tile_slots:
        moves |= one_move_each("play", player.pool, play)
    return Decision(seat, moves, opens_turn=True)


def choose_follower(state: State, step: Follower) -> Decision:
    player = state.players[step.seat]

    def play(tile: str) -> None:
        state.drop_step()
        state.note("nested", "follower")
        player.followers += 1
        _play(state, step.seat, tile)

    tiles = [tile for tile in player.pool if not state.box.tiles[tile].chaining]
    return Decision(step.seat, {"done": state.drop_step, **one_move_each("play", tiles, play)})


def _play(state: State, seat: int, tile: str) -> None:
    state.players[seat].pool.remove(tile)
    state.players[seat].played.add(tile)
    state.push(Actions(seat, list(state.box.tiles[tile].effects), "tile"))


def finish_turn(state: State) -> None:
    if state.turn_kind == "recharge":
        finish_recharge(state, state.turn_player)
    # A tile's turn offers the free actions to its end; the others need a last step for them.
    if state.turn_kind in ("railway", "recharge") and at_a_break(state):
        state.turn_kind = "closing"
        state.push(FreeActions(state.turn_player))
        return
    state.turn += 1
    state.turn_kind = None
    state.contract_fulfilled = state.unlocked = False
    if state.solo:
        state.solo.logic_card, state.solo.acted = None, False
    state.turn_player = state.clockwise(state.turn_player)[1]

    if state.turns_left == 0:
        state.phase = "over"
    elif state.turn >= state.options.max_turns:
        state.phase = "truncated"
    if state.turns_left:
        state.turns_left -= 1
    if state.phase == "play":
        state.tell("turn", state.turn_player)
    else:
        state.tell("game_over", subject=state.phase)
