"""Turns an entry into a Setup card for a player count."""

from nucleum.components.names import Names
from nucleum.components.schema import MapEntry, SetupCardEntry
from nucleum.rules.places import Place, fault
from nucleum.rules.ruleset import Lane, SetupCard


def make_setup_card(
    name: str,
    entry: SetupCardEntry,
    seats: int,
    world: MapEntry,
    cities: Names,
    lanes: tuple[Lane, ...],
    place: Place,
) -> SetupCard:
    """The card as it reads on this map, for this many seats."""

    def rubble(field: str, *for_three: str) -> tuple[str, ...]:
        fields = (field, *for_three) if seats >= 3 else (field,)
        row = [city for f in fields for city in cities.find_all(getattr(entry, f), (*place, f))]
        return tuple(row) if seats < 4 else ()

    neutral = cities.find(entry.neutral, (*place, "neutral")) if entry.neutral else None
    if entry.neutral_3 and seats >= 3:
        neutral = cities.find(entry.neutral_3, (*place, "neutral_3"))
    nucleum = cities.find(entry.nucleum, (*place, "nucleum"))
    if world.cities[nucleum].plant != "nucleum":
        raise fault((*place, "nucleum"), f"{nucleum} has no power plant with a Nucleum space")
    coal_mines = rubble("coal_mine_rubble")
    for i, city in enumerate(coal_mines):
        if not world.cities[city].coal_mine:
            raise fault((*place, "coal_mine_rubble", i), f"{city} has no Coal Mine")
    boats = "boats_3_4" if seats >= 3 else "boats_2"
    return SetupCard(
        name=name,
        neutral=neutral,
        nucleum=nucleum,
        urban_rubble=rubble("urban_rubble", "urban_rubble_3"),
        mining_rubble=rubble("mining_rubble", "mining_rubble_3"),
        coal_mine_rubble=coal_mines,
        boats=_boats(getattr(entry, boats), lanes, (*place, boats)),
    )


def _boats(numbers: tuple[int, ...], lanes: tuple[Lane, ...], place: Place) -> tuple[str, ...]:
    names = {lane.number: lane.name for lane in lanes}
    for i, number in enumerate(numbers):
        if number not in names:
            raise fault((*place, i), f"the map has no Shipping lane with the number {number}")
    return tuple(names[number] for number in numbers)
