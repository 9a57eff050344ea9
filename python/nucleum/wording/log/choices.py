"""The words for an action that takes several choices, as far as those are made."""

from collections.abc import Sequence

from nucleum.rules.actions import Action
from nucleum.util.text import counted
from nucleum.wording.log.drafts import Clause, Writer


def action_so_far(log: Writer, seat: int, choices: Sequence[Action]) -> Clause:
    """For a railway, an Urbanize, an Industrialize, a Contract, a Boat or an Energize."""
    things, last = log.things, choices[-1]
    match last:
        case Action(kind="rail", tile=str(tile)):
            return "lays ", things.tiles[tile], " as a railway"
        case Action(kind="lay", rail_space=str(space)):
            # Until a railway is paid for, only the choice before this one names its tile.
            if not (laid := choices[0].tile or log.tile_on.get(space)):
                return (f"lays a railway {things.rail_spaces[space]}",)
            facing = things.facing(laid, space, bool(last.reversed))
            return "lays ", things.tiles[laid], f" {things.rail_spaces[space]}, {facing}"
        case Action(kind="build", building=str(building)):
            return (f"builds {things.buildings[building]}",)
        case Action(kind="urban_site", site=str(site)):
            built = choices[0].building or log.building_on[site]
            return (f"builds {things.buildings[built]} in {things.sites[site]}",)
        case Action(kind="mine" | "turbine" | "coal_mine"):
            return (f"builds {_piece(last)}",)
        case Action(kind="industry_site", site=str(site)):
            piece = things.pieces[site] if choices[0] is last else _piece(choices[0])
            return (f"builds {piece} in {things.sites[site]}",)
        case Action(kind="take" | "space"):
            taken = things.contracts.get(choices[0].contract or "", "a Contract")
            return "takes ", taken, f" onto Contract space {last.space}" * (last.kind == "space")
        case Action(kind="boat", lane=str(lane)):
            return (f"places a Boat {things.lanes[lane]}",)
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
        rival = things.seats[(seat + (choice.opponent or 0)) % len(things.seats)]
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
