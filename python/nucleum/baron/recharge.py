"""A Recharge turn."""

from nucleum.rules.baron import Do, Gain, If, Most, Pick, Require, Rule, Say, Use, baron, space

RULES = [
    Rule(
        "recharge",
        "It gains its income, places a marker if it has one left, discards its Contracts, and "
        "moves the stopblock to the back.",
        [
            Gain(
                "income", "its income", Use("Thaler income"), Use("Worker income"), Use("VP income")
            ),
            If(
                baron.markers < 4,
                Pick(
                    "space",
                    [Require(space.above_last <= Use("marker's stride")), Most(space.above_last)],
                    then=[
                        Say(
                            "places a marker on {space}",
                            "{amount} spaces above its last",
                            Use("marker's stride"),
                        ),
                        Use("marker's reward"),
                        Do("place_marker"),
                    ],
                ),
            ),
            Do("discard_contracts"),
            Do("put_stopblock_last"),
        ],
    ),
    Rule("Thaler income", "At each Recharge.", 4),
    Rule("Worker income", "At each Recharge.", 3),
    Rule("VP income", "At each Recharge.", 0),
    Rule("marker's stride", "The spaces from its last marker to the next.", 6),
    Rule("marker's reward", "None: its markers serve only King's Day.", []),
]
