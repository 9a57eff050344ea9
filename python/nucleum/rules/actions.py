"""The table of action ids, which every engine shares."""

import difflib
import hashlib
import operator
from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from typing import Any, SupportsIndex

import msgspec

from nucleum.errors import IllegalAction
from nucleum.rules.effects import Gain
from nucleum.rules.inventory import all_effects, choosable_effects
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import GOLD, SILVER, TRACKS
from nucleum.spelling import fold, shorten


class Action(msgspec.Struct, frozen=True, kw_only=True, repr_omit_defaults=True):
    """One action or chance outcome. The fields that its kind does not use are None."""

    id: int
    kind: str
    text: str
    sentence: str
    tile: str | None = None
    rail_space: str | None = None
    reversed: bool | None = None
    effect: str | None = None
    contract: str | None = None
    building: str | None = None
    row: int | None = None
    site: str | None = None
    space: int | None = None
    """A Contract space, or a space of the Milestone track."""
    plant: str | None = None
    opponent: int | None = None
    """Seats clockwise from the acting one."""
    area: str | None = None
    amount: int | None = None
    tracks: tuple[str, ...] | None = None
    """One entry for each income step."""
    technology: str | None = None
    experiment: str | None = None
    milestone: str | None = None
    card: str | None = None


_WORDING = {
    "done": ("done", "Do nothing more."),
    "recharge": ("recharge", "Recharge."),
    "play": ("play {tile}", "Play the tile {tile}."),
    "rail": ("rail {tile}", "Place the tile {tile} as a railway."),
    "lay": ("lay {rail_space}{reversed}", "Lay it on {rail_space}{reversed}."),
    "do": ("do {effect}", "Resolve: {effect}."),
    "fulfill": ("fulfill {contract}", "Fulfill the Contract {contract}."),
    "build": ("build {building}", "Build {building}."),
    "mine": ("mine {row}", "Build the Mine of row {row}."),
    "turbine": ("turbine {row}", "Build the Turbine of row {row}."),
    "urban_site": ("site {site}", "Build it on {site}."),
    "industry_site": ("site {site}", "Build it on {site}."),
    "buy": ("buy {tile}", "Take the tile {tile} from the market."),
    "take": ("take {contract}", "Take the Contract {contract}."),
    "space": ("space {space}", "Put it on Contract space {space}."),
    "reward": ("reward {space}", "Also gain the reward of Contract space {space}."),
    "power": ("power {site}", "Energize the Building on {site}."),
    "plant": ("plant {plant}", "Use the power plant in {plant}."),
    "burn": ("burn {amount} from mine {row}", "Burn {amount} Uranium from the Mine of row {row}."),
    "fee": ("fee {amount} to +{opponent}", "Use {amount} of the Turbines of seat +{opponent}."),
    "import": ("import {amount} from {area}", "Import {amount} coal from {area}."),
    "store": ("store {row}", "Put a Uranium cube on the Mine of row {row}."),
    "store_as_worker": ("store as worker", "Take a Worker instead of a Uranium cube."),
    "advance": ("advance {tracks}", "Advance these incomes by a step each: {tracks}."),
    "unlock": ("unlock {technology}", "Unlock the Technology {technology}."),
    "score": ("score", "Take VP instead of a Technology."),
    "marker": ("marker {space}", "Place a Milestone marker on {space}."),
    "nucleum": ("nucleum {plant}", "Place the Nucleum in {plant}."),
    "experiment": ("experiment {experiment}", "Pick Experiment {experiment}."),
    "convert_worker": ("convert worker", "Turn a Worker into 1 Thaler."),
    "convert_uranium": ("convert uranium {row}", "Turn a cube of row {row}'s Mine into a Worker."),
    "draw_tile": ("draw {tile}", "The tile {tile} is drawn."),
    "draw_contract": ("draw {contract}", "The Contract {contract} is drawn."),
    "draw_milestone": ("draw milestone {milestone}", "The Milestone tile {milestone} is drawn."),
    "draw_card": ("draw card {card}", "Setup card {card} is drawn."),
    "draw_neutral": ("draw {building}", "The Building {building} is drawn."),
    "rubble": ("rubble {site}", "Rubble covers {site}."),
    "draw_experiment": ("draw experiment {experiment}", "Experiment {experiment} is drawn."),
}

_Entry = tuple[str, dict[str, Any]]


def _each(kind: str, **choices: Any) -> Iterator[_Entry]:
    """One entry for every combination of the fields' values; the last field varies fastest."""
    for values in product(*choices.values()):
        yield kind, dict(zip(choices, values, strict=True))


def _decisions(ruleset: Ruleset) -> Iterator[_Entry]:
    board, world = ruleset.player_board, ruleset.map
    rows = range(1, len(board.rows) + 1)
    contract_spaces = range(1, len(board.contract_rewards) + 1)
    urban_sites = [site.name for site in world.urban_sites]
    rail_spaces = [space.name for link in world.links for space in link.spaces]
    most_steps = max(e.any_income for e in all_effects(ruleset).values() if isinstance(e, Gain))
    highest_need = max(building.need for building in ruleset.buildings)

    yield from _each("done")
    yield from _each("recharge")
    yield from _each("play", tile=[tile.name for tile in ruleset.tiles])
    yield from _each("rail", tile=[tile.name for tile in ruleset.tiles if tile.colors])
    yield from _each("lay", rail_space=rail_spaces, reversed=(False, True))
    yield from _each("do", effect=choosable_effects(ruleset))
    yield from _each("fulfill", contract=[contract.name for contract in ruleset.contracts])
    yield from _each("build", building=[b.name for b in ruleset.buildings if b.level])
    yield from _each("mine", row=rows)
    yield from _each("turbine", row=rows)
    yield from _each("urban_site", site=urban_sites)
    yield from _each("industry_site", site=[site.name for site in world.industry_sites])
    yield from _each("buy", tile=[tile.name for tile in ruleset.tiles if tile.deck])
    yield from _each(
        "take", contract=[c.name for c in ruleset.contracts if c.deck in (SILVER, GOLD)]
    )
    yield from _each("space", space=contract_spaces)
    yield from _each("reward", space=contract_spaces)
    yield from _each("power", site=urban_sites)
    yield from _each("plant", plant=[plant.city for plant in world.plants])
    for number, row in zip(rows, board.rows, strict=True):
        yield from _each("burn", row=[number], amount=range(row.capacity + 1))
    yield from _each("fee", opponent=range(1, ruleset.seats), amount=range(len(rows) + 1))
    for area in world.coal_areas:
        most_coal = max(2 * area.wagons, highest_need)
        yield from _each("import", area=[area.name], amount=range(most_coal + 1))
    yield from _each("store", row=rows)
    yield from _each("store_as_worker")
    for steps in range(1, most_steps + 1):
        yield from _each("advance", tracks=combinations_with_replacement(TRACKS, steps))
    for experiment in ruleset.experiments:
        yield from _each("unlock", technology=[t.name for t in experiment.technologies])
    yield from _each("score")
    yield from _each("marker", space=[0, *(n for tier in ruleset.side_board.tiers for n in tier)])
    yield from _each("nucleum", plant=[plant.city for plant in world.plants if plant.nucleum_space])
    yield from _each("experiment", experiment=[e.name for e in ruleset.experiments])
    yield from _each("convert_worker")
    yield from _each("convert_uranium", row=rows)


def _outcomes(ruleset: Ruleset) -> Iterator[_Entry]:
    world = ruleset.map
    yield from _each("draw_tile", tile=[tile.name for tile in ruleset.tiles if tile.deck])
    yield from _each("draw_contract", contract=[contract.name for contract in ruleset.contracts])
    yield from _each("draw_milestone", milestone=[tile.name for tile in ruleset.milestones])
    yield from _each("draw_card", card=[card.name for card in world.setup_cards])
    yield from _each("draw_neutral", building=[b.name for b in ruleset.buildings if not b.level])
    yield from _each("rubble", site=[s.name for s in world.industry_sites if s.piece == "mine"])
    yield from _each("draw_experiment", experiment=[e.name for e in ruleset.experiments])


def _action(action_id: int, kind: str, fields: dict[str, Any]) -> Action:
    words = {
        **fields,
        "reversed": " reversed" if fields.get("reversed") else "",
        "tracks": " ".join(fields.get("tracks", ())),
    }
    text, sentence = (template.format_map(words) for template in _WORDING[kind])
    return Action(id=action_id, kind=kind, text=text, sentence=sentence, **fields)


class ActionTable:
    """Every action of a ruleset by id, followed by every chance outcome."""

    def __init__(self, ruleset: Ruleset) -> None:
        decisions = list(_decisions(ruleset))
        entries = [*decisions, *_outcomes(ruleset)]
        self.num_actions = len(decisions)
        self.actions = tuple(_action(i, *entry) for i, entry in enumerate(entries))
        self._by_text = {action.text: action for action in self.actions}
        self._by_folded_text = {fold(action.text): action for action in self.actions}
        self.spec_id = hashlib.sha256("\n".join(self._by_text).encode()).hexdigest()[:16]

    def lookup(self, action: SupportsIndex | str) -> Action:
        """The action with this id or text. Letter case, accents and extra spaces do not matter."""
        if isinstance(action, str):
            return self._by_text.get(action) or self._parse(action)
        try:
            if isinstance(action, bool):
                raise TypeError
            index = operator.index(action)
        except TypeError:
            raise IllegalAction(
                f"an action is an integer or a text, not {type(action).__name__}"
            ) from None
        if not 0 <= index < len(self.actions):
            shown = index if abs(index) < 10**20 else "of that size"
            raise IllegalAction(
                f"there is no action {shown}: ids run from 0 to {self.num_actions - 1}, "
                f"and chance outcomes from there to {len(self.actions) - 1}"
            )
        return self.actions[index]

    def _parse(self, text: str) -> Action:
        folded = fold(text[:1000])
        if action := self._by_folded_text.get(folded):
            return action
        close = difflib.get_close_matches(folded, self._by_folded_text, n=1)
        hint = f"; did you mean {self._by_folded_text[close[0]].text!r}?" if close else ""
        raise IllegalAction(f"there is no action {shorten(text)!r}{hint}")
