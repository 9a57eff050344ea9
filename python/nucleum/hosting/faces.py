"""What is printed on the components of one game, as data and in words."""

from collections import defaultdict
from functools import lru_cache
from typing import Any

from msgspec.structs import asdict

from nucleum.components import Corrections, list_values, load_components
from nucleum.editions.catalog import Edition
from nucleum.editions.index import index_of
from nucleum.interface.game import BaseGame
from nucleum.rules import Experiment
from nucleum.rules.places import Place
from nucleum.rules.ruleset import Ruleset
from nucleum.rules.solo import LOGIC_FACES
from nucleum.wording import components as words
from nucleum.wording.effects import plain_words
from nucleum.wording.seats import seat_name


def faces(game: BaseGame) -> dict[str, Any]:
    """Each kind by name, with the fields of its declaration, `words`, and its stand-ins."""
    return _faces(game.edition, game.options.revision, game.options.components)


@lru_cache(maxsize=16)
def _faces(edition: Edition, revision: int, corrections: Corrections | None) -> dict[str, Any]:
    ruleset, index, unsure = edition.ruleset, index_of(edition), _stand_ins(revision, corrections)
    on_map = ("maps", ruleset.map.name)
    return {
        "effects": {
            text: {"effect": effect, "words": plain_words(effect)}
            | {"tiles": words.tiles_given(effect)}
            for text, effect in index.effects.items()
        },
        "tiles": {
            name: asdict(tile)
            | {"words": words.tile_words(tile), "stand_in": unsure["tiles", name]}
            for name, tile in index.tiles.items()
        },
        "buildings": {
            name: asdict(building)
            | {"words": words.building_words(building), "stand_in": unsure["buildings", name]}
            for name, building in index.buildings.items()
        },
        "contracts": {
            name: asdict(contract)
            | {"words": words.contract_sentence(contract)}
            | {"needs_words": words.contract_words(contract)[0]}
            for name, contract in index.contracts.items()
        },
        "milestones": {
            name: asdict(tile)
            | {"words": words.milestone_words(tile), "counts": words.milestone_count(tile)}
            for name, tile in index.milestones.items()
        },
        "technologies": {
            name: asdict(technology)
            | {
                "words": words.power_words(technology.effect),
                "tiles": words.tiles_given(technology.effect),
            }
            for name, technology in index.technologies.items()
        },
        "experiments": {e.name: _experiment(edition, e) for e in ruleset.experiments},
        "map": ruleset.map,
        "map_stand_ins": {
            str(place[-1]): fields
            for place, fields in unsure.items()
            if fields and place[:2] == on_map and len(place) == 4
        },
        "player_board": ruleset.player_board,
        "side_board": ruleset.side_board,
        "setup": ruleset.setup,
        "seats": [
            seat_name(seat, ruleset.solo.barons if ruleset.solo else 0)
            for seat in range(ruleset.seats)
        ],
        "solo": _solo(ruleset, unsure),
    }


def _stand_ins(revision: int, corrections: Corrections | None) -> defaultdict[Place, list[str]]:
    found: defaultdict[Place, list[str]] = defaultdict(list)
    for value in list_values(load_components(revision, corrections)):
        # No board prints where a city lies in our picture.
        if value.status == "stand-in" and value.key != "at":
            found[value.entry].append(value.field)
    return found


def _experiment(edition: Edition, experiment: Experiment) -> dict[str, Any]:
    index, rows = index_of(edition), range(1, len(edition.ruleset.player_board.rows) + 1)
    patron = experiment.patron and words.patron_words(experiment.patron)
    return {
        "name": experiment.name,
        "title": experiment.title,
        "tiles": experiment.tiles,
        "buildings": experiment.buildings,
        "technologies": [technology.name for technology in experiment.technologies],
        "ability": words.power_words(experiment.ability) if experiment.ability else None,
        "turbine": words.power_words(experiment.turbine),
        "turbines": [words.power_words(index.turbine(row, experiment.name)) for row in rows],
        "patron": patron,
    }


def _solo(ruleset: Ruleset, unsure: dict[Place, list[str]]) -> dict[str, Any] | None:
    if (solo := ruleset.solo) is None:
        return None
    return {
        "die": solo.die,
        "stopblock": solo.stopblock,
        "logic_cards": [card.name for card in solo.logic_cards],
        "logic_faces": {face.name: face for face in LOGIC_FACES},
        "logic_stand_ins": sum(place[0] == "logic_cards" for place in unsure),
    }
