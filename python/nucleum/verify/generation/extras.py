"""What only the expansions' components and some Experiments add to a generated position."""

from random import Random
from typing import Any

from nucleum.rules.effects import Gain, GainTiles
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import GOLD
from nucleum.verify.generation.plans import Plan
from nucleum.verify.generation.seats import experiment_of, has_modifier


def add_extras(
    ruleset: Ruleset, position: dict[str, Any], seat: int, plan: Plan, random: Random
) -> None:
    """Gives a seat its Boats, and what only its Experiment, Technologies or Patron bring."""
    player = position["players"][seat]
    lanes = [lane.name for lane in ruleset.map.lanes]
    player["boats"] = random.sample(lanes, min(plan.boats, ruleset.setup.boats, len(lanes)))
    if has_modifier(ruleset, player, "technology_points"):
        player["technology_points"] = plan.technology_points
    if has_modifier(ruleset, player, "special_vp"):
        player["special_vp"] = plan.special_vp
    if has_modifier(ruleset, player, "espionage"):
        _place_spy(ruleset, position, player, plan, random)
    if experiment_of(ruleset, player).patron:
        player["patron_used"] = random.random() < plan.patron_used
    _keep_gains(ruleset, player, random)
    chaining = sum(tile.chaining for tile in ruleset.tiles if tile.name in player["played"])
    player["followers"] = random.randint(0, min(chaining, len(player["played"]) - chaining))


def unbox_gold(ruleset: Ruleset, position: dict[str, Any], random: Random) -> None:
    """Sometimes counts a fulfilled Gold Contract as one that a Patron fetched from the box."""
    gold = {contract.name for contract in ruleset.contracts if contract.deck == GOLD}
    players = position["players"]
    extra = sum(experiment_of(ruleset, player).extra_contracts for player in players)
    fetched = any(player["patron_used"] and gold & {*player["fulfilled"]} for player in players)
    if fetched and len(gold) > ruleset.setup.gold_contracts + extra and random.random() < 0.3:
        position["board"]["unboxed_gold"] = 1


def _place_spy(
    ruleset: Ruleset, position: dict[str, Any], player: dict[str, Any], plan: Plan, random: Random
) -> None:
    cities = [city.name for city in ruleset.map.cities]
    plants = [plant.city for plant in ruleset.map.plants]
    player["presence"] = random.choice(random.choice((cities, plants or cities)))
    built = {each["building"] for each in position["board"]["neutral"]}
    left = [name for name in experiment_of(ruleset, player).buildings if name not in built]
    player["energized_on_board"] = [name for name in left if random.random() < plan.energized / 2]


def _keep_gains(ruleset: Ruleset, player: dict[str, Any], random: Random) -> None:
    """The special tiles and Potential tiles that the unlocked Technologies gave."""
    for technology in experiment_of(ruleset, player).technologies:
        if technology.name not in player["technologies"]:
            continue
        if isinstance(technology.effect, Gain):
            player["potential"] += random.randint(0, technology.effect.potential)
        elif isinstance(technology.effect, GainTiles) and random.random() < 0.5:
            player["pool"] += technology.effect.tiles
