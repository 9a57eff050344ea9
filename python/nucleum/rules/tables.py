"""Compiles a ruleset to the JSON tables that the Rust core reads."""

from typing import Any

import msgspec

from nucleum.rules.abilities import Ability
from nucleum.rules.actions import Action, ActionTable
from nucleum.rules.content import Technology
from nucleum.rules.counts import Buildings, Mines, Pieces, Structures, Turbines
from nucleum.rules.effects import Effect
from nucleum.rules.inventory import all_effects
from nucleum.rules.notation import effect_text
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.terms import TRACKS

_ARGUMENTS = tuple(
    f for f in Action.__struct_fields__ if f not in ("id", "kind", "text", "sentence")
)


def compile_tables(ruleset: Ruleset, table: ActionTable) -> str:
    """Things still refer to each other by name; `names` gives the core their order."""
    effects = all_effects(ruleset)
    technologies = [t for experiment in ruleset.experiments for t in experiment.technologies]
    tables = _fields(ruleset)
    tables["names"] = _names(ruleset, list(effects), technologies)
    tables["effects"] = [_tagged(effect) for effect in effects.values()]
    tables["actions"] = [_action(action) for action in table.actions]
    tables["technologies"] = [{"level": t.level, "power": _power(t.effect)} for t in technologies]
    for experiment in tables["experiments"]:
        experiment["technologies"] = [t["name"] for t in experiment["technologies"]]
    links = tables["map"]["links"]
    tables["map"]["spaces"] = [
        {**s, "link": link["name"]} for link in links for s in link["spaces"]
    ]
    for link in links:
        link["spaces"] = [space["name"] for space in link["spaces"]]
    return msgspec.json.encode(tables).decode()


def _names(
    ruleset: Ruleset, effects: list[str], technologies: list[Technology]
) -> dict[str, list[str]]:
    world, board = ruleset.map, ruleset.player_board
    named: dict[str, Any] = {
        "areas": world.coal_areas,
        "buildings": ruleset.buildings,
        "cards": world.setup_cards,
        "cities": world.cities,
        "contracts": ruleset.contracts,
        "experiments": ruleset.experiments,
        "industry_sites": world.industry_sites,
        "links": world.links,
        "milestones": ruleset.milestones,
        "spaces": [space for link in world.links for space in link.spaces],
        "technologies": technologies,
        "tiles": ruleset.tiles,
        "urban_sites": world.urban_sites,
    }
    return {
        **{kind: [thing.name for thing in things] for kind, things in named.items()},
        "contract_spaces": [str(n + 1) for n in range(len(board.contract_rewards))],
        "effects": effects,
        "plants": [plant.city for plant in world.plants],
        "rows": [str(n + 1) for n in range(len(board.rows))],
        "seats": [str(n) for n in range(ruleset.seats)],
    }


def _data(value: object) -> Any:
    if isinstance(value, tuple):
        return [_data(item) for item in value]
    if not isinstance(value, msgspec.Struct):
        return value
    if isinstance(value, Effect):
        return effect_text(value)
    if isinstance(value, Pieces):
        return {
            "type": "Pieces",
            "buildings": isinstance(value, Buildings | Structures),
            "mines": isinstance(value, Mines | Structures),
            "turbines": isinstance(value, Turbines | Structures),
            **_fields(value),
        }
    return _tagged(value) if value.__struct_config__.tag else _fields(value)


def _fields(value: msgspec.Struct) -> dict[str, Any]:
    return {field: _data(getattr(value, field)) for field in value.__struct_fields__}


def _tagged(value: msgspec.Struct) -> dict[str, Any]:
    return {"type": type(value).__name__, **_fields(value)}


def _power(power: Effect | Ability) -> Any:
    if isinstance(power, Ability):
        return _data(power)
    return {"type": "Immediate", "effect": effect_text(power)}


def _action(action: Action) -> Any:
    if action.tracks is not None:
        return {action.kind: [action.tracks.count(track) for track in TRACKS]}
    arguments = [value for field in _ARGUMENTS if (value := getattr(action, field)) is not None]
    if not arguments:
        return action.kind
    return {action.kind: arguments[0] if len(arguments) == 1 else arguments}
