"""The Industrialize action: a Mine or a Turbine goes to the map, or a Coal Mine is taken."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, Self

from nucleum.oracle.abilities import modifiers, note_modifiers, trigger_steps
from nucleum.oracle.networks import cities_to_build_in
from nucleum.oracle.patrons import unused_patron, usable_power
from nucleum.oracle.payments import Cost
from nucleum.oracle.state import Mine, State
from nucleum.oracle.steps import OfferPatron, Resolve, Step, StoreUranium
from nucleum.oracle.underway import UnderWay
from nucleum.rules.effects import Effect, Industrialize
from nucleum.rules.fixed import RED_SURCHARGE
from nucleum.rules.patrons import AfterIndustrialize
from nucleum.rules.ruleset import IndustrySite
from nucleum.rules.terms import (
    AFTER_INDUSTRIALIZE,
    INDUSTRIALIZED,
    INDUSTRIALIZED_ON_RED,
    MINE_OR_TURBINE_BUILT,
)


@dataclass(frozen=True)
class Industrializing(UnderWay):
    kind = cause = "industrialize"
    effect: Industrialize
    piece: Literal["mine", "turbine", "coal_mine"] | None = None
    row: int | None = None
    """The piece's row on the player board; for a Coal Mine, its slot on the Extraction tile."""
    site: str | None = None

    def is_chosen(self, state: State) -> bool:
        return self.site is not None

    def choices(self, state: State) -> Iterator[tuple[str, Self]]:
        if self.piece is None:
            yield from self._pieces(state)
            return
        for site in empty_industry_sites(state, self.piece, self._cities(state)):
            yield f"site {site.name}", replace(self, site=site.name)

    def cost(self, state: State) -> Cost:
        assert self.row is not None and self.site is not None
        worker_discount = self.effect.worker_discount + modifiers(state, self.seat).worker_discount
        if self.piece == "coal_mine":
            # A Worker must mark the site, so a discount takes it from the reserve.
            if worker_discount and state.reserve(self.seat):
                return Cost()
            return Cost(workers=1, refund=1 if worker_discount else 0)
        surcharge = RED_SURCHARGE if state.box.industry_sites[self.site].red else 0
        return Cost(
            thaler=max(0, surcharge - self.effect.discount),
            workers=max(0, state.box.rows[self.row].cost - worker_discount),
        )

    def carry_out(self, state: State) -> None:
        assert self.row is not None and self.site is not None
        seat, player = self.seat, state.players[self.seat]
        site = state.box.industry_sites[self.site]
        note_modifiers(state, seat, "industrialize_anywhere", "worker_discount", "shared_railways")
        # The Turbine that is being placed does not fire for its own placing.
        afterwards = trigger_steps(state, seat, AFTER_INDUSTRIALIZE)
        late_uranium = self.effect.uranium if state.ruleset.readings.uranium_at_the_end else 0
        uranium = self.effect.uranium - late_uranium
        if self.piece == "mine":
            player.mines[self.row] = Mine(site)
            uranium += len(player.mines) + site.bonus
        elif self.piece == "turbine":
            player.turbines[self.row] = site
        else:
            player.coal_mines[self.row] = site

        events = [INDUSTRIALIZED, INDUSTRIALIZED_ON_RED] if site.red else [INDUSTRIALIZED]
        if self.piece != "coal_mine":
            events.insert(0, MINE_OR_TURBINE_BUILT)
            if state.box.rows[self.row].extension:
                note_modifiers(state, seat, "extension")
        steps: list[Step] = [StoreUranium(seat, uranium)] if uranium else []
        steps += trigger_steps(state, seat, *events)
        steps += [Resolve(seat, reward) for reward in self._rewards(state, self.row)]
        steps += [StoreUranium(seat, late_uranium)] if late_uranium else []
        steps += afterwards
        if _patron_may_follow(state, seat):
            steps.append(OfferPatron(seat))
        state.push(*steps)

    def _pieces(self, state: State) -> Iterator[tuple[str, Self]]:
        player, extended = state.players[self.seat], modifiers(state, self.seat).extension
        for row in state.box.rows:
            if state.box.rows[row].extension and not extended:
                continue
            if row not in player.mines:
                yield f"mine {row}", replace(self, piece="mine", row=row)
            if row not in player.turbines:
                yield f"turbine {row}", replace(self, piece="turbine", row=row)
        for slot in range(1, state.ruleset.player_board.extraction_slots + 1):
            if slot not in player.coal_mines and not self.effect.alongside:
                yield f"coal mine {slot}", replace(self, piece="coal_mine", row=slot)

    def _cities(self, state: State) -> set[str]:
        if self.effect.alongside:
            sites = state.players[self.seat].industry_sites()
            return {site.city for site in sites if site.piece == self.piece}
        anywhere = self.effect.anywhere or modifiers(state, self.seat).industrialize_anywhere
        return cities_to_build_in(state, self.seat, anywhere=anywhere)

    def _rewards(self, state: State, row: int) -> list[Effect]:
        """The rewards for the pair, or the Extraction tile's borders, that the piece completes."""
        player = state.players[self.seat]
        if self.piece == "coal_mine":
            return [
                border.reward
                for border in state.ruleset.player_board.borders
                if row in border.slots and all(slot in player.coal_mines for slot in border.slots)
            ]
        is_pair = row in player.mines and row in player.turbines
        return [state.box.rows[row].pair_reward] if is_pair else []


def _patron_may_follow(state: State, seat: int) -> bool:
    patron = unused_patron(state, seat)
    if patron is None or not isinstance(patron.effect, AfterIndustrialize):
        return False
    return state.ruleset.readings.patron_price_at_the_end or usable_power(state, seat) is not None


def empty_industry_sites(state: State, piece: str, cities: set[str]) -> list[IndustrySite]:
    taken = {site.name for player in state.players for site in player.industry_sites()}
    taken |= state.board.industry_rubble
    return [
        site
        for site in state.ruleset.map.industry_sites
        if site.piece == piece and site.city in cities and site.name not in taken
    ]
