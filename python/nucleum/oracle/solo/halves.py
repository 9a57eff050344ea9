"""What the half of a tile is to a Baron: an action, or a Subsidize with its gifts."""

from collections import Counter
from collections.abc import Iterable

from nucleum.oracle.box import Box
from nucleum.rules import effects
from nucleum.rules.effects import Effect
from nucleum.rules.terms import PARK

SUBSIDIZE = "subsidize"
_NO_MAIN_ACTION = 99
_MAIN_ACTIONS: dict[type, str] = {
    effects.PlaceBoat: "boat",
    effects.Urbanize: "urbanize",
    effects.Industrialize: "industrialize",
    effects.Develop: "develop",
    effects.TakeContract: "contract",
    effects.Energize: "energize",
}


def action_of(effect: Effect) -> str:
    if isinstance(effect, effects.Urbanize) and effect.icon == PARK:
        return "park"
    return _MAIN_ACTIONS.get(type(effect), SUBSIDIZE)


def actions_on(box: Box, tile: str) -> set[str]:
    return set(map(action_of, box.tiles[tile].effects))


def rarest(box: Box, tile: str, among: Iterable[str | None]) -> int:
    """The fewest of these tiles that show one of the tile's main actions."""
    shown = Counter(action for other in among if other for action in actions_on(box, other))
    main = actions_on(box, tile) - {SUBSIDIZE}
    return min((shown[action] for action in main), default=_NO_MAIN_ACTION)


def gifts(effect: Effect, wants_worker: bool) -> Counter[str]:
    """What `half.gives` answers, by the names of `GIFTS`."""
    match effect:
        case effects.Gain():
            steps = effect.thaler_income + effect.worker_income + effect.vp_income
            return Counter(
                thaler=effect.thaler,
                workers=effect.workers,
                uranium=effect.uranium,
                achievements=effect.achievements,
                vp=effect.vp,
                income_steps=steps + effect.any_income,
            )
        case effects.Unlock():
            return Counter(technology=effect.level)
        case effects.Pay():
            return gifts(effect.effect, wants_worker) + Counter(price=effect.thaler)
        case effects.Choice():
            options = [gifts(option, wants_worker) for option in effect.options]
            return next((o for o in options if bool(o["workers"]) == wants_worker), options[0])
    return Counter()
