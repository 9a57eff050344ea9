"""Patrons: one use a game, on an own turn, for VP from the track."""

from nucleum.oracle.holdings import change
from nucleum.oracle.state import State
from nucleum.rules.effects import CountAsBuilding
from nucleum.rules.patrons import Patron, PatronPower


def unused_patron(state: State, seat: int) -> Patron | None:
    """The seat's Patron, if only its price could keep the seat from using it now."""
    player = state.players[seat]
    patron = player.experiment.patron if player.experiment else None
    return None if player.patron_used or seat != state.turn_player else patron


def usable_power(state: State, seat: int) -> PatronPower | None:
    """What the seat's Patron does, if the seat may use it now."""
    patron = unused_patron(state, seat)
    return patron.effect if patron and state.players[seat].vp >= patron.cost else None


def use_patron(state: State, seat: int) -> None:
    player = state.players[seat]
    assert player.experiment is not None and player.experiment.patron is not None
    state.note("patron", player.experiment.name)
    change(state, seat, "patron", vp=-player.experiment.patron.cost)
    player.patron_used = True


def patron_is_a_building(state: State, seat: int) -> bool:
    player = state.players[seat]
    patron = player.experiment.patron if player.experiment else None
    return player.patron_used and patron is not None and isinstance(patron.effect, CountAsBuilding)
