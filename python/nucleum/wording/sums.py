"""Where a price or an Energize's electricity comes from, and what a Recharge will do."""

from collections.abc import Mapping, Sequence

from nucleum.rules.fixed import RED_SURCHARGE
from nucleum.util.text import counted
from nucleum.wording.amounts import amount_words

_ELECTRICITY = {
    "coal": "{} coal",
    "uranium": "{} from {cubes} Uranium",
    "action": "{} from the action",
    "turbines": "{} from Turbines",
    "technologies": "{} from Technologies",
    "coal_mines": "{} from Coal Mines",
}


def price_words(paid: int, printed: int, is_red: bool, place: str) -> str:
    """As "4 Thaler = 2 printed + 2 for a red site". Empty if the printed price is all there is."""
    surcharge = RED_SURCHARGE * is_red
    parts = [f"{printed} printed"] * (printed > 0) + [f"{surcharge} for a red {place}"] * is_red
    discount = printed + surcharge - paid
    if not (is_red or discount):
        return ""
    if not (printed or discount):
        return f"{paid} Thaler for a red {place}"
    less = f" \N{MINUS SIGN} {discount} discount" * (discount > 0)
    return f"{paid} Thaler = {' + '.join(parts)}{less}"


def electricity_words(need: int, sources: Mapping[str, int], cubes: int) -> str:
    """As "needs 3 = 1 coal + 2 from Turbines"."""
    parts = [_ELECTRICITY[name].format(n, cubes=cubes) for name, n in sources.items() if n]
    made, total = sum(sources.values()), " + ".join(parts) or "nothing"
    if made == need:
        return f"needs {need} = {total}"
    return f"needs {need}, gets {made} = {total}; the spare {made - need} is lost"


def recharge_words(tiles: int, spaces: Sequence[int], achievements: int) -> list[str]:
    """What comes back, and where the marker can go."""
    *lower, highest = spaces
    listed = f"{', '.join(map(str, lower))} or {highest}" if lower else str(highest)
    where = f"an open space up to {highest}" if len(spaces) > 5 else listed
    return [
        f"{counted(tiles, 'tile')} back" if tiles else "no tile to take back",
        f"marker on {where}",
        *[f"uses up {amount_words(achievements, 'achievements')}"] * (achievements > 0),
    ]
