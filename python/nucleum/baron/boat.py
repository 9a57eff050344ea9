"""The Baron's Place a Boat action."""

from nucleum.baron.baron import Baron
from nucleum.baron.bits import bits


def place_boat(baron: Baron) -> None:
    table, lanes, fleets = baron.table, baron.atlas.lanes, baron.table.fleets
    own, players = fleets[table.seat], fleets[0]
    crowds = {
        lane: sum(fleet >> lane & 1 for fleet in fleets)
        for lane in range(len(lanes))
        if not own >> lane & 1
    }
    if not crowds or own.bit_count() >= baron.facts.ruleset.setup.boats:
        baron.forfeit("Place a Boat", "it has no Boat or no lane left")
        return
    emptiest = bits(lane for lane, boats in crowds.items() if boats == min(crowds.values()))
    options = emptiest if table.thaler else emptiest & ~players
    if not options:
        baron.forfeit("Place a Boat", "it has no Thaler to join the player's Boat")
        return

    baron.rule = "the lane has the fewest Boats"
    lane = baron.break_tie(options, [lane.number for lane in lanes], "lane")
    baron.note("places a Boat on {} for {} Thaler", lanes[lane].name, players >> lane & 1)
    table.place_boat(lane)
    table.pay("boat", players >> lane & 1)
    table.set_acted(True)
