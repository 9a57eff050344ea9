"""The Energize action: a plant burns fuel to power one Building."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from nucleum.oracle.abilities import note_modifiers, triggers
from nucleum.oracle.fuel import Amounts, Mix, Supply, grid, import_coal
from nucleum.oracle.payments import Cost
from nucleum.oracle.resources import gain
from nucleum.oracle.state import Built, State
from nucleum.oracle.steps import Rewards
from nucleum.oracle.underway import UnderWay
from nucleum.rules.effects import Effect, Energize, Gain
from nucleum.rules.terms import ENERGIZED


def targets(state: State, seat: int) -> list[Built]:
    """The seat's own and the Neutral Buildings that are not yet energized."""
    return [b for b in (*state.players[seat].buildings, *state.board.neutral) if not b.energized]


def plants_for(state: State, seat: int, target: Built) -> list[str]:
    joined = grid(state, seat, target.site.city)
    return [plant for plant in state.box.plants if plant in joined]


@dataclass(frozen=True)
class Energizing(UnderWay):
    kind = "energize"
    effect: Energize
    site: str | None = None
    plant: str | None = None
    burn: Amounts = ()
    """For each row."""
    fees: Amounts = ()
    """For each opponent, clockwise."""
    coal: Amounts = ()
    """For each area."""

    def is_chosen(self, state: State) -> bool:
        return len(self.fees) == len(state.players) - 1 and len(self.coal) == len(state.board.coal)

    def choices(self, state: State) -> Iterator[tuple[str, Self]]:
        if self.site is None:
            for target in targets(state, self.seat):
                yield f"power {target.site.name}", replace(self, site=target.site.name)
        elif self.plant is None:
            for plant in plants_for(state, self.seat, self._target(state)):
                yield f"plant {plant}", replace(self, plant=plant)
        else:
            wording, amounts = self._next_amount(state)
            for amount in amounts:
                yield wording.format(amount), self._with_amount(state, amount)

    def skip_choices(self, state: State) -> Self:
        action = self
        while action.plant and not action.is_chosen(state) and not action._next_amount(state)[1]:
            action = action._with_amount(state, 0)
        return action

    def can_finish(self, state: State) -> bool:
        if self.plant is None:
            return super().can_finish(state)
        need = self._target(state).building.need
        return any(self._supply(state).mixes(need, Mix(self.burn, self.coal)))

    def cubes_set_aside(self, row: int) -> int:
        return self.burn[row - 1] if row <= len(self.burn) else 0

    def cost(self, state: State) -> Cost:
        return self._supply(state).cost(Mix(self.burn, self.coal))

    def carry_out(self, state: State) -> None:
        seat, player, target = self.seat, state.players[self.seat], self._target(state)
        self._note_what_matters(state)
        # Owners get their whole fee: the bank makes up for a discount.
        for owner, fee in zip(state.clockwise(seat)[1:], self.fees, strict=True):
            state.players[owner].thaler += fee
        for row, mine in player.mines.items():
            mine.uranium -= self.burn[row - 1]
        for area, amount in zip(state.ruleset.map.coal_areas, self.coal, strict=True):
            import_coal(state.board.coal[area.name], amount)
        target.energized = True
        player.achievements += target.building.need

        with_a_choice: list[Effect] = []
        for reward in (*target.building.benefit, *triggers(state, seat, ENERGIZED)):
            if isinstance(reward, Gain) and not reward.uranium and not reward.any_income:
                gain(state, seat, reward)
            else:
                with_a_choice.append(reward)
        if with_a_choice:
            state.push(Rewards(seat, with_a_choice))

    def _next_amount(self, state: State) -> tuple[str, range]:
        """The wording of the next amount to choose, and its range: empty if it is 0 unasked."""
        supply, unasked = self._supply(state), range(0)
        if (row := len(self.burn)) < len(supply.cubes):
            most = min(supply.cubes[row], supply.capacity - sum(self.burn))
            return f"burn {{}} from mine {row + 1}", range(most + 1) if most else unasked

        if (rival := len(self.fees)) < len(supply.rival_turbines):
            owed = supply.fees(self.burn) - sum(self.fees)
            least = max(0, owed - sum(supply.rival_turbines[rival + 1 :]))
            most = min(owed, supply.rival_turbines[rival])
            return f"fee {{}} to +{rival + 1}", range(least, most + 1) if most else unasked

        area = len(self.coal)
        name, wagons = state.ruleset.map.coal_areas[area].name, supply.wagons[area]
        missing = self._target(state).building.need - supply.electricity(Mix(self.burn, self.coal))
        # Surplus coal is worth importing only while it raises the price for others.
        most = max(missing, 2 * wagons.at_1 + wagons.at_2)
        return f"import {{}} from {name}", range(most + 1) if supply.reaches_coal[area] else unasked

    def _with_amount(self, state: State, amount: int) -> Self:
        if len(self.burn) < len(state.box.rows):
            return replace(self, burn=(*self.burn, amount))
        if len(self.fees) < len(state.players) - 1:
            return replace(self, fees=(*self.fees, amount))
        return replace(self, coal=(*self.coal, amount))

    def _target(self, state: State) -> Built:
        return next(built for built in state.buildings() if built.site.name == self.site)

    def _supply(self, state: State) -> Supply:
        assert self.plant is not None
        return Supply(state, self.seat, self.effect, self.plant)

    def _note_what_matters(self, state: State) -> None:
        note_modifiers(state, self.seat, "electricity", "energize_anywhere")
        if any(self.coal):
            note_modifiers(state, self.seat, "coal_discount")
        if any(self.burn):
            note_modifiers(state, self.seat, "electricity_per_uranium")
        if sum(self.burn) > 1:
            note_modifiers(state, self.seat, "virtual_turbines")
        if any(self.fees):
            state.note("fee", "turbine")
