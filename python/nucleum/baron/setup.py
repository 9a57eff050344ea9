"""The Baron's setup: its supply, its queue and its first Building."""

from nucleum.baron.baron import Baron
from nucleum.baron.bits import first, members
from nucleum.baron.patrons import CHIEF_MINER, GENIUS, GOVERNOR, PARK_TILE, URBANIST
from nucleum.baron.urbanize import best_site, stack_tops
from nucleum.rules.solo import Job


def set_up(baron: Baron) -> None:
    table, facts = baron.table, baron.facts
    experiment = facts.ruleset.experiments[table.experiment]
    names = [*experiment.tiles, *([PARK_TILE] if baron.patron == URBANIST else [])]
    tiles = sorted({baron.faces.tile_index[name] for name in names} - {facts.stopblock})
    table.set_queue([*tiles, facts.stopblock])
    baron.note("plays Experiment {}, with 3 Thaler and 3 Workers", experiment.name)
    table.gain("setup", thaler=3, workers=3)
    table.place_marker(facts.track[0])
    if baron.patron == CHIEF_MINER:
        _place_chief_miners_pieces(baron)

    # The last step pushed is the first to be done.
    table.push(Job.FIRST_BUILDING)
    if baron.patron == GENIUS:
        table.push(Job.SPECIALIZE)
    if baron.patron == URBANIST:
        table.push(Job.NEXT_PARK)
    table.push(Job.SHUFFLE, table.queue[0])
    table.push(Job.UNBOX_TILE)
    table.push(Job.UNBOX_TILE)


def unbox_tile(baron: Baron) -> None:
    """One of the two advanced tiles that join its starting tiles."""
    table, faces, queue = baron.table, baron.faces, baron.table.queue
    boxed = members(table.unseen_tiles & faces.advanced_tiles)
    taken = [tile for tile in queue if faces.advanced_tiles >> tile & 1]

    def industrializes(tile: int) -> bool:
        return bool(faces.tiles[tile].main_actions >> Job.INDUSTRIALIZE & 1)

    if baron.patron == GOVERNOR and taken and not any(map(industrializes, taken)):
        boxed = list(filter(industrializes, boxed)) or boxed
        baron.rule = "the Governor starts with another Industrialize"
    # A ruleset has more advanced tiles than the deck and the Barons can take.
    tile = baron.draw("draw_tile", boxed)
    table.unbox_tile(tile)
    queue.insert(len(queue) if baron.facts.solo.sly else queue.index(baron.facts.stopblock), tile)
    table.set_queue(queue)
    baron.note("takes {} from the box", faces.tiles[tile].name)


def shuffle(baron: Baron, tile: int) -> None:
    """Shuffle from this tile up to the stopblock, by drawing a tile for each place in turn."""
    queue = baron.table.queue
    stop = queue.index(baron.facts.stopblock)
    place = queue.index(tile) if tile in queue else stop
    if stop - place < 2:
        baron.note("has the queue {}", " ".join(baron.faces.tiles[tile].name for tile in queue))
        return
    drawn = baron.draw("draw_tile", queue[place:stop])
    queue.remove(drawn)
    queue.insert(place, drawn)
    baron.table.set_queue(queue)
    baron.table.push(Job.SHUFFLE, queue[place + 1])


def find_first_city(baron: Baron) -> None:
    """Draw Setup cards until one names a city in which the Baron can build."""
    table, atlas = baron.table, baron.atlas
    cities, drawn = atlas.card_cities, table.setup_cards

    def has_room(city: int | None) -> bool:
        return city is not None and bool(_first_buildings(baron, city))

    cards = [card for card in range(len(cities)) if not drawn >> card & 1]
    # With none left they are shuffled, and those that would be passed over again are left out.
    cards = cards or [card for card, city in enumerate(cities) if has_room(city)]
    if not cards:
        if (anywhere := next(filter(has_room, members(atlas.all_cities)), None)) is not None:
            table.push(Job.START_IN, anywhere)
        return
    card = baron.draw("draw_card", cards)
    table.reveal_card(card)
    if has_room(cities[card]):
        baron.note("draws Setup card {}", atlas.card_names[card])
        table.push(Job.START_IN, cities[card])
    else:
        baron.note("passes over Setup card {}", atlas.card_names[card], rule="it offers no site")
        table.push(Job.FIRST_BUILDING)


def start_in(baron: Baron, city: int) -> None:
    """The first Building: the one with the lowest requirement that a black site takes."""
    buildings, sites = baron.faces.buildings, _first_buildings(baron, city)
    if not sites:
        return
    lowest = min(buildings[building].need for building in sites)
    tied = [building for building in sites if buildings[building].need == lowest]
    building = baron.draw("draw_building", tied)
    site = best_site(baron, sites[building])
    baron.table.build(building, site)
    rule = "the lowest requirement" if len(tied) == 1 else "by lot among the lowest requirements"
    baron.note(
        "starts with {} on {}", buildings[building].name, baron.atlas.urban.names[site], rule=rule
    )


def _first_buildings(baron: Baron, city: int) -> dict[int, int]:
    """The top Buildings that fit the city, each with its empty black sites."""
    empty = baron.atlas.urban.in_cities(1 << city) & ~baron.table.taken_urban
    sites = {top: empty & baron.faces.buildings[top].sites for top in stack_tops(baron).values()}
    return {building: fitting for building, fitting in sites.items() if fitting}


def _place_chief_miners_pieces(baron: Baron) -> None:
    """The Turbine goes to the starting Nucleum; the Mine replaces the first Mining Rubble."""
    table, atlas = baron.table, baron.atlas
    plants = atlas.plant_cities(table.nucleums & ~atlas.fixed_nucleums)
    spaces = atlas.industry.in_cities(plants) & atlas.turbine_spaces & ~atlas.red_industry
    rubble = table.first_mining_rubble
    mines = atlas.mining_sites & ~table.taken_industry if rubble is None else 1 << rubble
    for sites in (spaces & ~table.taken_industry, mines):
        if sites:
            table.industrialize(first(sites), True)
            baron.note("starts on {}", atlas.industry.names[first(sites)], rule="the Chief Miner")
