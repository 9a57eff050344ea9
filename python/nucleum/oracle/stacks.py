"""The stacks of Contracts, and the Gold ones that stay in the box."""

from collections.abc import Callable

from nucleum.oracle.abilities import trigger_steps
from nucleum.oracle.decisions import Draw, Stream, one_move_each
from nucleum.oracle.ending import meet_end_condition
from nucleum.oracle.state import State
from nucleum.oracle.steps import DrawBoxed, RefillOffer
from nucleum.rules.terms import (
    AFTER_FULFILLING,
    CONTRACT_FULFILLED,
    CONTRACT_TAKEN,
    GOLD,
    GOLD_CONTRACT_FULFILLED,
    SILVER,
    ContractDeck,
)


def _seen_contracts(state: State) -> set[str]:
    board = state.board
    seen = {name for name in (*board.offer, *board.purple) if name} | board.removed_contracts
    for player in state.players:
        seen.update(player.fulfilled, *player.contracts)
    return seen


def _unseen(state: State, deck: ContractDeck) -> set[str]:
    return {c.name for c in state.ruleset.contracts if c.deck == deck} - _seen_contracts(state)


def _stack_size(state: State, deck: ContractDeck) -> int:
    setup = state.ruleset.setup
    dealt = sum(state.box.contracts[name].deck == deck for name in _seen_contracts(state))
    extra = sum(player.experiment.extra_contracts for player in state.players if player.experiment)
    if deck == SILVER:
        return setup.silver_contracts + extra - dealt
    return setup.gold_contracts + extra - (dealt - state.board.unboxed_gold)


def draw_contract(
    state: State,
    deck: ContractDeck,
    deal: Callable[[str], None],
    group: tuple[str, ...] | None = None,
) -> Draw:
    """A draw among the unseen Contracts of a deck, or of one group in it."""
    unseen = set(group) - _seen_contracts(state) if group else _unseen(state, deck)
    return Draw(Stream[deck.name], one_move_each("draw", unseen, deal))


def refill_offer(state: State, step: RefillOffer) -> Draw | None:
    offer = state.board.offer

    def stacks() -> list[ContractDeck]:
        preferred = (SILVER, GOLD) if step.deck == SILVER else (GOLD, SILVER)
        return [deck for deck in preferred if _stack_size(state, deck) > 0]

    def deal(name: str) -> None:
        state.drop_step()
        offer[offer.index(None)] = name
        if not stacks():
            meet_end_condition(state, step.seat, "contracts")

    if None in offer and stacks():
        return draw_contract(state, stacks()[0], deal)
    state.drop_step()
    return None


def has_boxed_gold(state: State) -> bool:
    return len(_unseen(state, GOLD)) > max(0, _stack_size(state, GOLD))


def draw_boxed(state: State, step: DrawBoxed) -> Draw | None:
    def deal(name: str) -> None:
        state.drop_step()
        state.players[step.seat].fulfilled.add(name)
        state.board.unboxed_gold += 1
        events = CONTRACT_TAKEN, CONTRACT_FULFILLED, GOLD_CONTRACT_FULFILLED, AFTER_FULFILLING
        state.push(*trigger_steps(state, step.seat, *events))

    if has_boxed_gold(state):
        return Draw(Stream.BOXED_GOLD, one_move_each("draw", _unseen(state, GOLD), deal))
    state.drop_step()
    return None
