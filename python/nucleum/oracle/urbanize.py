"""The Urbanize action: a Building goes from the player board to an urban site."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from nucleum.oracle.abilities import modifiers, note_modifiers, trigger_steps
from nucleum.oracle.buildings import Target, flip, on_player_board, pay_rewards, sites_for
from nucleum.oracle.networks import cities_to_build_in
from nucleum.oracle.payments import Cost
from nucleum.oracle.state import Built, State
from nucleum.oracle.steps import EnergizeNew, Step
from nucleum.oracle.underway import UnderWay
from nucleum.rules.effects import Urbanize
from nucleum.rules.fixed import RED_SURCHARGE
from nucleum.rules.terms import ROW_CLEARED, URBANIZED, URBANIZED_ON_RED


@dataclass(frozen=True)
class Urbanizing(UnderWay):
    kind = cause = "urbanize"
    effect: Urbanize
    building: str | None = None
    site: str | None = None

    def is_chosen(self, state: State) -> bool:
        return self.site is not None

    def choices(self, state: State) -> Iterator[tuple[str, Self]]:
        if self.building is None:
            for building in on_player_board(state, self.seat):
                if self.effect.icon is None or self.effect.icon in building.icons:
                    yield f"build {building.name}", replace(self, building=building.name)
            return
        for site in sites_for(state, state.box.buildings[self.building], self._cities(state)):
            yield f"site {site.name}", replace(self, site=site.name)

    def cost(self, state: State) -> Cost:
        built = self._built(state)
        price = built.building.cost + (RED_SURCHARGE if built.site.red else 0)
        discount = self.effect.discount + modifiers(state, self.seat).urbanize_discount
        return Cost(thaler=max(0, price - discount))

    def carry_out(self, state: State) -> None:
        seat, player, built = self.seat, state.players[self.seat], self._built(state)
        lasting, building, site = modifiers(state, seat), built.building, built.site
        note_modifiers(
            state, seat, "urbanize_discount", "urbanize_anywhere", "shared_railways", "espionage"
        )
        (state.board.neutral if lasting.espionage else player.buildings).append(built)
        built.energized = building.name in player.energized_on_board
        player.energized_on_board.discard(building.name)

        events = [URBANIZED, URBANIZED_ON_RED] if site.red else [URBANIZED]
        if all(left.level != building.level for left in on_player_board(state, seat)):
            events.append(ROW_CLEARED)
        steps: list[Step] = [*trigger_steps(state, seat, *events)]
        if self.effect.energized and not built.energized:
            target = Target(building, site.city, site.name)
            pay_rewards(state, seat, flip(state, seat, [target], burnt={}))
        if lasting.energize_new_buildings and not built.energized:
            steps.append(EnergizeNew(seat, site.name))
        state.push(*steps)

    def _cities(self, state: State) -> set[str]:
        if self.effect.alongside:
            return {built.site.city for built in state.players[self.seat].buildings}
        anywhere = self.effect.anywhere or modifiers(state, self.seat).urbanize_anywhere
        return cities_to_build_in(state, self.seat, anywhere=anywhere)

    def _built(self, state: State) -> Built:
        assert self.building is not None and self.site is not None
        return Built(state.box.buildings[self.building], state.box.urban_sites[self.site])
