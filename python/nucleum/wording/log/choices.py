"""The words for an action that takes several choices, as far as those are made."""

from collections.abc import Sequence

from nucleum.rules.actions import Action
from nucleum.util.text import counted
from nucleum.wording.log.drafts import Clause, Writer


def action_so_far(log: Writer, seat: int, choices: Sequence[Action]) -> Clause:
    """For a railway, an Urbanize, an Industrialize, a Contract, a Boat or an Energize."""
    things, last = log.things, choices[-1]
    first, site = choices[0], last.site or ""
    match last.kind:
        case "rail":
            return "lays ", things.tiles[last.tile or ""], " as a railway"
        case "lay":
            space = last.rail_space or ""
            # Until a railway is paid for, only the choice before this one names its tile.
            if not (laid := first.tile or log.tile_on.get(space)):
                return (f"lays a railway {things.rail_spaces[space]}",)
            facing = things.facing(laid, space, bool(last.reversed))
            return "lays ", things.tiles[laid], f" {things.rail_spaces[space]}, {facing}"
        case "build":
            return (f"builds {things.buildings[last.building or '']}",)
        case "urban_site":
            built = things.buildings[first.building or log.building_on[site]]
            return (f"builds {built} in {things.sites[site]}",)
        case "mine" | "turbine" | "coal_mine":
            return (f"builds {_piece(last)}",)
        case "industry_site":
            piece = things.pieces[site] if first is last else _piece(first)
            return (f"builds {piece} in {things.sites[site]}",)
        case "take" | "space":
            taken = things.contracts.get(first.contract or "", "a Contract")
            return "takes ", taken, f" onto Contract space {last.space}" if last.space else ""
        case "boat":
            return (f"places a Boat {things.lanes[last.lane or '']}",)
    return (_energize(log, seat, choices),)


def _listed(items: list[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def _piece(choice: Action) -> str:
    if choice.kind == "coal_mine":
        return "a Coal Mine"
    return f"the {choice.kind.title()} of row {choice.row}"


def _energize(log: Writer, seat: int, choices: Sequence[Action]) -> str:
    things, plant, uranium = log.things, "", 0
    targets: list[str] = []
    means: list[str] = []
    for choice in choices:
        rival = choice.opponent and things.seats[(seat + choice.opponent) % len(things.seats)]
        if choice.site:
            building = things.buildings[log.building_on[choice.site]]
            targets.append(f"{building} in {things.sites[choice.site]}")
        elif choice.building:
            targets.append(f"{choice.building} on the player board")
        elif choice.plant:
            plant = f" from the {choice.plant} plant"
        elif choice.kind == "copy":
            means.append(f"a copy of {rival}'s Turbine effect")
        elif not choice.amount:
            continue
        elif choice.kind == "burn":
            uranium += choice.amount
        elif choice.kind == "import":
            means.append(f"{choice.amount} coal from {choice.area}")
        elif choice.kind == "fee":
            means.append(f"{choice.amount} of {rival}'s Turbines")
        else:
            means.append(f"{counted(choice.amount, 'Worker')} turned into Uranium")
    means[:0] = [f"{uranium} Uranium"] * bool(uranium)
    using = f" with {_listed(means)}" if means else ""
    return f"energizes {' and '.join(targets) or 'a Building'}{plant}{using}"
