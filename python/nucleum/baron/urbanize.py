"""The Baron's Urbanize action, and the Urbanist's Parks."""

from nucleum.baron.baron import Baron
from nucleum.baron.bits import Bits, first, members
from nucleum.baron.patrons import GENIUS, SCHOLAR, URBANIST, URBANIZATION
from nucleum.rules.solo import Job
from nucleum.rules.terms import FACTORY, LABORATORY, RESIDENCE, Icon


def urbanize(baron: Baron) -> None:
    table, atlas, faces = baron.table, baron.atlas, baron.faces
    if not baron.is_available(Job.URBANIZE):
        baron.forfeit("Urbanize", "it has no Thaler")
        return
    empty = atlas.urban.in_cities(table.presence or atlas.all_cities) & ~table.taken_urban
    fitting = {
        kind: top
        for kind, top in stack_tops(baron).items()
        if empty & (faces.buildings[top].sites | atlas.red_urban)
    }
    kind, why = _genius_type(baron, fitting) if baron.patron == GENIUS else _type(baron, fitting)
    if kind is None:
        baron.forfeit("Urbanize", "no top Building has a site in its networks")
        return
    site = _build(baron, fitting[kind], empty, why)
    table.pay("urbanize", 1)

    if table.specializations & URBANIZATION:
        vp = 2 * (kind is LABORATORY) + 2 * (atlas.red_urban >> site & 1)
        workers, thaler = int(kind is RESIDENCE), int(kind is FACTORY)
        baron.gain(
            "patron", "the Urbanization Specialization", thaler=thaler, workers=workers, vp=vp
        )
    if baron.patron == SCHOLAR:
        table.push(Job.ENERGIZE_NEW, site)


def build_park(baron: Baron) -> None:
    """Free, and in any city."""
    table, atlas, park = baron.table, baron.atlas, baron.table.park
    empty = atlas.urban.in_cities(atlas.all_cities) & ~table.taken_urban
    if park is None or not empty & (baron.faces.buildings[park].sites | atlas.red_urban):
        baron.forfeit("the Park", "it has none left, or no site for it")
        return
    _build(baron, park, empty, "the top Park")
    table.set_park(None)
    table.push(Job.NEXT_PARK)


def reveal_park(baron: Baron) -> None:
    """The stack of Parks is shuffled, and only its top is known."""
    if parks := members(baron.faces.parks[baron.table.experiment] & baron.table.unbuilt):
        park = baron.draw("draw_building", parks)
        baron.table.set_park(park)
        baron.note("has {} on top of its Parks", baron.faces.buildings[park].name)


def stack_tops(baron: Baron) -> dict[Icon, int]:
    """The top Building of each stack that has one."""
    stacks = baron.faces.genius_stacks if baron.patron == GENIUS else baron.faces.stacks
    unbuilt, tops = baron.table.unbuilt, {}
    for kind, stack in stacks.items():
        for building in stack:
            if unbuilt >> building & 1:
                tops[kind] = building
                break
    return tops


def best_site(baron: Baron, sites: Bits) -> int:
    """Within a city: one icon, then two, then red."""
    return first(sites & baron.atlas.one_icon or sites & ~baron.atlas.red_urban or sites)


def _type(baron: Baron, fitting: dict[Icon, int]) -> tuple[Icon | None, str]:
    kind = next((kind for kind in baron.card().urbanize if kind in fitting), None)
    return kind, "the Logic card's first type that fits"


def _genius_type(baron: Baron, fitting: dict[Icon, int]) -> tuple[Icon | None, str]:
    unbuilt = baron.table.unbuilt
    left = {kind: sum(unbuilt >> b & 1 for b in baron.faces.stacks[kind]) for kind in fitting}
    fewest = {kind: top for kind, top in fitting.items() if left[kind] == max(left.values())}
    if len(fewest) > 1:
        return _type(baron, fewest)[0], "the Logic card's first of the types it has fewest of"
    return next(iter(fewest), None), "the type it has fewest of"


def _build(baron: Baron, building: int, empty: Bits, why: str) -> int:
    table, atlas, face = baron.table, baron.atlas, baron.faces.buildings[building]
    sites = empty & (face.sites | atlas.red_urban)
    if baron.patron == URBANIST:
        sites = baron.prefer(sites, atlas.red_urban, "the Urbanist prefers a red site")
    powered = nuclear = 0
    for plant, grid in enumerate(table.grids):
        powered |= grid
        nuclear |= grid if table.nucleums >> plant & 1 else 0

    cities = atlas.urban.cities_of(sites)
    cities = baron.prefer(cities, powered, "the city is joined to a power plant")
    cities = baron.prefer(cities, nuclear, "the city is joined to a Nucleum")
    cities = baron.prefer(cities, atlas.praha, "it prefers Praha")
    new = ~atlas.urban.cities_of(table.buildings)
    city = baron.pick_city(baron.prefer(cities, new, "it has no Building in that city yet"))
    site = best_site(baron, sites & atlas.urban.in_cities(1 << city))

    table.build(building, site)
    table.set_acted(True)
    rule = f"{why}; {baron.rule or 'no other city has a site'}"
    baron.note("builds {} on {}", face.name, atlas.urban.names[site], rule=rule)
    if baron.patron == URBANIST and atlas.red_urban >> site & 1:
        baron.gain("patron", "the Urbanist built on a red site", vp=4)
    return site
