"""Compiles a ruleset to the JSON tables that the Rust core reads."""

from collections.abc import Iterable
from typing import Any

import msgspec

from nucleum.editions.actions import ActionTable
from nucleum.editions.baron_facts import action_of
from nucleum.editions.baron_tables import Compiler
from nucleum.rules.abilities import Abilities, each_ability
from nucleum.rules.actions import Action
from nucleum.rules.content import Experiment, Technology
from nucleum.rules.counts import (
    Buildings,
    CoalMines,
    Mines,
    MinesAndTurbines,
    Pieces,
    Structures,
    Turbines,
)
from nucleum.rules.effects import Effect, Energize
from nucleum.rules.inventory import all_effects, boosts
from nucleum.rules.notation import effect_text
from nucleum.rules.patrons import AfterIndustrialize, Patron
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import (
    LOGIC_FACES,
    PLAY_JOBS,
    SETUP_JOBS,
    SPECIALIZATIONS,
    SUBJECTS,
    Job,
    Solo,
)
from nucleum.rules.terms import TRACKS

_ARGUMENTS = tuple(
    f for f in Action.__struct_fields__ if f not in ("id", "kind", "text", "sentence")
)


def compile_tables(ruleset: Ruleset, table: ActionTable) -> str:
    """Things still refer to each other by name; `names` gives the core their order."""
    effects = all_effects(ruleset)
    technologies = [t for experiment in ruleset.experiments for t in experiment.technologies]
    tables = _fields(msgspec.structs.replace(ruleset, solo=None))
    # A switch that is off is left out, so a new one changes no earlier revision's file.
    tables["readings"] = {name: True for name, is_on in tables["readings"].items() if is_on}
    if not tables["readings"]:
        del tables["readings"]
    tables["names"] = _names(ruleset, list(effects), technologies)
    tables["effects"] = [_tagged(effect) for effect in effects.values()]
    tables["actions"] = [_action(action) for action in table.actions]
    tables["technologies"] = [{"level": t.level, "powers": _powers(t.effect)} for t in technologies]
    tables["plain_energize"] = effect_text(Energize())
    tables["experiments"] = [_experiment(ruleset, e) for e in ruleset.experiments]
    for row, data in zip(ruleset.player_board.rows, tables["player_board"]["rows"], strict=True):
        data["turbine"] = row.turbine and _powers(row.turbine)
    if ruleset.solo:
        tables["solo"] = _solo(ruleset, ruleset.solo, effects.values())
        tables["names"]["jobs"] = [job.pop("name") for job in tables["solo"]["jobs"]]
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
        "lanes": world.lanes,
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
        "jobs": [],
        "logic_faces": [face.name for face in LOGIC_FACES if ruleset.solo],
        "specializations": list(SPECIALIZATIONS if ruleset.solo else ()),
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
            "mines": isinstance(value, Mines | MinesAndTurbines | Structures),
            "coal_mines": isinstance(value, CoalMines | Structures)
            or getattr(value, "coal", False),
            "turbines": isinstance(value, Turbines | MinesAndTurbines | Structures),
            **_fields(value),
        }
    return _tagged(value) if value.__struct_config__.tag else _fields(value)


def _fields(value: msgspec.Struct) -> dict[str, Any]:
    return {field: _data(getattr(value, field)) for field in value.__struct_fields__}


def _tagged(value: msgspec.Struct) -> dict[str, Any]:
    return {"type": type(value).__name__, **_fields(value)}


def _powers(power: Effect | Abilities) -> list[Any]:
    if isinstance(power, Effect):
        return [{"type": "Immediate", "effect": effect_text(power)}]
    return [_data(ability) for ability in each_ability(power)]


def _experiment(ruleset: Ruleset, experiment: Experiment) -> dict[str, Any]:
    patron = experiment.patron
    return {
        **_fields(experiment),
        "technologies": [technology.name for technology in experiment.technologies],
        "turbine": _powers(experiment.turbine),
        "ability": _powers(experiment.ability),
        "patron": patron and {"cost": patron.cost, "power": _patron(ruleset, experiment, patron)},
    }


def _patron(ruleset: Ruleset, experiment: Experiment, patron: Patron) -> Any:
    if isinstance(patron.effect, Effect):
        return {"type": "BetweenActions", "effect": effect_text(patron.effect)}
    if isinstance(patron.effect, AfterIndustrialize):
        return _data(patron.effect)
    return {"type": "Boosts", "boosts": _data(tuple(boosts(ruleset, experiment)))}


def _solo(ruleset: Ruleset, solo: Solo, effects: Iterable[Effect]) -> dict[str, Any]:
    # Only the Patron cards bring Specializations to draw.
    unused = set() if solo.patrons else {Job.SPECIALIZE}
    listed = {
        job.name.lower(): {
            "in_setup": job in SETUP_JOBS - unused,
            "in_play": job in PLAY_JOBS - unused,
            "subject": SUBJECTS.get(job),
        }
        for job in Job
    }
    return {
        **_fields(msgspec.structs.replace(solo, cards=())),
        "logic_cards": [card.name for card in solo.logic_cards],
        "logic_faces": [
            _fields(face) | {"highest": face.tiebreak == "highest"} for face in LOGIC_FACES
        ],
        "actions": [None if (name := action_of(half)) == "subsidize" else name for half in effects],
        "jobs": [
            {"name": name, **listed.get(name, {"in_setup": True, "in_play": True}), "deeds": deeds}
            for name, deeds in Compiler(ruleset, solo).jobs.items()
        ],
        **{f"{name}_job": name for name in ("setup", "turn", "actions")},
    }


def _action(action: Action) -> Any:
    if action.tracks is not None:
        return {action.kind: [action.tracks.count(track) for track in TRACKS]}
    arguments = [value for field in _ARGUMENTS if (value := getattr(action, field)) is not None]
    if not arguments:
        return action.kind
    return {action.kind: arguments[0] if len(arguments) == 1 else arguments}
