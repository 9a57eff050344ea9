"""An action as a sentence that also says what is printed on the things it names."""

from functools import lru_cache

from msgspec.structs import asdict

from nucleum.editions.action_list import WORDING
from nucleum.editions.index import Index
from nucleum.formats.positions import Position
from nucleum.rules.actions import Action
from nucleum.util.text import counted
from nucleum.wording.components import (
    building_words,
    contract_sentence,
    milestone_words,
    patron_words,
    power_words,
    site_words,
    technology_words,
    tile_words,
)
from nucleum.wording.effects import effect_words, plain_words
from nucleum.wording.seats import seat_name

_TEMPLATES = {kind: sentence.removesuffix(".") for kind, (_, sentence) in WORDING.items()} | {
    "lay": "Lay it on {rail_space}",
    "copy": "Copy the Turbine effect of {opponent}",
    "fee": "Use {amount} of the Turbines of {opponent}",
}
_WITHOUT_CODES = _TEMPLATES | {
    "play": "Play the tile",
    "rail": "Place the tile as a railway",
    "buy": "Take the tile from the market",
    "fulfill": "Fulfill the Contract",
    "take": "Take the Contract",
    "unlock": "Unlock the Technology",
}
_DEPEND_ON_POSITION = ("lay", "turbine", "power", "marker", "patron")


def sentence(index: Index, position: Position, seat: int, action: Action) -> str:
    """For an action that `seat` takes at this position, or took on the way there."""
    words, detail = _fixed_parts(index, seat, action)
    if action.kind in _DEPEND_ON_POSITION:
        detail = _in_place(index, position, seat, action)
    return f"{words}: {detail}" if detail else words


def fixed_sentence(index: Index, seat: int, action: Action) -> str:
    """The action's `sentence`, or "" if that depends on the position."""
    if action.kind in _DEPEND_ON_POSITION:
        return ""
    return ": ".join(filter(None, _fixed_parts(index, seat, action)))


def label(index: Index, seat: int, action: Action) -> str:
    """The action's short words. They call a tile, Contract or Technology by what it shows."""
    words = _filled(_WITHOUT_CODES[action.kind], index, seat, action, plain=True)
    has_code = action.tile or action.contract or action.technology
    return f"{words}: {_of_thing(index, action)}" if has_code else words


@lru_cache(maxsize=8192)
def _fixed_parts(index: Index, seat: int, action: Action) -> tuple[str, str]:
    return _filled(_TEMPLATES[action.kind], index, seat, action), _of_thing(index, action)


def _filled(template: str, index: Index, seat: int, action: Action, plain: bool = False) -> str:
    fields, ruleset = asdict(action), index.ruleset
    if action.opponent is not None:
        rival = (seat + action.opponent) % ruleset.seats
        fields["opponent"] = seat_name(rival, ruleset.solo.barons if ruleset.solo else 0)
    if action.effect is not None:
        fields["effect"] = effect_words(index.effects[action.effect], plain)
    return template.format_map(fields | {"tracks": " ".join(action.tracks or ())})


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
            return plain_words(board.contract_rewards[space - 1])
        case Action(technology=str(name)):
            return technology_words(index.technologies[name])
        case Action(kind="nucleum", plant=str(city)) if bonus := index.plants[city].bonus:
            return f"gives {plain_words(bonus)}"
        case Action(experiment=str(name)):
            experiment = index.experiments[name]
            return f"{experiment.title}. Its Turbine: {power_words(experiment.turbine)}"
        case Action(milestone=str(name)):
            return milestone_words(index.milestones[name])
    return ""


def _in_place(index: Index, position: Position, seat: int, action: Action) -> str:
    """Finds what the position adds to the action. The words for it are cached."""
    if (space := action.rail_space) is not None:
        laid = [r.tile for own in position.players for r in own.railways if r.space == space]
        tile = laid[0] if laid else (position.action or {})["tile"]
        return _railway(index, space, tile, bool(action.reversed))
    if action.kind == "power":
        lists = position.board.neutral, *[own.buildings for own in position.players]
        there = [b.building for built in lists for b in built if b.site == action.site]
        return _building(index, there[0]) if there else ""
    if action.kind == "marker" and action.space is not None:
        return _marker(index, position.board.milestones, action.space)
    experiment = position.players[seat].experiment if seat >= 0 else None
    if action.kind == "turbine" and action.row is not None:
        return _turbine(index, action.row, experiment)
    card = index.experiments[experiment].patron if experiment else None
    return patron_words(card) if card and action.kind == "patron" else ""


@lru_cache(maxsize=8192)
def _railway(index: Index, space: str, tile: str, is_reversed: bool) -> str:
    ends = index.links[space].between[:: -1 if is_reversed else 1]
    halves = zip(index.tiles[tile].colors, ends, strict=True)
    return ", ".join(f"{color} toward {city}" for color, city in halves)


@lru_cache(maxsize=512)
def _building(index: Index, name: str) -> str:
    return f"{name}, {building_words(index.buildings[name])}"


@lru_cache(maxsize=512)
def _turbine(index: Index, row: int, experiment: str | None) -> str:
    cost = counted(index.ruleset.player_board.rows[row - 1].cost, "Worker")
    return f"{cost}; {power_words(index.turbine(row, experiment))}"


@lru_cache(maxsize=512)
def _marker(index: Index, milestones: tuple[str | None, ...], space: int) -> str:
    side = index.ruleset.side_board
    for segment, name in zip(side.segments, milestones, strict=True):
        if name and segment.first <= space <= segment.last:
            tier = next(n for n, spaces in enumerate(side.tiers, 1) if space in spaces)
            return f"{milestone_words(index.milestones[name])}, {tier} VP each"
    return f"gives {plain_words(side.bailout)}, and a penalty at the end" * (space == 0)
