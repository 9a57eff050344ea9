"""The glossary as a page needs it, to explain terms, icons and the map where they stand."""

from functools import cache
from typing import Any, get_args

import msgspec

from nucleum.components import Expansion
from nucleum.editions.catalog import Edition
from nucleum.editions.options import Options
from nucleum.engine.game import Game
from nucleum.formats.pieces import coal_name, piece_id, plant_name
from nucleum.rules.ruleset import Map
from nucleum.wording.glossary import chapters
from nucleum.wording.glossary.experiments import SIMPLEST_FIRST, characters
from nucleum.wording.glossary.mentions import names_of


def explanations(edition: Edition, options: Options) -> dict[str, Any]:
    return {
        "terms": {
            term.key: msgspec.structs.asdict(term) | {"chapter": heading, "names": names_of(term)}
            for heading, terms in chapters(edition, options).items()
            for term in terms
        },
        "pieces": _terms_of_pieces(edition.ruleset.map),
        "characters": characters(options),
        "simplest": SIMPLEST_FIRST,
    }


@cache
def explanations_of_all_boxes() -> dict[str, Any]:
    """For a screen without a game, whose icons may come from any expansion."""
    games = [Game(expansions=[name], seed=0) for name in get_args(Expansion)] + [Game(1, seed=0)]
    found = [explanations(game.edition, game.options)["terms"] for game in games]
    return {"terms": {key: term for terms in found for key, term in terms.items()}, "pieces": {}}


def _terms_of_pieces(world: Map) -> dict[str, list[str]]:
    """The keys of the entries that explain each place of the map, by the id of its piece."""
    spaces = [space for link in world.links for space in link.spaces]
    named = {
        **{city.name: ["city", "network"] for city in world.cities},
        **{site.name: ["urban_site", *["red"] * site.red] for site in world.urban_sites},
        **{site.name: [site.piece, *["red"] * site.red] for site in world.industry_sites},
        **{plant_name(plant.city): ["plant", "burning"] for plant in world.plants},
        **{space.name: ["railway", "link", "match", *["red"] * space.red] for space in spaces},
        **{lane.name: ["boat"] for lane in world.lanes},
        **{coal_name(area.name): ["coal"] for area in world.coal_areas},
    }
    return {piece_id(name): keys for name, keys in named.items()}
