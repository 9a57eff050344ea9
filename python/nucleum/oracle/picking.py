"""The last part of the setup: Experiments are revealed, bid for and picked."""

from functools import partial

from nucleum.oracle.abilities import modifiers
from nucleum.oracle.buildings import empty_urban_sites
from nucleum.oracle.decisions import Decision, Draw, Stream, one_move_each
from nucleum.oracle.state import State


def continue_picking(state: State) -> Decision | Draw | None:
    """The first thing that is still to do; None once every seat is ready to play."""
    board, seats = state.board, range(state.options.players)
    if len(board.experiments) < _number_to_reveal(state):
        hidden = state.box.experiments.keys() - board.experiments
        moves = one_move_each("draw experiment", hidden, board.experiments.add)
        return Draw(Stream.EXPERIMENTS, moves)
    bidding = [seat for seat in seats if seat not in board.passed]
    if state.options.auction and len(bidding) > 1:
        return _bid_or_pass(state, bidding)
    # Without an auction nobody has passed, and the last seat is first.
    barons = range(len(seats), len(state.players))
    for seat in (*reversed([*board.passed, *bidding]), *barons):
        if state.players[seat].experiment is None:
            return _pick_experiment(state, seat)
    for seat in seats:
        if modifiers(state, seat).espionage and state.players[seat].presence is None:
            return _place_presence(state, seat)
    return None


def take_experiment(state: State, seat: int, name: str) -> None:
    player = state.players[seat]
    player.experiment = state.box.experiments[name]
    if not player.baron:
        player.pool = set(player.experiment.tiles)


def _number_to_reveal(state: State) -> int:
    """How many Experiments are revealed to pick from: 0 if nobody picks, or any may be picked."""
    offer = state.options.offer or state.ruleset.setup.offer
    if state.options.experiments is None and offer and offer < len(state.box.experiments):
        return offer
    return 0


def _bid_or_pass(state: State, bidding: list[int]) -> Decision:
    bids, passed = [player.bid for player in state.players], state.board.passed
    highest = max(bids)
    order = state.clockwise(bids.index(highest) + 1 if highest else 0)
    seat = next(seat for seat in order if seat in bidding)

    def bid(amount: int) -> None:
        state.players[seat].bid = amount

    def leave() -> None:
        if not passed:
            bid(0)
        passed.append(seat)

    higher = range(highest + 1, state.ruleset.setup.highest_bid + 1)
    return Decision(seat, {"pass": leave, **one_move_each("bid", higher, bid)})


def _pick_experiment(state: State, seat: int) -> Decision | Draw:
    taken = {player.experiment.name for player in state.players if player.experiment}
    baron, revealed = state.players[seat].baron, state.board.experiments
    free = (revealed if revealed and not baron else set(state.box.experiments)) - taken
    take = partial(take_experiment, state, seat)
    if baron or state.options.experiments == "random":
        return Draw(Stream.EXPERIMENTS, one_move_each("draw experiment", free, take))
    return Decision(seat, one_move_each("experiment", free, take))


def _place_presence(state: State, seat: int) -> Decision:
    def place(city: str) -> None:
        state.players[seat].presence = city

    cities = set(state.box.cities)
    with_room = {site.city for site in empty_urban_sites(state, cities)}
    return Decision(seat, one_move_each("move", with_room or cities, place))
