"""Every action and chance outcome of a ruleset, in the order of their ids."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from typing import Any

from nucleum.rules.effects import Gain
from nucleum.rules.inventory import (
    all_effects,
    boosts,
    choosable_effects,
    has_espionage,
    modifiers_in_use,
)
from nucleum.rules.notation import effect_text
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import LOGIC_FACES, SPECIALIZATIONS
from nucleum.rules.terms import GOLD, SILVER, TRACKS

WORDING = {
    "done": ("done", "Do nothing more."),
    "recharge": ("recharge", "Recharge."),
    "recharge_with": (
        "recharge with {amount} potential",
        "Recharge, spending {amount} of the Temporary Potential tiles.",
    ),
    "play": ("play {tile}", "Play the tile {tile}."),
    "rail": ("rail {tile}", "Place the tile {tile} as a railway."),
    "lay": ("lay {rail_space}{reversed}", "Lay it on {rail_space}{reversed}."),
    "do": ("do {effect}", "Resolve: {effect}."),
    "fulfill": ("fulfill {contract}", "Fulfill the Contract {contract}."),
    "build": ("build {building}", "Build {building}."),
    "mine": ("mine {row}", "Build the Mine of row {row}."),
    "turbine": ("turbine {row}", "Build the Turbine of row {row}."),
    "coal_mine": ("coal mine {slot}", "Take a Coal Mine into slot {slot} of the Extraction tile."),
    "urban_site": ("site {site}", "Build it on {site}."),
    "industry_site": ("site {site}", "Build it on {site}."),
    "buy": ("buy {tile}", "Take the tile {tile} from the market."),
    "take": ("take {contract}", "Take the Contract {contract}."),
    "space": ("space {space}", "Put it on Contract space {space}."),
    "reward": ("reward {space}", "Also gain the reward of Contract space {space}."),
    "boat": ("boat {lane}", "Place a Boat on {lane}."),
    "copy": ("copy +{opponent}", "Copy the Turbine effect of seat +{opponent}."),
    "power": ("power {site}", "Energize the Building on {site}."),
    "power_on_board": ("power {building}", "Energize {building} on the player board."),
    "plant": ("plant {plant}", "Use the power plant in {plant}."),
    "burn": ("burn {amount} from mine {row}", "Burn {amount} Uranium from the Mine of row {row}."),
    "fee": ("fee {amount} to +{opponent}", "Use {amount} of the Turbines of seat +{opponent}."),
    "import": ("import {amount} from {area}", "Import {amount} coal from {area}."),
    "enrich": (
        "enrich {amount} for mine {row}",
        "Turn {amount} of the Workers into cubes on the Mine of row {row}.",
    ),
    "store": ("store {row}", "Put a Uranium cube on the Mine of row {row}."),
    "store_as_worker": ("store as worker", "Take a Worker instead of a Uranium cube."),
    "advance": ("advance {tracks}", "Advance these incomes by a step each: {tracks}."),
    "unlock": ("unlock {technology}", "Unlock the Technology {technology}."),
    "score": ("score", "Take VP instead of a Technology."),
    "marker": ("marker {space}", "Place a Milestone marker on {space}."),
    "nucleum": ("nucleum {plant}", "Place the Nucleum in {plant}."),
    "experiment": ("experiment {experiment}", "Pick Experiment {experiment}."),
    "pass": ("pass", "Leave the auction."),
    "bid": ("bid {amount}", "Bid {amount} VP."),
    "patron": ("patron", "Use the Patron."),
    "patron_do": ("patron do {effect}", "Use the Patron to resolve: {effect}."),
    "move": ("move {city}", "Put the Presence marker in {city}."),
    "convert_worker": ("convert worker", "Turn a Worker into 1 Thaler."),
    "convert_uranium": ("convert uranium {row}", "Turn a cube of row {row}'s Mine into a Worker."),
    "draw_tile": ("draw {tile}", "The tile {tile} is drawn."),
    "draw_contract": ("draw {contract}", "The Contract {contract} is drawn."),
    "draw_milestone": ("draw milestone {milestone}", "The Milestone tile {milestone} is drawn."),
    "draw_card": ("draw card {card}", "Setup card {card} is drawn."),
    "draw_building": ("draw {building}", "The Building {building} is drawn."),
    "rubble": ("rubble {site}", "Rubble covers {site}."),
    "draw_experiment": ("draw experiment {experiment}", "Experiment {experiment} is drawn."),
    "roll": ("roll {amount}", "The solo die shows {amount}."),
    "draw_logic": ("draw logic {card}", "This Logic card is drawn: {card}."),
    "draw_specialization": ("draw specialization {card}", "The Specialization {card} is drawn."),
    "draw_area": ("draw area {area}", "The lot falls on {area}."),
}
"""The text and the sentence of each kind."""

_Entry = tuple[str, dict[str, Any]]


def _each(kind: str, **choices: Any) -> Iterator[_Entry]:
    """One entry for every combination of the fields' values; the last field varies fastest."""
    for values in product(*choices.values()):
        yield kind, dict(zip(choices, values, strict=True))


def decisions(ruleset: Ruleset) -> Iterator[_Entry]:
    board, world = ruleset.player_board, ruleset.map
    rows = range(1, len(board.rows) + 1)
    contract_spaces = range(1, len(board.contract_rewards) + 1)
    urban_sites = [site.name for site in world.urban_sites]
    rail_spaces = [space.name for link in world.links for space in link.spaces]
    gains = [effect for effect in all_effects(ruleset).values() if isinstance(effect, Gain)]
    most_steps = max((gain.any_income for gain in gains), default=0)
    in_use, experiments = modifiers_in_use(ruleset), ruleset.experiments
    highest_need = max(b.need for b in ruleset.buildings) * (1 + ("two_buildings" in in_use))
    opponents = range(1, ruleset.seats)
    spies = [e for e in experiments if has_espionage(e)]
    choosable = choosable_effects(ruleset)
    boosted = {effect_text(boost.option) for e in experiments for boost in boosts(ruleset, e)}

    yield from _each("done")
    yield from _each("recharge")
    yield from _each("recharge_with", amount=(1, 2) if any(g.potential for g in gains) else ())
    yield from _each("play", tile=[tile.name for tile in ruleset.tiles])
    yield from _each("rail", tile=[tile.name for tile in ruleset.tiles if tile.colors])
    yield from _each("lay", rail_space=rail_spaces, reversed=(False, True))
    yield from _each("do", effect=choosable)
    yield from _each("fulfill", contract=[contract.name for contract in ruleset.contracts])
    yield from _each("build", building=[b.name for b in ruleset.buildings if b.level])
    yield from _each("mine", row=rows)
    yield from _each("turbine", row=rows)
    yield from _each("coal_mine", slot=range(1, board.extraction_slots + 1))
    yield from _each("urban_site", site=urban_sites)
    yield from _each("industry_site", site=[site.name for site in world.industry_sites])
    yield from _each("buy", tile=[tile.name for tile in ruleset.tiles if tile.deck])
    yield from _each(
        "take", contract=[c.name for c in ruleset.contracts if c.deck in (SILVER, GOLD)]
    )
    yield from _each("space", space=contract_spaces)
    yield from _each("reward", space=contract_spaces)
    yield from _each("boat", lane=[lane.name for lane in world.lanes])
    yield from _each("copy", opponent=opponents if "copy_turbine" in in_use else ())
    yield from _each("power", site=urban_sites)
    on_board = [b.name for b in ruleset.buildings if any(b.name in e.buildings for e in spies)]
    yield from _each("power_on_board", building=on_board)
    yield from _each("plant", plant=[plant.city for plant in world.plants])
    for number, row in zip(rows, board.rows, strict=True):
        yield from _each("burn", row=[number], amount=range(row.capacity + 1))
    yield from _each("fee", opponent=opponents, amount=range(len(rows) + 1))
    for area in world.coal_areas:
        most_coal = max(2 * area.wagons, highest_need)
        yield from _each("import", area=[area.name], amount=range(most_coal + 1))
    for number, row in zip(rows, board.rows, strict=True):
        amounts = range(row.capacity + 1) if "enrich" in in_use else ()
        yield from _each("enrich", row=[number], amount=amounts)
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
    yield from _each("pass") if ruleset.setup.highest_bid else ()
    yield from _each("bid", amount=range(1, ruleset.setup.highest_bid + 1))
    yield from _each("patron") if any(e.patron for e in experiments) else ()
    yield from _each("patron_do", effect=[text for text in choosable if text in boosted])
    yield from _each("move", city=[city.name for city in world.cities] if spies else ())
    yield from _each("convert_worker")
    yield from _each("convert_uranium", row=rows)


def outcomes(ruleset: Ruleset) -> Iterator[_Entry]:
    # A Baron also shuffles its own tiles, and draws among its own Buildings.
    world, solo = ruleset.map, ruleset.solo
    yield from _each("draw_tile", tile=[tile.name for tile in ruleset.tiles if tile.deck or solo])
    yield from _each("draw_contract", contract=[contract.name for contract in ruleset.contracts])
    yield from _each("draw_milestone", milestone=[tile.name for tile in ruleset.milestones])
    yield from _each("draw_card", card=[card.name for card in world.setup_cards])
    yield from _each(
        "draw_building", building=[b.name for b in ruleset.buildings if solo or not b.level]
    )
    yield from _each("rubble", site=[s.name for s in world.industry_sites if s.piece == "mine"])
    yield from _each("draw_experiment", experiment=[e.name for e in ruleset.experiments])
    if solo:
        yield from _each("roll", amount=sorted(set(solo.die)))
        yield from _each("draw_logic", card=[face.name for face in LOGIC_FACES])
        yield from _each("draw_specialization", card=SPECIALIZATIONS if solo.patrons else ())
        yield from _each("draw_area", area=[area.name for area in world.coal_areas])
