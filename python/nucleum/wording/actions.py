"""An action as a sentence that also says what is printed on the things it names."""

from nucleum.editions.index import Index
from nucleum.formats.positions import Position
from nucleum.rules.actions import Action
from nucleum.util.text import counted
from nucleum.wording.components import (
    building_words,
    contract_sentence,
    effect_words,
    milestone_words,
    notation_words,
    patron_text,
    power_words,
    site_words,
    technology_words,
    tile_words,
)


def sentence(index: Index, position: Position, seat: int, action: Action) -> str:
    """For an action that `seat` takes at this position, or took on the way there."""
    words = action.sentence.removesuffix(".")
    if action.opponent is not None:
        other = (seat + action.opponent) % len(position.players)
        words = words.replace(f"seat +{action.opponent}", f"seat {other}")
    if action.effect is not None:
        words = words.replace(action.effect, notation_words(action.effect))
    if action.rail_space is not None:
        words = f"Lay it on {action.rail_space}"
    detail = _of_thing(index, action) or _in_place(index, position, seat, action)
    return f"{words}: {detail}" if detail else words


def _of_thing(index: Index, action: Action) -> str:
    """The details that no position changes."""
    board = index.ruleset.player_board
    match action:
        case Action(tile=str(name)):
            return tile_words(index.tiles[name])
        case Action(contract=str(name)):
            return contract_sentence(index.contracts[name])
        case Action(building=str(name)):
            building = index.buildings[name]
            price = f"{building.cost} Thaler; " * (action.kind == "build")
            return price + building_words(building)
        case Action(kind="mine", row=int(number)):
            row = board.rows[number - 1]
            return f"{counted(row.cost, 'Worker')}; holds {row.capacity} Uranium"
        case Action(kind="urban_site" | "industry_site", site=str(name)):
            return site_words(index.sites[name])
        case Action(kind="space" | "reward", space=int(space)):
            return effect_words(board.contract_rewards[space - 1])
        case Action(technology=str(name)):
            return technology_words(index.technologies[name])
        case Action(kind="nucleum", plant=str(city)) if bonus := index.plants[city].bonus:
            return f"gives {effect_words(bonus)}"
        case Action(experiment=str(name)):
            experiment = index.experiments[name]
            return f"{experiment.title}. Its Turbine: {power_words(experiment.turbine)}"
        case Action(milestone=str(name)):
            return milestone_words(index.milestones[name])
    return ""


def _in_place(index: Index, position: Position, seat: int, action: Action) -> str:
    experiment = position.players[seat].experiment if seat >= 0 else None
    match action:
        case Action(rail_space=str(space)):
            laid = [r.tile for own in position.players for r in own.railways if r.space == space]
            tile = index.tiles[laid[0] if laid else (position.action or {})["tile"]]
            ends = index.links[space].between
            halves = zip(tile.colors, ends[:: -1 if action.reversed else 1], strict=True)
            return ", ".join(f"{color} toward {city}" for color, city in halves)
        case Action(kind="turbine", row=int(row)):
            cost = counted(index.ruleset.player_board.rows[row - 1].cost, "Worker")
            return f"{cost}; {power_words(index.turbine(row, experiment))}"
        case Action(kind="power"):
            built = (*position.board.neutral, *(b for p in position.players for b in p.buildings))
            there = (index.buildings[b.building] for b in built if b.site == action.site)
            return "".join(f"{b.name}, {building_words(b)}" for b in there)
        case Action(kind="marker", space=int(space)):
            return _marker(index, position, space)
        case Action(kind="patron") if experiment and (card := index.experiments[experiment].patron):
            return notation_words(patron_text(card))
    return ""


def _marker(index: Index, position: Position, space: int) -> str:
    side = index.ruleset.side_board
    for segment, name in zip(side.segments, position.board.milestones, strict=True):
        if name and segment.first <= space <= segment.last:
            tier = next(n for n, spaces in enumerate(side.tiers, 1) if space in spaces)
            return f"{milestone_words(index.milestones[name])}, {tier} VP each"
    return f"gives {effect_words(side.bailout)}, and a penalty at the end" * (space == 0)
