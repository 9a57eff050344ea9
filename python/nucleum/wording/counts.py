"""What Contracts, Milestone tiles and goals count, in words."""

from nucleum.rules import counts
from nucleum.rules.counts import Count
from nucleum.rules.terms import Icon

_NOUNS: dict[type, tuple[str, str]] = {
    counts.Buildings: ("Building", "Buildings"),
    counts.Mines: ("Mine", "Mines"),
    counts.CoalMines: ("Coal Mine", "Coal Mines"),
    counts.MinesAndTurbines: ("Mine and Turbine", "Mines and Turbines"),
    counts.Turbines: ("Turbine", "Turbines"),
    counts.Structures: ("Structure", "Structures"),
    counts.Railways: ("railway", "railways"),
    counts.LargestNetwork: ("city in one network", "cities in one network"),
    counts.ActionTiles: ("action tile", "action tiles"),
    counts.Achievements: ("Achievement", "Achievements"),
    counts.Uranium: ("Uranium", "Uranium"),
    counts.FulfilledContracts: ("fulfilled Contract", "fulfilled Contracts"),
    counts.Boats: ("Boat", "Boats"),
    counts.Technologies: ("Technology", "Technologies"),
    counts.TechnologyPoints: ("Technology point", "Technology points"),
    counts.SpecialVp: ("Special VP", "Special VP"),
    counts.Cities: ("city", "cities"),
    counts.Colors: ("city colour", "city colours"),
    counts.Markers: ("marker", "markers"),
}
_BY_ICON = {
    Icon.RESIDENCE: ("Residence", "Residences"),
    Icon.FACTORY: ("Factory", "Factories"),
    Icon.LABORATORY: ("Laboratory", "Laboratories"),
    Icon.GOVERNMENT: ("Government Building", "Government Buildings"),
    Icon.PARK: ("Park", "Parks"),
}


def count_words(count: Count, plural: bool = True) -> str:
    """What is counted, to follow a number: "energized Factories in Leipzig"."""
    noun = _NOUNS[type(count)][plural]
    match count:
        case counts.Cities(at_least=several) if several > 1:
            return f"{noun} with {several} {count_words(count.holding)}"
        case counts.Cities() | counts.Colors():
            return f"{noun} with {count_words(count.holding)}"
        case counts.Markers():
            return f"{noun} on {count.at_least} or higher"
        case counts.Buildings():
            noun = "energized " * count.energized + (
                _BY_ICON[count.icon][plural] if count.icon else noun
            )
        case counts.Mines(coal=True):
            noun += f" or Coal {noun}"
    if isinstance(count, counts.Pieces):
        noun += " on red sites" * count.red + (f" in {count.color} cities" if count.color else "")
        noun += "".join(f" in {place}" for place in (count.city, count.region) if place)
    return noun


def need_words(amount: int, count: Count) -> str:
    """A requirement in words, as "1 Factory" or "2 Factories"."""
    return f"{amount} {count_words(count, amount != 1)}"
