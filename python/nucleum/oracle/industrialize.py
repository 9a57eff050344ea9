"""The Industrialize action: a Mine or a Turbine goes from the player board to the map."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, Self

from nucleum.oracle.abilities import trigger_steps
from nucleum.oracle.networks import cities_to_build_in
from nucleum.oracle.payments import RED_SURCHARGE, Cost
from nucleum.oracle.state import Mine, State
from nucleum.oracle.steps import Resolve, Step, StoreUranium
from nucleum.oracle.underway import UnderWay
from nucleum.rules.effects import Industrialize
from nucleum.rules.ruleset import IndustrySite
from nucleum.rules.terms import MINE_OR_TURBINE_BUILT


@dataclass(frozen=True)
class Industrializing(UnderWay):
    kind = "industrialize"
    effect: Industrialize
    piece: Literal["mine", "turbine"] | None = None
    row: int | None = None
    site: str | None = None

    def is_chosen(self, state: State) -> bool:
        return self.site is not None

    def choices(self, state: State) -> Iterator[tuple[str, Self]]:
        player = state.players[self.seat]
        if self.piece is None:
            for row in state.box.rows:
                if row not in player.mines:
                    yield f"mine {row}", replace(self, piece="mine", row=row)
                if row not in player.turbines:
                    yield f"turbine {row}", replace(self, piece="turbine", row=row)
            return
        cities = cities_to_build_in(state, self.seat, anywhere=self.effect.anywhere)
        for site in empty_industry_sites(state, self.piece, cities):
            yield f"site {site.name}", replace(self, site=site.name)

    def cost(self, state: State) -> Cost:
        assert self.row is not None and self.site is not None
        surcharge = RED_SURCHARGE if state.box.industry_sites[self.site].red else 0
        return Cost(
            thaler=max(0, surcharge - self.effect.discount),
            workers=max(0, state.box.rows[self.row].cost - self.effect.worker_discount),
        )

    def carry_out(self, state: State) -> None:
        assert self.row is not None and self.site is not None
        player, site = state.players[self.seat], state.box.industry_sites[self.site]
        uranium = self.effect.uranium
        if self.piece == "mine":
            player.mines[self.row] = Mine(site)
            uranium += len(player.mines) + site.bonus
        else:
            player.turbines[self.row] = site

        steps: list[Step] = [StoreUranium(self.seat, uranium)] if uranium else []
        steps += trigger_steps(state, self.seat, MINE_OR_TURBINE_BUILT)
        if self.row in player.mines and self.row in player.turbines:
            steps.append(Resolve(self.seat, state.box.rows[self.row].pair_reward))
        state.push(*steps)


def empty_industry_sites(state: State, piece: str, cities: set[str]) -> list[IndustrySite]:
    taken = set(state.board.industry_rubble)
    for player in state.players:
        taken.update(mine.site.name for mine in player.mines.values())
        taken.update(site.name for site in player.turbines.values())
    return [
        site
        for site in state.ruleset.map.industry_sites
        if site.piece == piece and site.city in cities and site.name not in taken
    ]
