"""Contracts: the action that takes one, and fulfilling one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from nucleum.oracle.abilities import modifiers, note_modifiers, trigger_steps
from nucleum.oracle.counts import count
from nucleum.oracle.decisions import Decision, Moves, one_move_each
from nucleum.oracle.payments import Cost
from nucleum.oracle.state import State
from nucleum.oracle.steps import Actions, RefillOffer, Resolve, SecondReward, Step
from nucleum.oracle.underway import UnderWay
from nucleum.rules.content import Contract
from nucleum.rules.counts import Buildings
from nucleum.rules.effects import TakeContract, Unlock
from nucleum.rules.terms import (
    AFTER_FULFILLING,
    CONTRACT_FULFILLED,
    CONTRACT_TAKEN,
    GOLD,
    GOLD_CONTRACT_FULFILLED,
    PURPLE_DECK,
)


@dataclass(frozen=True)
class TakingContract(UnderWay):
    kind = cause = "contract"
    effect: TakeContract
    contract: str | None = None
    space: int | None = None

    def is_chosen(self, state: State) -> bool:
        return self.space is not None

    def choices(self, state: State) -> Iterator[tuple[str, Self]]:
        if self.contract is None:
            for contract in filter(None, state.board.offer):
                yield f"take {contract}", replace(self, contract=contract)
            return
        room = 2 if modifiers(state, self.seat).stacked_contracts else 1
        for space, held in enumerate(state.players[self.seat].contracts, 1):
            if len(held) < room:
                yield f"space {space}", replace(self, space=space)

    def cost(self, state: State) -> Cost:
        return Cost()

    def carry_out(self, state: State) -> None:
        assert self.contract is not None and self.space is not None
        seat, offer = self.seat, state.board.offer
        offer[offer.index(self.contract)] = None
        held = state.players[seat].contracts[self.space - 1]
        if held:
            note_modifiers(state, seat, "stacked_contracts")
        held.append(self.contract)

        times = 2 if self.effect.double else 1
        steps: list[Step] = [_space_reward(state, seat, self.space) for _ in range(times)]
        if modifiers(state, seat).second_reward:
            note_modifiers(state, seat, "second_reward")
            steps.append(SecondReward(seat, self.space))
        steps += trigger_steps(state, seat, CONTRACT_TAKEN)
        steps.append(RefillOffer(seat, state.box.contracts[self.contract].deck))
        state.push(*steps)


def _space_reward(state: State, seat: int, space: int) -> Resolve:
    return Resolve(seat, state.ruleset.player_board.contract_rewards[space - 1])


def second_reward(state: State, step: SecondReward) -> Decision:
    def take(space: int) -> None:
        state.drop_step()
        state.push(_space_reward(state, step.seat, space))

    spaces = range(1, len(state.ruleset.player_board.contract_rewards) + 1)
    others = [space for space in spaces if space != step.space]
    return Decision(step.seat, one_move_each("reward", others, take))


def fulfillments(state: State, step: Actions) -> Moves:
    """The Contracts that can be fulfilled between this step's actions."""
    if not _window_is_open(state, step):
        return {}
    own = [held[-1] for held in state.players[step.seat].contracts if held]
    contracts = [state.box.contracts[name] for name in (*own, *state.board.purple) if name]
    met = [
        c.name for c in contracts if _progress(state, step.seat, c) >= _needed(state, step.seat, c)
    ]
    return one_move_each("fulfill", met, partial(_fulfill, state, step))


def _progress(state: State, seat: int, contract: Contract) -> int:
    counted = count(state, seat, contract.needs.count)
    # Buildings energized on the player board count if any energized Building will do.
    if contract.needs.count == Buildings(energized=True):
        counted += len(state.players[seat].energized_on_board)
    return counted


def _needed(state: State, seat: int, contract: Contract) -> int:
    relief = 0 if contract.deck == PURPLE_DECK else modifiers(state, seat).easier_contracts
    return min(contract.needs.amount, max(1, contract.needs.amount - relief))


def _window_is_open(state: State, step: Actions) -> bool:
    if step.seat != state.turn_player or state.contract_fulfilled:
        return False
    if step.window == "railway":
        return modifiers(state, step.seat).railway_contract
    return step.window == "tile"


def _fulfill(state: State, step: Actions, name: str) -> None:
    seat, player = step.seat, state.players[step.seat]
    contract = state.box.contracts[name]
    state.note("contract", name)
    if _progress(state, seat, contract) < contract.needs.amount:
        note_modifiers(state, seat, "easier_contracts")
    if step.window == "railway":
        note_modifiers(state, seat, "railway_contract")
    state.contract_fulfilled = True
    player.contracts = [[other for other in held if other != name] for held in player.contracts]
    state.board.purple = [None if other == name else other for other in state.board.purple]
    player.fulfilled.add(name)

    events = [CONTRACT_FULFILLED]
    if contract.deck == GOLD:
        events.append(GOLD_CONTRACT_FULFILLED)
    # Technologies follow the other rewards, so that those can pay for an immediate one.
    rewards = contract.reward
    state.push(
        *(Resolve(seat, reward) for reward in rewards if not isinstance(reward, Unlock)),
        *trigger_steps(state, seat, *events),
        *(Resolve(seat, reward) for reward in rewards if isinstance(reward, Unlock)),
        *trigger_steps(state, seat, AFTER_FULFILLING),
    )
