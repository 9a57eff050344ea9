"""What a Baron's rule can ask. Each class is a kind of thing, and is not instantiated."""

from typing import get_args

from nucleum.rules.baron.nodes import Fact, Kind, Value, Via

FACTS: dict[str, bool] = {}
"""The name of every fact, with whether it takes arguments."""


class _Facts:
    """A member that is annotated as a `Fact` becomes the fact of its name."""

    def __init_subclass__(cls) -> None:
        for name, member in list(vars(cls).items()):
            if isinstance(member, staticmethod) and not name.endswith("_is"):
                FACTS[f"{cls.__name__}.{name}"] = True
        for name in cls.__annotations__:
            FACTS[f"{cls.__name__}.{name}"] = False
            setattr(cls, name, Fact(f"{cls.__name__}.{name}"))
        if cls.__name__ in get_args(Kind):
            FACTS[f"{cls.__name__}.named"] = True

    @classmethod
    def named(cls, *names: str) -> Fact:
        """Whether the thing has one of these names."""
        return Fact(f"{cls.__name__}.named", names)


class baron(_Facts):
    """The Baron whose step it is."""

    thaler: Fact
    workers: Fact
    contracts: Fact
    """Those that lie face down."""
    markers: Fact
    """On the track. The first is placed in the setup."""
    mines_left: Fact
    """Without the Chief Miner's own."""
    turbines_left: Fact
    """Without the Chief Miner's own."""
    boats_left: Fact
    has_network: Fact
    ahead: Fact
    """The tiles of its queue before the stopblock."""
    behind: Fact
    """The tiles of its queue after the stopblock."""
    die: Fact
    """The roll that has not been used yet, or 0."""
    acted: Fact
    """Whether anything in its turn has counted as an action."""
    tiles_taken: Fact
    """From the market in this step, kept or boxed."""
    last_turn: Fact
    """Whether the game ends before its next turn."""
    in_players_turn: Fact


class card(_Facts):
    """The Logic card. All are 0 until it is drawn."""

    wants_mine: Fact
    wants_turbine: Fact
    wants_fewest: Fact


class tile(_Facts):
    """An Action tile."""

    advanced: Fact
    chaining: Fact
    has_colors: Fact
    unseen: Fact
    """In the deck or in the box."""
    of_experiment: Fact
    """A starting tile of the Baron's Experiment."""
    in_queue: Fact
    place: Fact
    """In the queue, from 0 at the front; for a tile that is not there, the stopblock's."""
    in_market: Fact
    slot: Fact
    """In the market, from 1 at the left; else 0."""
    rarest_in_queue: Fact
    """The fewest tiles of the queue that show one of its main actions; 99 if it shows none."""
    rarest_in_market: Fact
    """The fewest tiles of the market that show one of its main actions; 99 if it shows none."""

    @staticmethod
    def shows(*actions: str) -> Fact:
        """Whether a half is one of these `ACTIONS`."""
        return Fact("tile.shows", actions)

    @staticmethod
    def next_is(value: Value) -> Via:
        """A value of the tile after it in the queue."""
        return Via("tile.next", value)


class half(_Facts):
    """The effect of one half of a tile."""

    @staticmethod
    def rank(*actions: str) -> Fact:
        """The place of its action among these `ACTIONS`, from 1; 0 if it is not among them."""
        return Fact("half.rank", actions)

    @staticmethod
    def gives(what: str, choosing: str) -> Fact:
        """One of its `GIFTS`, if it is a gain, a payment for one or a choice of them; else 0.

        Of a choice, "worker" takes the first option with a Worker, and "other" the first without;
        if there is no such option, the first.
        """
        return Fact("half.gives", (what, choosing))


class building(_Facts):
    """An Urban Building."""

    level: Fact
    need: Fact
    unbuilt: Fact
    """Above level 0, and not built by the Baron."""
    of_experiment: Fact
    """Among those of the Baron's Experiment."""
    top_park: Fact
    built_of_type: Fact
    """The Baron's Buildings whose first icon is this one's first."""

    @staticmethod
    def has_icon(*icons: str) -> Fact:
        return Fact("building.has_icon", icons)

    @staticmethod
    def of_type(*icons: str) -> Fact:
        """Whether its first icon is among these."""
        return Fact("building.of_type", icons)

    @staticmethod
    def on_top(*levels: str) -> Fact:
        """Whether it is the first unbuilt one of its type, if they are stacked by these levels."""
        return Fact("building.on_top", levels)


class site(_Facts):
    """An urban site."""

    order: Fact
    """Its place among the map's urban sites, from 0."""
    red: Fact
    one_icon: Fact
    empty: Fact
    own: Fact
    neutral: Fact
    energized: Fact
    in_city: Fact
    """In the city that the Baron looks at."""
    suits_building: Fact
    """Black, with an icon of the Building that the Baron looks at."""
    is_subject: Fact
    """The one that this step names."""

    @staticmethod
    def has_icon(*icons: str) -> Fact:
        return Fact("site.has_icon", icons)

    @staticmethod
    def city_is(value: Value) -> Via:
        return Via("site.city", value)

    @staticmethod
    def building_is(value: Value) -> Via:
        return Via("site.building", value)


class industry(_Facts):
    """A site for a Mine, a Turbine or a Coal Mine."""

    mine: Fact
    turbine: Fact
    coal_mine: Fact
    red: Fact
    bonus: Fact
    empty: Fact
    own: Fact
    first_rubble: Fact
    """It got the setup's first Mining Rubble. Only during the setup."""
    with_plant: Fact
    """In the Baron's network that holds the plant that it looks at."""

    @staticmethod
    def city_is(value: Value) -> Via:
        return Via("industry.city", value)


class city(_Facts):
    in_network: Fact
    """In one of the Baron's."""
    in_players_network: Fact
    has_own_building: Fact
    has_nucleum: Fact
    has_printed_nucleum: Fact
    """Its plant has had one from the start."""


class plant(_Facts):
    has_nucleum: Fact
    joined_to_site: Fact
    """By lines of any owner, to the city of the site that the Baron looks at."""
    reaches_coal: Fact
    """Lines and the Baron's Boats join it to a coal area."""
    reaches_own_mine: Fact
    """Lines and the Baron's Boats join it to one of the Baron's Mines or Coal Mines."""

    @staticmethod
    def city_is(value: Value) -> Via:
        return Via("plant.city", value)


class rail(_Facts):
    """A railway space."""

    single: Fact
    """The only space of its link."""
    last_gap: Fact
    """The only empty space of its link."""
    link_empty: Fact
    beside_network: Fact
    """Next to a city of a Baron's network that holds one of its structures."""
    within_network: Fact
    """Both cities of its link are in one such network."""
    matches: Fact
    """The most that the tile that the Baron looks at would get there, either way round."""
    bearing: Fact
    """From the city that the Baron looks at, if its link starts there; else 0.

    It is twice the link's place clockwise from the top, from 0, and 1 more unless the space is
    next to that city.
    """


class way(_Facts):
    """The picked tile on the picked railway space: as printed, or reversed."""

    matches: Fact
    meets_own_tile: Fact
    """Its only match is with a tile of the Baron's."""
    meets_city: Fact
    """Its only match is with a city."""

    @staticmethod
    def half_is(value: Value) -> Via:
        return Via("way.half", value)


class contract(_Facts):
    gold: Fact
    vp: Fact
    technology: Fact
    """The levels in its reward, added up."""
    on_offer: Fact
    column: Fact
    """In the offer: 1 for the two slots that start with Silver, 2 for the others; else 0."""
    row: Fact
    """In the offer: 1 for a column's upper slot, 2 for its lower one; else 0."""


class lane(_Facts):
    """A Shipping lane."""

    boats: Fact
    own: Fact
    """It has a Boat of the Baron's."""
    players: Fact
    """It has a Boat of the player's."""


class area(_Facts):
    """A coal area."""

    reached: Fact
    """Lines and the Baron's Boats join it to the plant in the city that the Baron looks at."""
    wagons_at_1: Fact
    wagons_at_2: Fact


class setup_card(_Facts):
    drawn: Fact

    @staticmethod
    def city_is(value: Value) -> Via:
        """A value of the city in its first row."""
        return Via("setup_card.city", value)


class specialization(_Facts):
    """One of the Genius's cards."""

    held: Fact


class space(_Facts):
    """A space of the Milestone track, above 0."""

    top: Fact
    above_last: Fact
    """The spaces from the Baron's highest marker up to it; below 0 if it is lower."""


ACTIONS = (
    "boat",
    "park",
    "urbanize",
    "industrialize",
    "develop",
    "contract",
    "energize",
    "subsidize",
)
"""What a half is to a Baron. All but the last are main actions, and name a rule."""

GIFTS = (
    "price",
    "thaler",
    "workers",
    "uranium",
    "achievements",
    "vp",
    "income_steps",
    "technology",
)
"""What `half.gives` can ask for. `technology` is the level of a Technology reward."""
