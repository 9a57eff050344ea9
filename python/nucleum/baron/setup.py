"""The Baron's setup: its supply, its queue and its first Building."""

from nucleum.rules.baron import (
    ByLot,
    Count,
    Do,
    Enqueue,
    Fewest,
    FirstOf,
    Gain,
    If,
    Next,
    Node,
    Pick,
    Prefer,
    Require,
    Rule,
    Say,
    Use,
    Value,
    baron,
    building,
    setup_card,
    site,
    tile,
)

_FREE = site.in_city & site.empty & Use("starting site")
_FITS = Use("top Buildings") & Count("site", _FREE)
_HAS_ROOM = Count("building", _FITS)

SHUFFLE_QUEUE = Pick("tile", [Require(tile.in_queue), Fewest(tile.place)], then=Next(["shuffle"]))


def unbox(preferred: Value, why: str = "") -> Pick:
    """Draws an advanced tile from the box, one of the preferred ones if there are any."""
    steps: list[Node] = [Require(tile.advanced & tile.unseen), Prefer(preferred), ByLot()]
    return Pick(
        "tile", steps, then=[Use("place the extra tile"), Say("takes {tile} from the box", why)]
    )


RULES = [
    Rule(
        "setup",
        "It starts with 3 Thaler, 3 Workers and its Experiment's tiles. Two advanced tiles join "
        "these, all are shuffled, and it places a Building.",
        [
            Say("plays Experiment {experiment}, with 3 Thaler and 3 Workers"),
            Gain("setup", thaler=3, workers=3),
            Enqueue(Use("starting tiles")),
            # What is made next last is done first.
            Next(["first_building"]),
            Use("further setup"),
            SHUFFLE_QUEUE,
            Next(["unbox_tile"], times=2),
        ],
    ),
    Rule("starting tiles", "Those of its Experiment.", tile.of_experiment),
    Rule("further setup", "There is none, but for a card.", []),
    Rule("unbox_tile", "It draws an advanced tile that is not in the deck.", unbox(1)),
    Rule("place the extra tile", "It goes before the stopblock.", Do("unbox_tile")),
    Rule(
        "shuffle",
        "The tiles up to the stopblock are shuffled, by drawing one for each place in turn.",
        If(
            baron.ahead - tile.place < 2,
            Say("has the queue {queue}"),
            [Do("shuffle"), Next(["shuffle"])],
        ),
    ),
    Rule(
        "first_building",
        "It draws Setup cards until one names a city with a site for it. If they run out, it "
        "draws among all such cards; without any, it takes the first city with a site.",
        Pick(
            "setup_card",
            [FirstOf([Prefer(~setup_card.drawn), Prefer(setup_card.city_is(_HAS_ROOM))]), ByLot()],
            then=[
                Do("reveal_setup_card"),
                If(
                    setup_card.city_is(_HAS_ROOM),
                    [Say("draws Setup card {setup_card}"), Next(["start_in"])],
                    [
                        Say("passes over Setup card {setup_card}", "it offers no site"),
                        Next(["first_building"]),
                    ],
                ),
            ],
            otherwise=Pick("city", [Require(_HAS_ROOM)], then=Next(["start_in"])),
        ),
    ),
    Rule("starting site", "A black site with one of the Building's icons.", site.suits_building),
    Rule(
        "start_in",
        "It places the top Building with the lowest requirement that fits there, for nothing.",
        Pick(
            "building",
            [Require(_FITS), Fewest(building.need), ByLot("by lot among the lowest requirements")],
            "the lowest requirement",
            then=[
                Pick("site", [Require(_FREE), Use("site in the city")]),
                Do("build"),
                Say("starts with {building} on {site}", "{building}"),
            ],
        ),
    ),
]
