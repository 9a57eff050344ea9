"""The Baron's turn: which kind it takes, with which tile, and the order of its actions."""

from nucleum.rules.baron import (
    Do,
    If,
    Most,
    Next,
    Node,
    Pick,
    Picked,
    Require,
    Resolve,
    Rule,
    Say,
    Use,
    baron,
    half,
    tile,
)


def _recharge(why: str) -> list[Node]:
    return [Say("recharges", why), Use("recharge"), Do("stop")]


def _regular_turn(why: str) -> list[Node]:
    return [Say("takes a Regular turn with {tile}", why), Use("resolve")]


RULES = [
    Rule(
        "turn",
        "Its last turn is special. Otherwise a Recharge goes before a Railway turn, and that "
        "before a Regular turn.",
        [
            If(baron.last_turn, [Use("last turn"), Do("stop")]),
            If(~baron.ahead, _recharge("the stopblock is at the front")),
            If(~baron.workers & ~baron.thaler, _recharge("it has no Workers and no Thaler")),
            Do("roll"),
            Pick("tile", [Use("selected tile")], otherwise=[Do("use_die"), Do("stop")]),
            # This may need the Logic card, so it comes before anything is told or changed.
            If(~tile.chaining, Use("find a railway")),
            If(
                baron.die > baron.ahead,
                Say("selects {tile}", "the stopblock is in the way"),
                Say("selects {tile}", "the die counts from the front"),
            ),
            Do("use_die"),
            If(tile.chaining, [Use("chain"), Do("stop")]),
            If(Picked("rail"), Use("railway turn"), [Next(["finish"]), *_regular_turn("{rail}")]),
        ],
    ),
    Rule(
        "last turn",
        "It energizes twice, for nothing.",
        [
            Say("takes its last turn", "it has two free Energize actions"),
            Next(["free_energize"], times=2),
        ],
    ),
    Rule(
        "selected tile",
        "The die counts from the front of the queue, and stops short of the stopblock.",
        [
            Require(tile.in_queue & (tile.place < baron.die) & (tile.place < baron.ahead)),
            Most(tile.place),
        ],
    ),
    Rule(
        "chain",
        "A Chaining tile is never a railway. The next tile follows it, unless that is the "
        "stopblock or another Chaining tile. Both then go to the back, in their order.",
        If(
            (tile.place + 1 < baron.ahead) & tile.next_is(~tile.chaining),
            [
                Next(["finish"], following=True),
                Next(["put_back"]),
                Next(["follow"], following=True),
                *_regular_turn("a Chaining tile is never a railway, and the next tile follows it"),
            ],
            [
                Next(["finish"]),
                *_regular_turn(
                    "a Chaining tile is never a railway, and the next tile cannot follow it"
                ),
            ],
        ),
    ),
    Rule(
        "follow",
        "The tile after a Chaining tile is used as if the die had selected it.",
        If(
            tile.in_queue,
            [
                Use("find a railway"),
                If(Picked("rail"), Use("railway turn"), _regular_turn("{rail}")),
            ],
        ),
    ),
    Rule("put_back", "A used tile goes to the back, unless it is a railway now.", Do("put_back")),
    Rule(
        "finish",
        "A Regular turn ends with its tile at the back. If nothing was done, the turn starts over.",
        [
            Do("put_back"),
            If(~baron.acted, [Say("tries again", "it forfeited every action"), Next(["turn"])]),
        ],
    ),
    Rule(
        "order of actions",
        "Of a tile's halves, or of those that matched, the action with the lower number is first.",
        half.rank(
            "boat",
            "park",
            "urbanize",
            "industrialize",
            "develop",
            "contract",
            "energize",
            "subsidize",
        ),
    ),
    Rule(
        "resolve",
        "It takes the actions in their order, and ignores all modifiers.",
        Resolve(Use("order of actions"), Use("subsidize")),
    ),
    Rule(
        "actions",
        "It resolves its matched halves. A Logic card that it draws in the player's turn serves "
        "only these.",
        [If(baron.in_players_turn, Next(["discard_card"])), Use("resolve")],
    ),
    Rule("discard_card", "The Logic card is discarded.", Do("discard_logic_card")),
]
