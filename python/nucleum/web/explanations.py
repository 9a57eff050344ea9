"""The glossary as a page needs it, to explain terms, icons and the map where they stand."""

from typing import Any

import msgspec

from nucleum.editions.catalog import Edition
from nucleum.editions.options import Options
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
