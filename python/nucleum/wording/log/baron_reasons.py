"""The log's words for the built-in Barons' reasons, by the templates that their cards declare."""

from nucleum.formats.log import EntryKind

REASONS: dict[tuple[EntryKind, str], tuple[str, ...]] = {
    ("setup", "{building}"): ("for the Building, {building}",),
    ("setup", "the Chief Miner"): ("its Patron card, the Chief Miner, has a special one",),
    ("tile", "the die counts from the front"): (
        "the die counts the tiles from the front of the Baron's queue",
    ),
    ("tile", "the stopblock is in the way"): (
        "the die's count reaches the stopblock, the face-down tile in the Baron's queue, "
        "so it uses the tile just before that",
    ),
    ("tile", "{rail}"): ("the tile is not laid as a railway, as {rail}",),
    ("railway", "{option}[; {rail}][; {way}]"): (
        "the tile is laid as a railway, as {option}",
        "for the space, {rail}",
        "for the direction, {way}",
    ),
    ("recharge", "the stopblock is at the front"): (
        "the stopblock is at the front of its queue, so it has no tile to use",
    ),
    ("recharge", "{amount} spaces above its last"): (
        "its marker goes {amount} spaces above its last one, and the track skips some numbers",
    ),
    ("urbanize", "{building}; {site}"): ("for the Building, {building}", "for the site, {site}"),
    ("industrialize", "{option}; {industry}"): (
        "for the piece, {option}",
        "for the site, {industry}",
    ),
    ("energize", "{site}[; for the plant, {plant}]"): (
        "for the Building, {site}",
        "for the plant, {plant}",
    ),
    ("develop", "{tile}"): ("for {face}, {tile}",),
    **{
        ("contract", f"the {deck} Contract that is worth most{{contract}}"): (
            f"of the {deck} Contracts on offer it is worth the most VP, Technology levels included",
            "in the tie, {contract}",
        )
        for deck in ("Silver", "Gold")
    },
    ("energize", "{area}"): ("for the coal, {area}",),
    ("subsidize", 'the stand-in rule for "{half}"'): (
        "the rulebook gives no procedure for a bonus, so a stand-in rule applies",
    ),
    ("baron", "the Genius"): ("its Patron card is the Genius",),
    ("baron", "the Master Bookkeeper"): (),
    ("gain", "its income"): (),
    ("gain", "the Marketeer"): ("its Patron card, the Marketeer, adds VP",),
    ("gain", "the Master Bookkeeper"): (
        "its Patron card, the Master Bookkeeper, adds VP and moves the flag",
    ),
    ("gain", "the Industrialization Specialization"): ("that Specialization gives Workers",),
    ("gain", "the Governor has reached the top"): (
        "its Patron card, the Madame Governor, adds VP for the top Milestone space",
    ),
    ("gain", "the Urbanist built on a red site"): (
        "its Patron card, the Urbanist, adds VP for a red site",
    ),
    ("gain", "a Sly Baron has enough tiles"): (
        "a Sly Baron with 8 tiles behind its stopblock keeps no more, and gets a bonus instead",
    ),
    ("gain", "the Urbanization Specialization"): ("its Urbanization Specialization adds a bonus",),
}
"""Each part names what it is the reason for, and is left out if its field is empty."""

PICKS = {
    "the tile cannot be a railway": "it has no coloured ends",
    "it has no Worker": "the Baron has no Worker",
    "it keeps its last tile with a main action": "it is the Baron's only tile for a main action",
    "it completes a line with a match": "it completes a line, and an end matches in colour",
    "it fills a link of one space with two matches": (
        "it joins two cities by itself, and both its ends match in colour"
    ),
    "it extends its network with a match": (
        "it extends the Baron's network, and an end matches in colour"
    ),
    "the cheapest tile with a main action that it has at most once": (
        "it is the cheapest with a main action that the Baron has at most once"
    ),
    "the cheapest tile with a main action that the market shows once": (
        "it is the cheapest with a main action that the market shows only once"
    ),
    "the cheapest tile": "it is the cheapest",
    "no space meets a Railway requirement": (
        "it could nowhere complete a line or extend the Baron's network with a colour match"
    ),
    "two matches go before one": "both ends of the tile match in colour there",
    "clockwise from the top of that city": "the first link clockwise from the top of that city",
    "it matches the available action of higher priority": (
        "this way matches the action that the Baron puts first"
    ),
    "it matches its own tile before a city, and a city before an opponent's tile": (
        "the Baron would rather match its own tile than a city, and a city than a rival's tile"
    ),
    "the Chief Miner takes the rightmost tile": (
        "with each railway, the Chief Miner takes the market's rightmost tile"
    ),
    "the Development Specialization": (
        "its Development Specialization removes the market's rightmost tile"
    ),
    "it forfeited every action": "it could take none of the tile's actions",
    "it has two free Energize actions": "in its last turn it only energizes, twice and for nothing",
    "it has three Contracts already": "it holds three face-down Contracts already",
    "the offer is empty": "no Contract is on offer",
    ", with the higher Technology": "it gives the higher Technology level",
    ", and the topmost of those": "it lies topmost",
    "it offers no site": "the card's first row names no city with a site for its Buildings",
    "the Governor starts with another Industrialize": (
        "one of the Madame Governor's two extra tiles must show Industrialize"
    ),
    "the lowest requirement": "it needs the least electricity of those that fit",
    "by lot among the lowest requirements": "by lot among those that need the least electricity",
    "no other city has a site": "no other city where the Baron may build has a free one",
    "it prefers Praha": "the Baron prefers Praha",
    "it has no Building in that city yet": "the Baron has no Building in that city yet",
    "the city is joined to a power plant": "completed lines connect the city to a power plant",
    "the city is joined to a Nucleum": "completed lines connect the city to a plant with a Nucleum",
    "the Logic card's first type that fits": (
        "it is the first type on the Logic card that has a free site"
    ),
    "the type it has fewest of": "the Baron has built the fewest of that type",
    "the Logic card's first of the types it has fewest of": (
        "of the types that the Baron has built least, it is the first on the Logic card"
    ),
    "the top Park": "it is on top of the Baron's stack of Parks",
    "no top Building has a site in its networks": (
        "its networks have no free site for the top Building of any of its stacks"
    ),
    "it has none left, or no site for it": "it has no Park left, or no site for the next one",
    "it has no piece left with a site in reach": (
        "its networks have no free site for a Mine or Turbine that it has left"
    ),
    "the Logic card asks for the piece it has fewer of, a Turbine on a tie": (
        "the Logic card asks for whichever the Baron has built fewer of, Mine or Turbine, "
        "and for a Turbine on a tie"
    ),
    "a Coal Mine is its last resort": "it can build neither a Mine nor a Turbine",
    "no Building is joined to a power plant with fuel": (
        "no unenergized Building, its own or Neutral, is connected to a power plant "
        "that reaches coal or one of its Mines"
    ),
    "the only Building in reach": "it is the only one that the Baron can energize",
    "its own Building with the lowest requirement": "of its own, it needs the least electricity",
    "the first with the lowest requirement in that city": (
        "the first in that city of those that need the least electricity"
    ),
    "it is in its network": "it is in the Baron's network",
    "it scores most": "it gives the Baron the most VP",
    "the most wagons at the lowest price": (
        "of the areas in reach, that one has the most wagons at the lowest price"
    ),
    "by lot": "a lot decided between equal areas",
    "it has no Boat or no lane left": "it has no Boat left, or one on every Shipping lane",
    "it has no Thaler to join the player's Boat": (
        "it has no Thaler to pay for a Shipping lane that holds the player's Boat"
    ),
    "the lane has the fewest Boats": "that Shipping lane has the fewest Boats",
}
"""The cards' short reasons, with the nouns that a reader needs."""
