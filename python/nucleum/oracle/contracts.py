"""Contracts: the action that takes one, fulfilling one, and their stacks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from nucleum.oracle.abilities import modifiers, note_modifiers, trigger_steps
from nucleum.oracle.counts import count
from nucleum.oracle.decisions import Decision, Draw, Moves, Stream, one_move_each
from nucleum.oracle.ending import meet_end_condition
from nucleum.oracle.payments import Cost
from nucleum.oracle.state import State
from nucleum.oracle.steps import Actions, RefillOffer, Resolve, SecondReward, Step
from nucleum.oracle.underway import UnderWay
from nucleum.rules.effects import TakeContract, Unlock
from nucleum.rules.terms import CONTRACT_FULFILLED, CONTRACT_TAKEN, GOLD, SILVER, ContractDeck


@dataclass(frozen=True)
class TakingContract(UnderWay):
    kind = "contract"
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
        for space, held in enumerate(state.players[self.seat].contracts, 1):
            if not held:
                yield f"space {space}", replace(self, space=space)

    def cost(self, state: State) -> Cost:
        return Cost()

    def carry_out(self, state: State) -> None:
        assert self.contract is not None and self.space is not None
        seat, offer = self.seat, state.board.offer
        offer[offer.index(self.contract)] = None
        state.players[seat].contracts[self.space - 1].append(self.contract)

        times = 2 if self.effect.double else 1
        steps: list[Step] = [_space_reward(state, seat, self.space) for _ in range(times)]
        if any(modifier.second_reward for modifier in modifiers(state, seat)):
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
    own = [name for held in state.players[step.seat].contracts for name in held]
    contracts = [state.box.contracts[name] for name in (*own, *state.board.purple) if name]
    met = [c.name for c in contracts if count(state, step.seat, c.needs.count) >= c.needs.amount]
    return one_move_each("fulfill", met, partial(_fulfill, state, step))


def _window_is_open(state: State, step: Actions) -> bool:
    if step.seat != state.turn_player or state.contract_fulfilled:
        return False
    if step.window == "railway":
        return any(modifier.railway_contract for modifier in modifiers(state, step.seat))
    return step.window == "tile"


def _fulfill(state: State, step: Actions, name: str) -> None:
    seat, player = step.seat, state.players[step.seat]
    state.note("contract", name)
    if step.window == "railway":
        note_modifiers(state, seat, "railway_contract")
    state.contract_fulfilled = True
    player.contracts = [[other for other in held if other != name] for held in player.contracts]
    state.board.purple = [None if other == name else other for other in state.board.purple]
    player.fulfilled.add(name)

    # Technologies come last, so that the other rewards can pay for an immediate one.
    rewards = state.box.contracts[name].reward
    state.push(
        *(Resolve(seat, reward) for reward in rewards if not isinstance(reward, Unlock)),
        *trigger_steps(state, seat, CONTRACT_FULFILLED),
        *(Resolve(seat, reward) for reward in rewards if isinstance(reward, Unlock)),
    )


def _seen_contracts(state: State) -> set[str]:
    board = state.board
    seen = {name for name in (*board.offer, *board.purple) if name} | board.removed_contracts
    for player in state.players:
        seen.update(player.fulfilled, *player.contracts)
    return seen


def _stack_size(state: State, deck: ContractDeck) -> int:
    setup = state.ruleset.setup
    dealt = sum(state.box.contracts[name].deck == deck for name in _seen_contracts(state))
    return (setup.silver_contracts if deck == SILVER else setup.gold_contracts) - dealt


def draw_contract(
    state: State,
    deck: ContractDeck,
    deal: Callable[[str], None],
    group: tuple[str, ...] | None = None,
) -> Draw:
    """A draw among the unseen Contracts of a deck, or of one group in it."""
    names = group or [c.name for c in state.ruleset.contracts if c.deck == deck]
    unseen = set(names) - _seen_contracts(state)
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
