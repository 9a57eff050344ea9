"""The ids of the pieces of the map, which pictures, previews and the log share."""

from collections.abc import Callable, Mapping, Sequence

from nucleum.formats.events import Event
from nucleum.rules.actions import Action


def piece_id(name: str) -> str:
    """An id has no spaces: "Leipzig 3" is `Leipzig_3`."""
    return "_".join(name.split())


def plant_name(city: str) -> str:
    """The name of the piece that shows a city's plant."""
    return f"{city} plant"


def coal_name(area: str) -> str:
    """The name of the piece that shows a coal area."""
    return f"coal from {area}"


def piece_of(action: Action) -> str | None:
    """The id of the piece of the map that an action names."""
    name = action.site or action.rail_space or action.lane or action.city
    name = plant_name(action.plant) if action.plant else name
    name = coal_name(action.area) if action.area else name
    return piece_id(name) if name else None


_PIECE_NAMES: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(("site", "industry", "city", "rail", "lane"), str),
    "plant": plant_name,
    "area": coal_name,
}


def pieces_named(fields: Mapping[str, str]) -> list[str]:
    """The ids of the pieces among the fields of a Baron's step: a site before its plant."""
    return [piece_id(name(fields[kind])) for kind, name in _PIECE_NAMES.items() if fields.get(kind)]


def pieces_of_event(event: Event, actions: Sequence[Action]) -> list[str]:
    """The ids of the pieces that an action or a Baron's step names."""
    if event.action is not None:
        return list(filter(None, [piece_of(actions[event.action])]))
    return pieces_named(event.message.fields) if event.message else []
