"""The Energize action: a plant burns fuel to power a Building, or two."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from nucleum.oracle.abilities import modifiers, note_modifiers, steps_after_energize, triggers
from nucleum.oracle.buildings import Target, flip, pay_rewards, target_named, targets
from nucleum.oracle.decisions import Decision, Moves
from nucleum.oracle.ending import gain_vp
from nucleum.oracle.fuel import Amounts, Mix, Supply, import_coal
from nucleum.oracle.holdings import change
from nucleum.oracle.networks import joined_to, lines, own_lanes
from nucleum.oracle.payments import Cost
from nucleum.oracle.state import State
from nucleum.oracle.steps import EnergizeNew
from nucleum.oracle.underway import UnderWay
from nucleum.rules.effects import Energize
from nucleum.rules.terms import ENERGIZED


def seats_to_copy(state: State, seat: int) -> list[int]:
    """The opponents, clockwise, whose Experiment's own Turbine effect the seat can borrow."""
    if not modifiers(state, seat).copy_turbine:
        return []
    return [
        rival
        for rival in state.clockwise(seat)[1:]
        if not state.players[rival].baron
        and any(state.box.rows[row].turbine is None for row in state.players[rival].turbines)
    ]


@dataclass(frozen=True)
class Energizing(UnderWay):
    kind = cause = "energize"
    effect: Energize
    copied: int | None = None
    targets: tuple[str, ...] = ()
    """Sites, or the names of Buildings on the player board."""
    sole: bool = False
    """Whether a second target is barred."""
    plant: str | None = None
    burn: Amounts = ()
    """The cubes to burn from each row's Mine."""
    fees: Amounts = ()
    """The Turbine fees owed to each opponent, clockwise."""
    coal: Amounts = ()
    """The coal to import from each area."""
    enrich: Amounts = ()
    """The cubes to buy with Workers for each row's Mine."""

    def is_chosen(self, state: State) -> bool:
        return self.plant is not None and self._next_field(state) is None

    def choices(self, state: State) -> Iterator[tuple[str, Self]]:
        if self.plant is not None:
            wording, amounts = self._next_amount(state)
            for amount in amounts:
                yield wording.format(amount), self._with_amount(state, amount)
        elif rivals := self._rivals_to_ask_about(state):
            for rival in rivals:
                offset = state.clockwise(self.seat).index(rival)
                yield f"copy +{offset}", replace(self, copied=rival)
        elif not self.targets:
            yield from self._further_targets(state)
        else:
            for plant in self.plants(state):
                yield f"plant {plant}", replace(self, plant=plant)
            two_buildings = modifiers(state, self.seat, self.copied).two_buildings
            if two_buildings and len(self.targets) == 1 and not self.sole:
                yield from self._further_targets(state)

    def skip_choices(self, state: State) -> Self:
        action = self
        while action.plant and not action.is_chosen(state) and not action._next_amount(state)[1]:
            action = action._with_amount(state, 0)
        return action

    def can_finish(self, state: State) -> bool:
        if self.plant is not None:
            return any(self.supply(state).mixes(self._need(state), self._mix()))
        if self.targets and not self._rivals_to_ask_about(state):
            # A second target only adds to the need, so the targets so far decide.
            return any(replace(self, plant=plant).can_finish(state) for plant in self.plants(state))
        return super().can_finish(state)

    def cubes_set_aside(self, row: int) -> int:
        return self.burn[row - 1] if row <= len(self.burn) else 0

    def cost(self, state: State) -> Cost:
        return self.supply(state).cost(self._mix())

    def carry_out(self, state: State) -> None:
        seat = self.seat
        self._note_what_matters(state)
        # Owners get their whole fee: the bank makes up for a discount.
        for owner, fee in zip(state.clockwise(seat)[1:], self.fees, strict=True):
            if state.players[owner].baron:
                gain_vp(state, owner, "fee", fee * state.solo_rules.fee_vp)
            else:
                change(state, owner, "fee", thaler=fee)
        change(state, seat, "enrich", cubes=_by_row(self.enrich))
        for area, amount in zip(state.ruleset.map.coal_areas, self.coal, strict=True):
            import_coal(state.board.coal[area.name], amount)
        benefits = flip(state, seat, self._targets(state), _by_row(self.burn))
        state.push(*steps_after_energize(state, seat, self.copied))
        pay_rewards(state, seat, [*benefits, *triggers(state, seat, ENERGIZED, self.copied)])

    def plants(self, state: State) -> list[str]:
        """The plants whose electricity reaches every target. It never travels by Boat."""
        if modifiers(state, self.seat, self.copied).energize_anywhere:
            return list(state.box.plants)
        cities = [target.city for target in self._targets(state)]
        grid = joined_to(cities[0], lines(state))
        return [plant for plant in state.box.plants if grid.issuperset((plant, *cities))]

    def supply(self, state: State) -> Supply:
        assert self.plant is not None
        return Supply(state, self.seat, self.effect, self.plant, self.copied)

    def _rivals_to_ask_about(self, state: State) -> list[int]:
        return seats_to_copy(state, self.seat) if self.copied is None else []

    def _further_targets(self, state: State) -> Iterator[tuple[str, Self]]:
        for target in targets(state, self.seat, on_board=self.effect.on_board):
            if target.name not in self.targets:
                yield f"power {target.name}", replace(self, targets=(*self.targets, target.name))

    def _next_field(self, state: State) -> str | None:
        """The first list of amounts that is not yet complete."""
        rows = len(state.box.rows)
        lengths = {
            "burn": rows,
            "fees": len(state.players) - 1,
            "coal": len(state.board.coal),
            "enrich": rows if modifiers(state, self.seat, self.copied).enrich else 0,
        }
        return next((name for name in lengths if len(getattr(self, name)) < lengths[name]), None)

    def _next_amount(self, state: State) -> tuple[str, range]:
        """The wording of the next amount to choose, and its range: empty if it is 0 unasked."""
        supply, field, unasked = self.supply(state), self._next_field(state), range(0)
        if field == "burn":
            most = supply.most_to_burn(self.burn)
            return f"burn {{}} from mine {len(self.burn) + 1}", range(most + 1) if most else unasked

        if field == "fees":
            rival, owed = len(self.fees), supply.fees(self.burn) - sum(self.fees)
            least = max(0, owed - sum(supply.rival_turbines[rival + 1 :]))
            most = min(owed, supply.rival_turbines[rival])
            return f"fee {{}} to +{rival + 1}", range(least, most + 1) if most else unasked

        if field == "enrich":
            row = len(self.enrich)
            least, most = supply.lacking(self.burn)[row], supply.room[row]
            return f"enrich {{}} for mine {row + 1}", range(least, most + 1) if most else unasked

        area = len(self.coal)
        name, wagons = state.ruleset.map.coal_areas[area].name, supply.wagons[area]
        missing = self._need(state) - supply.electricity(self._mix())
        # Surplus coal is worth importing only while it raises the price for others.
        most = max(missing, 2 * wagons.at_1 + wagons.at_2)
        return f"import {{}} from {name}", range(most + 1) if supply.reaches_coal[area] else unasked

    def _with_amount(self, state: State, amount: int) -> Self:
        field = self._next_field(state)
        assert field is not None
        longer: dict[str, Any] = {field: (*getattr(self, field), amount)}
        return replace(self, **longer)

    def _targets(self, state: State) -> list[Target]:
        return [target_named(state, self.seat, name) for name in self.targets]

    def _need(self, state: State) -> int:
        return sum(target.building.need for target in self._targets(state))

    def _mix(self) -> Mix:
        return Mix(self.burn, self.coal, self.enrich)

    def _note_what_matters(self, state: State) -> None:
        matters = {
            "electricity": True,
            "energize_anywhere": True,
            "coal_discount": any(self.coal),
            "flat_coal_price": any(self.coal),
            "electricity_per_uranium": any(self.burn),
            "virtual_turbines": sum(self.burn) > 1,
            "enrich": any(self.enrich),
            "two_buildings": len(self.targets) > 1,
            "copy_turbine": self.copied is not None,
            "espionage": any(name in state.box.buildings for name in self.targets),
        }
        note_modifiers(state, self.seat, *filter(matters.get, matters), copied=self.copied)
        if any(self.fees):
            state.note("fee", "turbine")
        if state.observer and self.plant is not None:
            self._note_fuel(state, self.plant)

    def _note_fuel(self, state: State, plant: str) -> None:
        player, coal_mines = state.players[self.seat], self.supply(state).coal_mines
        if coal_mines:
            state.note("fuel", "coal_mine")
        mines = (mine.site.city for row, mine in player.mines.items() if self.burn[row - 1])
        by_sea = joined_to(plant, [*lines(state), *own_lanes(state, self.seat)])
        if (by_sea - joined_to(plant, lines(state))) & {*mines, *coal_mines}:
            state.note("fuel", "boat")


def _by_row(cubes: Amounts) -> dict[int, int]:
    return {row: count for row, count in enumerate(cubes, 1) if count}


def energize_new(state: State, step: EnergizeNew) -> Decision:
    action = Energizing(step.seat, Energize(), targets=(step.site,), sole=True)

    def start() -> None:
        note_modifiers(state, step.seat, "energize_new_buildings")
        state.drop_step()
        state.action = action

    moves: Moves = {"done": state.drop_step}
    waiting = any(target.site == step.site for target in targets(state, step.seat))
    if waiting and action.can_finish(state):
        moves[f"power {step.site}"] = start
    return Decision(step.seat, moves)
