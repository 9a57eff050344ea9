"""The words for an action that takes several choices, as far as those are made."""

from collections.abc import Sequence

from nucleum.rules.actions import Action
from nucleum.rules.effects import Energize
from nucleum.util.text import counted
from nucleum.wording.log.boards import neutral_words, pairs_completed, piece_words, space_reward
from nucleum.wording.log.drafts import Clause, Draft, Writer

FUEL = ("import", "burn")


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
            neutral = neutral_words(things, log.experiments[seat])
            return (f"builds {built} in {things.sites[site]}{neutral}",)
        case "mine" | "turbine" | "coal_mine":
            return (f"builds {_piece(log, seat, last)}",)
        case "industry_site":
            log.industry.add(site)
            if first is last:
                return (f"builds {things.pieces[site]} in {things.sites[site]}",)
            pairs = pairs_completed(log, seat, first)
            return (f"builds {_piece(log, seat, first)} in {things.sites[site]}{pairs}",)
        case "take" | "space":
            taken = things.contracts.get(first.contract or "", "a Contract")
            if not last.space:
                return "takes ", taken, ""
            reward = space_reward(things, last.space)
            return "takes ", taken, f" onto the player board space that gives {reward}"
        case "boat":
            return (f"places a Boat {things.lanes[last.lane or '']}",)
    return (_energize(log, seat, choices),)


def complete(log: Writer, draft: Draft) -> None:
    """Adds what is known only once a Building is energized."""
    if draft.part == "urbanize" and not draft.under_way:
        more = ", energized at once"
    elif draft.part == "energize" and draft.under_way and not draft.inherited:
        if any(choice.amount and choice.kind in FUEL for choice in draft.choices):
            return
        more = f", using only {_free_electricity(log, draft)}"
    else:
        return
    *parts, last = draft.clauses[draft.head]
    draft.clauses[draft.head], draft.choices = (*parts, f"{last}{more}"), []


def _free_electricity(log: Writer, draft: Draft) -> str:
    index, effect = log.things.index, draft.effect
    bonus = effect.electricity if isinstance(effect, Energize) else 0
    targets = (each.building or log.building_on.get(each.site or "") for each in draft.choices)
    need = sum(index.buildings[name].need for name in targets if name)
    if 0 < need <= bonus:
        return f"the action's +{bonus} electricity"
    mines = "Coal Mines, " * bool(index.ruleset.player_board.extraction_slots)
    action = f"the action's +{bonus} electricity and " * bool(bonus)
    return f"{action}the free electricity of {mines}Turbines or Technologies"


def _listed(items: list[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def _piece(log: Writer, seat: int, choice: Action) -> str:
    return piece_words(log.things, choice.kind, choice.row, log.experiments[seat])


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
