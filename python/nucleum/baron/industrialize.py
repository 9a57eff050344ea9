"""The Baron's Industrialize action."""

from collections.abc import Iterator

from nucleum.baron.baron import Baron
from nucleum.baron.bits import Bits, bits, first, members
from nucleum.baron.patrons import GOVERNOR, INDUSTRIALIZATION
from nucleum.rules.solo import Job


def industrialize(baron: Baron) -> None:
    table, atlas = baron.table, baron.atlas
    if not baron.is_available(Job.INDUSTRIALIZE):
        baron.forfeit("Industrialize", "it has no Thaler")
        return
    sites, why = next(((sites, why) for sites, why in _choices(baron) if sites), (0, ""))
    if not sites:
        baron.forfeit("Industrialize", "it has no piece left with a site in reach")
        return

    shared = atlas.industry.in_cities(table.player_presence)
    sites = baron.prefer(sites, shared, "the city is also in the player's network")
    if sites & atlas.turbine_spaces:
        nuclear = atlas.industry.in_cities(atlas.plant_cities(table.nucleums))
        sites = baron.prefer(sites, nuclear, "the power plant has a Nucleum")
    else:
        highest = max(atlas.bonuses[site] for site in members(sites))
        richest = bits(site for site in members(sites) if atlas.bonuses[site] == highest)
        sites = baron.prefer(sites, richest, "the site has the highest Uranium bonus")
    sites &= atlas.industry.in_cities(1 << baron.pick_city(atlas.industry.cities_of(sites)))
    site = first(sites & ~atlas.red_industry or sites)

    rule = f"{why}; {baron.rule or 'no other city has a site'}"
    baron.note("builds on {}", atlas.industry.names[site], rule=rule)
    table.industrialize(site, False)
    table.set_acted(True)
    if not table.specializations & INDUSTRIALIZATION:
        table.pay("industrialize", 1)


def _choices(baron: Baron) -> Iterator[tuple[Bits, str]]:
    """The empty sites for each thing that the Baron would build, in the order that it tries."""
    table, atlas, wish = baron.table, baron.atlas, baron.card().industrialize
    mines = atlas.mining_sites if table.mines_left else 0
    turbines = atlas.turbine_spaces if table.turbines_left else 0
    why = f"the Logic card asks for a {wish.title()}"
    if wish == "fewest":
        built_mines = (table.industry & atlas.mining_sites).bit_count()
        built_turbines = (table.industry & atlas.turbine_spaces).bit_count()
        wish = "mine" if built_mines < built_turbines else "turbine"
        why = "the Logic card asks for the piece it has fewer of, a Turbine on a tie"
    wanted, other = (mines, turbines) if wish == "mine" else (turbines, mines)
    coal_mines = atlas.coal_mines if table.workers else 0

    empty = ~table.taken_industry
    near = empty & atlas.industry.in_cities(table.presence or atlas.all_cities)
    far = empty if baron.patron == GOVERNOR else 0
    yield wanted & near, why
    yield other & near, f"it cannot build a {wish.title()}"
    yield wanted & far, "the Governor builds outside its networks"
    yield other & far, f"the Governor builds outside its networks, but no {wish.title()}"
    yield coal_mines & near, "a Coal Mine is its last resort"
    yield coal_mines & far, "a Coal Mine is the Governor's last resort"
